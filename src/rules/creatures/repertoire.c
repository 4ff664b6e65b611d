#include "rules/creatures/repertoire.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/orders.h"
#include "rules/combat/status.h"
#include "rules/movement.h"
#include "rules/powers/effects.h"
#include "world/shapes.h"
#include "world/step.h"

enum {
    MEND_BELOW_PERCENT = 50, // unless its line says otherwise
    ESCAPE_RANGE = 2,
    LEAP_TILES = 6,
    WALL_AHEAD = 2,     // tiles from its caster, in the open
    WALL_MAX_RANGE = 6, // of the foe, likewise
    WALL_RETRY_MS = 750,
};

static bool begin(const Turn *turn, Order order)
{
    order.kind = ORDER_POWER;
    if (order_give(turn->arena, turn->body, order).error)
        return false;
    return order_take_next(turn->arena, turn->body);
}

static bool begin_at(const Turn *turn, const PowerDef *power, Place place)
{
    return begin(turn, (Order){.placed = true, .power = power, .at.place = place});
}

static bool is_below(int32_t hits, int32_t max_hits, int32_t percent)
{
    return (int64_t)hits * 100 < (int64_t)max_hits * percent;
}

typedef struct Census {
    const Turn *turn;
    Area area;
    int32_t foes, friends;
} Census;

static bool count_body(void *context, const Sighting *sighting)
{
    Census *census = context;
    const Body *body = census->turn->body;
    bool is_spared = sighting->id == body->id && census->area.power->shape != SHAPE_AROUND_TARGET;
    if (sighting->dead || is_spared || sighting->place.level != body->place.level ||
        !area_holds(&census->area, sighting->place))
        return false;
    if (sides_are_foes(body->fighter.side, sighting->side))
        census->foes += !sighting->hidden;
    else
        census->friends++;
    return false;
}

// Whether its shape would hold enough foes, and nobody whom it should spare.
static bool is_worth_its_shape(const Turn *turn, const KnownPower *known, const PowerDef *power)
{
    if (power->shape == SHAPE_TARGET || (power->shape == SHAPE_PROJECTILE && !power->radius))
        return true;
    const Body *body = turn->body;
    Place aim = power->aim == AIM_SELF ? body->place : turn->foe->place;
    Census census = {turn, {power, body->place, aim, formula_range(power, body->fighter.attack)}};
    if (!area_reaches(turn->arena->desc.map, &census.area, turn->foe->place))
        return false;
    sighting_any(turn->arena, count_body, &census);
    return census.foes >= known->foes && (!census.friends || power->affects != AFFECTS_EVERYONE);
}

static bool harm(const Turn *turn, const KnownPower *known, const PowerDef *power)
{
    return is_worth_its_shape(turn, known, power) &&
           begin(turn, (Order){.power = power, .target = turn->foe->id});
}

typedef struct Triage {
    const Turn *turn;
    const PowerDef *power;
    int32_t percent; // of the worst so far
    Id patient;
} Triage;

static bool examine(void *context, const Sighting *sighting)
{
    Triage *triage = context;
    const Turn *turn = triage->turn;
    bool can_be_reached = sighting->id == turn->body->id || triage->power->aim == AIM_BODY;
    if (can_be_reached && sighting->side == turn->body->fighter.side && !sighting->dead &&
        is_below(sighting->hits, sighting->max_hits, triage->percent) &&
        !order_check(turn->arena, turn->body,
                     &(Order){ORDER_POWER, .power = triage->power, .target = sighting->id})
             .error) {
        triage->patient = sighting->id;
        triage->percent = sighting->hits * 100 / sighting->max_hits;
    }
    return false;
}

static bool mend(const Turn *turn, const KnownPower *known, const PowerDef *power)
{
    Triage triage = {turn, power, known->below_percent ? known->below_percent : MEND_BELOW_PERCENT};
    sighting_any(turn->arena, examine, &triage);
    return triage.patient && begin(turn, (Order){.power = power, .target = triage.patient});
}

static bool bless_itself(const Turn *turn, const PowerDef *power)
{
    const PowerEffectDef *boon = effects_find(power, POWER_EFFECT_STATUS);
    return !(boon && status_find(turn->body, boon->status)) && begin(turn, (Order){.power = power});
}

static bool escape(const Turn *turn, const KnownPower *known, const PowerDef *power)
{
    if (turn->distance > ESCAPE_RANGE)
        return false;
    if (power->aim != AIM_GROUND)
        return power->helpful ? bless_itself(turn, power) : harm(turn, known, power);
    static const int TURNS[] = {0, 1, -1, 2, -2, 3, -3};
    Place from = turn->body->place;
    Direction away = direction_between(turn->foe->place, from);
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        Direction direction = direction_turned(away, TURNS[i]);
        int32_t tiles = MIN(LEAP_TILES, power->range);
        Place to = {from.x + tiles * direction_dx(direction),
                    from.y + tiles * direction_dy(direction), from.level};
        if (place_distance(to, turn->book.home) <= turn->book.leash && begin_at(turn, power, to))
            return true;
    }
    return false;
}

