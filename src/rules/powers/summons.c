#include "rules/powers/summons.h"

#include "base/maths.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/creatures/follower.h"
#include "rules/pets/keeping.h"
#include "rules/stored.h"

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

int32_t summons_free_slots(const Player *player, const Catalog *catalog)
{
    int32_t slots = PLAYER_FOLLOWER_SLOTS - pets_slots(player, catalog);
    for (size_t i = 0; i < player->follower_count; i++)
        slots -= slots_of(player->followers[i].conjuring);
    return slots;
}

Outcome summons_check(const Arena *arena, const Body *user, const PowerDef *power,
                      const PowerEffectDef *effect, const Aim *aim)
{
    (void)effect;
    (void)aim;
    if (user->creature.conjuring)
        return (Outcome){PROTO_ERROR_FORBIDDEN};
    if (user->player && summons_free_slots(user->player, arena->desc.catalog) < slots_of(power))
        return (Outcome){PROTO_ERROR_TOO_MANY, SUMMONS_TOO_MANY};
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
    if (player && summons_free_slots(player, arena->desc.catalog) < slots_of(power))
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
    if (follower->stored || (!follower->misses && !is_within_leash(follower->place, master->place)))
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
        CARRY(carrier, follower->stored);
        if (carrier.in &&
            (!follower->conjuring || !effects_find(follower->conjuring, POWER_EFFECT_SUMMON)))
            carrier.in->failed = true;
    }
}

void summons_write(const Player *player, JsonWriter *json)
{
    if (!player->follower_count)
        return;
    json_begin_array(json, "followers");
    for (size_t i = 0; i < player->follower_count; i++) {
        const Follower *follower = &player->followers[i];
        if (follower->misses)
            continue;
        json_begin_object(json, NULL);
        stored_put_int(json, "id", (int64_t)follower->id);
        stored_put_key(json, "power", follower->conjuring->key);
        stored_put_int(json, "ends_at", follower->ends_at);
        stored_put_int(json, "hits", follower->hits);
        json_end_object(json);
    }
    json_end_array(json);
}

bool summons_read(Player *player, JsonValue state, const Catalog *catalog, Error *err)
{
    JsonValue each = json_first(json_member(state, "followers"));
    for (; json_exists(each); each = json_next(each)) {
        char key[KEY_SIZE] = "";
        Follower follower = {.stored = true};
        if (!stored_get_id(each, "id", &follower.id, err) ||
            !stored_get_key(each, "power", key, err) ||
            !stored_get_time(each, "ends_at", &follower.ends_at, err) ||
            !stored_get_int32(each, "hits", &follower.hits, err))
            return false;
        // The content may have changed since.
        const PowerDef *power = follower.conjuring = catalog_power(catalog, key);
        if (power && effects_find(power, POWER_EFFECT_SUMMON) &&
            summons_free_slots(player, catalog) >= slots_of(power))
            player->followers[player->follower_count++] = follower;
    }
    return true;
}
