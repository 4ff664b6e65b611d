#include "rules/creatures/footing.h"

#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/movement.h"
#include "world/fire.h"
#include "world/sight.h"
#include "world/step.h"

enum {
    STEPS_MAX = 8,
    SIDE = 2 * STEPS_MAX + 1,
    UNFIT = INT32_MIN,
    BLAST_RADIUS = 2, // of a keg's shock
    PRESSING_RANGE = 3,
    COVER_STEPS = 3,
    COVER_MIN_RANGE = 4,
    COVER_INTERVAL_MS = 10000,
    // A creature gives ground seldom and briefly, or nobody on foot would ever reach it.
    CREATURE_ALARM_RANGE = 2,
    CREATURE_RETREAT_STEPS = 3,
    STAND_MS = 6000,
    BUILD_ALARM_RANGE = 3,
    BUILD_RETREAT_STEPS = 5,
    RANGER_RUNS_BELOW_PERCENT = 40,
    KEG_NOTICED_RANGE = 10,
    WINDOW_INTERVAL_MS = 2000,
    HOLD_BACK_MS = 60000, // after falling back it does not return to the windows
};

// How good a tile is. Each step that it takes to get there counts one against it.
typedef int32_t (*Appraisal)(const Turn *turn, Place tile, Place danger);

typedef struct Reached {
    Place tile;
    int16_t from; // in the list
    uint8_t direction, steps;
} Reached;

static void take_route(Body *body, const Reached *list, int32_t index)
{
    body->route = (Route){.count = list[index].steps, .goal = list[index].tile};
    for (; index > 0; index = list[index].from)
        body->route.steps[list[index].steps - 1] = list[index].direction;
    body->tactics.shifting = true;
}

static bool may_pass(const Turn *turn, Place tile, bool indoors)
{
    const WorldMap *map = turn->arena->desc.map;
    return tile.level == turn->body->place.level && !place_equal(tile, turn->foe->place) &&
           place_distance(tile, turn->book.home) <= turn->book.leash &&
           (!indoors || world_building_at(map, tile)) &&
           (turn->body->player || !world_is_guarded(map, tile));
}

// Sets out for the best tile within so many steps, unless that is the one that it stands on.
static Move shift(const Turn *turn, int32_t steps, Appraisal appraise, Place danger)
{
    Arena *arena = turn->arena;
    Body *body = turn->body;
    if (arena->search_budget <= 0 || fighter_has(body, CONDITION_ROOTED))
        return MOVE_NONE;
    bool indoors =
        turn->book.behaviour == BEHAVIOUR_RANGER && world_building_at(arena->desc.map, body->place);
    bool seen[SIDE][SIDE] = {[STEPS_MAX][STEPS_MAX] = true};
    Reached list[SIDE * SIDE];
    list[0] = (Reached){body->place};
    int32_t count = 1, best = 0, best_worth = appraise(turn, body->place, danger);
    for (int32_t i = 0; i < count && list[i].steps < steps; i++) {
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            Place tile = place_toward(list[i].tile, direction);
            bool *mark =
                &seen[tile.y - body->place.y + STEPS_MAX][tile.x - body->place.x + STEPS_MAX];
            if (*mark || !world_step(arena->desc.map, list[i].tile, direction, &tile))
                continue;
            *mark = true;
            if (!may_pass(turn, tile, indoors) ||
                (i == 0 && !body->player && !movement_creature_may_enter(arena, body, tile)))
                continue;
            list[count] = (Reached){tile, (int16_t)i, (uint8_t)direction, list[i].steps + 1};
            int32_t worth = appraise(turn, tile, danger);
            if (worth != UNFIT && worth - list[count].steps > best_worth) {
                best = count;
                best_worth = worth - list[count].steps;
            }
            count++;
        }
    }
    arena->search_budget -= 4 * count;
    if (best == 0)
        return MOVE_NONE;
    take_route(body, list, best);
    return footing_go_on(turn);
}

Move footing_go_on(const Turn *turn)
{
    Tactics *tactics = &turn->body->tactics;
    if (!tactics->shifting)
        return MOVE_NONE;
    // Once the keg has gone off, the breach matters more than the refuge.
    bool is_too_late =
        tactics->fell_back && !footing_find_keg(turn->arena, turn->body->place, KEG_NOTICED_RANGE);
    if (is_too_late)
        turn->body->route = (Route){0};
    else if (movement_follow_route(turn->arena, turn->body))
        return MOVE_WENT;
    tactics->shifting = false;
    if (turn->distance <= 1)
        tactics->shifts_at = MAX(tactics->shifts_at, turn->arena->now + STAND_MS);
    return MOVE_NONE;
}

