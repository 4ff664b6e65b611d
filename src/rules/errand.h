// A command that needs something next door takes its player there, and is asked again.
#ifndef RULES_ERRAND_H
#define RULES_ERRAND_H

#include "rules/border.h"
#include "rules/outcome.h"

Outcome errand_to_region(Body *player, RegionId region);
Outcome errand_to_body(const Arena *arena, Body *player, const Sighting *other);

#endif
