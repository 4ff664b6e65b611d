#include "rules/creatures/follower.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/orders.h"
#include "rules/combat/threat.h"
#include "rules/combat/timeline.h"
#include "rules/movement.h"
#include "world/sight.h"

enum {
    SILENCE_MS = 3000, // from its master, after which it fades
    LOOK_INTERVAL_MS = 500,
    HEEL = 2,         // tiles
    FIGHT_LEASH = 12, // it leaves alone what is further than this from its master
};

void follower_fade(Arena *arena, Body *body)
{
    ProtoEvent event = {PROTO_EVENT_BURST,          body->id,
                        .x = body->place.x,         .y = body->place.y,
                        .level = body->place.level, .from_x = body->place.x,
                        .from_y = body->place.y};
    TEXT_COPY(event.key, body->creature.conjuring->key);
    arena_emit(arena, event);
    body->hits = 0;
    body->removed = true;
}

void follower_hear(Arena *arena, Body *body, const Effect *bid)
{
    if (!body->creature.conjuring)
        return;
    body->creature.bid_at = arena->now;
    body->creature.bidden = bid->item;
    if (bid->amount)
        follower_fade(arena, body);
}

static bool may_attack(const Arena *arena, const Body *body, Place master, Id id)
{
    Sighting foe;
    return id && sighting_find(arena, id, &foe) && foe.master != body->creature.master &&
           place_distance(foe.place, master) <= FIGHT_LEASH &&
           !order_check(arena, body, &(Order){ORDER_ATTACK, .target = id}).error;
}

typedef struct Lookout {
    const Arena *arena;
    const Body *body;
    Id nearest;
    int32_t range;
} Lookout;

static bool consider(void *context, const Sighting *sighting)
{
    Lookout *lookout = context;
    const Body *body = lookout->body;
    int32_t distance = place_distance(body->place, sighting->place);
    if (sides_are_foes(body->fighter.side, sighting->side) && !sighting->dead &&
        !sighting->hidden && distance <= lookout->range &&
        world_can_see(lookout->arena->desc.map, body->place, sighting->place)) {
        lookout->nearest = sighting->id;
        lookout->range = distance - 1;
    }
    return false;
}

static Id choose_foe(Arena *arena, Body *body, Place master)
{
    Creature *creature = &body->creature;
    if (may_attack(arena, body, master, creature->bidden))
        return creature->bidden;
    if (!body_is_fighting(body, arena->now))
        threat_clear(body);
    const Threat *worst = NULL;
    for (const Threat *each = body->threats; each < body->threats + CREATURE_THREATS_MAX; each++)
        if ((!worst || each->amount > worst->amount) && may_attack(arena, body, master, each->who))
            worst = each;
    if (worst)
        return worst->who;
    if (!creature->conjuring || !creature->species->aggro_range || arena->now < creature->looks_at)
        return 0;
    Lookout lookout = {arena, body, .range = creature->species->aggro_range};
    sighting_any(arena, consider, &lookout);
    if (may_attack(arena, body, master, lookout.nearest))
        return lookout.nearest;
    creature->looks_at = arena->now + LOOK_INTERVAL_MS;
    return 0;
}

static bool try_power(Arena *arena, Body *body, Id foe)
{
    const SpeciesDef *species = body->creature.species;
    for (int32_t i = 0; i < species->powers_count; i++) {
        Order order = {ORDER_POWER, .target = foe,
                       .power = catalog_power(arena->desc.catalog, species->powers[i].power)};
        if (!order_give(arena, body, order).error)
            return order_take_next(arena, body);
    }
    return false;
}

bool follower_fight(Arena *arena, Body *body, Place master)
{
    Id foe = choose_foe(arena, body, master);
    if (foe) {
        order_give(arena, body, (Order){ORDER_ATTACK, .target = foe});
        if (try_power(arena, body, foe) || order_pursue(arena, body) != PURSUIT_STUCK)
            return true;
    }
    body_forget_target(body);
    return false;
}

bool follower_step(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    Sighting master;
    bool found = creature->master && sighting_find(arena, creature->master, &master);
    if (arena->now >= creature->fades_at || (found && master.dead) ||
        (creature->master && arena->now - creature->bid_at >= SILENCE_MS)) {
        follower_fade(arena, body);
        return true;
    }
    if (!found || !timeline_is_ready(arena, body))
        return creature->master != 0;

    // A creature may walk on guarded ground if its home is there.
    creature->home = world_is_guarded(arena->desc.map, body->place) ? body->place : master.place;
    creature->running = true;
    if (follower_fight(arena, body, master.place))
        return true;
    if (body->place.level != master.place.level || place_distance(body->place, master.place) > HEEL)
        movement_approach(arena, body, (PathRequest){.goal = master.place, .range = HEEL});
    return true;
}
