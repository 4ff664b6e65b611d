// What a body or an arena takes along to another node: all of its live state but items, which the
// other node reads from the store. Times stay as they are, since nodes share the shard's time.
#ifndef RULES_TRAVEL_H
#define RULES_TRAVEL_H

#include "rules/arena.h"

void travel_pack_creature(const Body *creature, Buffer *out);
Body *travel_unpack_creature(Reader *in, const Catalog *catalog); // NULL if it is damaged

void travel_pack_player(const Body *player, Buffer *out);
// In place of body_state_read: for a new body that has its items.
bool travel_unpack_player(Reader *in, Body *player, const Catalog *catalog, Error *err);

// With its creatures. Its players must have been released, and its output taken.
void travel_pack_arena(const Arena *arena, Buffer *out);
bool travel_unpack_arena(Reader *in, Arena *arena); // for one that is restored and has not stepped

void travel_pack_arena_alone(const Arena *arena, Buffer *out); // without bodies, to be hashed

#endif
