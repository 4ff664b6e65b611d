#include "world/estate/estate.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

TileBox claim_box(const ProtoClaim *claim)
{
    return (TileBox){claim->x, claim->y, claim->width, claim->depth};
}

Place claim_stone(const ProtoClaim *claim)
{
    return (Place){claim->stone_x, claim->stone_y, 0};
}

RegionId claim_home(const ProtoClaim *claim)
{
    return region_id_of(claim_stone(claim));
}

uint64_t claim_digest(const ProtoClaim *claim)
{
    ProtoClaim plain = *claim;
    plain.whole = false;
    Buffer bytes = {0};
    proto_claim_pack(&plain, &bytes);
    uint64_t digest = hash_bytes(bytes.bytes, bytes.size, 0);
    buffer_free(&bytes);
    return digest;
}

static size_t index_length(const ProtoClaim *claim)
{
    return (size_t)(claim->width + 1) * (size_t)(claim->depth + 1) * ESTATE_LEVELS *
           ESTATE_SLOT_COUNT;
}

Estate *estate_create(const ProtoClaim *claim)
{
    Estate *estate = MEMORY_NEW(Estate);
    estate->claim = *claim;
    estate->claim.whole = estate->claim.gone = false;
    estate->index = MEMORY_NEW_ARRAY(uint16_t, index_length(claim));
    return estate;
}

Estate *estate_copy(const Estate *estate)
{
    Estate *copy = MEMORY_NEW(Estate);
    *copy = (Estate){estate->claim, .digest = estate->digest, .shape = estate->shape, .logs = true};
    copy->index = memory_copy(estate->index, index_length(&estate->claim) * sizeof *copy->index);
    ARRAY_RESERVE(&copy->pieces, estate->pieces.count + 1);
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        copy->pieces.items[copy->pieces.count++] = *piece;
    return copy;
}

void estate_destroy(Estate *estate)
{
    if (!estate)
        return;
    ARRAY_FREE(&estate->pieces);
    ARRAY_FREE(&estate->log);
    ARRAY_FREE(&estate->grants);
    free(estate->index);
    free(estate);
}

void estate_set_claim(Estate *estate, const ProtoClaim *claim)
{
    TileBox before = claim_box(&estate->claim), after = claim_box(claim);
    estate->claim = *claim;
    estate->claim.whole = estate->claim.gone = false;
    if (memcmp(&before, &after, sizeof before) == 0)
        return;
    Estate *moved = estate_create(claim);
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        estate_put(moved, *piece);
    Estate old = *estate;
    *estate = *moved;
    estate->logs = old.logs;
    estate->log = old.log;
    estate->grants = old.grants;
    old.log = (EstateChanges){0};
    old.grants = (ProtoGrants){0};
    *moved = old;
    estate_destroy(moved);
}

size_t estate_piece_limit(const ProtoClaim *claim, const LandDef *land)
{
    return (size_t)MIN(claim->width * claim->depth * land->pieces_per_tile, CLAIM_MAX_PIECES);
}

EstateSlot estate_slot_of(const EstatePiece *piece)
{
    const PieceDef *def = piece->def;
    if (piece_def_is_edge(def))
        return piece->way == DIRECTION_W ? ESTATE_WEST : ESTATE_NORTH;
    if (def->shape == PIECE_HUNG)
        return piece->way == DIRECTION_E ? ESTATE_ON_WEST : ESTATE_ON_NORTH;
    if (piece_def_is_floor(def))
        return ESTATE_FLOOR;
    return def->shape == PIECE_ROOF  ? ESTATE_ROOF
           : def->shape == PIECE_RUG ? ESTATE_RUG
                                     : ESTATE_OBJECT;
}

TileBox estate_footprint(const EstatePiece *piece)
{
    bool turned = piece->way == DIRECTION_E;
    return (TileBox){piece->place.x, piece->place.y, turned ? piece->def->out : piece->def->along,
                     turned ? piece->def->along : piece->def->out};
}

