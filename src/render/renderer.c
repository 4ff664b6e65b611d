#include "render/renderer.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "render/effects/effects.h"
#include "render/passes.h"
#include "render/scene/compose.h"
#include "render/scene/reveal.h"
#include "render/stage/cast.h"
#include "render/stage/ghosts.h"
#include "render/uniforms.h"

struct Renderer {
    Chores *chores;
    Likenesses *likenesses;
    Ground *ground;
    Scenery scenery;
    Reveal reveal;
    Backdrop backdrop;
    ShadowMap shadows;
    Cast *cast;
    Ghosts ghosts;
    Stage *stage;
    Passes *passes;
    Effects *effects;
    DetailMap details;
    GLuint uniforms;
    bool is_software;

    // Of the last frame.
    bool has_drawn, complete;
    View view;
    Camera camera;
    int viewer_level;
    float viewer_height;
};

static bool driver_is_software(void)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software"};
    const char *driver = (const char *)glGetString(GL_RENDERER);
    for (size_t i = 0; driver && i < COUNT_OF(names); i++) {
        if (strstr(driver, names[i]))
            return true;
    }
    return false;
}

// A GPU gains nothing from drawing the picture in parts.
static Detail least_detail(const Renderer *renderer)
{
    return renderer->is_software ? DETAIL_STILL : DETAIL_FULL;
}

static void reset_gl_state(void)
{
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_DITHER);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_STENCIL_TEST);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

Renderer *renderer_create(Pack *pack, const WorldMap *map, Error *err)
{
    reset_gl_state();
    Renderer *renderer = MEMORY_NEW(Renderer);
    renderer->is_software = driver_is_software();
    renderer->likenesses = likenesses_create(pack);
    renderer->ground = ground_create(pack);
    renderer->scenery = (Scenery){.map = map, .pack = pack, .source = renderer->likenesses};
    renderer->backdrop = (Backdrop){.ground = renderer->ground, .scenery = &renderer->scenery};
    renderer->chores = chores_create();
    renderer->cast = cast_create(pack, renderer->likenesses);
    renderer->ghosts = (Ghosts){pack, renderer->likenesses};
    glGenBuffers(1, &renderer->uniforms);
    renderer->stage = stage_create(err);
    renderer->passes =
        renderer->stage ? passes_create(pack_palette(pack), least_detail(renderer), err) : NULL;
    renderer->effects = renderer->passes ? effects_create(&renderer->scenery, err) : NULL;
    if (!renderer->effects) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer)
        return;
    effects_destroy(renderer->effects);
    passes_destroy(renderer->passes);
    stage_destroy(renderer->stage);
    glDeleteBuffers(1, &renderer->uniforms);
    detail_map_free(&renderer->details);
    ghosts_free(&renderer->ghosts);
    cast_destroy(renderer->cast);
    shadow_map_free(&renderer->shadows);
    backdrop_free(&renderer->backdrop);
    reveal_free(&renderer->reveal);
    scenery_free(&renderer->scenery);
    ground_destroy(renderer->ground);
    likenesses_destroy(renderer->likenesses);
    chores_destroy(renderer->chores);
    free(renderer);
}

RenderQuality renderer_default_quality(const Renderer *renderer)
{
    return renderer->is_software ? QUALITY_MEDIUM : QUALITY_HIGH;
}

const Figure *renderer_figure(Renderer *renderer, const char *key)
{
    return cast_figure(renderer->cast, key);
}

const FxDef *renderer_fx(Renderer *renderer, const char *key)
{
    return effects_fx(renderer->effects, key);
}

static void remember(Renderer *renderer, const RenderFrame *frame)
{
    renderer->has_drawn = true;
    renderer->view = frame->view;
    renderer->camera = camera_of(&frame->view);
    renderer->viewer_level = frame->has_viewer ? frame->viewer_level : 0;
    renderer->viewer_height = frame->viewer.height;
}

static void update_shadows(Renderer *renderer, const RenderFrame *frame, const Daylight *light)
{
    if (frame->settings.effects[EFFECT_SHADOWS]) {
        shadow_map_update(&renderer->shadows, &renderer->scenery, &renderer->camera, sun_of(light),
                          frame->exhaustive);
        return;
    }
    shadow_map_free(&renderer->shadows);
    renderer->shadows = (ShadowMap){.sun = sun_of(light), .complete = true};
}

static bool has_region_at(const WorldMap *map, WorldPoint point)
{
    return world_map_region_at(map, maths_floor((float)point.x), maths_floor((float)point.y));
}

// Brings everything up to date on the CPU. Returns whether nothing had to wait for a later frame.
static bool prepare(Renderer *renderer, const RenderFrame *frame, const Daylight *light)
{
    const Camera *camera = &renderer->camera;
    Scenery *scenery = &renderer->scenery;
    scenery_update(scenery, camera, renderer->viewer_level);
    reveal_update(&renderer->reveal, scenery, camera, frame);
    render_profile_charge(frame->profile, PHASE_SCENERY);

    stage_clear(renderer->stage);
    bool settled = effects_update(renderer->effects, renderer->stage, camera, frame);
    render_profile_charge(frame->profile, PHASE_EFFECTS);

    update_shadows(renderer, frame, light);
    render_profile_charge(frame->profile, PHASE_SHADOWS);

    cast_plan(renderer->cast, camera, frame, &renderer->shadows.sun, renderer->chores);
    backdrop_plan(&renderer->backdrop, camera, frame, renderer->chores);
    chores_run(renderer->chores);
    render_profile_charge(frame->profile, PHASE_CHORES);

    bool posed = cast_enter(renderer->cast, renderer->stage, camera, frame);
    posed &= ghosts_enter(&renderer->ghosts, renderer->stage, camera, frame);
    backdrop_upload(&renderer->backdrop);
    render_profile_charge(frame->profile, PHASE_UPLOAD);

    return posed && settled && scenery->complete && renderer->backdrop.has_ground &&
           renderer->shadows.complete && has_region_at(scenery->map, frame->view.focus);
}

