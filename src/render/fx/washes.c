#include "render/fx/washes.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/projection.h"
#include "render/gpu/motes.h"
#include "render/gpu/program.h"
#include "render/shader_sources.h"

enum {
    SLOPE_ROOM = 10, // texels by which the ground under a stain or a mark may rise or fall
    MARK_SHAPE = -1, // as in shaders/stain.frag.glsl
};

struct Washes {
    GLuint light_program, stain_program;
    MoteBatch batch;
};

Washes *washes_create(Error *err)
{
    Washes *washes = MEMORY_NEW(Washes);
    washes->light_program = program_build("", mote_vert_glsl, gleam_frag_glsl, err);
    washes->stain_program = program_build("", mote_vert_glsl, stain_frag_glsl, err);
    washes->batch = mote_batch_make();
    if (washes->light_program && washes->stain_program)
        return washes;
    washes_destroy(washes);
    return NULL;
}

void washes_destroy(Washes *washes)
{
    if (!washes)
        return;
    glDeleteProgram(washes->light_program);
    glDeleteProgram(washes->stain_program);
    mote_batch_free(&washes->batch);
    free(washes);
}

// The quad's middle is where the point shows. False if it is out of view.
static bool add(Washes *washes, const Camera *camera, WorldPoint point, TexelPoint extent,
                vec4s colour, vec4s form)
{
    TexelPoint at = camera_project(point);
    TexelRect rect = {at.x - extent.x, at.y - extent.y, at.x + extent.x, at.y + extent.y};
    form.y = point.height;
    return mote_batch_add(&washes->batch, camera->rect, rect, colour, form);
}

static void add_marks(Washes *washes, const Camera *camera, const RenderFrame *frame)
{
    for (size_t i = 0; i < frame->mark_count; i++) {
        const TileMark *mark = &frame->marks[i];
        add(washes, camera, (WorldPoint){mark->place.x + 0.5, mark->place.y + 0.5, mark->height},
            (TexelPoint){HALF_TILE_TEXELS, HALF_TILE_TEXELS + SLOPE_ROOM}, mark->colour,
            (vec4s){{MARK_SHAPE, 0, mark->edges, 0}});
    }
}

static void add_kind(Washes *washes, const Camera *camera, const Air *air, WashKind kind, int most)
{
    ARRAY_FOR_EACH (const Wash, wash, &air->washes) {
        if (wash->kind != kind || most == 0)
            continue;
        int radius = maths_round(wash->radius);
        // A light is a ball, which shows taller than it is wide.
        int tall = kind == WASH_LIGHT ? radius * 7 / 5
                                      : maths_round(wash->radius * wash->squash) + SLOPE_ROOM;
        most -= add(washes, camera, wash->at, (TexelPoint){radius, tall}, wash->colour,
                    (vec4s){{wash->rough, 0, wash->phase, wash->squash}});
    }
}

static int by_strength(const void *a, const void *b)
{
    const Wash *first = a, *second = b;
    float lead = first->radius * first->colour.a - second->radius * second->colour.a;
    return (lead < 0) - (lead > 0);
}

void washes_draw(Washes *washes, const Camera *camera, Air *air, const RenderFrame *frame)
{
    if (air->washes.count == 0 && frame->mark_count == 0)
        return;
    if (air->washes.count > 1)
        qsort(air->washes.items, air->washes.count, sizeof(Wash), by_strength);
    glEnable(GL_BLEND);
    if (frame->settings.effects[EFFECT_LAMPS]) {
        glBlendEquation(GL_MAX);
        add_kind(washes, camera, air, WASH_LIGHT, WASHES_MAX_LIGHTS);
        mote_batch_draw(&washes->batch, washes->light_program);
        glBlendEquation(GL_FUNC_ADD);
    }
    // Colours come premultiplied, and the picture's alpha marks the viewer.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    add_kind(washes, camera, air, WASH_STAIN, WASHES_MAX_STAINS);
    add_marks(washes, camera, frame);
    mote_batch_draw(&washes->batch, washes->stain_program);
    glDisable(GL_BLEND);
}
