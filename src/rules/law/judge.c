#include "rules/arena_state.h"
#include "rules/law/law.h"
#include "rules/realms/realm.h"
#include "rules/social/party.h"
#include "world/jurisdiction.h"

static bool are_of_opposed_factions(const Standing *a, const Standing *b)
{
    return a->faction && b->faction && a->faction != b->faction;
}

bool law_are_comrades(const Arena *arena, Id a, Id b)
{
    return party_joins(arena, a, b) || realm_joins(arena, a, b);
}

bool law_are_foes(const Arena *arena, const Source *source, const Sighting *other)
{
    if (source->side != SIDE_PLAYERS || other->side != SIDE_PLAYERS)
        return sides_are_foes(source->side, other->side);
    return standings_are_besieging(&source->standing, &other->standing) ||
           realms_at_war(arena, source->master ? source->master : source->actor,
                         other->master ? other->master : other->id);
}

// A follower's deeds are its master's, and so are the wrongs done to it.
Ruling law_judge(const Arena *arena, const Source *source, const Sighting *target)
{
    const Standing *actor = &source->standing, *victim = &target->standing;
    if (source->actor == target->id || target->side == SIDE_WILD)
        return RULING_FAIR;
    if (victim->repute == REPUTE_GUARD)
        return RULING_GUARD;
    if (source->side != SIDE_PLAYERS)
        return RULING_FAIR;

    Jurisdiction law = world_jurisdiction_between(arena->desc.map, source->from, target->place);
    if (law == JURISDICTION_SANCTUARY)
        return RULING_SANCTUARY;
    if (law == JURISDICTION_LAWLESS)
        return RULING_FAIR;
    Id doer = source->master ? source->master : source->actor;
    Id sufferer = target->master ? target->master : target->id;
    bool sparring = law_are_comrades(arena, doer, sufferer);
    if (law != JURISDICTION_GUARDED && (sparring || victim->repute == REPUTE_NONE))
        return RULING_FAIR;
    if (law == JURISDICTION_CONTESTED && are_of_opposed_factions(actor, victim))
        return RULING_FAIR;
    // A besieged town's own people are in no camp, but a stone cannot spare them.
    bool in_the_fray = actor->camp && (victim->camp || target->side == SIDE_TOWN);
    if (law != JURISDICTION_GUARDED && (in_the_fray || realms_at_war(arena, doer, sufferer)))
        return RULING_FAIR;
    if (standing_is_outlaw(victim) && !sparring)
        return RULING_HUNT;
    if (standing_is_outlaw(actor) && victim->repute == REPUTE_HUNTER)
        return RULING_FAIR;
    return law == JURISDICTION_GUARDED ? RULING_GUARDED : RULING_CRIME;
}

bool law_allows(const Arena *arena, const Source *source, const Sighting *target)
{
    return law_judge(arena, source, target) <= RULING_CRIME;
}

Outcome law_check(const Arena *arena, const Body *body, const Sighting *target)
{
    Source source = fighter_source(body);
    switch (law_judge(arena, &source, target)) {
    case RULING_GUARDED:
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Only outlaws may be fought on guarded ground."};
    case RULING_SANCTUARY:
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Nobody may be harmed in a sanctuary."};
    case RULING_GUARD:
        return (Outcome){PROTO_ERROR_FORBIDDEN, "The town guard cannot be fought. Run."};
    default:
        return (Outcome){0};
    }
}
