// A batch of quads for shaders/mote.vert.glsl.
#ifndef RENDER_GPU_MOTES_H
#define RENDER_GPU_MOTES_H

#include <GLES3/gl3.h>

#include "base/array.h"
#include "render/texel.h"

typedef struct MoteQuad {
    float rect[4], colour[4], form[4];
} MoteQuad;

typedef struct MoteBatch {
    GLuint vertices, instances;
    ARRAY(MoteQuad) quads;
} MoteBatch;

MoteBatch mote_batch_make(void);
void mote_batch_free(MoteBatch *batch); // accepts a zeroed batch

// False, and nothing is added, if the rectangle is outside the view.
bool mote_batch_add(MoteBatch *batch, TexelRect view, TexelRect rect, vec4s colour, vec4s form);

// And empties it.
void mote_batch_draw(MoteBatch *batch, GLuint program);

#endif
