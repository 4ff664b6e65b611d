// A command that an office answers. It waits at the head of its player's queue, and is put to the
// office again and again until the reply comes. A repeat gets the first answer, unless the office
// has moved meanwhile, so it must be harmless to carry out twice.
#ifndef RULES_OFFICES_PETITION_H
#define RULES_OFFICES_PETITION_H

#include "rules/offices/office.h"
#include "rules/outcome.h"

// For a handler to return. The reply comes through arena_answer_petition.
Outcome petition_send(Arena *arena, Body *player, RegionId office);

bool petition_is_pending(const Body *player); // the command being handled may have been put already

#endif
