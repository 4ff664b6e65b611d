// The way out for a player who is walled in: stand still for a while, and wake at your shrine. The
// wait, and the rest that follows, keep it from being an escape or a means of travel.
#ifndef RULES_UNSTUCK_H
#define RULES_UNSTUCK_H

#include "rules/arena.h"
#include "rules/outcome.h"

Outcome command_unstuck(Arena *arena, Body *player, const ProtoCommand *command);
Outcome unstuck_finish(Arena *arena, Body *player, Task *task);

#endif
