// The statuses that lie on a body. A pointer to one lasts until the next call that takes an arena.
#ifndef RULES_COMBAT_STATUS_H
#define RULES_COMBAT_STATUS_H

#include "rules/arena.h"

// Starts it, or starts it again. An `ms` of 0 has no end; `source` is optional. False if the body
// is immune, or has a stronger one of the group.
bool status_give(Arena *arena, Body *body, const StatusDef *def, int32_t amount, int32_t ms,
                 const Source *source);

// By its key or its group; NULL if there is none.
Status *status_find(const Body *body, const char *key);
void status_end(Arena *arena, Body *body, const Status *status);

int32_t status_reach(const Body *body); // the tiles that they add, for items and doors

// Ends the status of a group, or with "" every harmful one. False if there was none.
bool status_cure(Arena *arena, Body *body, const char *group);

// For the timeline, the damage pipeline and death.
void status_run(Arena *arena, Body *body);
void status_note_action(Arena *arena, Body *body);
void status_note_harm(Arena *arena, Body *body);
void status_note_death(Arena *arena, Body *body);
int32_t status_absorb(Arena *arena, Body *body, int32_t damage, bool melee); // returns how much

#endif