// How many ways into the house a wall would shut that is aimed there.
static int32_t gaps_shut(const Turn *turn, const PowerDef *power, Place aim)
{
    const WorldMap *map = turn->arena->desc.map;
    const PowerEffectDef *wall = effects_find(power, POWER_EFFECT_PLACE);
    int32_t length = wall ? MIN(wall->amount.min, AREA_ROW_MAX) : 0, gaps = 0;
    for (int32_t i = 0; i < length; i++) {
        Place tile = area_row_tile(&(Area){power, turn->body->place, aim}, i, length), beyond;
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2)
            gaps += world_can_stand(map, tile) && world_step(map, tile, way, &beyond) &&
                    !world_building_at(map, tile) != !world_building_at(map, beyond);
    }
    return gaps;
}

// A breach is wider than a door, and the way out may pass through either end of it.
static bool shut_breach(const Turn *turn, const PowerDef *power, Place threshold)
{
    Place best = threshold;
    int32_t most = gaps_shut(turn, power, best);
    for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
        Place aim = place_toward(threshold, way);
        int32_t gaps = gaps_shut(turn, power, aim);
        if (gaps > most) {
            best = aim;
            most = gaps;
        }
    }
    return begin_at(turn, power, best) || begin_at(turn, power, threshold);
}

// Indoors the wall goes where the foe's way in crosses the threshold, once there is such a way.
static bool raise_wall(const Turn *turn, const PowerDef *power)
{
    Arena *arena = turn->arena;
    const WorldMap *map = arena->desc.map;
    Place at = turn->body->place;
    bool indoors = world_building_at(map, at);
    if (indoors ? world_building_at(map, turn->foe->place) != NULL
                : turn->distance <= WALL_AHEAD || turn->distance > WALL_MAX_RANGE)
        return false;
    if (arena->search_budget <= 0)
        return false;
    Path path = movement_search(
        arena, turn->body,
        (PathRequest){at, turn->foe->place, .range = 1, .arrival = PATH_ARRIVE_IN_REACH});
    for (size_t i = 0; path.outcome == PATH_FOUND && i <= path.count; i++) {
        Place next = i < path.count ? place_toward(at, path.steps[i]) : turn->foe->place;
        if (indoors ? !world_building_at(map, next) : i == WALL_AHEAD)
            return (i > 0 && (indoors ? shut_breach : begin_at)(turn, power, at)) ||
                   begin_at(turn, power, next);
        at = next;
    }
    return false;
}

static bool has_uses_left(const Body *body, const Playbook *book, int32_t index)
{
    return !book->powers[index].uses || body->tactics.uses[index] < book->powers[index].uses;
}

static bool try_power(const Turn *turn, int32_t index)
{
    Body *body = turn->body;
    int64_t now = turn->arena->now;
    const KnownPower *known = &turn->book.powers[index];
    if (now < body->tactics.ready_at[index] || !has_uses_left(body, &turn->book, index) ||
        turn->distance < known->min_range || fighter_is_cooling(&body->fighter, known->power, now))
        return false;
    const PowerDef *power = catalog_power(turn->arena->desc.catalog, known->power);
    if (body->fighter.mana < power->mana)
        return false;
    if (power->helpful && effects_find(power, POWER_EFFECT_HEAL))
        return mend(turn, known, power);
    if (known->below_percent && !is_below(body->hits, body->fighter.max_hits, known->below_percent))
        return false;
    if (known->use == POWER_USE_ESCAPE)
        return escape(turn, known, power);
    if (known->use == POWER_USE_WALL) {
        body->tactics.ready_at[index] = now + WALL_RETRY_MS;
        return raise_wall(turn, power);
    }
    return power->helpful ? bless_itself(turn, power) : harm(turn, known, power);
}

Move repertoire_use(const Turn *turn)
{
    for (int32_t i = 0; i < turn->book.power_count; i++)
        if (turn->book.powers[i].use != POWER_USE_KEG && try_power(turn, i))
            return MOVE_ACTED;
    return MOVE_NONE;
}

Move repertoire_escape(const Turn *turn)
{
    for (int32_t i = 0; i < turn->book.power_count; i++)
        if (turn->book.powers[i].use == POWER_USE_ESCAPE && try_power(turn, i))
            return MOVE_ACTED;
    return MOVE_NONE;
}

static const KnownPower *find_keg(const Body *body)
{
    Playbook book = playbook_of(body);
    for (int32_t i = 0; i < book.power_count; i++)
        if (book.powers[i].use == POWER_USE_KEG && has_uses_left(body, &book, i))
            return &book.powers[i];
    return NULL;
}

bool repertoire_has_keg(const Body *body)
{
    return find_keg(body);
}

bool repertoire_plant_keg(const Turn *turn, Place place)
{
    const KnownPower *keg = find_keg(turn->body);
    return keg && begin_at(turn, catalog_power(turn->arena->desc.catalog, keg->power), place);
}

void repertoire_note_use(Body *body, const PowerDef *power, int64_t now)
{
    Playbook book = playbook_of(body);
    for (int32_t i = 0; i < book.power_count; i++) {
        if (!text_equal(book.powers[i].power, power->key))
            continue;
        body->tactics.ready_at[i] = now + book.powers[i].every_ms;
        body->tactics.uses[i] += book.powers[i].uses > 0;
    }
}
