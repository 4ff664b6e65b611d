#include "rules/charters/charter.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/charters/garrison.h"
#include "rules/charters/warband.h"
#include "rules/commands.h"
#include "rules/estate/rights.h"
#include "rules/offices/dispatch.h"
#include "world/estate/homes.h"
#include "world/estate/laid.h"

enum {
    MISSING_MS = 3000 // longer than any crossing takes
};

void charters_step(Arena *arena)
{
    for (size_t i = 0; i < arena->tenures.list.count; i++) {
        Tenure *tenure = arena->tenures.list.items[i];
        if (!tenure->granted || tenure->estate->claim.plot)
            continue;
        garrison_tend(arena, tenure);
        warband_tend(arena, tenure);
    }
}

int32_t charter_upkeep(const Arena *arena, const Tenure *tenure)
{
    const CharterRules *rules = &arena->ruleset->charters;
    return charter_tier(rules, tenure->estate->claim.tier)->upkeep +
           tenure->charter.guards * rules->guard_wage;
}

const ProtoClaim *charter_near(const Arena *arena, Place place, int32_t tiles)
{
    for (size_t i = 0; place.level >= 0 && i < world_estate_count(arena->desc.map); i++) {
        const ProtoClaim *claim = &world_estate_nth(arena->desc.map, i)->claim;
        if (claim->tier && !claim->lapsed &&
            tile_box_distance(claim_box(claim), place.x, place.y) <= tiles)
            return claim;
    }
    return NULL;
}

bool charter_is_threatened(const Arena *arena, const ProtoClaim *claim)
{
    return claim->raided || claim_is_besieged(arena, claim);
}

bool charter_serves(const Arena *arena, const ProtoClaim *town, const char *service)
{
    const CharterRules *rules = &arena->ruleset->charters;
    for (const CharterTier *tier = rules->tiers; town && tier <= charter_tier(rules, town->tier);
         tier++)
        for (int32_t i = 0; i < tier->staff_count; i++)
            if (text_equal(catalog_keeper(arena->desc.catalog, tier->staff[i].role)->service,
                           service))
                return true;
    return false;
}

void charter_tithe(Arena *arena, Id keeper, int64_t gold)
{
    const Body *body = arena_body(arena, keeper);
    Tenure *tenure = body ? tenure_find(arena, body->habit.claim) : NULL;
    int64_t tithe = gold * arena->ruleset->charters.tithe_percent / 100;
    if (!tenure || tithe <= 0)
        return;
    tenure->coffer += tithe;
    tenure->charter.tithes += tithe;
    arena->tenures.unsaved = true;
}

void charter_tell(Arena *arena, const Estate *estate, const char *text)
{
    dispatch_notice(&arena->out, estate->claim.owner, "%s", text);
    ARRAY_FOR_EACH (const ProtoGrant, grant, &estate->grants)
        if (grant->who)
            dispatch_notice(&arena->out, grant->who, "%s", text);
}

bool levy_follow(const Arena *arena, Levy *levy)
{
    Sighting seen;
    if (levy->body && sighting_find(arena, levy->body, &seen))
        levy->seen_at = arena->now;
    else if (arena->now - levy->seen_at >= MISSING_MS)
        levy->body = 0;
    return levy->body != 0;
}

static ProtoCharter describe(const Arena *arena, const Tenure *tenure, unsigned rights)
{
    const Estate *estate = tenure->estate;
    const Charter *charter = &tenure->charter;
    Doorsteps homes = estate_homes(estate);
    ProtoCharter told = {estate->claim.id,
                         .tier = estate->claim.tier,
                         .homes = (int32_t)homes.count,
                         .members = 1,
                         .victories = charter->victories,
                         .guards = charter->guards,
                         .raided = estate->claim.raided};
    ARRAY_FREE(&homes);
    TEXT_COPY(told.name, estate->claim.name);
    ARRAY_FOR_EACH (const ProtoGrant, grant, &estate->grants)
        told.members += grant->who != 0;
    if (!(rights & ~(unsigned)RIGHT_ENTER))
        return told;
    told.manages = rights & RIGHT_MANAGE;
    told.coffer = tenure->coffer;
    told.upkeep = tenure_upkeep(arena, tenure);
    told.tithes = charter->tithes;
    told.lure = (int32_t)MIN(charter->lure_ms / 600 / arena->ruleset->charters.lure_minutes, 100);
    told.horn_ms = (int32_t)MIN(MAX(charter->horn_at - arena->now, 0), INT32_MAX);
    return told;
}

static Outcome spend(Tenure *tenure, int32_t gold)
{
    if (tenure->coffer < gold)
        return (Outcome){PROTO_ERROR_NO_GOLD, "The treasury does not hold that much."};
    tenure->coffer -= gold;
    return (Outcome){0};
}

static Outcome promote(Arena *arena, Tenure *tenure)
{
    const CharterRules *rules = &arena->ruleset->charters;
    ProtoClaim *claim = &tenure->estate->claim;
    if (claim->tier + 1 >= rules->tiers_count)
        return (Outcome){PROTO_ERROR_BAD_STATE, "There is no greater charter."};
    const CharterTier *next = &rules->tiers[claim->tier + 1];
    ProtoCharter has = describe(arena, tenure, 0);
    if (has.homes < next->homes)
        return (Outcome){PROTO_ERROR_BAD_STATE,
                         "It needs more homes: rooms with walls, a door, a roof and a bed."};
    if (has.members < next->members)
        return (Outcome){PROTO_ERROR_BAD_STATE,
                         "It needs more members: people who have rights there by name."};
    if (has.victories < next->victories)
        return (Outcome){PROTO_ERROR_BAD_STATE, "It must first beat off a warband."};
    Outcome outcome = spend(tenure, next->fee);
    if (outcome.error)
        return outcome;
    claim->tier++;
    char text[SENTENCE_SIZE];
    TEXT_FORMAT(text, "%s is now a %s.", claim->name, next->name);
    charter_tell(arena, tenure->estate, text);
    return outcome;
}

