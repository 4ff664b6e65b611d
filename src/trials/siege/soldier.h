// One bot of a battle: a session and a view, with no map or catalog of its own.
#ifndef TRIALS_SIEGE_SOLDIER_H
#define TRIALS_SIEGE_SOLDIER_H

#include "trials/siege/battle.h"

struct Soldier {
    Battle *battle;
    Session *session;
    LiveView view;
    char name[NAME_SIZE];
    Error refusal; // the last; empty if there was none

    const Squad *squad;
    Duty duty;
    int32_t rank;          // in its squad
    const Soldier *leader; // of its squad; perhaps itself
    Place post;

    int64_t thinks_at, ordered_at;
    Place goal, was_at;
    int32_t kits_drawn;
    int64_t works_until; // the end of a round of timed work
    bool down, fallen;   // now, and ever
};

Soldier *soldier_create(Battle *battle, const char *name, const char *people, const char *calling);
void soldier_destroy(Soldier *soldier);

const ProtoEntity *soldier_self(const Soldier *soldier);  // NULL while it is not in the world
Id soldier_item(const Soldier *soldier, const char *key); // that it carries; 0 if it has none

void soldier_send(Soldier *soldier, ProtoCommand command);
void soldier_gm(Soldier *soldier, const char *format, ...) PRINTF_LIKE(2);

void soldier_think(Soldier *soldier); // see duties.c

#endif
