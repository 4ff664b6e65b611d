#include "rules/powers/summons.h"

#include "base/maths.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/creatures/follower.h"

enum {
    BID_INTERVAL_MS = 500,
    MAX_MISSES = 4, // bridges a follower's passage to another node
    LEASH = 18,     // tiles; less than the mirror is deep
    ROAM_RADIUS = 2,
};

static int32_t slots_of(const PowerDef *conjuring)
{
    return MAX(effects_find(conjuring, POWER_EFFECT_SUMMON)->amount.max, 1);
}

static int32_t free_slots(const Player *player)
{
    int32_t slots = PLAYER_FOLLOWER_SLOTS;
    for (size_t i = 0; i < player->follower_count; i++)
        slots -= slots_of(player->followers[i].conjuring);
    return slots;
}

Outcome summons_check(const Arena *arena, const Body *user, const PowerDef *power,
                      const PowerEffectDef *effect, const Aim *aim)
{
    (void)arena;
    (void)effect;
    (void)aim;
    if (user->creature.conjuring)
        return (Outcome){PROTO_ERROR_FORBIDDEN};
    if (user->player && free_slots(user->player) < slots_of(power))
        return (Outcome){PROTO_ERROR_TOO_MANY, "You cannot control more followers."};
    return (Outcome){0};
}

// NULL if there is no room near the place, nor beside the summoner.
static Body *conjure(Arena *arena, const Body *summoner, const PowerDef *power,
                     const PowerEffectDef *effect, Place near)
{
    const SpeciesDef *species = catalog_species(arena->desc.catalog, effect->species);
    Body *body = spawns_summon(arena, species, near, ROAM_RADIUS);
    if (!body && !(body = spawns_summon(arena, species, summoner->place, ROAM_RADIUS)))
        return NULL;
    body->creature.conjuring = power;
    body->creature.master = summoner->player ? summoner->id : 0;
    body->creature.bid_at = arena->now;
    fighter_refresh(body, arena->desc.catalog);
    return body;
}

void summons_call(const Landing *landing, const PowerEffectDef *effect)
{
    Arena *arena = landing->arena;
    const PowerDef *power = landing->cast->power;
    Body *summoner = landing->body;
    Player *player = summoner->player;
    if (player && free_slots(player) < slots_of(power))
        return;
    Body *body = conjure(arena, summoner, power, effect, landing->cast->place);
    if (!body) {
        arena_notify(arena, summoner, "There was no room for it.");
        return;
    }
    body->creature.fades_at = arena->now + landing_roll(landing, effect, &effect->ms);
    if (player)
        player->followers[player->follower_count++] =
            (Follower){body->id, power, body->creature.fades_at, body->place, body->hits};
}

void summons_dispel(const Landing *landing, const PowerEffectDef *effect)
{
    Arena *arena = landing->arena;
    Body *body = landing->body;
    Id user = landing->cast->source.actor;
    if (body->creature.conjuring) {
        int32_t percent = landing_roll(landing, effect, &effect->amount) -
                          effect->per_rank * body->creature.species->danger;
        if (body->creature.master == user || rng_chance(&arena->rng, percent, 100))
            follower_fade(arena, body);
        return;
    }
    for (size_t i = body->fighter.statuses.count; body->id != user && i-- > 0;) {
        const Status *status = &body->fighter.statuses.items[i];
        if (status->ends_at && !status->def->harmful && !status->def->lasts_fight)
            status_end(arena, body, status);
    }
}

static bool is_within_leash(Place a, Place b)
{
    return MIN(a.level, 0) == MIN(b.level, 0) && place_distance(a, b) <= LEASH;
}

static void bid(Arena *arena, const Body *master, Id follower, bool to_go)
{
    Id foe = master->fighter.holding ? 0 : master->target;
    delivery_now(arena, &(Effect){EFFECT_BID, .target = follower, .item = foe, .amount = to_go});
}

static void fetch(Arena *arena, const Body *master, Follower *follower, bool in_sight)
{
    const PowerDef *power = follower->conjuring;
    Body *body =
        conjure(arena, master, power, effects_find(power, POWER_EFFECT_SUMMON), master->place);
    if (!body)
        return;
    if (in_sight)
        bid(arena, master, follower->id, true);
    body->creature.fades_at = follower->ends_at;
    body->hits = maths_clamp(follower->hits, 1, body->hits);
    *follower = (Follower){body->id, power, follower->ends_at, body->place, body->hits};
}

// False once it is no more.
static bool lead(Arena *arena, const Body *master, Follower *follower)
{
    Sighting seen;
    bool in_sight = sighting_find(arena, follower->id, &seen);
    if (arena->now >= follower->ends_at || body_is_dead(master) || (in_sight && seen.dead))
        return false;
    if (in_sight)
        *follower =
            (Follower){seen.id, follower->conjuring, follower->ends_at, seen.place, seen.hits};
    // One that went missing close by has died, however far its master walks after that.
    if (!follower->misses && !is_within_leash(follower->place, master->place))
        fetch(arena, master, follower, in_sight);
    else if (in_sight)
        bid(arena, master, follower->id, false);
    else
        follower->misses++;
    return follower->misses < MAX_MISSES;
}

void summons_lead(Arena *arena, Body *master)
{
    if (arena->now % BID_INTERVAL_MS >= ARENA_TICK_MS)
        return;
    Player *player = master->player;
    size_t kept = 0;
    for (size_t i = 0; i < player->follower_count; i++)
        if (lead(arena, master, &player->followers[i]))
            player->followers[kept++] = player->followers[i];
    player->follower_count = kept;
}

void summons_carry(Carrier carrier, Player *player)
{
    CARRY_UP_TO(carrier, player->follower_count, PLAYER_FOLLOWER_SLOTS);
    for (size_t i = 0; i < player->follower_count; i++) {
        Follower *follower = &player->followers[i];
        CARRY(carrier, follower->id);
        carry_power(carrier, &follower->conjuring);
        CARRY(carrier, follower->ends_at);
        carry_place(carrier, &follower->place);
        CARRY(carrier, follower->hits);
        CARRY_UP_TO(carrier, follower->misses, MAX_MISSES);
        if (carrier.in &&
            (!follower->conjuring || !effects_find(follower->conjuring, POWER_EFFECT_SUMMON)))
            carrier.in->failed = true;
    }
}
