#include "rules/estate/rights.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/realms/realm.h"
#include "rules/social/party.h"

static bool is_anyone(const Arena *arena, Id owner, Id character)
{
    (void)arena, (void)owner, (void)character;
    return true;
}

// Those to whom rights can be given, by how they stand to the claim's owner.
static const struct {
    const char *name;
    bool (*has)(const Arena *arena, Id owner, Id character);
} GROUPS[] = {
    {"everyone", is_anyone}, {"party", party_joins},        {"vassals", realm_is_lord_of},
    {"realm", realm_joins},  {"allies", realms_are_allied},
};

bool claim_group_exists(const char *group)
{
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++)
        if (text_equal(GROUPS[i].name, group))
            return true;
    return false;
}

static bool is_for(const Arena *arena, const ProtoGrant *grant, Id owner, Id character)
{
    for (size_t i = 0; !grant->who && i < COUNT_OF(GROUPS); i++)
        if (text_equal(GROUPS[i].name, grant->group))
            return GROUPS[i].has(arena, owner, character);
    return grant->who == character;
}

unsigned grant_rights(const ProtoGrant *grant)
{
    return (grant->enter ? RIGHT_ENTER : 0U) | (grant->store ? RIGHT_STORE : 0U) |
           (grant->build ? RIGHT_BUILD : 0U) | (grant->manage ? RIGHT_MANAGE : 0U);
}

unsigned claim_rights(const Arena *arena, const Estate *estate, Id character)
{
    if (character == estate->claim.owner)
        return RIGHTS_ALL;
    unsigned rights = 0;
    ARRAY_FOR_EACH (const ProtoGrant, grant, &estate->grants)
        if (is_for(arena, grant, estate->claim.owner, character))
            rights |= grant_rights(grant);
    return rights;
}

Outcome claim_check_right(const Arena *arena, const Estate *estate, Id character, ClaimRight right)
{
    if (claim_rights(arena, estate, character) & right)
        return (Outcome){0};
    return (Outcome){PROTO_ERROR_FORBIDDEN,
                     right == RIGHT_ENTER   ? "It is locked."
                     : right == RIGHT_STORE ? "That is locked, and you have no key."
                     : right == RIGHT_BUILD ? "You may not build on another's land."
                                            : "Only those who manage this claim may do that."};
}

bool claim_is_besieged(const Arena *arena, const ProtoClaim *claim)
{
    return siege_is_open(arena, claim);
}

Outcome claim_check_blow(const Arena *arena, const ProtoClaim *claim, const PieceDef *piece,
                         const Source *source)
{
    Place stone = claim_stone(claim);
    Id who = source->master ? source->master : source->actor;
    bool besieges = source->standing.camp && claim_is_besieged(arena, claim) &&
                    realm_camp_of(arena, who, claim->owner) == CAMP_ATTACK;
    bool exposed = besieges || (claim->raided && source->side == SIDE_WILD) ||
                   world_is_lawless(arena->desc.map, stone) ||
                   (claim->lapsed && !world_is_guarded(arena->desc.map, stone));
    if (!exposed)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "What stands on a claim is safe, but in a siege."};
    if (piece->masonry && !source->heavy)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Only engines and powder can break masonry."};
    return (Outcome){0};
}
