#include "world/estate/drag.h"

static void add_row(EstatePieces *pieces, EstatePiece piece, Direction side, int32_t length)
{
    piece.way = (uint8_t)side;
    for (; length > 0; length--, ++*(side == DIRECTION_W ? &piece.place.y : &piece.place.x))
        ARRAY_PUSH(pieces, piece);
}

static void expand_edges(EstatePieces *pieces, EstatePiece piece, TileBox box)
{
    if (box.width == 0 && box.depth == 0) {
        piece.place.x += piece.way == DIRECTION_E;
        piece.place.y += piece.way == DIRECTION_S;
        add_row(pieces, piece, direction_dx((Direction)piece.way) ? DIRECTION_W : DIRECTION_N, 1);
        return;
    }
    add_row(pieces, piece, DIRECTION_N, box.width);
    add_row(pieces, piece, DIRECTION_W, box.depth);
    if (box.width == 0 || box.depth == 0)
        return;
    piece.place.y += box.depth;
    add_row(pieces, piece, DIRECTION_N, box.width);
    piece.place = (Place){box.x + box.width, box.y, piece.place.level};
    add_row(pieces, piece, DIRECTION_W, box.depth);
}

EstatePieces drag_pieces(const PieceDef *def, TileBox box, int32_t level, Direction way,
                         int32_t colour)
{
    EstatePieces pieces = {0};
    EstatePiece piece = {def, .place = {box.x, box.y, level}, .way = (uint8_t)(way & ~1U),
                         .colour = (uint8_t)(def->coloured ? colour : 0),
                         .locked = def->shape == PIECE_DOOR};
    if (piece_def_is_edge(def)) {
        expand_edges(&pieces, piece, box);
    } else if (def->shape == PIECE_STAIR) {
        for (piece.colour = 0; piece.colour < ESTATE_FLIGHT; piece.colour++) {
            ARRAY_PUSH(&pieces, piece);
            piece.place = place_toward(piece.place, (Direction)piece.way);
        }
    } else {
        bool turns = def->shape < PIECE_STAIR;
        piece.way = !turns ? DIRECTION_N : direction_dx(way) ? DIRECTION_E : DIRECTION_S;
        TileBox own = estate_footprint(&piece);
        for (int32_t y = 0; y == 0 || y + own.depth <= box.depth; y += own.depth) {
            for (int32_t x = 0; x == 0 || x + own.width <= box.width; x += own.width) {
                piece.place = (Place){box.x + x, box.y + y, level};
                ARRAY_PUSH(&pieces, piece);
            }
        }
    }
    return pieces;
}
