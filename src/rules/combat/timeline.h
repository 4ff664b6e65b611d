// The tempo timeline: every action costs action points, and the body acts again when they have
// passed. Nothing is saved up, and the clock never stops.
#ifndef RULES_COMBAT_TIMELINE_H
#define RULES_COMBAT_TIMELINE_H

#include "rules/arena.h"

#define TIMELINE_HELD_FAST "You cannot move."

// All that happens to a body by itself in a tick: blows land, powers are let go, statuses tick
// and points return. It may be dead afterwards.
void timeline_advance(Arena *arena, Body *body);

bool timeline_is_ready(const Arena *arena, const Body *body);

// Begins an action that takes so long, facing a place. It ends a stance, and any hiding.
void timeline_act(Arena *arena, Body *body, int32_t ms, Place toward);

// Spoils what it is winding up, and delays its next action. Poise shortens that.
void timeline_stagger(Arena *arena, Body *body, int32_t ms);

#endif
