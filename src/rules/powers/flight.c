#include "rules/powers/flight.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/shot.h"
#include "rules/combat/strike.h"
#include "rules/law/law.h"
#include "rules/powers/effects.h"
#include "world/scaling.h"

enum {
    MAX_TARGETS = 64
};

Area flight_area(const Effect *effect)
{
    return (Area){effect->power, effect->source.from, effect->place, effect->source.reach};
}

static void burst_after(Arena *arena, const Effect *burst, int32_t ms)
{
    if (ms)
        delivery_later(arena, burst, ms);
    else
        flight_burst(arena, burst);
}

static void miss(Arena *arena, const Effect *cast, Id target, bool covered, int32_t delay_ms)
{
    delivery_later(
        arena,
        &(Effect){EFFECT_BLOW, cast->source, target, .power = cast->power, .covered = covered},
        delay_ms);
}

void flight_launch(Arena *arena, Effect cast)
{
    const PowerDef *power = cast.power;
    bool spreads = power->shape == SHAPE_CONE || power->shape == SHAPE_LINE ||
                   power->shape == SHAPE_AROUND_SELF;
    if (!power->speed || spreads) {
        burst_after(arena, &cast, power->delay_ms);
        return;
    }
    Shot shot = power->lobbed ? (Shot){.end = world_lob_end(arena->desc.map, cast.place)}
                              : shot_roll(arena, cast.source.from, cast.place);
    Id target = cast.target;
    cast.place = shot.end;
    cast.target = shot.stopped || power->lobbed ? 0 : target;
    int32_t ms =
        shot_announce(arena, &cast.source, cast.target, shot.end, power->speed, power->key);
    if (power->shape == SHAPE_PROJECTILE) {
        cast.kind = EFFECT_MISSILE;
        cast.fixture = shot.cover;
        delivery_later(arena, &cast, 1000 / power->speed);
        return;
    }
    if (shot.stopped && !power->helpful)
        strike_in_passing(arena, &cast.source, &shot.cover, 1, ms);
    if (shot.stopped && target && power->shape == SHAPE_TARGET && !power->helpful)
        miss(arena, &cast, target, true, ms);
    burst_after(arena, &cast, ms + power->delay_ms);
}

static bool is_affected(const Arena *arena, const Effect *cast, const Sighting *sighting)
{
    const PowerDef *power = cast->power;
    if (sighting->dead != power->on_dead)
        return false;
    if (power->affects == AFFECTS_ALLIES)
        return sighting->side == cast->source.side &&
               !standings_are_besieging(&cast->source.standing, &sighting->standing);
    if (sighting->id == cast->source.actor && !power->helpful)
        // One can be caught in one's own blast, but not in what spreads from oneself.
        return power->affects == AFFECTS_EVERYONE && power->shape == SHAPE_AROUND_TARGET;
    return power->affects == AFFECTS_EVERYONE || sighting->id == cast->target ||
           law_are_foes(arena, &cast->source, sighting);
}

typedef struct Interception {
    const Arena *arena;
    const Effect *missile;
    Place tile;
    Sighting struck;
} Interception;

// Whoever it was aimed at is hit even a tile aside: bodies move in whole steps.
static bool intercepts(void *context, const Sighting *sighting)
{
    Interception *interception = context;
    const Effect *missile = interception->missile;
    int32_t margin =
        sighting->id == missile->target && place_equal(interception->tile, missile->place);
    interception->struck = *sighting;
    return place_distance(sighting->place, interception->tile) <= margin &&
           sighting->place.level == interception->tile.level &&
           sighting->id != missile->source.actor &&
           is_affected(interception->arena, missile, sighting);
}

static Place tile_along(Place from, Place to, int32_t gone, int32_t whole)
{
    return (Place){from.x + maths_floor_div(2 * (to.x - from.x) * gone + whole, 2 * whole),
                   from.y + maths_floor_div(2 * (to.y - from.y) * gone + whole, 2 * whole),
                   2 * gone < whole ? from.level : to.level};
}

