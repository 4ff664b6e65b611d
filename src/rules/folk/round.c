#include "rules/folk/round.h"

#include "base/hash.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/folk/census.h"
#include "rules/folk/folk.h"

enum {
    PASTIME_MS = 30000,
    SHIFT_PASTIMES = 3,   // that a spell of work lasts
    STAGGER_MINUTES = 90, // by which one person's day is later than another's, at most
    WAY_MARGIN = CENSUS_MARGIN + 3,
    RECOUNT_MS = 4000,

    // Pastimes that last.
    AT_WORK = -1,
    AT_REST = -2,
    AT_HOME = -3,
    UNDECIDED = -4,
};

static int64_t choose_pastime(const Arena *arena, const Resident *resident)
{
    const Townlife *life = &arena->ruleset->townlife;
    if (resident->posted || resident->hiding)
        return resident->posted ? AT_WORK : AT_HOME;
    int32_t minute = folk_minute_of_day(arena) - (int32_t)(resident->seed % STAGGER_MINUTES);
    bool day = minute >= life->rise_hour * 60 && minute < life->rest_hour * 60;
    bool evening = minute >= life->rest_hour * 60 && minute < life->bed_hour * 60;
    if (resident->role->conduct.life == LIFE_NIGHT ? day : !day && !evening)
        return AT_HOME;
    int64_t turn = (arena->now + resident->company) / PASTIME_MS;
    uint64_t shift = hash_mix(resident->seed + (uint64_t)(turn / SHIFT_PASTIMES)) % 6;
    bool has_seat = resident->rest.posture == POSTURE_PERCH;
    // An inn is never quite empty.
    if (evening ? shift < (has_seat ? 6 : 3) : has_seat && day && shift == 0)
        return AT_REST;
    return day && resident->work.posture == POSTURE_WORK && shift < 4 ? AT_WORK : turn;
}

static bool is_spoken_for(const Residents *residents, const Resident *asker, Place place)
{
    ARRAY_FOR_EACH (const Resident, other, &residents->list)
        if (other != asker && other->body && place_equal(other->bound.place, place))
            return true;
    return false;
}

static Haunt spot_for(const Residents *residents, const Resident *resident, int64_t pastime)
{
    if (pastime == AT_HOME)
        return (Haunt){resident->door};
    if (resident->posted)
        return resident->work;
    const Haunt *spot = pastime == AT_WORK ? &resident->work : &resident->rest;
    const Haunts *errands = &residents->errands;
    uint64_t first = hash_mix(resident->company ^ (uint64_t)pastime) >> 1;
    if (pastime >= 0)
        spot = &errands->items[first % errands->count];
    for (size_t i = 1; i < errands->count && is_spoken_for(residents, resident, spot->place); i++)
        spot = &errands->items[(first + i) % errands->count];
    return *spot;
}

static void come_out(Arena *arena, Resident *resident, Place place)
{
    const Townships *townships = arena->desc.townships;
    Persona persona =
        persona_draw(arena->desc.catalog, townships, township_nearest(townships, resident->door),
                     resident->role, resident->seed);
    Life life = resident->role->conduct.life == LIFE_NIGHT ? LIFE_NIGHT : LIFE_DAY;
    Body *body = folk_admit(arena, resident->role, &persona, place, life);
    body->habit.claim = resident->claim;
    resident->body = body->id;
}

static void tend(Arena *arena, Resident *resident, bool waking)
{
    Residents *residents = &arena->residents;
    Body *body = resident->body ? arena_body(arena, resident->body) : NULL;
    int64_t pastime = choose_pastime(arena, resident);
    if (!body)
        resident->body = 0;
    if (body ? pastime == resident->pastime : pastime == AT_HOME || !arena_ids_left(arena))
        return;
    resident->pastime = pastime;
    resident->bound = spot_for(residents, resident, pastime);
    resident->arrived = false;
    if (body)
        return;
    // A region that wakes finds them where they would be, and those on errands on their way.
    Place busy =
        pastime < 0 ? resident->bound.place : spot_for(residents, resident, pastime + 1).place;
    come_out(arena, resident, waking || resident->posted ? busy : resident->door);
}