static const PropDef *placed_prop(const Arena *arena, const Static *fixture)
{
    return fixture->placed && !fixture->broken
               ? catalog_prop(arena->desc.catalog, fixture->kind->key)
               : NULL;
}

const Static *footing_find_keg(const Arena *arena, Place around, int32_t radius)
{
    // What was placed next door is known only from the map.
    TileBox box = tile_box_around(around.x, around.y, radius);
    TileBox own = tile_box_intersection(box, region_box(arena->desc.region));
    if (!arena->placings.list.count && own.width == box.width && own.depth == box.depth)
        return NULL;
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            size_t count = 0;
            const Static *each =
                world_statics_at(arena->desc.map, (Place){x, y, around.level}, &count);
            for (; count > 0; count--, each++) {
                const PropDef *prop = placed_prop(arena, each);
                if (prop && prop->blast[0])
                    return each;
            }
        }
    }
    return NULL;
}

static bool is_harmful(const Arena *arena, Place tile)
{
    size_t count = 0;
    for (const Static *each = world_statics_at(arena->desc.map, tile, &count); count > 0;
         count--, each++) {
        const PropDef *prop = placed_prop(arena, each);
        const PowerDef *touch = prop ? catalog_power(arena->desc.catalog, prop->touch) : NULL;
        if (touch && !touch->helpful)
            return true;
    }
    return false;
}

static int32_t appraise_clean_ground(const Turn *turn, Place tile, Place foe)
{
    return is_harmful(turn->arena, tile) ? UNFIT : -place_distance(tile, foe);
}

// Whoever knows powder keeps farthest from it.
static int32_t safe_distance(const Turn *turn)
{
    return BLAST_RADIUS + (turn->book.behaviour == BEHAVIOUR_SAPPER ? 3 : 2);
}

static int32_t appraise_out_of_blast(const Turn *turn, Place tile, Place keg)
{
    return 10 * MIN(place_distance(tile, keg), safe_distance(turn));
}

Move footing_shun_hazards(const Turn *turn)
{
    Body *body = turn->body;
    const Static *keg = footing_find_keg(turn->arena, body->place, safe_distance(turn));
    if (!keg)
        return is_harmful(turn->arena, body->place)
                   ? shift(turn, 2, appraise_clean_ground, turn->foe->place)
                   : MOVE_NONE;
    int32_t distance = place_distance(body->place, keg->place);
    Move move = distance < safe_distance(turn)
                    ? shift(turn, BLAST_RADIUS + 3, appraise_out_of_blast, keg->place)
                    : MOVE_NONE;
    if (move || distance <= BLAST_RADIUS)
        return move;
    return attack_reaches(turn->arena, body, turn->foe->place) ? MOVE_NONE : MOVE_WENT;
}

// Ground near home is worth a little, so that a long retreat bends into a circle.
static int32_t appraise_retreat(const Turn *turn, Place tile, Place foe)
{
    return 8 * place_distance(tile, foe) - place_distance(tile, turn->book.home);
}

Move footing_keep_distance(const Turn *turn)
{
    Arena *arena = turn->arena;
    Body *body = turn->body;
    if (turn->distance > (body->player ? BUILD_ALARM_RANGE : CREATURE_ALARM_RANGE) ||
        arena->now < body->tactics.shifts_at)
        return MOVE_NONE;
    if (turn->book.behaviour == BEHAVIOUR_RANGER &&
        (world_building_at(arena->desc.map, body->place) ||
         body->hits * 100 >= body->fighter.max_hits * RANGER_RUNS_BELOW_PERCENT))
        return MOVE_NONE;
    Move move = shift(turn, body->player ? BUILD_RETREAT_STEPS : CREATURE_RETREAT_STEPS,
                      appraise_retreat, turn->foe->place);
    // Even a build looses one shot between two retreats.
    int32_t running_ms = (int32_t)body->route.count * body_step_ms(body, arena->now);
    body->tactics.shifts_at = arena->now + (move && body->player ? running_ms + AP_MS : STAND_MS);
    return move;
}

