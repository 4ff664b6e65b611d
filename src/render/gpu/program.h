// Shader programs. Each stage is given shaders/common.glsl first, so it needs no #version line.
#ifndef RENDER_GPU_PROGRAM_H
#define RENDER_GPU_PROGRAM_H

#include <GLES3/gl3.h>

#include "base/error.h"

enum {
    PROGRAM_FRAME_BINDING = 0 // of the uniform block `Frame`
};

// `defines` are lines of GLSL, and may be empty. Returns 0 on failure, with the driver's log.
GLuint program_build(const char *defines, const char *vertex, const char *fragment, Error *err);

// For a pass over the whole target: draw it as one triangle, with no vertex data.
GLuint program_build_cover(const char *defines, const char *fragment, Error *err);

#endif
