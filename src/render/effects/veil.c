#include "render/effects/veil.h"

#include "base/memory.h"
#include "render/gpu/program.h"
#include "render/shader_sources.h"

// One instance of shaders/mote.vert.glsl.
typedef struct MoteQuad {
    float rect[4];
    float colour[4];
    float shape, height, phase, unused;
} MoteQuad;

struct Veil {
    GLuint mote_program, fog_program;
    GLuint mote_vertices, no_vertices, instances;
    ARRAY(MoteQuad) quads;
};

Veil *veil_create(Error *err)
{
    Veil *veil = MEMORY_NEW(Veil);
    veil->mote_program = program_build("", mote_vert_glsl, mote_frag_glsl, err);
    veil->fog_program = program_build_cover("", fog_frag_glsl, err);
    if (!veil->mote_program || !veil->fog_program) {
        veil_destroy(veil);
        return NULL;
    }
    glGenVertexArrays(1, &veil->no_vertices);
    glGenVertexArrays(1, &veil->mote_vertices);
    glGenBuffers(1, &veil->instances);
    glBindVertexArray(veil->mote_vertices);
    glBindBuffer(GL_ARRAY_BUFFER, veil->instances);
    for (GLuint i = 0; i < sizeof(MoteQuad) / sizeof(float[4]); i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer
        const void *offset = (const void *)(i * sizeof(float[4]));
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, sizeof(MoteQuad), offset);
        glVertexAttribDivisor(i, 1);
    }
    return veil;
}

void veil_destroy(Veil *veil)
{
    if (!veil)
        return;
    glDeleteProgram(veil->mote_program);
    glDeleteProgram(veil->fog_program);
    glDeleteVertexArrays(1, &veil->mote_vertices);
    glDeleteVertexArrays(1, &veil->no_vertices);
    glDeleteBuffers(1, &veil->instances);
    ARRAY_FREE(&veil->quads);
    free(veil);
}

static void draw_fog(const Veil *veil, float fog, bool rooms_open)
{
    glUseProgram(veil->fog_program);
    glUniform2f(glGetUniformLocation(veil->fog_program, "u_fog"), fog, rooms_open ? 0 : fog);
    glBindVertexArray(veil->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void draw_motes(Veil *veil, const Camera *camera, const Air *air)
{
    veil->quads.count = 0;
    ARRAY_FOR_EACH (const Mote, mote, &air->motes) {
        if (!texel_rects_overlap(mote->rect, camera->rect))
            continue;
        TexelRect rect = texel_rect_moved(mote->rect, -camera->rect.left, -camera->rect.top);
        MoteQuad quad = {
            .rect = {(float)rect.left, (float)rect.top, (float)rect.right, (float)rect.bottom},
            .colour = {mote->colour.x, mote->colour.y, mote->colour.z, mote->colour.w},
            .shape = (float)mote->shape,
            .height = mote->height,
            .phase = mote->phase,
        };
        ARRAY_PUSH(&veil->quads, quad);
    }
    if (veil->quads.count == 0)
        return;
    glUseProgram(veil->mote_program);
    glBindVertexArray(veil->mote_vertices);
    glBindBuffer(GL_ARRAY_BUFFER, veil->instances);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(veil->quads.count * sizeof(MoteQuad)),
                 veil->quads.items, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)veil->quads.count);
}

void veil_draw(Veil *veil, const Camera *camera, const Air *air, float fog, bool rooms_open)
{
    // Colours come premultiplied, and the picture's alpha marks the viewer.
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    if (fog > 0)
        draw_fog(veil, fog, rooms_open);
    draw_motes(veil, camera, air);
    glDisable(GL_BLEND);
}
