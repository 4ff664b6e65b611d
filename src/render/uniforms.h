// The uniform block `Frame` of shaders/common.glsl, which every shader can read.
#ifndef RENDER_UNIFORMS_H
#define RENDER_UNIFORMS_H

#include <GLES3/gl3.h>

#include "render/camera.h"
#include "render/light/daylight.h"
#include "render/light/shadow_map.h"
#include "render/scene/backdrop.h"

// Fills the buffer and binds it to the block.
void uniforms_upload(GLuint buffer, const Camera *camera, const Daylight *light,
                     const Backdrop *backdrop, const ShadowMap *shadows, double seconds);

#endif
