// The powers that a killing blow sets off.
#ifndef RULES_POWERS_LAST_STAND_H
#define RULES_POWERS_LAST_STAND_H

#include "rules/arena.h"

// Call it when harm is about to take the body's last hit. True if it keeps that one: it is making
// its last stand, or begins to now.
bool last_stand_saves(Arena *arena, Body *body);

#endif