void flight_advance(Arena *arena, const Effect *missile)
{
    const PowerDef *power = missile->power;
    Effect next = *missile;
    int32_t whole = MAX(place_distance(missile->source.from, missile->place), 1);
    int32_t speed = MAX(power->speed, 1);
    // It looks at every tile, however many of them a tick takes it over.
    int32_t tiles = (speed * ARENA_TICK_MS + 999) / 1000;
    Interception interception = {arena, missile};
    bool struck = false;
    for (int32_t i = 0; i < tiles && !struck && next.amount < whole; i++) {
        interception.tile = tile_along(missile->source.from, missile->place, ++next.amount, whole);
        struck = sighting_any(arena, intercepts, &interception);
    }
    if (!struck && next.amount < whole) {
        // Whole ticks that add up to its speed over the flight.
        int32_t ticks = (next.amount + tiles) * 1000 / speed / ARENA_TICK_MS -
                        next.amount * 1000 / speed / ARENA_TICK_MS;
        delivery_later(arena, &next, ticks * ARENA_TICK_MS);
        return;
    }
    if (!struck && !power->helpful)
        strike_in_passing(arena, &missile->source, &missile->fixture, 1, 0);
    next.kind = EFFECT_BURST;
    next.target = struck ? interception.struck.id : 0;
    next.place = struck ? interception.struck.place : missile->place;
    burst_after(arena, &next, power->delay_ms);
}

typedef struct Gathering {
    const Arena *arena;
    const Effect *burst;
    Area area;
    Sighting targets[MAX_TARGETS];
    int32_t count;
} Gathering;

static bool gather(void *context, const Sighting *sighting)
{
    Gathering *gathering = context;
    const Area *area = &gathering->area;
    if ((area->power->through_walls
             ? area_holds(area, sighting->place)
             : area_reaches(gathering->arena->desc.map, area, sighting->place)) &&
        is_affected(gathering->arena, gathering->burst, sighting))
        gathering->targets[gathering->count++] = *sighting;
    return gathering->count == MAX_TARGETS;
}

static void announce(Arena *arena, const Effect *burst)
{
    ProtoEvent event = {PROTO_EVENT_BURST,
                        burst->source.actor,
                        burst->target,
                        .x = burst->place.x,
                        .y = burst->place.y,
                        .level = burst->place.level,
                        .from_x = burst->source.from.x,
                        .from_y = burst->source.from.y};
    TEXT_COPY(event.key, burst->power->key);
    arena_emit(arena, event);
}

static void reach_target(Arena *arena, Effect effect, const Sighting *target)
{
    int32_t percent = formula_hit_percent(effect.source.skill, effect.source.accuracy,
                                          target->defence, target->evasion);
    effect.kind = EFFECT_POWER;
    effect.target = target->id;
    if (effect.power->can_miss && !rng_chance(&arena->rng, percent, 100))
        miss(arena, &effect, target->id, false, 0);
    else
        delivery_now(arena, &effect);
}

void flight_burst(Arena *arena, const Effect *burst)
{
    const PowerDef *power = burst->power;
    Effect effect = *burst;
    effect.fixture = (StaticName){0};
    bool single =
        power->shape == SHAPE_TARGET || (power->shape == SHAPE_PROJECTILE && !power->radius);
    Sighting aimed = {.id = effect.target};
    if (effect.target && sighting_find(arena, effect.target, &aimed) &&
        (single || power->shape == SHAPE_AROUND_TARGET))
        effect.place = aimed.place;
    announce(arena, &effect);

    // All are found first: what happens to one may add bodies, or move them.
    Gathering gathering = {arena, &effect, flight_area(&effect)};
    if (!single)
        sighting_any(arena, gather, &gathering);
    else if (effect.target)
        gathering.targets[gathering.count++] = aimed;
    effect.amount = gathering.count;
    for (int32_t i = 0; effects_any_on(power, POWER_ON_TARGET) && i < gathering.count; i++)
        reach_target(arena, effect, &gathering.targets[i]);
    effects_on_ground(arena, &effect);
}
