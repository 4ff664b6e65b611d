#include "world/estate/siting.h"

#include "base/memory.h"
#include "world/estate/laid.h"
#include "world/step.h"

enum {
    ROAD_VERGE = 2,
    LANDMARK_BERTH = 8,
    PASSAGE_BERTH = 4,
    DETOUR = 12, // tiles from a claim within which there must be a way round it
};

static const Lot *plot_at(const WorldManifest *world, int32_t x, int32_t y)
{
    for (size_t i = 0; world && i < world->lots.count; i++) {
        const Lot *lot = &world->lots.items[i];
        if (!lot->kind[0] && tile_box_contains(tile_box_grown(lot->box, 1), x, y))
            return lot;
    }
    return NULL;
}

static int32_t mean_height(const WorldMap *map, TileBox box)
{
    int64_t sum = 0, count = 0;
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        int32_t x = box.x + i % box.width, y = box.y + i / box.width;
        if (terrain_is_walkable(world_terrain(map, x, y))) {
            sum += world_natural_height(map, x, y);
            count++;
        }
    }
    return (int32_t)(count ? sum / count : 0);
}

ProtoClaim siting_claim(const WorldMap *map, const WorldManifest *world, const LandDef *land,
                        int32_t x, int32_t y)
{
    const Lot *plot = plot_at(world, x, y);
    TileBox box = plot ? plot->box : tile_box_around(x, y, land->holding_radius);
    // A plot's stone takes the place of its sign.
    return (ProtoClaim){.x = box.x,
                        .y = box.y,
                        .width = box.width,
                        .depth = box.depth,
                        .height = mean_height(map, box),
                        .stone_x = plot ? box.x + box.width / 2 : x,
                        .stone_y = plot ? box.y + box.depth : y,
                        .plot = plot != NULL};
}

bool siting_clashes(const ProtoClaim *a, const ProtoClaim *b)
{
    int32_t gap = a->plot && b->plot ? 0 : SITING_GAP;
    return a->id != b->id && tile_boxes_overlap(tile_box_grown(claim_box(a), gap), claim_box(b));
}

int32_t siting_price(const LandDef *land, const ProtoClaim *claim, TileBox held)
{
    int32_t tiles = claim->width * claim->depth - held.width * held.depth;
    return claim->plot ? tiles * land->plot_gold : held.width ? tiles * land->land_gold : 0;
}

static bool has_road(const RoadMap *roads, TileBox box)
{
    box = tile_box_grown(box, ROAD_VERGE);
    for (size_t i = 1; i < roads->points.count; i++) {
        RoadPoint from = roads->points.items[i - 1], to = roads->points.items[i];
        int32_t dx = to.x - from.x, dy = to.y - from.y, steps = MAX(MAX(abs(dx), abs(dy)), 1);
        if (to.first || tile_box_distance(box, to.x, to.y) > steps)
            continue;
        for (int32_t step = 0; step <= steps; step++)
            if (tile_box_contains(box, from.x + dx * step / steps, from.y + dy * step / steps))
                return true;
    }
    return false;
}

static const char *check_atlas(const WorldManifest *world, TileBox box)
{
    if (box.x + box.width >= world->size || box.y + box.depth >= world->size)
        return "That is the edge of the world.";
    ARRAY_FOR_EACH (const Township, town, &world->townships.towns)
        if (tile_boxes_overlap(town->box, box))
            return "That is a town's land. Look there for a free plot.";
    ARRAY_FOR_EACH (const Landmark, place, &world->places)
        if (tile_box_distance(box, place->x, place->y) < LANDMARK_BERTH)
            return "That is too near a place that belongs to everyone.";
    return has_road(&world->roads, box) ? "A road runs through that land." : NULL;
}

static const char *check_tile(const WorldMap *map, Place at)
{
    Terrain terrain = world_terrain(map, at.x, at.y);
    if (!world_map_region_at(map, at.x, at.y))
        return "That is the edge of the world.";
    if (world_is_guarded(map, at))
        return "That is a town's land. Look there for a free plot.";
    if (terrain == TERRAIN_COBBLESTONES || terrain == TERRAIN_FLAGSTONE)
        return "A road runs through that land.";
    size_t count = 0;
    for (const Static *each = world_statics_at(map, at, &count); count > 0; count--, each++)
        if (!each->built && (each->building || each->kind->traits & STATIC_FLOOR))
            return "Something that belongs to everyone is built on that land.";
    return NULL;
}