static Outcome hire(Arena *arena, Tenure *tenure)
{
    const CharterRules *rules = &arena->ruleset->charters;
    if (tenure->charter.guards >= charter_tier(rules, tenure->estate->claim.tier)->guards)
        return (Outcome){PROTO_ERROR_TOO_MANY, "More guards take a greater charter."};
    Outcome outcome = spend(tenure, rules->guard_fee);
    tenure->charter.guards += !outcome.error;
    return outcome;
}

static Outcome dismiss(Arena *arena, Tenure *tenure)
{
    (void)arena;
    if (!tenure->charter.guards)
        return (Outcome){PROTO_ERROR_BAD_STATE, "There is no guard to dismiss."};
    tenure->charter.guards--;
    return (Outcome){0};
}

static Outcome govern(Arena *arena, Tenure *tenure, const Body *player, const char *deed)
{
    static const struct {
        const char *name;
        Outcome (*run)(Arena *arena, Tenure *tenure);
    } DEEDS[] = {{"raise", promote}, {"hire", hire}, {"dismiss", dismiss}, {"horn", warband_defy}};
    const ProtoClaim *claim = &tenure->estate->claim;
    size_t own = 0;
    while (own < COUNT_OF(DEEDS) && !text_equal(DEEDS[own].name, deed))
        own++;
    if (own == COUNT_OF(DEEDS))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "The deed is raise, hire, dismiss or horn."};
    Outcome outcome = claim_check_right(arena, tenure->estate, player->id, RIGHT_MANAGE);
    if (outcome.error)
        return outcome;
    if (arena->store_failing)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    if (charter_is_threatened(arena, claim))
        return (Outcome){PROTO_ERROR_BAD_STATE, "Not with an enemy at the gates."};
    if (claim->lapsed && DEEDS[own].run != dismiss)
        return (Outcome){PROTO_ERROR_BAD_STATE, "Its upkeep must be paid first."};
    outcome = DEEDS[own].run(arena, tenure);
    if (!outcome.error)
        tenure_touch(arena, tenure);
    return outcome;
}

Outcome command_charter(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoCharterOrder *asked = &command->charter;
    Outcome outcome;
    Tenure *tenure = tenure_approach(arena, player, asked->claim, player->place, &outcome);
    if (!tenure)
        return outcome;
    if (tenure->estate->claim.plot)
        return (Outcome){PROTO_ERROR_BAD_STATE, "Only a holding in the wild can take a charter."};
    outcome = asked->deed[0] ? govern(arena, tenure, player, asked->deed) : (Outcome){0};
    if (outcome.error)
        return outcome;
    ProtoCharter told = describe(arena, tenure, claim_rights(arena, tenure->estate, player->id));
    ProtoReply reply = {.seq = command->seq,
                        .has_charters = true,
                        .charters = memory_copy(&told, sizeof told),
                        .charter_count = 1};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply, asked->deed[0] != '\0'});
    return (Outcome){.taken_over = true};
}

void charter_write(const Charter *charter, JsonWriter *json)
{
    stored_put_int(json, "guards", charter->guards);
    stored_put_int(json, "victories", charter->victories);
    stored_put_int(json, "tithes", charter->tithes);
    stored_put_int(json, "lure_ms", charter->lure_ms);
    stored_put_int(json, "horn_at", charter->horn_at);
}

bool charter_read(Charter *charter, JsonValue tenure, Error *err)
{
    return (!json_has(tenure, "guards") ||
            json_get_int32(tenure, "guards", 0, CHARTER_MAX_GUARDS, &charter->guards, err)) &&
           stored_get_int32(tenure, "victories", &charter->victories, err) &&
           stored_get_time(tenure, "tithes", &charter->tithes, err) &&
           stored_get_time(tenure, "lure_ms", &charter->lure_ms, err) &&
           stored_get_time(tenure, "horn_at", &charter->horn_at, err);
}

static void carry_levies(Carrier carrier, Levy *levies, size_t count)
{
    for (Levy *levy = levies; levy < levies + count; levy++) {
        CARRY_UP_TO(carrier, levy->body, ID_MAX);
        CARRY(carrier, levy->seen_at);
    }
}

void charter_carry(Carrier carrier, Charter *charter)
{
    Warband *warband = &charter->warband;
    CARRY(carrier, charter->lure_ms);
    carry_levies(carrier, charter->garrison, CHARTER_MAX_GUARDS);
    CARRY_UP_TO(carrier, warband->phase, WARBAND_PHASE_COUNT - 1);
    if (warband->phase == WARBAND_NONE)
        return;
    CARRY_UP_TO(carrier, warband->wave, WARBAND_MAX_WAVES);
    CARRY(carrier, warband->next_at);
    CARRY_UP_TO(carrier, warband->held_ms, INT32_MAX);
    CARRY(carrier, warband->watched_at);
    carry_place(carrier, &warband->muster);
    carry_levies(carrier, warband->raiders, WARBAND_MAX_RAIDERS);
}
