// Those on the roads. A region sets a party out just beyond the sight of a player who is near a
// road. It then follows the road from region to region, for as long as anyone is near to see it.
#ifndef RULES_FOLK_WAYFARERS_H
#define RULES_FOLK_WAYFARERS_H

#include "rules/folk/talk.h"

void wayfarers_tend(Arena *arena);
void wayfarer_step(Arena *arena, Body *body);

// The leader and its train, at a point of the RoadMap and bound for the next. NULL if ids lack.
Body *wayfarers_set_out(Arena *arena, const KeeperDef *role, uint32_t from, uint32_t to);

// A leader's thanks, after a raid.
void wayfarers_offer(Talk *talk);
bool wayfarers_choose(Talk *talk, const char *key, Outcome *outcome);

#endif
