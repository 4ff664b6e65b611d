// The one way to make a body fight. A player's commands and a creature's mind both end here.
#ifndef RULES_COMBAT_ORDERS_H
#define RULES_COMBAT_ORDERS_H

#include "rules/arena.h"
#include "rules/outcome.h"

// Why the body may not be given the order now. It changes nothing, so a mind can try its options.
Outcome order_check(const Arena *arena, const Body *body, const Order *order);

// An order that is refused costs nothing. One that waits replaces any that did.
Outcome order_give(Arena *arena, Body *body, Order order);

// Carries out the order that waits, if there is one. Call it when the body is ready.
bool order_take_next(Arena *arena, Body *body);

typedef enum Pursuit {
    PURSUIT_NONE,    // it has nothing to attack, or may not
    PURSUIT_SWUNG,   //
    PURSUIT_CLOSING, // it took a step
    PURSUIT_WAITING, // for a search, for its target to come in reach, or for a late mirror
    PURSUIT_STUCK,   // there is no way to its target
} Pursuit;

// Swings at the body's target or static, or walks up to it. Call it when the body is ready.
Pursuit order_pursue(Arena *arena, Body *body);

#endif
