// The shared effects that powers are made of. A new kind is a name in catalog/powers.h and a row
// in effects.c.
#ifndef RULES_POWERS_EFFECTS_H
#define RULES_POWERS_EFFECTS_H

#include "rules/powers/aim.h"

// One power working on one body, or on the ground.
typedef struct Landing {
    Arena *arena;
    const Effect *cast; // its power and source, where it was aimed, and at which item
    Body *body;         // in this arena; NULL on the ground
    int32_t sharers;    // the bodies that it reached
    bool resisted;
    bool riding; // on a blow, or from a prop underfoot
} Landing;

// Why an order must be refused, before anything is spent.
typedef Outcome EffectCheck(const Arena *arena, const Body *user, const PowerDef *power,
                            const PowerEffectDef *effect, const Aim *aim);

typedef struct EffectRule {
    void (*apply)(const Landing *landing, const PowerEffectDef *effect);
    EffectCheck *check; // optional
} EffectRule;

// One roll of an effect's `amount` or `ms`, by the source's skill, and less if it was resisted.
int32_t landing_roll(const Landing *landing, const PowerEffectDef *effect, const AmountDef *amount);
int32_t landing_roll_plus(const Landing *landing, const PowerEffectDef *effect,
                          const AmountDef *amount, int64_t more); // added before its cap

const PowerEffectDef *effects_find(const PowerDef *power,
                                   PowerEffectKind kind); // the first, or NULL
bool effects_any_on(const PowerDef *power, PowerEffectOn on);
Outcome effects_check(const Arena *arena, const Body *user, const PowerDef *power, const Aim *aim);

void effects_on_self(Arena *arena, Body *user, const Effect *cast);
void effects_on_ground(Arena *arena, const Effect *burst);

// Both on the side of the arena that owns the target.
void effects_on_target(Arena *arena, Body *target, const Effect *effect);
void effects_ride(Arena *arena, Body *target, const Source *source, const PowerDef *rider);

#endif
