#include "rules/law/law.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/realms/realm.h"
#include "rules/skills/subject.h"
#include "world/jurisdiction.h"

// An EFFECT_LAW's amount. Its item is the victim.
typedef enum Deed {
    DEED_HUNT,
    DEED_CRIME,
    DEED_MURDER,
} Deed;

enum {
    MURDERS_MAX = 10000
};

static LawRecord *record_of(const Body *player)
{
    return &player->player->character.record;
}

static int64_t flag_end(const Arena *arena)
{
    return arena->now + (int64_t)arena->ruleset->law.criminal_seconds * 1000;
}

static Repute repute_of_player(const LawRecord *record, const LawDef *law)
{
    if (record->murders >= law->murders)
        return REPUTE_MURDERER;
    return record->criminal_until ? REPUTE_CRIMINAL
           : record->hunter_until ? REPUTE_HUNTER
                                  : REPUTE_INNOCENT;
}

static Repute repute_of_species(const SpeciesDef *species, const LawDef *law)
{
    if (text_equal(species->key, law->guard))
        return REPUTE_GUARD;
    return species->tame && text_equal(species->figure, "person") ? REPUTE_INNOCENT : REPUTE_NONE;
}

void law_refresh(Body *body, const Catalog *catalog)
{
    Standing *standing = &body->fighter.standing;
    const LawDef *law = &catalog->ruleset.law;
    if (body->player) {
        const PeopleDef *people = catalog_people(catalog, body->player->character.people);
        standing->repute = (uint8_t)repute_of_player(record_of(body), law);
        standing->faction = people ? (uint8_t)(people->faction + 1) : 0;
        standing->wanted = standing_is_outlaw(standing) && !record_of(body)->grace_until;
    } else if (!body->creature.master) {
        standing->repute = (uint8_t)repute_of_species(body->creature.species, law);
        standing->faction = 0;
    } else if (standing->repute == REPUTE_NONE) {
        standing->repute = REPUTE_INNOCENT; // until it has seen its master
    }
}

static void note_change(Arena *arena, Body *player)
{
    Repute before = player->fighter.standing.repute;
    law_refresh(player, arena->desc.catalog);
    Repute after = player->fighter.standing.repute;
    player->fighter.unshown = true;
    if (after == before)
        return;
    player->player->unsaved = true;
    if (after == REPUTE_MURDERER)
        arena_notify(arena, player,
                     "You are known as a murderer. No guarded town is safe for you.");
    else if (before == REPUTE_MURDERER)
        arena_notify(arena, player, "You are no longer known as a murderer.");
    else if (after == REPUTE_CRIMINAL)
        arena_notify(arena, player, "You are a criminal: anyone may attack you, and guards will.");
    else if (before == REPUTE_CRIMINAL)
        arena_notify(arena, player, "You are no longer a criminal.");
}

static void accuse(Arena *arena, Id culprit, Deed deed, const Body *victim)
{
    delivery_now(arena, &(Effect){EFFECT_LAW, .target = culprit, .item = victim->id,
                                  .amount = (int32_t)deed});
}

static Ruling judge_harm(const Arena *arena, const Body *victim, const Source *source)
{
    if (source->side != SIDE_PLAYERS || victim->fighter.side == SIDE_WILD)
        return RULING_FAIR;
    Sighting sighting = sighting_of(arena, victim);
    return law_judge(arena, source, &sighting);
}

static Id culprit_of(const Source *source)
{
    return source->master ? source->master : source->actor;
}

void law_note_harm(Arena *arena, Body *victim, const Source *source)
{
    Id culprit = culprit_of(source);
    Ruling ruling = judge_harm(arena, victim, source);
    realm_raise_alarm(arena, victim, culprit);
    // A victim who has since turned on another outlaw is still this one's victim.
    bool goes_on = victim->player &&
                   law_record_has_assailant(record_of(victim), culprit, arena->now) &&
                   victim->fighter.standing.repute == REPUTE_HUNTER;
    if (ruling == RULING_HUNT) {
        accuse(arena, culprit, DEED_HUNT, victim);
    } else if (ruling == RULING_CRIME || goes_on) {
        if (victim->player)
            law_record_note_assailant(record_of(victim), culprit, flag_end(arena));
        accuse(arena, culprit, DEED_CRIME, victim);
    }
}

