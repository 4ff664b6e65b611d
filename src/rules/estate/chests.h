// A chest or a stall is a piece, and a fixed container among the ground items of the claim's arena.
// Viewers see only the piece, which names the container.
#ifndef RULES_ESTATE_CHESTS_H
#define RULES_ESTATE_CHESTS_H

#include "rules/estate/tenure.h"

Id chest_create(Arena *arena, const EstatePiece *piece);
void chest_spill(Arena *arena, Id chest, Place onto); // and destroys it; 0 is none
bool chest_is_empty(const Arena *arena, Id chest);

// The piece that an outermost ground item is, and (optional) its claim; NULL if it is none.
const EstatePiece *chest_piece(const Arena *arena, const Item *item, Tenure **tenure);
Outcome chest_check_right(const Arena *arena, const Body *player, const Item *root);

// The building materials that lie loose in an estate's chests, but not its stalls.
void chests_count(const Arena *arena, const Estate *estate, Invoice *out);
void chests_take(Arena *arena, const Estate *estate, const char *key, int32_t amount);

#endif
