// The locks and traps of a dungeon's chests.
#ifndef RULES_CREATURES_LOCKS_H
#define RULES_CREATURES_LOCKS_H

#include "rules/creatures/chests.h"
#include "rules/effect.h"
#include "rules/outcome.h"

#define LOCKS_PICK "lockpick"

// As its danger has them, by chance.
void locks_set(Arena *arena, Chest *chest);

// The chest that this outermost container is, while it is locked or trapped; else NULL.
Chest *locks_sealed(const Arena *arena, const Item *root);

// One try at opening it. Without an error it is open, though its trap may be about to go off.
Outcome locks_work(Arena *arena, Body *player, Chest *chest, Id container);

// The parts of that. Without care, a failure always sets the trap off.
bool locks_is_within(const Body *player, const char *skill, const Chest *chest);
Outcome locks_pick(Arena *arena, Body *player, Chest *chest);
void locks_disarm(Arena *arena, Body *player, Chest *chest, Id container, bool with_care);

// Whether a power that clears the group could do anything to a chest on the tile.
bool locks_may_undo(const Arena *arena, Place tile, const char *group);
void locks_undo(Arena *arena, const Effect *effect);

#endif
