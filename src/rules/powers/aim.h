// Where an order points a power, and whether it may.
#ifndef RULES_POWERS_AIM_H
#define RULES_POWERS_AIM_H

#include "rules/arena.h"
#include "rules/outcome.h"

typedef struct Aim {
    Id target, item; // each 0 if there is none
    Place place;
} Aim;

// `slack` is added to the range. With `no_sight` the aim is filled all the same.
Outcome aim_resolve(const Arena *arena, const Body *body, const Order *order, int32_t slack,
                    Aim *aim);

#endif