bool estate_holds(const Estate *estate, const EstatePiece *piece)
{
    TileBox box = claim_box(&estate->claim), own = estate_footprint(piece);
    EstateSlot slot = estate_slot_of(piece);
    box.depth += slot == ESTATE_NORTH || slot == ESTATE_ON_NORTH;
    box.width += slot == ESTATE_WEST || slot == ESTATE_ON_WEST;
    return piece->place.level >= 0 && piece->place.level < ESTATE_LEVELS &&
           tile_box_contains(box, own.x, own.y) &&
           tile_box_contains(box, own.x + own.width - 1, own.y + own.depth - 1);
}

bool estate_piece_lies_in(const EstatePiece *piece, TileBox box)
{
    EstateSlot slot = estate_slot_of(piece);
    box.depth += slot == ESTATE_NORTH || slot == ESTATE_ON_NORTH;
    box.width += slot == ESTATE_WEST || slot == ESTATE_ON_WEST;
    return tile_boxes_overlap(estate_footprint(piece), box);
}

const EstatePiece *estate_edge(const Estate *estate, Place place, Direction side)
{
    place.x += side == DIRECTION_E;
    place.y += side == DIRECTION_S;
    return estate_at(estate, place,
                     side == DIRECTION_N || side == DIRECTION_S ? ESTATE_NORTH : ESTATE_WEST);
}

static void set_index(Estate *estate, const EstatePiece *piece, size_t number)
{
    const ProtoClaim *claim = &estate->claim;
    TileBox box = estate_footprint(piece);
    EstateSlot slot = estate_slot_of(piece);
    for (int32_t y = box.y - claim->y; y < box.y - claim->y + box.depth; y++) {
        int32_t row = (piece->place.level * (claim->depth + 1) + y) * (claim->width + 1);
        for (int32_t x = box.x - claim->x; x < box.x - claim->x + box.width; x++)
            estate->index[(size_t)(row + x) * ESTATE_SLOT_COUNT + slot] = (uint16_t)number;
    }
}

// `sign` is 1 for a piece that comes, and -1 for one that goes.
static void account(Estate *estate, const EstatePiece *piece, int64_t sign)
{
    const int32_t numbers[] = {piece->place.x, piece->place.y, piece->place.level, piece->way,
                               piece->colour,  piece->state,   piece->shut,        piece->locked};
    uint64_t hash = hash_bytes(numbers, sizeof numbers, hash_text(piece->def->key) + piece->item);
    estate->digest += (uint64_t)sign * hash_mix(hash + piece->damage);
    if (piece->state != PIECE_PLANNED)
        estate->shape += (uint64_t)sign * hash;
    if (estate->logs)
        ARRAY_PUSH(&estate->log, (EstateChange){*piece, sign < 0});
}

void estate_remove(Estate *estate, const EstatePiece *piece)
{
    size_t at = (size_t)(piece - estate->pieces.items);
    account(estate, piece, -1);
    set_index(estate, piece, 0);
    ARRAY_SWAP_REMOVE(&estate->pieces, at);
    if (at < estate->pieces.count)
        set_index(estate, &estate->pieces.items[at], at + 1);
}

bool estate_put(Estate *estate, EstatePiece piece)
{
    EstateSlot slot = estate_slot_of(&piece);
    if (!estate_holds(estate, &piece) ||
        (estate->pieces.count >= CLAIM_MAX_PIECES && !estate_at(estate, piece.place, slot)))
        return false;
    TileBox box = estate_footprint(&piece);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        Place tile = {box.x + i % box.width, box.y + i / box.width, piece.place.level};
        const EstatePiece *old = estate_at(estate, tile, slot);
        if (old)
            estate_remove(estate, old);
    }
    ARRAY_PUSH(&estate->pieces, piece);
    set_index(estate, &piece, estate->pieces.count);
    account(estate, &piece, 1);
    return true;
}

void estate_replay(Estate *estate, const EstateChange *change)
{
    const EstatePiece *old = estate_at(estate, change->piece.place, estate_slot_of(&change->piece));
    if (!change->gone)
        estate_put(estate, change->piece);
    else if (old)
        estate_remove(estate, old);
}