void law_note_death(Arena *arena, Body *victim, const Source *killer)
{
    if (!victim->player) {
        if (!victim->creature.master && judge_harm(arena, victim, killer) == RULING_CRIME)
            accuse(arena, culprit_of(killer), DEED_MURDER, victim);
        return;
    }
    LawRecord *record = record_of(victim), before = *record;
    // Death pays for a crime, but not for a murder.
    *record = (LawRecord){.murders = before.murders, .served_ms = before.served_ms};
    note_change(arena, victim);
    for (size_t i = 0; i < RECORD_ASSAILANTS_MAX; i++)
        if (arena->now < before.assailants[i].until)
            accuse(arena, before.assailants[i].who, DEED_MURDER, victim);
}

void law_set_murders(Arena *arena, Body *player, int32_t murders)
{
    record_of(player)->murders = MIN(murders, MURDERS_MAX);
    record_of(player)->served_ms = 0;
    player->player->unsaved = true;
    note_change(arena, player);
}

void law_hear(Arena *arena, Body *culprit, const Effect *effect)
{
    if (!culprit->player)
        return;
    LawRecord *record = record_of(culprit);
    if (effect->amount == DEED_MURDER) {
        subject_tell(arena, culprit,
                     "That was murder. You have %d to your name; %d make a murderer.",
                     record->murders + 1, arena->ruleset->law.murders);
        law_set_murders(arena, culprit, record->murders + 1);
    } else if (effect->amount == DEED_CRIME) {
        record->criminal_until = flag_end(arena);
        record->grace_until = 0;
    } else {
        // To hit back at one's own assailant, or at its pets, is no hunt.
        Sighting quarry = {0};
        sighting_find(arena, effect->item, &quarry);
        if (!law_record_has_assailant(record, quarry.master ? quarry.master : effect->item,
                                      arena->now))
            record->hunter_until = flag_end(arena);
    }
    note_change(arena, culprit);
}

void law_note_snooping(Arena *arena, Body *snoop, const Body *mark)
{
    Source source = fighter_source(snoop);
    Ruling ruling = judge_harm(arena, mark, &source);
    if ((ruling == RULING_CRIME || ruling == RULING_GUARDED) &&
        !law_are_comrades(arena, snoop->id, mark->id))
        accuse(arena, snoop->id, DEED_CRIME, mark);
}

// Its shrine may be in a town, where it would otherwise be cut down each time that it rose.
void law_note_waking(Arena *arena, Body *player)
{
    int32_t seconds = arena->ruleset->law.grace_seconds;
    if (player->fighter.standing.repute != REPUTE_MURDERER || !seconds ||
        world_jurisdiction(arena->desc.map, player->place) != JURISDICTION_GUARDED)
        return;
    record_of(player)->grace_until = arena->now + (int64_t)seconds * 1000;
    subject_tell(arena, player, "The guards give you %d seconds to leave town.", seconds);
    note_change(arena, player);
}

static bool lapses(int64_t *until, int64_t now)
{
    if (!*until || now < *until)
        return false;
    *until = 0;
    return true;
}

static void serve_time(Arena *arena, Body *player)
{
    LawRecord *record = record_of(player);
    int lapsed = lapses(&record->criminal_until, arena->now) +
                 lapses(&record->hunter_until, arena->now) +
                 lapses(&record->grace_until, arena->now);
    if (lapsed)
        note_change(arena, player);
    if (!record->murders)
        return;
    record->served_ms += LAW_INTERVAL_MS;
    if (record->served_ms >= (int64_t)arena->ruleset->law.murder_minutes * 60000) {
        arena_notify(arena, player, "One of your murders has been forgotten.");
        law_set_murders(arena, player, record->murders - 1);
    }
}

static void follow_master(const Arena *arena, Body *follower)
{
    Sighting master;
    if (!sighting_find(arena, follower->creature.master, &master))
        return;
    follower->fighter.unshown |= follower->fighter.standing.repute != master.standing.repute;
    master.standing.camp = follower->fighter.standing.camp;
    follower->fighter.standing = master.standing;
    follower->fighter.standing.wanted = false; // guards have no quarrel with a horse
}

void law_step(Arena *arena)
{
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *body = arena->bodies.items[i];
        if (body->player)
            serve_time(arena, body);
        else if (body->creature.master)
            follow_master(arena, body);
    }
}

const char *law_repute_name(const Standing *standing)
{
    static const char *const names[REPUTE_COUNT] = {"",       "guard",    "",
                                                    "hunter", "criminal", "murderer"};
    return names[standing->repute];
}
