// Timed work: mining, forging, taming. A player has one task at a time. A step, a blow, a spell, a
// wound, `stop` and death all end it. It is not stored, so nothing should be spent before a round
// is over. Unless it roams, the body stays with the arena in which it began.
#ifndef RULES_PROGRESS_TASK_H
#define RULES_PROGRESS_TASK_H

#include "rules/carrier.h"
#include "rules/outcome.h"

enum {
    TASK_ENDLESS = 1000000 // rounds: until its kind refuses
};

typedef struct Arena Arena;

// Runs at the end of each round, and must check afresh all that it relies on. An error is told to
// the player and ends the task; `stalled` asks again next tick, for a while. It may change the
// task: with `rounds` at 1 this round is the last.
typedef Outcome (*TaskFinish)(Arena *arena, Body *player, Task *task);

TaskFinish task_kind(const char *kind); // NULL if there is none

// Replaces any other task, and whatever the player was walking to or attacking.
Outcome task_begin(Arena *arena, Body *player, const Task *task);

const Task *task_of(const Body *body);         // NULL if it has none
void task_interrupt(Arena *arena, Body *body); // accepts any body

void task_step(Arena *arena, Body *player); // while it is `working`
void task_carry(Carrier carrier, Player *player);

#endif
