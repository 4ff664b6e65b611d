// The mind of a pet's body.
#ifndef RULES_PETS_HEEL_H
#define RULES_PETS_HEEL_H

#include "rules/carrier.h"

typedef struct Arena Arena;

void heel_step(Arena *arena, Body *pet);

// An EFFECT_PET, at either end: a master's word to a body, or the news of that body's death.
void heel_hear(Arena *arena, Body *body, const Effect *word);
void heel_report_death(Arena *arena, const Body *pet);

void heel_carry(Carrier carrier, Collar *collar);

#endif
