// Looks over the land round a player, as far as an arena is sure to have it.
#ifndef RULES_GATHERING_SURVEY_H
#define RULES_GATHERING_SURVEY_H

#include "rules/arena.h"

enum {
    SURVEY_RADIUS = REGION_TILES - ARENA_OVERHANG
};

// Of the standing props on that level which the skill gathers from; NULL if there is none.
const Static *survey_nearest(const Arena *arena, Place from, const char *skill);
const Static *survey_richest(const Arena *arena, Place from, const char *skill);

// "LEAD 35 paces to the north-east."
void survey_tell_way(Arena *arena, const Body *player, const char *lead, Place place);

#endif
