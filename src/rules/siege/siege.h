// A siege on the ground: who may hurt what, and when.
#ifndef RULES_SIEGE_SIEGE_H
#define RULES_SIEGE_SIEGE_H

#include "rules/arena.h"
#include "rules/outcome.h"

// Whether it may force its way in there, as by a ladder.
Outcome siege_check_entry(const Arena *arena, const Source *source, Place place);

#endif