static bool has_passage(const WorldMap *map, TileBox box)
{
    TileBox span = region_span(box);
    for (int32_t i = 0; i < span.width * span.depth; i++) {
        const Region *region =
            world_map_find(map, region_id_at(span.x + i % span.width, span.y + i / span.width));
        for (size_t each = 0; region && each < region->passages.count; each++) {
            Place from = region->passages.items[each].from;
            if (from.level >= 0 && tile_box_contains(box, from.x, from.y))
                return true;
        }
    }
    return false;
}

typedef struct Survey {
    const WorldMap *map;
    Id claim;
    TileBox around, shut; // the tiles looked at, and those among them that count as walled
    uint16_t *areas;      // tiles that can be walked between share a number, from 1
} Survey;

static uint16_t *area_at(const Survey *survey, Place at)
{
    TileBox around = survey->around;
    return &survey->areas[(at.y - around.y) * around.width + at.x - around.x];
}

// Trees are felled and fences fall, so only water, rock, cliffs and other claims count.
static bool is_open(const Survey *survey, Place at)
{
    const Estate *other = world_estate_at(survey->map, at.x, at.y);
    return tile_box_contains(survey->around, at.x, at.y) &&
           !tile_box_contains(survey->shut, at.x, at.y) &&
           (!other || other->claim.id == survey->claim) &&
           (terrain_is_walkable(world_terrain(survey->map, at.x, at.y)) ||
            world_can_stand(survey->map, at));
}

static void flood(const Survey *survey, Place first, uint16_t area)
{
    ARRAY(Place) queue = {0};
    ARRAY_PUSH(&queue, first);
    *area_at(survey, first) = area;
    for (size_t next = 0; next < queue.count; next++) {
        Place from = queue.items[next];
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            Place to = place_toward(from, way);
            if (!is_open(survey, to) || *area_at(survey, to) ||
                abs(world_stand_height(survey->map, to) - world_stand_height(survey->map, from)) >
                    STEP_MAX_RISE)
                continue;
            *area_at(survey, to) = area;
            ARRAY_PUSH(&queue, to);
        }
    }
    ARRAY_FREE(&queue);
}

// How many ways in there are from the rim of the survey that do not lead to one another.
static int32_t count_approaches(Survey survey)
{
    TileBox around = survey.around, within = tile_box_grown(around, -1);
    survey.areas = MEMORY_NEW_ARRAY(uint16_t, (size_t)around.width * (size_t)around.depth);
    uint16_t count = 0;
    for (int32_t i = 0; i < around.width * around.depth; i++) {
        Place at = {around.x + i % around.width, around.y + i / around.width, 0};
        if (!tile_box_contains(within, at.x, at.y) && !survey.areas[i] && is_open(&survey, at))
            flood(&survey, at, ++count);
    }
    free(survey.areas);
    return count;
}

const char *siting_objection(const WorldMap *map, const WorldManifest *world,
                             const ProtoClaim *claim, TileBox held)
{
    TileBox box = claim_box(claim),
            reach = tile_box_around(claim->stone_x, claim->stone_y, CLAIM_REACH);
    TileBox within = tile_box_intersection(box, reach);
    if (within.width != box.width || within.depth != box.depth)
        return "A claim reaches no more than 24 tiles from its stone.";
    if (claim->plot)
        return NULL;
    if (box.x < 1 || box.y < 1)
        return "That is the edge of the world.";
    if (!held.width && !terrain_is_walkable(world_terrain(map, claim->stone_x, claim->stone_y)))
        return "A claim stone needs firm ground.";
    const char *why = world ? check_atlas(world, box) : NULL;
    for (int32_t i = 0; !why && i < box.width * box.depth; i++) {
        Place at = {box.x + i % box.width, box.y + i / box.width, 0};
        why = tile_box_contains(held, at.x, at.y) ? NULL : check_tile(map, at);
    }
    if (!why && has_passage(map, tile_box_grown(box, PASSAGE_BERTH)))
        why = "That is too near a place that belongs to everyone.";
    Survey before = {map, claim->id, tile_box_grown(box, DETOUR), held}, after = before;
    after.shut = box;
    if (!why && count_approaches(after) > count_approaches(before))
        why = "Walls on that land would seal a way that others need.";
    return why;
}
