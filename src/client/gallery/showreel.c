#include "client/gallery/showreel.h"

#include <math.h>

#include "base/hash.h"
#include "base/projection.h"

#define PAUSE 0.5 // seconds between playings

enum {
    LEAST_WIDTH = 150, // texels
    LEAST_HEIGHT = 104,
    APART = 80,
    CONE_DEGREES = 30,
};

static const double LASTS[FX_PART_COUNT] = {
    [FX_GATHER] = 0.9, [FX_FLIGHT] = 0.4, [FX_FUSE] = 0.8, [FX_AURA] = 3};

static double lasts(const FxDef *def, FxPart part)
{
    return fx_def_has(def, part) ? LASTS[part] : 0;
}

static double begins(const FxDef *def, FxPart part)
{
    double seconds = 0;
    for (FxPart before = 0; before < part; before++)
        seconds += lasts(def, before);
    return seconds;
}

static double climax(const FxDef *def)
{
    return fmaxf(fmaxf(fx_def_seconds(def, FX_BURST), fx_def_seconds(def, FX_STRIKE)),
                 (float)lasts(def, FX_AURA));
}

ScreenPoint showreel_plot(const FxDef *def)
{
    float reach = (def->reach + 0.5f) * TEXELS_PER_METRE;
    bool round = def->form == FX_ROUND;
    return (ScreenPoint){fmaxf(LEAST_WIDTH, (round ? 2 * reach : reach) + 37),
                         fmaxf(LEAST_HEIGHT, (round ? 2 * reach : reach) + 24)};
}

double showreel_moment(const FxDef *def, int moment)
{
    static const double SHARES[SHOWREEL_MOMENTS] = {0.02, 0.05, 0.1, 0.2, 0.36, 0.6};
    double burst = begins(def, FX_BURST);
    if (moment == 0 && burst > 0)
        return lasts(def, FX_GATHER) > 0 ? lasts(def, FX_GATHER) * 0.8 : burst * 0.3;
    if (moment == 1 && burst > lasts(def, FX_GATHER))
        return burst - 0.15;
    return burst + fmin(climax(def), 1.3) * SHARES[moment] * (climax(def) < 0.8 ? 1.4 : 1.2);
}

static WorldPoint beside(WorldPoint point, float right)
{
    double tiles = (double)right / (2 * HALF_TILE_TEXELS);
    return (WorldPoint){floor(point.x + tiles) + 0.5, floor(point.y - tiles) + 0.5};
}

void showreel_add(Showreel *reel, const char *key, const FxDef *def, WorldPoint middle,
                  double head_start)
{
    float width = showreel_plot(def).x;
    float target = def->form == FX_ROUND ? 0 : APART / 2.0f - 8;
    float caster = def->form == FX_SINGLE ? target - APART : 20 - width / 2;
    Showing showing = {key, .target = beside(middle, target), .head_start = head_start};
    showing.caster = beside(showing.target, 32 * roundf((caster - target) / 32 + 0.01f));
    ARRAY_PUSH(&reel->showings, showing);
}

static void clear(Showreel *reel)
{
    ARRAY_FOR_EACH (FxTiles, tiles, &reel->areas)
        ARRAY_FREE(tiles);
    reel->areas.count = reel->fx.count = 0;
}

static void play(Showreel *reel, const Showing *showing, const FxDef *def, const WorldMap *map,
                 double seconds)
{
    static const PowerShape SHAPES[FX_FORM_COUNT] = {SHAPE_TARGET, SHAPE_AROUND_TARGET, SHAPE_CONE};
    PowerDef power = {.shape = SHAPES[def->form],
                      .half_angle = CONE_DEGREES,
                      .radius = def->form == FX_ROUND ? (int32_t)def->reach : 0};
    Area area = {&power,
                 {(int32_t)showing->caster.x, (int32_t)showing->caster.y},
                 {(int32_t)showing->target.x, (int32_t)showing->target.y},
                 (int32_t)def->reach};
    Fx fx = {def, .seed = hash_text(showing->key), .caster = {showing->caster, FX_PERSON_STATURE},
             .target = {showing->target, FX_PERSON_STATURE}};
    fx_cover_area(&fx, map, &area);
    ARRAY_PUSH(&reel->areas, fx.tiles);
    double cycle = begins(def, FX_BURST) + fmin(climax(def), LASTS[FX_AURA]) + PAUSE;
    for (fx.part = 0; fx.part < FX_PART_COUNT; fx.part++) {
        fx.age = fmod(seconds + showing->head_start, cycle) - begins(def, fx.part);
        fx.lasts = LASTS[fx.part];
        fx.ends = fx_part_lasts(fx.part) ? fx.lasts : INFINITY;
        if (fx.age >= 0 && fx_def_has(def, fx.part) && !fx_is_over(&fx))
            ARRAY_PUSH(&reel->fx, fx);
    }
}

void showreel_play(Showreel *reel, Renderer *renderer, const WorldMap *map, double seconds)
{
    clear(reel);
    ARRAY_FOR_EACH (const Showing, showing, &reel->showings) {
        const FxDef *def = renderer_fx(renderer, showing->key);
        if (def && world_map_region_at(map, (int)showing->target.x, (int)showing->target.y))
            play(reel, showing, def, map, seconds);
    }
}

void showreel_free(Showreel *reel)
{
    clear(reel);
    ARRAY_FREE(&reel->areas);
    ARRAY_FREE(&reel->fx);
    ARRAY_FREE(&reel->showings);
}
