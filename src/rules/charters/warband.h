// Orcs who besiege a holding. They come only while its people are at home, in waves that make for
// the stone. If they hold it they carry off part of the treasury, but never take the land.
#ifndef RULES_CHARTERS_WARBAND_H
#define RULES_CHARTERS_WARBAND_H

#include "rules/estate/tenure.h"

void warband_tend(Arena *arena, Tenure *tenure);
Outcome warband_defy(Arena *arena, Tenure *tenure); // the horn, which brings one at once

void raider_step(Arena *arena, Body *raider); // or its engine's

#endif
