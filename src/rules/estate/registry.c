#include "rules/estate/registry.h"

#include "base/text.h"
#include "rules/estate/drawings.h"
#include "rules/offices/office_state.h"
#include "world/estate/siting.h"

static const char *const FILINGS[] = {"claim_asked", "claim_amended", "claim_withdrawn"};

ProtoError registry_file(ItemBook *book, Filing filing, const ProtoClaim *claim)
{
    Letter letter;
    JsonWriter *json = letter_begin(&letter, FILINGS[filing]);
    json_begin_array(json, "claims");
    proto_claim_write(claim, json);
    json_end_array(json);
    return letter_send(&letter, book, (ParcelAddress){.office = office_id(OFFICE_LAND, 0)});
}

Outcome registry_check(const Gazette *gazette, const LandDef *land, const ProtoClaim *claim)
{
    int32_t others = 0;
    GAZETTE_FOR_EACH (ProtoClaim, other, gazette, GAZETTE_CLAIM) {
        if (siting_clashes(claim, other))
            return (Outcome){PROTO_ERROR_FORBIDDEN,
                             tile_boxes_overlap(claim_box(claim), claim_box(other))
                                 ? "Somebody has claimed that land."
                                 : "A way must be left between two claims."};
        others +=
            other->id != claim->id && other->owner == claim->owner && other->plot == claim->plot;
    }
    const ProtoClaim *known = gazette_find(gazette, GAZETTE_CLAIM, claim->id);
    if ((known && known->owner == claim->owner) ||
        others < (claim->plot ? land->plots_each : land->holdings_each))
        return (Outcome){0};
    return (Outcome){PROTO_ERROR_TOO_MANY, claim->plot ? "Nobody may own more plots than that."
                                                       : "Nobody may own more holdings than that."};
}

const ProtoClaim *registry_claim_at(const Gazette *gazette, int32_t x, int32_t y)
{
    GAZETTE_FOR_EACH (ProtoClaim, claim, gazette, GAZETTE_CLAIM)
        if (tile_box_contains(claim_box(claim), x, y))
            return claim;
    return NULL;
}

uint8_t registry_landlords(const Gazette *gazette, RegionId region)
{
    unsigned sides = 0;
    GAZETTE_FOR_EACH (ProtoClaim, claim, gazette, GAZETTE_CLAIM)
        if (claim_home(claim) != region &&
            tile_boxes_overlap(tile_box_grown(claim_box(claim), 1), region_box(region)))
            sides |= 1U << direction_between(region_id_origin(region),
                                             region_id_origin(claim_home(claim)));
    return (uint8_t)sides;
}

static bool rule_on(Office *office, const ProtoClaim *claim)
{
    Outcome outcome = registry_check(office->own, &office->ruleset->land, claim);
    Letter letter;
    JsonWriter *json = letter_begin(&letter, REGISTRY_RULING);
    stored_put_int(json, "claim", (int64_t)claim->id);
    if (outcome.error)
        json_put_string(json, "why", outcome.message);
    if (letter_send(&letter, &office->out.items, (ParcelAddress){.office = claim_home(claim)}))
        return false;
    if (!outcome.error)
        office_publish(office, GAZETTE_CLAIM, claim);
    return true;
}

// One that the registry has never heard of was made by the staff.
static void amend(Office *office, ProtoClaim claim)
{
    const ProtoClaim *known = gazette_find(office->own, GAZETTE_CLAIM, claim.id);
    if (known) {
        claim.x = known->x, claim.y = known->y;
        claim.width = known->width, claim.depth = known->depth;
    }
    if (known ||
        registry_check(office->own, &office->ruleset->land, &claim).error != PROTO_ERROR_FORBIDDEN)
        office_publish(office, GAZETTE_CLAIM, &claim);
}

static bool read_letter(Office *office, const OpenLetter *letter)
{
    ProtoClaim claim;
    if (letter->item ||
        !proto_claim_read(json_first(json_member(letter->label, "claims")), &claim, NULL))
        return false;
    if (text_equal(letter->kind, FILINGS[REGISTRY_ASK]))
        return rule_on(office, &claim);
    if (text_equal(letter->kind, FILINGS[REGISTRY_AMEND]))
        amend(office, claim);
    else
        office_withdraw(office, GAZETTE_CLAIM, claim.id);
    return true;
}

static bool answer(Office *office, Id character, const ProtoCommand *command, ProtoReply *reply)
{
    (void)character;
    Outcome outcome =
        drawings_answer(office->lore, office->out.items.catalog, &command->blueprint, reply);
    if (outcome.error)
        office_refuse(reply, outcome.error, "%s", outcome.message);
    return true;
}

static void step(Office *office)
{
    (void)office;
}

const OfficeRules LAND_OFFICE_RULES = {
    .size = sizeof(Office),
    .standing = true,
    .read_letter = read_letter,
    .step = step,
    .answer = answer,
};
