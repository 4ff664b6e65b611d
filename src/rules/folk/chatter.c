#include "rules/folk/chatter.h"

#include "base/hash.h"
#include "catalog/phrases.h"
#include "rules/arena_state.h"
#include "rules/folk/folk.h"

enum {
    EARSHOT = 11,
    TRIES = 6,
};

static Phrase remark_of(const Arena *arena, const Body *body, uint64_t dice)
{
    const Catalog *catalog = arena->desc.catalog;
    const Keeping *keeping = &body->creature.keeper;
    const Townlife *life = &arena->ruleset->townlife;
    int32_t hour = folk_minute_of_day(arena) / 60;
    bool late = (hour >= life->bed_hour || hour < life->rise_hour) && keeping->life <= LIFE_DAY;
    const char *subject = body->habit.posture == POSTURE_PERCH ? "seated"
                          : late                               ? "late"
                                                               : keeping->def->key;
    Phrase phrase = phrases_pick(catalog, "cries", subject, dice);
    phrase_fill(&phrase, "{town}", folk_town_name(arena, body));
    return phrase;
}

// It throws dice of its own, so that it changes no roll of a fight.
void chatter_tend(Arena *arena)
{
    Residents *residents = &arena->residents;
    if (arena->now < residents->murmurs_at || !arena->bodies.count)
        return;
    uint64_t dice = hash_mix((uint64_t)arena->now ^ arena->desc.region);
    int64_t usual_ms = arena->ruleset->townlife.murmur_seconds * INT64_C(1000);
    residents->murmurs_at = arena->now + usual_ms / 2 + (int64_t)(dice % (uint64_t)usual_ms);
    for (int i = 0; i < TRIES; i++) {
        dice = hash_mix(dice);
        const Body *body = arena->bodies.items[dice % arena->bodies.count];
        if (body->player || !body->creature.keeper.def || body->target ||
            arena->now < body->habit.waits_until ||
            folk_nearest_player(arena, body->place) > EARSHOT)
            continue;
        Phrase remark = remark_of(arena, body, hash_mix(dice));
        folk_murmur(arena, body, remark.text);
        if (remark.text[0])
            return;
    }
}
