// A region's statics. Plants come in drifts and walls in runs, so each is guessed from those
// before.
#include "world/region_body.h"

#include "base/memory.h"
#include "base/projection.h"

enum {
    LANE = 4, // tiles across which a kind is expected to come again further south
};

static void code_guessed(RegionBody *body, GuessedList *list, size_t max)
{
    Coder *coder = &body->coder;
    REGION_BODY_LIST(body, list, max);
    int32_t kinds = (int32_t)body->region->kinds.count;
    Odds *tree = MEMORY_NEW_ARRAY(Odds, 2 * (size_t)kinds + 1);
    Odds as_lane[2][2] = {0}, as_before[2] = {0};
    NumberOdds gaps[3] = {0};
    int32_t lanes[REGION_TILES / LANE] = {0}, gap = 0;
    Guessed before = {0};
    coder->failed |= list->count > 0 && kinds == 0;
    ARRAY_FOR_EACH (Guessed, each, list) {
        each->tile = coder_number(coder, &gaps[(gap > 1) + (gap > 5)], each->tile, before.tile,
                                  before.tile, REGION_TILE_COUNT - 1);
        gap = each->tile - before.tile;
        int32_t *lane = &lanes[each->tile % REGION_TILES / LANE];
        bool near = gap < LANE, agree = *lane == before.kind;
        if (!coder_guess(coder, &as_lane[agree][near], &each->kind, *lane) &&
            (agree || !near || !coder_guess(coder, &as_before[gap == 1], &each->kind, before.kind)))
            each->kind = coder_choice(coder, tree, each->kind, kinds);
        *lane = each->kind;
        before = *each;
    }
    free(tree);
}

// What is remembered of a kind: its last static, and what came after that.
typedef struct Habit {
    Static last;
    int32_t lift;      // of the last, above the ground
    int32_t gap;       // in tiles east of the static before it
    int32_t follow[2]; // the latest two kinds to come next
    Odds follows[2], same_gap, same_row, same_stance, same_height, same_lift, same_building[2];
    Odds variants[3];
} Habit;

typedef struct Placing {
    Coder *coder;
    const Region *region;
    Habit *habits; // for each kind
    Odds *kinds;
    NumberOdds east, south, west, level, offset, facing, height, building;
    ByteOdds variants;
} Placing;

static int32_t code_kind(Placing *placing, int32_t kind, Habit *before)
{
    if (coder_guess(placing->coder, &before->follows[0], &kind, before->follow[0]))
        return kind;
    if (!coder_guess(placing->coder, &before->follows[1], &kind, before->follow[1]))
        kind = coder_choice(placing->coder, placing->kinds, kind,
                            (int32_t)placing->region->kinds.count);
    before->follow[1] = before->follow[0];
    return before->follow[0] = kind;
}

static void code_tile(Placing *placing, Place *place, Place before, Habit *habit)
{
    Coder *coder = placing->coder;
    const int32_t last = WORLD_MAX_SIZE - 1;
    if (!coder_flag(coder, &habit->same_row, place->y == before.y)) {
        place->y = coder_number(coder, &placing->south, place->y, before.y, 0, last);
        place->x = coder_number(coder, &placing->west, place->x, habit->last.place.x, 0, last);
        return;
    }
    place->y = before.y;
    if (!coder_guess(coder, &habit->same_gap, &place->x, MIN(before.x + habit->gap, last)))
        place->x = coder_number(coder, &placing->east, place->x, before.x, 0, last);
    habit->gap = MAX(place->x - before.x, 0);
}

