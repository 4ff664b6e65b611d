// The pieces that an order names, as proto/estate.h has it.
#ifndef WORLD_ESTATE_DRAG_H
#define WORLD_ESTATE_DRAG_H

#include "world/estate/estate.h"

typedef ARRAY(EstatePiece) EstatePieces;

// The caller frees them.
EstatePieces drag_pieces(const PieceDef *def, TileBox box, int32_t level, Direction way,
                         int32_t colour);

#endif
