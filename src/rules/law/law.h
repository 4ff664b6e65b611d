// Who may harm whom, and what becomes of those who do it anyway.
#ifndef RULES_LAW_LAW_H
#define RULES_LAW_LAW_H

#include "rules/border.h"
#include "rules/outcome.h"

enum {
    LAW_INTERVAL_MS = 500 // between two calls of law_step
};

typedef enum Ruling {
    RULING_FAIR,
    RULING_HUNT, // fair, but outlaws may hit back
    RULING_CRIME,

    // No harm is done.
    RULING_GUARDED,
    RULING_SANCTUARY,
    RULING_GUARD,
} Ruling;

// The one place that decides.
Ruling law_judge(const Arena *arena, const Source *source, const Sighting *target);

bool law_are_comrades(const Arena *arena, Id a, Id b); // two characters, who may spar
// Whether it may pick that as a target unbidden.
bool law_are_foes(const Arena *arena, const Source *source, const Sighting *other);

bool law_allows(const Arena *arena, const Source *source, const Sighting *target);
Outcome law_check(const Arena *arena, const Body *body, const Sighting *target); // or why not

// On the victim's side. Each tells the culprit by an EFFECT_LAW, which law_hear takes.
void law_note_harm(Arena *arena, Body *victim, const Source *source);
void law_note_death(Arena *arena, Body *victim, const Source *killer);
void law_hear(Arena *arena, Body *culprit, const Effect *effect);

void law_note_snooping(Arena *arena, Body *snoop, const Body *mark); // that was noticed
void law_note_waking(Arena *arena, Body *player);

void law_set_murders(Arena *arena, Body *player, int32_t murders);

void law_refresh(Body *body, const Catalog *catalog); // for fighter_refresh
void law_step(Arena *arena);

const char *law_repute_name(const Standing *standing); // for viewers; "" if it is of no note

#endif
