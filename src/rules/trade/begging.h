// The skill of Begging.
#ifndef RULES_TRADE_BEGGING_H
#define RULES_TRADE_BEGGING_H

#include "rules/progress/call.h"

Outcome begging_use(Arena *arena, Body *player, const SkillCall *call);

#endif
