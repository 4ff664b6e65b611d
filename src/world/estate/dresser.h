// What the files that dress an estate share.
#ifndef WORLD_ESTATE_DRESSER_H
#define WORLD_ESTATE_DRESSER_H

#include "world/estate/dress.h"

enum {
    DRESSER_SIDE = PROTO_CLAIM_SIDE_MAX + 4, // two tiles all round
    DRESSER_TILES = DRESSER_SIDE * DRESSER_SIDE,
};

#define DRESSER_FOR_EACH_TILE(name, box, storey)                                      \
    for (Place name = {(box).x, (box).y, (storey)}; (name).y < (box).y + (box).depth; \
         (name).x = (name).x + 1 < (box).x + (box).width ? (name).x + 1 : ((name).y++, (box).x))

typedef struct Dresser {
    const Estate *estate;
    Wardrobe *wardrobe;
    bool plans;
    Dressed *out;
    TileBox boxes[ESTATE_LEVELS];   // round the pieces of each level
    uint8_t indoors[DRESSER_TILES]; // a bit for each level
    uint16_t houses[DRESSER_TILES]; // tiles that are indoors on any level, and touch, share one
} Dresser;

static inline size_t dresser_tile(const Dresser *dresser, Place at)
{
    const ProtoClaim *claim = &dresser->estate->claim;
    return (size_t)(at.y - claim->y + 2) * DRESSER_SIDE + (size_t)(at.x - claim->x + 2);
}

static inline bool dresser_is_indoors(const Dresser *dresser, Place at)
{
    return dresser->indoors[dresser_tile(dresser, at)] >> at.level & 1;
}

static inline bool dresser_shows(const Dresser *dresser, const EstatePiece *piece)
{
    return piece && (dresser->plans || piece->state == PIECE_STANDING);
}

// NULL unless it is shown.
static inline const EstatePiece *dresser_at(const Dresser *dresser, Place at, EstateSlot slot)
{
    const EstatePiece *piece = estate_at(dresser->estate, at, slot);
    return dresser_shows(dresser, piece) ? piece : NULL;
}

// A prop's key is the stem and the parts, which may be NULL. Every part must be a literal or lie in
// the catalog, since kinds are remembered by where their parts lie.
typedef struct Look {
    const char *stem, *parts[3];
    const EstatePiece *piece; // that a blow on it hurts; NULL for a trim
    int32_t variant, lift;
} Look;

// Adds nothing if there is no such prop. The result lasts until the next is added.
Static *dresser_add(Dresser *dresser, Place at, Look look);
uint32_t dresser_house_at(const Dresser *dresser, Place at); // a Building's id, or 0

void dress_rooms(Dresser *dresser); // first
void dress_roofs(Dresser *dresser, int32_t level);
void dress_ground(Dresser *dresser);

#endif
