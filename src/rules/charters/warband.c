#include "rules/charters/warband.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "rules/estate/rights.h"
#include "rules/offices/dispatch.h"
#include "rules/siege/engine.h"
#include "world/sight.h"

enum {
    NEAR_TILES = 16,     // outside the claim, within which someone is there to defend it
    DESERTED_MS = 20000, // before its region could retire
    MUSTER_TILES = 6,    // outside the claim
    GRASP_TILES = 2,     // from the stone
    CONTEST_TILES = 3,
    BREATHER_MS = 12000, // after a wave is beaten
    LURE_SAVE_MS = 60000,
    MOST_DEFENDERS = 12, // that make a wave larger
    TELL_MS = 1000,
};

typedef struct Count {
    const Arena *arena;
    const Estate *estate;
    int32_t defenders;
    bool member_near, stone_guarded;
} Count;

static bool count_defender(void *context, const Sighting *sighting)
{
    Count *count = context;
    const ProtoClaim *claim = &count->estate->claim;
    Place at = sighting->place;
    if (sighting->side != SIDE_PLAYERS || at.level < 0 ||
        tile_box_distance(claim_box(claim), at.x, at.y) > NEAR_TILES)
        return false;
    count->stone_guarded |= !sighting->dead && !sighting->hidden && at.level == 0 &&
                            place_distance(at, claim_stone(claim)) <= CONTEST_TILES;
    count->defenders += sighting->is_player;
    count->member_near |=
        sighting->is_player &&
        claim_rights(count->arena, count->estate, sighting->id) & (RIGHT_BUILD | RIGHT_MANAGE);
    return false;
}

static int32_t waves_of(const Arena *arena, const Tenure *tenure)
{
    return charter_tier(&arena->ruleset->charters, tenure->estate->claim.tier)->waves;
}

static int64_t ms_of(int32_t seconds)
{
    return seconds * INT64_C(1000);
}

// Outside the claim, and where this arena may put a body.
static bool find_muster(const Arena *arena, const ProtoClaim *claim, Place *muster)
{
    TileBox ring = tile_box_grown(claim_box(claim), MUSTER_TILES);
    uint64_t first = hash_mix(claim->id + (uint64_t)arena->now) % DIRECTION_COUNT;
    for (uint64_t i = 0; i < DIRECTION_COUNT; i++) {
        Direction way = (Direction)((first + 3 * i) % DIRECTION_COUNT);
        Place near = {ring.x + (ring.width - 1) * (direction_dx(way) + 1) / 2,
                      ring.y + (ring.depth - 1) * (direction_dy(way) + 1) / 2};
        if (world_nearest_free(arena->desc.map, near, 2, NULL, NULL, muster) &&
            region_id_distance(arena->desc.region, *muster) <= ARENA_OVERHANG / 2 &&
            !world_is_guarded(arena->desc.map, *muster))
            return true;
    }
    return false;
}

static ProtoEvent news_of(const ProtoClaim *claim, const char *how)
{
    ProtoEvent event = {PROTO_EVENT_WARBAND, .item = claim->id, .x = claim->stone_x,
                        .y = claim->stone_y};
    TEXT_COPY(event.how, how);
    return event;
}

// To every player who is near, for a claim can be wider than a view.
typedef struct Telling {
    Arena *arena;
    TileBox near;
    const ProtoEvent *event;
} Telling;

static bool tell_one(void *context, const Sighting *sighting)
{
    const Telling *telling = context;
    if (sighting->is_player && sighting->place.level >= 0 &&
        tile_box_contains(telling->near, sighting->place.x, sighting->place.y))
        dispatch_event(&telling->arena->out, sighting->id, telling->event);
    return false;
}

static void tell_near(Arena *arena, const ProtoClaim *claim, const ProtoEvent *event)
{
    sighting_any(arena, tell_one,
                 &(Telling){arena, tile_box_grown(claim_box(claim), NEAR_TILES), event});
}

static bool set_out(Arena *arena, Tenure *tenure, int64_t warning_ms)
{
    ProtoClaim *claim = &tenure->estate->claim;
    Warband band = {WARBAND_COMING, .next_at = arena->now + warning_ms, .watched_at = arena->now};
    if (!find_muster(arena, claim, &band.muster))
        return false;
    tenure->charter.warband = band;
    char text[SENTENCE_SIZE];
    TEXT_FORMAT(text, "Drums! An orc warband is marching on %s, from the %s.", claim->name,
                direction_word(direction_between(claim_stone(claim), band.muster)));
    charter_tell(arena, tenure->estate, text);
    return true;
}

