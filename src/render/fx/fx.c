#include "render/fx/fx.h"

#include <math.h>

#include "base/maths.h"
#include "base/noise.h"
#include "base/projection.h"

#define SHAKE_TILES 16.0f // from which a shake is no longer felt
#define SHAKES_A_SECOND 30
#define MOST_SHAKE 8.0f // texels

static float area_reach(const Area *area)
{
    PowerShape shape = area->power->shape;
    bool points = shape == SHAPE_CONE || shape == SHAPE_LINE;
    return (float)(points ? area->length : area->power->radius) + 0.5f;
}

static WorldPoint middle_of(const WorldMap *map, Place tile)
{
    return view_standing_point(map, tile.x + 0.5, tile.y + 0.5, tile.level);
}

static bool is_reached(const WorldMap *map, const Area *area, Place tile)
{
    return tile.x >= 0 && tile.y >= 0 && world_map_region_at(map, tile.x, tile.y) &&
           area_reaches(map, area, tile);
}

void fx_mark_area(TileMarks *marks, const WorldMap *map, const Area *area, vec4s colour,
                  float progress)
{
    TileBox box = area_bounds(area);
    Place origin = area_origin(area);
    for (int i = 0; i < box.width * box.depth; i++) {
        Place tile = {box.x + i % box.width, box.y + i / box.width, area->aim.level};
        if (!is_reached(map, area, tile))
            continue;
        TileMark mark = {tile, middle_of(map, tile).height, colour};
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            Place beside = {tile.x + direction_dx(way), tile.y + direction_dy(way), tile.level};
            mark.edges |= (uint8_t)(!is_reached(map, area, beside) << way / 2);
        }
        float away = hypotf((float)(tile.x - origin.x), (float)(tile.y - origin.y));
        mark.colour.a *= 0.4f + 0.6f * maths_clampf(progress * (area_reach(area) + 1) - away, 0, 1);
        ARRAY_PUSH(marks, mark);
    }
}

void fx_cover_area(Fx *fx, const WorldMap *map, const Area *area)
{
    const PowerDef *power = area->power;
    bool points = power->shape == SHAPE_CONE || power->shape == SHAPE_LINE;
    bool single = power->shape == SHAPE_TARGET || power->radius == 0;
    fx->form = points ? FX_POINTED : single ? FX_SINGLE : FX_ROUND;
    fx->reach = area_reach(area);
    fx->half_angle = power->shape == SHAPE_CONE ? (float)power->half_angle : 0;
    TileBox box = area_bounds(area);
    for (int i = 0; fx->form != FX_SINGLE && i < box.width * box.depth; i++) {
        Place tile = {box.x + i % box.width, box.y + i / box.width, area->aim.level};
        if (is_reached(map, area, tile))
            ARRAY_PUSH(&fx->tiles, middle_of(map, tile));
    }
}

bool fx_is_over(const Fx *fx)
{
    return fx->age > (fx_part_lasts(fx->part) ? fx->ends : 0) + fx_def_seconds(fx->def, fx->part);
}

bool fx_plays(const Fx *fx, const FxLayer *layer)
{
    return layer->part == fx->part && (layer->forms >> fx->form & 1);
}

static float shake_of(const Fx *fx)
{
    float most = 0;
    for (size_t i = 0; i < fx->def->layer_count; i++) {
        const FxLayer *layer = &fx->def->layers[i];
        if (layer->shape != FX_SHAKE || !fx_plays(fx, layer))
            continue;
        double life = layer->life.max > 0 ? layer->life.max : fmin(fx->lasts, fx->ends);
        double time = fx->age - layer->start;
        if (time >= 0 && time < life)
            most = fmaxf(most, fx_curve_at(&layer->size, (float)(time / life)));
    }
    return most;
}

View fx_shaken(View view, const Fx *list, size_t count)
{
    float most = 0;
    int beat = 0;
    for (const Fx *fx = list; count > 0; fx++, count--) {
        double away = hypot(fx->target.feet.x - view.focus.x, fx->target.feet.y - view.focus.y);
        float felt = shake_of(fx) * (1 - maths_smoothstep(4, SHAKE_TILES, (float)away));
        if (felt > most) {
            most = fminf(felt, MOST_SHAKE);
            beat = (int)(fx->age * SHAKES_A_SECOND);
        }
    }
    double right = roundf(most * (noise_cell(beat, 0, 0) * 2 - 1));
    double down = roundf(most * (beat % 2 ? 1 : -1) * (0.5f + 0.5f * noise_cell(beat, 1, 0)));
    view.focus.x += (down + right) / (2 * HALF_TILE_TEXELS);
    view.focus.y += (down - right) / (2 * HALF_TILE_TEXELS);
    return view;
}
