// Steps, routes and jumps. The arena paces them all, so no client can cover extra ground.
#ifndef RULES_MOVEMENT_H
#define RULES_MOVEMENT_H

#include "rules/arena.h"

#define MOVEMENT_HALTED "The shard cannot save at the moment, so you cannot go further."

// Takes one step if the step rule allows it, and starts the recovery.
bool movement_step(Arena *arena, Body *body, Direction direction);

// Moves it one tile against its will, which takes none of its time.
bool movement_shove(Arena *arena, Body *body, Direction direction);

// Takes the player's next waiting step, if there is one, and answers it.
bool movement_take_waiting_step(Arena *arena, Body *player);
void movement_cancel_steps(Arena *arena, Body *player);

typedef enum PlanOutcome {
    PLAN_FOUND,
    PLAN_FAILED,
    PLAN_POSTPONED, // this tick's searching is used up, or a search has only just failed
} PlanOutcome;

// Only the neighbours are sure to be loaded, and what else is must make no difference to a route.
TileBox movement_surroundings(const Arena *arena);

// Searches on the body's behalf, out of the tick's budget. The steps last until the next search.
Path movement_search(Arena *arena, const Body *body, PathRequest request);

// Replaces the body's route. Only the request's goal, range, arrival and target are read.
PlanOutcome movement_plan(Arena *arena, Body *body, PathRequest request);

// Takes the next step of the route. False if there is none, or it is barred and so dropped.
bool movement_follow_route(Arena *arena, Body *body);

// Steps along the route to a goal that may move, planning again when it has.
PlanOutcome movement_approach(Arena *arena, Body *body, PathRequest request);

// Creatures keep off guarded ground and out of each other's way. Players pass anyone, as do
// the folk when they are at peace.
bool movement_creature_may_enter(const Arena *arena, const Body *creature, Place place);

// Sends a player anywhere in the world: at once within this region, else by a crossing.
void movement_jump(Arena *arena, Body *player, Place to);

// Puts the body on the free tile nearest to a place.
void movement_land(Arena *arena, Body *body, Place near);

#endif