static void end(Arena *arena, Tenure *tenure, bool beaten)
{
    const CharterRules *rules = &arena->ruleset->charters;
    ProtoClaim *claim = &tenure->estate->claim;
    Charter *charter = &tenure->charter;
    int64_t plunder = beaten ? 0 : tenure->coffer * rules->plunder_percent / 100;
    tenure->coffer -= plunder;
    charter->victories += beaten;
    charter->lure_ms = 0;
    charter->horn_at = arena->now + 60 * ms_of(rules->horn_minutes);
    charter->warband = (Warband){0};
    claim->raided = false;
    tenure_touch(arena, tenure);
    ProtoEvent event = news_of(claim, beaten ? "beaten" : "sacked");
    if (beaten)
        TEXT_FORMAT(event.text, "%s has beaten off the warband.", claim->name);
    else
        TEXT_FORMAT(event.text, "Orcs have sacked %s, and carried off %" PRId64 " gold.",
                    claim->name, plunder);
    tell_near(arena, claim, &event);
    charter_tell(arena, tenure->estate, event.text);
}

static void enlist(Arena *arena, const ProtoClaim *claim, Body *body, Id engine)
{
    body->creature.keeper.life = LIFE_WARBAND;
    body->habit.claim = claim->id;
    body->habit.ahead = engine;
    body->habit.seen_at = arena->now;
}

static Levy *find_vacancy(Warband *band)
{
    for (Levy *levy = band->raiders; levy < band->raiders + WARBAND_MAX_RAIDERS; levy++)
        if (!levy->body)
            return levy;
    return NULL;
}

// An engine is crewed by the first who follow it in its wave.
static void send_wave(Arena *arena, Tenure *tenure, int32_t defenders)
{
    const CharterRules *rules = &arena->ruleset->charters;
    const ProtoClaim *claim = &tenure->estate->claim;
    Warband *band = &tenure->charter.warband;
    const WaveDef *wave = &rules->waves[band->wave++];
    int64_t rots_at =
        arena->now + ms_of(rules->patience_seconds + rules->waves_count * rules->wave_seconds);
    Body *engine = NULL;
    int32_t crew = 0;
    for (const TroopLine *line = wave->troops; line < wave->troops + wave->troops_count; line++) {
        const SpeciesDef *species = catalog_species(arena->desc.catalog, line->species);
        int32_t count =
            line->count + line->more * (maths_clamp(defenders, 1, MOST_DEFENDERS) - 1) / 100;
        for (Levy *levy; count > 0 && (levy = find_vacancy(band)); count--) {
            Body *body = species->engine.crew
                             ? engine_assemble(arena, species, band->muster, 0, rots_at)
                             : spawns_summon(arena, species, band->muster, 1);
            if (!body)
                break;
            enlist(arena, claim, body,
                   engine && !species->engine.crew && crew-- > 0 ? engine->id : 0);
            if (species->engine.crew) {
                engine = body;
                crew = MIN(species->engine.crew, 2);
            } else {
                *levy = (Levy){body->id, arena->now};
            }
        }
    }
    bool last = band->wave >= waves_of(arena, tenure);
    band->next_at = arena->now + ms_of(last ? rules->patience_seconds : rules->wave_seconds);
}

// Returns how many are left.
static int32_t follow_raiders(const Arena *arena, Tenure *tenure, bool stone_guarded)
{
    Warband *band = &tenure->charter.warband;
    Place stone = claim_stone(&tenure->estate->claim);
    int32_t left = 0;
    bool grasped = false;
    for (Levy *levy = band->raiders; levy < band->raiders + WARBAND_MAX_RAIDERS; levy++) {
        Sighting seen;
        left += levy_follow(arena, levy);
        grasped |= levy->body && sighting_find(arena, levy->body, &seen) && seen.place.level == 0 &&
                   place_distance(seen.place, stone) <= GRASP_TILES &&
                   world_can_handle(arena->desc.map, seen.place, stone);
    }
    if (!grasped || !stone_guarded)
        band->held_ms = MAX(band->held_ms + (grasped ? CHARTER_STEP_MS : -CHARTER_STEP_MS), 0);
    return left;
}

