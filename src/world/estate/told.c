// Pieces in the protocol's terms.
#include "base/text.h"
#include "world/estate/estate.h"

ProtoPiece estate_piece_told(const EstatePiece *piece)
{
    ProtoPiece told = {.x = piece->place.x,
                       .y = piece->place.y,
                       .level = piece->place.level,
                       .way = (Direction)piece->way,
                       .colour = piece->colour,
                       .damage = piece->damage,
                       .planned = piece->state == PIECE_PLANNED,
                       .ruined = piece->state == PIECE_RUINED,
                       .shut = piece->shut,
                       .locked = piece->locked,
                       .item = piece->item};
    TEXT_COPY(told.key, piece->def->key);
    return told;
}

// Whether `next` is the like of `piece`, one tile further along its row.
static bool follows(const EstatePiece *piece, const EstatePiece *next)
{
    if (!piece || !next || piece->def != next->def || piece->way != next->way)
        return false;
    bool southwards = estate_slot_of(piece) == ESTATE_WEST;
    return piece->def->along * piece->def->out == 1 && piece->def->shape != PIECE_STAIR &&
           place_equal(next->place, (Place){piece->place.x + !southwards,
                                            piece->place.y + southwards, piece->place.level}) &&
           piece->colour == next->colour && piece->damage == next->damage &&
           piece->state == next->state && piece->shut == next->shut &&
           piece->locked == next->locked && piece->item == next->item;
}

static void lengthen(ProtoPiece *row, const EstatePiece *piece)
{
    int32_t *length = estate_slot_of(piece) == ESTATE_WEST ? &row->depth : &row->width;
    *length = MAX(*length, 1) + 1;
}

static void list_row(const Estate *estate, Place at, EstateSlot slot, ProtoPieces *out)
{
    const EstatePiece *piece = estate_at(estate, at, slot);
    if (!piece || !place_equal(piece->place, at))
        return;
    Direction onward = slot == ESTATE_WEST ? DIRECTION_S : DIRECTION_E;
    if (follows(estate_at(estate, place_toward(at, direction_turned(onward, 4)), slot), piece))
        return;
    ProtoPiece row = estate_piece_told(piece);
    for (const EstatePiece *next;
         follows(piece, next = estate_at(estate, place_toward(piece->place, onward), slot));
         piece = next)
        lengthen(&row, piece);
    ARRAY_PUSH(out, row);
}

void estate_list(const Estate *estate, ProtoPieces *out)
{
    int32_t top = -1;
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        top = MAX(top, piece->place.level);
    TileBox box = claim_box(&estate->claim);
    const uint16_t *number = estate->index;
    for (int32_t level = 0; level <= top; level++)
        for (int32_t y = box.y; y <= box.y + box.depth; y++)
            for (int32_t x = box.x; x <= box.x + box.width; x++)
                for (EstateSlot slot = 0; slot < ESTATE_SLOT_COUNT; slot++)
                    if (*number++)
                        list_row(estate, (Place){x, y, level}, slot, out);
}

void estate_list_changes(const EstateChanges *changes, ProtoPieces *out)
{
    const EstateChange *last = NULL;
    for (size_t i = 0; i < changes->count; i++) {
        const EstateChange *change = &changes->items[i];
        // Putting a piece takes away what was there, so that need not be told.
        if (change->gone && i + 1 < changes->count && !change[1].gone &&
            place_equal(change[1].piece.place, change->piece.place) &&
            estate_slot_of(&change[1].piece) == estate_slot_of(&change->piece))
            continue;
        if (last && last->gone == change->gone && follows(&last->piece, &change->piece)) {
            lengthen(ARRAY_LAST(out), &change->piece);
        } else {
            ARRAY_PUSH(out, estate_piece_told(&change->piece));
            ARRAY_LAST(out)->gone = change->gone;
        }
        last = change;
    }
}

bool estate_apply(Estate *estate, const Catalog *catalog, const ProtoPiece *told)
{
    EstateChange change = {{.def = catalog_piece(catalog, told->key),
                            .item = told->item,
                            .place = {told->x, told->y, told->level},
                            .damage = (uint16_t)told->damage,
                            .way = (uint8_t)(told->way & ~1U),
                            .colour = (uint8_t)told->colour,
                            .state = told->ruined    ? PIECE_RUINED
                                     : told->planned ? PIECE_PLANNED
                                                     : PIECE_STANDING,
                            .shut = told->shut,
                            .locked = told->locked},
                           told->gone};
    if (!change.piece.def)
        return false;
    int32_t *along = told->depth ? &change.piece.place.y : &change.piece.place.x;
    for (int32_t left = MAX(told->depth ? told->depth : told->width, 1); left > 0; left--) {
        estate_replay(estate, &change);
        ++*along;
    }
    return true;
}
