#include "render/effects/veil.h"

#include "base/memory.h"
#include "render/gpu/motes.h"
#include "render/gpu/program.h"
#include "render/shader_sources.h"

struct Veil {
    GLuint mote_program, fog_program, no_vertices;
    MoteBatch batch;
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
    veil->batch = mote_batch_make();
    return veil;
}

void veil_destroy(Veil *veil)
{
    if (!veil)
        return;
    glDeleteProgram(veil->mote_program);
    glDeleteProgram(veil->fog_program);
    glDeleteVertexArrays(1, &veil->no_vertices);
    mote_batch_free(&veil->batch);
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
    ARRAY_FOR_EACH (const Mote, mote, &air->motes) {
        mote_batch_add(&veil->batch, camera->rect, mote->rect, mote->colour,
                       (vec4s){{(float)mote->shape, mote->height, mote->phase, 0}});
    }
    mote_batch_draw(&veil->batch, veil->mote_program);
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
