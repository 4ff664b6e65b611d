// The remarks that people make aloud while a player is by.
#ifndef RULES_FOLK_CHATTER_H
#define RULES_FOLK_CHATTER_H

#include "rules/arena.h"

void chatter_tend(Arena *arena);

#endif