// Whoever is counted again keeps its body, unless its post has moved: a door may be shut between.
static void count_again(Arena *arena)
{
    Residents *residents = &arena->residents;
    Residents before = *residents;
    *residents = (Residents){.murmurs_at = before.murmurs_at,
                             .counted = census_digest(arena),
                             .counts_at = arena->now + RECOUNT_MS};
    census_take(arena);
    ARRAY_FOR_EACH (Resident, resident, &residents->list) {
        ARRAY_FOR_EACH (Resident, old, &before.list) {
            if (resident->body || old->seed != resident->seed || old->role != resident->role ||
                (old->posted && !place_equal(old->work.place, resident->work.place)))
                continue;
            resident->body = old->body;
            resident->bound = old->bound;
            resident->pastime = UNDECIDED;
            old->body = 0;
        }
    }
    round_free(&before);
}

void round_tend(Arena *arena, bool first)
{
    Residents *residents = &arena->residents;
    if ((first && !residents->list.count) ||
        (arena->now >= residents->counts_at && residents->counted != census_digest(arena)))
        count_again(arena);
    bool waking = true;
    ARRAY_FOR_EACH (const Resident, resident, &residents->list)
        waking = waking && !resident->body;
    ARRAY_FOR_EACH (Resident, resident, &residents->list)
        tend(arena, resident, waking);
    // Keepers go back to work once nobody is talking to them.
    ARRAY_FOR_EACH (const Shop, shop, &arena->shops.list) {
        Body *keeper = shop->keeper ? arena_body(arena, shop->keeper) : NULL;
        if (keeper && keeper->habit.posture == POSTURE_NONE &&
            arena->now >= keeper->habit.waits_until) {
            keeper->facing = shop->workplace->facing;
            folk_take_posture(keeper, POSTURE_WORK);
        }
    }
}

static Resident *resident_of(const Arena *arena, const Body *body)
{
    ARRAY_FOR_EACH (Resident, resident, &arena->residents.list)
        if (resident->body == body->id)
            return resident;
    return NULL;
}

void round_step(Arena *arena, Body *body)
{
    if (arena->now < body->ready_at || arena->now < body->habit.waits_until)
        return;
    Resident *resident = resident_of(arena, body);
    if (!resident) {
        body->removed = true;
        return;
    }
    const Haunt *bound = &resident->bound;
    bool there = place_equal(body->place, bound->place);
    if (!there && !resident->arrived) {
        folk_take_posture(body, POSTURE_NONE);
        TileBox within = tile_box_grown(region_box(arena->desc.region), WAY_MARGIN);
        if (folk_approach(arena, body, bound->place, 0, within))
            return;
    }
    resident->arrived = true;
    body->removed = resident->pastime == AT_HOME;
    body->ready_at = arena->now + 1000;
    if (there) {
        body->facing = bound->facing;
        folk_take_posture(body, bound->posture);
    }
}

void round_free(Residents *residents)
{
    ARRAY_FREE(&residents->list);
    ARRAY_FREE(&residents->errands);
}

static void carry_spot(Carrier carrier, Haunt *spot)
{
    carry_place(carrier, &spot->place);
    CARRY_UP_TO(carrier, spot->facing, DIRECTION_COUNT - 1);
    CARRY_UP_TO(carrier, spot->posture, POSTURE_COUNT - 1);
}

void round_carry(Carrier carrier, Residents *residents)
{
    CARRY(carrier, residents->murmurs_at);
    CARRY(carrier, residents->counted);
    CARRY(carrier, residents->counts_at);
    CARRY_COUNT(carrier, Haunt, &residents->errands);
    ARRAY_FOR_EACH (Haunt, spot, &residents->errands)
        carry_spot(carrier, spot);
    CARRY_COUNT(carrier, Resident, &residents->list);
    ARRAY_FOR_EACH (Resident, resident, &residents->list) {
        char role[KEY_SIZE];
        TEXT_COPY(role, resident->role ? resident->role->key : "");
        carry_key(carrier, role);
        if (carrier.in) {
            resident->role = catalog_keeper(carrier.catalog, role);
            carrier.in->failed |= !resident->role;
        }
        CARRY(carrier, resident->seed);
        CARRY(carrier, resident->company);
        CARRY_UP_TO(carrier, resident->claim, ID_MAX);
        CARRY(carrier, resident->posted);
        CARRY(carrier, resident->hiding);
        carry_place(carrier, &resident->door);
        carry_spot(carrier, &resident->work);
        carry_spot(carrier, &resident->rest);
        CARRY_UP_TO(carrier, resident->body, ID_MAX);
        carry_spot(carrier, &resident->bound);
        CARRY(carrier, resident->arrived);
        CARRY(carrier, resident->pastime);
        if (carrier.in && !resident->posted && !residents->errands.count)
            carrier.in->failed = true;
    }
}