static void report(Arena *arena, const Tenure *tenure, int32_t left)
{
    const ProtoClaim *claim = &tenure->estate->claim;
    const Warband *band = &tenure->charter.warband;
    if (arena->now % TELL_MS >= CHARTER_STEP_MS)
        return;
    ProtoEvent event = news_of(claim, band->phase == WARBAND_COMING ? "coming" : "fighting");
    event.amount = left;
    event.change = band->wave;
    event.damage = MIN(band->held_ms / 10 / arena->ruleset->charters.hold_seconds, 100);
    event.ms = (int32_t)MAX(band->next_at - arena->now, 0);
    event.from_x = band->muster.x;
    event.from_y = band->muster.y;
    tell_near(arena, claim, &event);
}

static void fight(Arena *arena, Tenure *tenure, const Count *count)
{
    Warband *band = &tenure->charter.warband;
    int32_t left = follow_raiders(arena, tenure, count->stone_guarded);
    bool more = band->wave < waves_of(arena, tenure), due = arena->now >= band->next_at;
    bool deserted = arena->now - band->watched_at >= DESERTED_MS;
    if (deserted || band->held_ms >= ms_of(arena->ruleset->charters.hold_seconds)) {
        end(arena, tenure, false);
    } else if (!more && (due || !left)) {
        end(arena, tenure, true);
    } else {
        if (due)
            send_wave(arena, tenure, count->defenders);
        else if (!left)
            band->next_at = MIN(band->next_at, arena->now + BREATHER_MS);
        report(arena, tenure, left);
    }
}

static bool is_worth_sacking(const Arena *arena, const Tenure *tenure)
{
    int32_t standing = 0, wanted = arena->ruleset->charters.lure_pieces;
    const Estate *estate = tenure->estate;
    for (size_t i = 0; i < estate->pieces.count && standing < wanted; i++)
        standing += estate->pieces.items[i].state == PIECE_STANDING;
    return standing >= wanted && waves_of(arena, tenure) > 0;
}

static void lure(Arena *arena, Tenure *tenure)
{
    const CharterRules *rules = &arena->ruleset->charters;
    Charter *charter = &tenure->charter;
    if (!is_worth_sacking(arena, tenure))
        return;
    charter->lure_ms += CHARTER_STEP_MS;
    arena->tenures.unsaved |= charter->lure_ms % LURE_SAVE_MS == 0;
    if (charter->lure_ms >= 60 * ms_of(rules->lure_minutes) &&
        !set_out(arena, tenure, ms_of(rules->warning_seconds)))
        charter->lure_ms = 0;
}

void warband_tend(Arena *arena, Tenure *tenure)
{
    ProtoClaim *claim = &tenure->estate->claim;
    Warband *band = &tenure->charter.warband;
    if (arena->store_failing)
        return;
    Count count = {arena, tenure->estate};
    sighting_any(arena, count_defender, &count);
    band->watched_at = count.member_near ? arena->now : band->watched_at;
    // Orcs keep out of other people's wars, and do not trouble an empty house.
    if (claim_is_besieged(arena, claim) ||
        (band->phase == WARBAND_COMING && !count.member_near && arena->now >= band->next_at))
        *band = (Warband){0};
    else if (band->phase == WARBAND_NONE && count.member_near)
        lure(arena, tenure);

    if (band->phase == WARBAND_COMING && arena->now >= band->next_at)
        band->phase = WARBAND_FIGHTING;
    if (claim->raided != (band->phase == WARBAND_FIGHTING)) {
        claim->raided = !claim->raided;
        tenure_touch(arena, tenure);
    }
    if (band->phase == WARBAND_FIGHTING)
        fight(arena, tenure, &count);
    else if (band->phase == WARBAND_COMING)
        report(arena, tenure, 0);
}

Outcome warband_defy(Arena *arena, Tenure *tenure)
{
    if (tenure->charter.warband.phase != WARBAND_NONE)
        return (Outcome){PROTO_ERROR_BAD_STATE, "They are on their way already."};
    if (arena->now < tenure->charter.horn_at)
        return (Outcome){PROTO_ERROR_NOT_READY, "No warband is within earshot yet."};
    if (!is_worth_sacking(arena, tenure))
        return (Outcome){PROTO_ERROR_BAD_STATE, "Orcs will not come for so little. Build more."};
    if (!set_out(arena, tenure, ms_of(arena->ruleset->charters.warning_seconds) / 6))
        return (Outcome){PROTO_ERROR_NO_ROUTE, "No warband can get at this land."};
    return (Outcome){0};
}
