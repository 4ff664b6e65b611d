// Blows on pieces, and the working of their doors. Both are effects for the claim's own arena.
#ifndef RULES_ESTATE_HARM_H
#define RULES_ESTATE_HARM_H

#include "rules/estate/tenure.h"

// The region that owns a static: that of its claim's stone, or else the one that it stands in.
RegionId harm_owner_of(const Arena *arena, const StaticName *name);

// For a static that is `built`, in any arena.
Outcome harm_check_blow(const Arena *arena, const Static *fixture, const Source *source);
Outcome harm_check_door(const Arena *arena, const Static *door, const Body *body);

// Likewise, in its owner.
void harm_take_blow(Arena *arena, const Static *fixture, const Effect *effect);
void harm_work_door(Arena *arena, const Static *door, const Effect *effect);

// With no check of who may. What breaks is left as a ruin, and all that it held up falls.
void harm_piece(Arena *arena, Tenure *tenure, const EstatePiece *piece, int32_t hits,
                const Source *source);

#endif