static void code_stance(Placing *placing, Static *fixture, Habit *habit)
{
    Coder *coder = placing->coder;
    const Static *last = &habit->last;
    if (coder_flag(coder, &habit->same_stance,
                   fixture->place.level == last->place.level && fixture->facing == last->facing &&
                       fixture->offset_x == last->offset_x &&
                       fixture->offset_y == last->offset_y)) {
        fixture->place.level = last->place.level;
        fixture->facing = last->facing;
        fixture->offset_x = last->offset_x;
        fixture->offset_y = last->offset_y;
        return;
    }
    fixture->place.level = coder_number(coder, &placing->level, fixture->place.level,
                                        last->place.level, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
    fixture->facing =
        (uint8_t)coder_number(coder, &placing->facing, fixture->facing, 0, 0, DIRECTION_COUNT - 1);
    fixture->offset_x =
        (int8_t)coder_number(coder, &placing->offset, fixture->offset_x, 0, INT8_MIN, INT8_MAX);
    fixture->offset_y =
        (int8_t)coder_number(coder, &placing->offset, fixture->offset_y, 0, INT8_MIN, INT8_MAX);
}

// It is as high as the last of its kind, or as far off the ground, allowing for the storeys
// between.
static int16_t code_height(Placing *placing, const Static *fixture, Habit *habit)
{
    int32_t ground = placing->region->height[region_tile_index(fixture->place.x, fixture->place.y)];
    int32_t climb = (fixture->place.level - habit->last.place.level) * STOREY_TEXELS;
    int32_t level = maths_clamp(habit->last.height + climb, -REGION_MAX_HEIGHT, REGION_MAX_HEIGHT);
    int32_t lifted =
        maths_clamp(ground + habit->lift + climb, -REGION_MAX_HEIGHT, REGION_MAX_HEIGHT);
    int32_t height = fixture->height;
    if (!coder_guess(placing->coder, &habit->same_lift, &height, lifted) &&
        !coder_guess(placing->coder, &habit->same_height, &height, level))
        height = coder_number(placing->coder, &placing->height, height, lifted, -REGION_MAX_HEIGHT,
                              REGION_MAX_HEIGHT);
    habit->lift = height - ground;
    return (int16_t)height;
}

static uint32_t code_building(Placing *placing, uint32_t id, uint32_t before, Habit *habit)
{
    uint32_t last = habit->last.building;
    if (coder_flag(placing->coder, &habit->same_building[0], id == before))
        return before;
    if (last != before && coder_flag(placing->coder, &habit->same_building[1], id == last))
        return last;
    return (uint32_t)coder_number(placing->coder, &placing->building, id,
                                  (int32_t)MAX(before, last), 0, INT32_MAX);
}

static uint8_t code_variant(Placing *placing, const Static *fixture, Habit *habit)
{
    Place place = fixture->place;
    const int32_t guesses[COUNT_OF(habit->variants)] = {region_plain_variant(place.x, place.y),
                                                        region_tiled_variant(place.x, place.y),
                                                        habit->last.variant};
    int32_t variant = fixture->variant;
    for (size_t i = 0; i < COUNT_OF(guesses); i++)
        if (coder_guess(placing->coder, &habit->variants[i], &variant, guesses[i]))
            return (uint8_t)variant;
    return (uint8_t)coder_choice(placing->coder, placing->variants.tree, variant, UINT8_MAX + 1);
}

static void code_placed(RegionBody *body, size_t max)
{
    const Region *region = body->region;
    REGION_BODY_LIST(body, &body->placed, max);
    body->coder.failed |= body->placed.count > 0 && region->kinds.count == 0;
    if (body->placed.count == 0 || body->coder.failed)
        return;
    Placing placing = {&body->coder, region, MEMORY_NEW_ARRAY(Habit, region->kinds.count),
                       MEMORY_NEW_ARRAY(Odds, 2 * region->kinds.count)};
    for (size_t i = 0; i < region->kinds.count; i++)
        placing.habits[i].last.place = region->origin;
    Static before = {.place = region->origin};
    int32_t kind = 0;
    ARRAY_FOR_EACH (Static, fixture, &body->placed) {
        int32_t own = fixture->kind ? (int32_t)(fixture->kind - region->kinds.items) : 0;
        kind = code_kind(&placing, own, &placing.habits[kind]);
        Habit *habit = &placing.habits[kind];
        fixture->kind = &region->kinds.items[kind];
        code_tile(&placing, &fixture->place, before.place, habit);
        code_stance(&placing, fixture, habit);
        fixture->height = code_height(&placing, fixture, habit);
        fixture->building = code_building(&placing, fixture->building, before.building, habit);
        fixture->variant = code_variant(&placing, fixture, habit);
        body->coder.failed |=
            !tile_boxes_overlap(static_footprint(fixture), region_box(region->id)) ||
            (before.kind && static_compare(&before, fixture) >= 0);
        if (body->coder.failed)
            break;
        before = habit->last = *fixture;
    }
    free(placing.habits);
    free(placing.kinds);
}

void region_body_statics(RegionBody *body)
{
    code_guessed(body, &body->wild, REGION_MAX_STATICS);
    if (!body->coder.failed)
        code_guessed(body, &body->square, REGION_MAX_STATICS - body->wild.count);
    if (!body->coder.failed)
        code_placed(body, REGION_MAX_STATICS - body->wild.count - body->square.count);
}