Move footing_press(const Turn *turn)
{
    Body *body = turn->body;
    if (body->player || turn->distance <= PRESSING_RANGE ||
        turn->arena->creature_search_budget <= 0)
        return MOVE_NONE;
    PathRequest request = {body->place, turn->foe->place, PRESSING_RANGE, .or_nearest = true};
    Path path = movement_search(turn->arena, body, request);
    // A long way round would take it from the fight, and perhaps past its leash.
    if (path.count > 2 * (size_t)turn->distance ||
        place_distance(path.end, turn->foe->place) >= turn->distance)
        return MOVE_NONE;
    body->route = (Route){.count = MIN(path.count, STEPS_MAX), .goal = path.end};
    for (size_t i = 0; i < body->route.count; i++)
        body->route.steps[i] = (uint8_t)path.steps[i];
    body->tactics.shifting = true;
    return footing_go_on(turn);
}

static FireLine line_between(const Turn *turn, Place from, Place to)
{
    return world_line_of_fire(turn->arena->desc.map, turn->arena->desc.catalog, from, to);
}

// The chance that its own shot gets through, less the chance that the foe's does.
static int32_t appraise_cover(const Turn *turn, Place tile, Place foe)
{
    int32_t range = place_distance(tile, foe);
    if (range < COVER_MIN_RANGE || range > MAX(turn->body->fighter.attack->reach, turn->distance))
        return UNFIT;
    FireLine in = line_between(turn, foe, tile);
    if (!in.clear || !in.low_count)
        return in.clear ? 0 : UNFIT;
    FireLine out = line_between(turn, tile, foe);
    const Ruleset *ruleset = turn->arena->ruleset;
    return fire_line_percent(&out, ruleset) - fire_line_percent(&in, ruleset);
}

Move footing_take_cover(const Turn *turn)
{
    Body *body = turn->body;
    if (body->player || turn->arena->now < body->tactics.covers_at ||
        turn->distance < COVER_MIN_RANGE || turn->distance > body->fighter.attack->reach)
        return MOVE_NONE;
    body->tactics.covers_at = turn->arena->now + COVER_INTERVAL_MS;
    return shift(turn, COVER_STEPS, appraise_cover, turn->foe->place);
}

// Whether a polearm could reach it from outside, through a window.
static bool is_exposed(const WorldMap *map, Place tile)
{
    for (int32_t i = 0; i < 5 * 5; i++) {
        Place other = {tile.x + i % 5 - 2, tile.y + i / 5 - 2, tile.level};
        if (!world_building_at(map, other) && world_can_see(map, tile, other))
            return true;
    }
    return false;
}

static int32_t appraise_refuge(const Turn *turn, Place tile, Place keg)
{
    FireLine line = line_between(turn, keg, tile);
    // It wants to see the breach, so it stays opposite the keg and not in a corner beside it.
    int32_t aside = MIN(abs(tile.x - keg.x), abs(tile.y - keg.y));
    return 8 * place_distance(tile, keg) - 3 * aside + 4 * line.low_count -
           (is_exposed(turn->arena->desc.map, tile) ? 12 : 0);
}

Move footing_fall_back(const Turn *turn)
{
    Body *body = turn->body;
    const Static *keg = world_building_at(turn->arena->desc.map, body->place)
                            ? footing_find_keg(turn->arena, body->place, KEG_NOTICED_RANGE)
                            : NULL;
    bool is_news = keg && !body->tactics.fell_back;
    body->tactics.fell_back = keg;
    // It holds its shot, so as to be ready when the door goes.
    if (!is_news)
        return keg && turn->distance > 1 ? MOVE_WAITED : MOVE_NONE;
    body->tactics.covers_at = turn->arena->now + HOLD_BACK_MS;
    return shift(turn, STEPS_MAX, appraise_refuge, keg->place);
}

static int32_t appraise_loophole(const Turn *turn, Place tile, Place foe)
{
    if (place_distance(tile, foe) > turn->body->fighter.attack->reach)
        return UNFIT;
    FireLine line = line_between(turn, tile, foe);
    return line.clear ? fire_line_percent(&line, turn->arena->ruleset) : UNFIT;
}

Move footing_hold_house(const Turn *turn)
{
    Body *body = turn->body;
    if (!world_building_at(turn->arena->desc.map, body->place))
        return MOVE_NONE;
    if (turn->arena->now >= body->tactics.covers_at) {
        body->tactics.covers_at = turn->arena->now + WINDOW_INTERVAL_MS;
        shift(turn, STEPS_MAX, appraise_loophole, turn->foe->place);
    }
    return MOVE_WENT;
}
