#include "render/effects/effects.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "render/effects/ambience.h"
#include "render/effects/damage.h"
#include "render/effects/veil.h"
#include "render/fx/book.h"
#include "render/fx/particles.h"
#include "render/fx/washes.h"
#include "render/scene/reveal.h"

enum {
    PLUME_REACH = 96
}; // texels outside the view from which smoke can drift into it

struct Effects {
    Scenery *scenery;
    uint8_t flame_ramp, snow_ramp;
    Damage damage;
    Debris *debris;
    Air air;
    Veil *veil;
    FxBook book;
    Easel easel;
    FxPainter painter;
    Washes *washes;
};

Effects *effects_create(Scenery *scenery, Error *err)
{
    Veil *veil = veil_create(err);
    Washes *washes = veil ? washes_create(err) : NULL;
    if (!washes) {
        veil_destroy(veil);
        return NULL;
    }
    Effects *effects = MEMORY_NEW(Effects);
    effects->scenery = scenery;
    effects->flame_ramp = palette_find(pack_palette(scenery->pack), "glow");
    effects->snow_ramp = palette_find(pack_palette(scenery->pack), "snow");
    effects->debris = debris_create(scenery->map);
    effects->veil = veil;
    effects->washes = washes;
    effects->book.pack = scenery->pack;
    return effects;
}

void effects_destroy(Effects *effects)
{
    if (!effects)
        return;
    veil_destroy(effects->veil);
    washes_destroy(effects->washes);
    easel_free(&effects->easel);
    fx_book_free(&effects->book);
    air_free(&effects->air);
    debris_destroy(effects->debris);
    damage_free(&effects->damage);
    free(effects);
}

void effects_strike(Effects *effects, const StaticBlow *blow)
{
    damage_strike(&effects->damage, effects->scenery, blow);
}

const FxDef *effects_fx(Effects *effects, const char *key)
{
    return fx_book_find(&effects->book, key);
}

static bool is_underground(const RenderFrame *frame)
{
    return frame->has_viewer && frame->viewer_level < 0;
}

static Weather weather_shown(const RenderFrame *frame)
{
    SkyMode sky = frame->settings.sky;
    if (!frame->settings.effects[EFFECT_WEATHER] || is_underground(frame))
        return (Weather){0};
    if (sky == SKY_AUTO)
        return frame->weather;
    return (Weather){.rain = sky == SKY_RAIN, .snow = sky == SKY_SNOW, .fog = sky == SKY_FOG};
}

Daylight effects_light(const Effects *effects, const RenderFrame *frame)
{
    if (is_underground(frame))
        return daylight_underground();
    Daylight light = weather_light(weather_shown(frame), daylight_at(frame->hour));
    light.snow_ramp = effects->snow_ramp;
    return light;
}

// It has always been burning, and always will be.
static void add_aura(Effects *effects, const char *key, WorldPoint at, uint64_t seed,
                     double seconds)
{
    const double long_ago = 60;
    Fx aura = {effects_fx(effects, key), FX_AURA,          seed,
               seconds + long_ago,       .ends = INFINITY, .caster.feet = at,
               .target.feet = at};
    if (aura.def)
        fx_paint(&effects->painter, &aura);
}

static void add_anchored(Effects *effects, const Piece *piece, TexelRect reach, double seconds,
                         float wind)
{
    const SpriteFrame *sprite = piece->likeness->frame;
    for (uint32_t i = 0; sprite && i < sprite->anchor_count; i++) {
        const SpriteAnchor *anchor = &sprite->anchors[i];
        WorldPoint at = scenery_origin(piece->fixture);
        at.x += (double)anchor->position.x;
        at.y += (double)anchor->position.y;
        at.height += anchor->position.z * TEXELS_PER_METRE;
        TexelPoint texel = camera_project(at);
        if (!texel_rect_contains(reach, texel.x, texel.y))
            continue;
        if (text_equal(anchor->name, "smoke"))
            ambience_smoke(&effects->air, at, piece->id + i, seconds, wind);
        else if (text_equal(anchor->name, "fire"))
            ambience_fire(&effects->air, at, effects->flame_ramp, piece->id + i, seconds);
        else if (text_starts_with(anchor->name, FX_BLOB_PREFIX))
            add_aura(effects, anchor->name + strlen(FX_BLOB_PREFIX), at, piece->id + i, seconds);
    }
}

static void add_life(Effects *effects, const Camera *camera, const RenderFrame *frame)
{
    Daylight light = effects_light(effects, frame);
    TexelRect reach = texel_rect_grown(camera->rect, PLUME_REACH);
    ARRAY_FOR_EACH (const Piece, piece, &effects->scenery->pieces) {
        if (piece->look.dissolved == 0)
            add_anchored(effects, piece, reach, frame->seconds, light.wind);
    }
    if (is_underground(frame))
        return;
    Weather weather = weather_shown(frame);
    float dark = maths_smoothstep(0.5f, 1, light.lamps);
    float dry = 1 - maths_smoothstep(0, 0.3f, weather.rain + weather.snow);
    ambience_fireflies(&effects->air, camera, effects->scenery->map, frame->seconds, dark * dry);
}

bool effects_update(Effects *effects, Stage *stage, const Camera *camera, const RenderFrame *frame)
{
    Air *air = &effects->air;
    air_clear(air);
    debris_advance(effects->debris, frame->seconds);
    bool complete = damage_update(&effects->damage, effects->scenery, frame, effects->debris, air);
    debris_show(effects->debris, air);
    easel_begin(&effects->easel, camera->rect);
    effects->painter = (FxPainter){&effects->easel, air, effects->scenery->pack};
    for (size_t i = 0; i < frame->fx_count; i++)
        fx_paint(&effects->painter, &frame->fx[i]);
    if (frame->settings.effects[EFFECT_PARTICLES])
        add_life(effects, camera, frame);
    easel_show(&effects->easel, air);
    Weather weather = weather_shown(frame);
    ambience_rain(air, camera, frame->seconds, weather.rain);
    ambience_snow(air, camera, frame->seconds, weather.snow);

    ARRAY_FOR_EACH (const StageSprite, sprite, &air->sprites)
        stage_add_sprite(stage, sprite);
    ARRAY_FOR_EACH (const StageSpeck, speck, &air->specks)
        stage_add_speck(stage, speck);
    return complete;
}

void effects_draw(Effects *effects, const Camera *camera, const RenderFrame *frame)
{
    bool rooms_open = frame->settings.roofs != ROOFS_AUTO ||
                      reveal_viewers_building(effects->scenery->map, frame);
    washes_draw(effects->washes, camera, &effects->air, frame);
    veil_draw(effects->veil, camera, &effects->air, weather_shown(frame).fog, rooms_open);
}
