#include "render/gpu/motes.h"

MoteBatch mote_batch_make(void)
{
    MoteBatch batch = {0};
    glGenVertexArrays(1, &batch.vertices);
    glGenBuffers(1, &batch.instances);
    glBindVertexArray(batch.vertices);
    glBindBuffer(GL_ARRAY_BUFFER, batch.instances);
    for (GLuint i = 0; i < sizeof(MoteQuad) / sizeof(float[4]); i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer
        const void *offset = (const void *)(i * sizeof(float[4]));
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, sizeof(MoteQuad), offset);
        glVertexAttribDivisor(i, 1);
    }
    return batch;
}

void mote_batch_free(MoteBatch *batch)
{
    glDeleteVertexArrays(1, &batch->vertices);
    glDeleteBuffers(1, &batch->instances);
    ARRAY_FREE(&batch->quads);
}

bool mote_batch_add(MoteBatch *batch, TexelRect view, TexelRect rect, vec4s colour, vec4s form)
{
    if (!texel_rects_overlap(rect, view))
        return false;
    rect = texel_rect_moved(rect, -view.left, -view.top);
    MoteQuad quad = {
        .rect = {(float)rect.left, (float)rect.top, (float)rect.right, (float)rect.bottom},
        .colour = {colour.x, colour.y, colour.z, colour.w},
        .form = {form.x, form.y, form.z, form.w},
    };
    ARRAY_PUSH(&batch->quads, quad);
    return true;
}

void mote_batch_draw(MoteBatch *batch, GLuint program)
{
    if (batch->quads.count == 0)
        return;
    glUseProgram(program);
    glBindVertexArray(batch->vertices);
    glBindBuffer(GL_ARRAY_BUFFER, batch->instances);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(batch->quads.count * sizeof(MoteQuad)),
                 batch->quads.items, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)batch->quads.count);
    batch->quads.count = 0;
}