static void paint(Renderer *renderer, const RenderFrame *frame, const Daylight *light)
{
    const Camera *camera = &renderer->camera;
    const Lamps *lamps = &renderer->scenery.lamps;
    uniforms_upload(renderer->uniforms, camera, light, &renderer->backdrop, &renderer->shadows,
                    frame->seconds);
    DetailMap *details = &renderer->details;
    detail_map_begin(details, camera->rect, light->snow > 0 ? DETAIL_FULL : least_detail(renderer));
    backdrop_mark_water(&renderer->backdrop, details);
    stage_draw(renderer->stage, camera, lamps, &renderer->shadows.sun,
               frame->settings.effects[EFFECT_SHADOWS], details);
    render_profile_charge(frame->profile, PHASE_STAGE);

    texture_bind(&renderer->backdrop.texture, UNIT_BACKDROP);
    texture_bind(&renderer->shadows.texture, UNIT_SHADOWS);
    passes_light(renderer->passes, camera, &frame->settings, details);
    render_profile_charge(frame->profile, PHASE_LIGHT);

    passes_finish(renderer->passes, details,
                  light->lamps > 0 || lamps->lamps.count > 0 || frame->fx_count > 0);
    render_profile_charge(frame->profile, PHASE_FINISH);

    effects_draw(renderer->effects, camera, frame);
    render_profile_charge(frame->profile, PHASE_VEIL);

    passes_present(renderer->passes, camera, frame);
    glActiveTexture(GL_TEXTURE0);
    render_profile_charge(frame->profile, PHASE_PRESENT);
}

void renderer_draw(Renderer *renderer, const RenderFrame *frame)
{
    render_profile_begin(frame->profile);
    reset_gl_state();
    RenderFrame shaken = *frame;
    if (frame->settings.effects[EFFECT_SHAKE])
        shaken.view = fx_shaken(frame->view, frame->fx, frame->fx_count);
    frame = &shaken;
    remember(renderer, frame);
    Daylight light = effects_light(renderer->effects, frame);
    renderer->complete = prepare(renderer, frame, &light);
    paint(renderer, frame, &light);
}

void renderer_strike(Renderer *renderer, const StaticBlow *blow)
{
    effects_strike(renderer->effects, blow);
}

bool renderer_is_complete(const Renderer *renderer)
{
    return renderer->complete;
}

static Place place_seen(const Renderer *renderer, ScreenPoint pixel, float height, int level)
{
    WorldPoint point = view_to_world(&renderer->view, pixel, height);
    return (Place){maths_floor((float)point.x), maths_floor((float)point.y), level};
}

// The ground, or a floor that shows over it. On another storey, the viewer's own floor runs on.
static Place pick_floor(const Renderer *renderer, ScreenPoint pixel, TexelPoint at,
                        SceneTexel texel)
{
    const Piece *floor = compose_texel(&renderer->scenery, STATIC_FLOOR, at.x, at.y, &texel);
    if (floor && (floor->fixture->kind->traits & STATIC_STAIR))
        return floor->fixture->place;
    if (floor)
        return place_seen(renderer, pixel, (float)floor->height, floor->fixture->place.level);
    if (renderer->viewer_level < 0)
        return place_seen(renderer, pixel, renderer->viewer_height, renderer->viewer_level);
    return place_seen(renderer, pixel, (float)texel.height / SPRITE_HEIGHT_STEPS, 0);
}

Pick renderer_pick(Renderer *renderer, ScreenPoint pixel)
{
    const Camera *camera = &renderer->camera;
    if (!renderer->has_drawn || !(pixel.x >= 0 && pixel.x < (float)camera->width && pixel.y >= 0 &&
                                  pixel.y < (float)camera->height))
        return (Pick){.kind = PICK_NOTHING};
    scenery_update(&renderer->scenery, camera, renderer->viewer_level);

    TexelPoint at = camera_texel_at(camera, pixel);
    SceneTexel texel = backdrop_ground_at(&renderer->backdrop, at.x, at.y);
    Pick pick = {.kind = PICK_GROUND, .floor = pick_floor(renderer, pixel, at, texel)};
    pick.place = pick.floor;
    const Piece *piece = compose_texel(&renderer->scenery, 0, at.x, at.y, &texel);
    pick.actor = stage_pick(renderer->stage, at, texel.height);
    if (pick.actor != 0) {
        pick.kind = PICK_ACTOR;
    } else if (piece && !(piece->fixture->kind->traits & STATIC_FLOOR)) {
        pick.kind = PICK_STATIC;
        pick.place = piece->fixture->place;
        TEXT_COPY(pick.key, piece->fixture->kind->key);
    }
    return pick;
}
