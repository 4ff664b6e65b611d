// What is indoors, how that divides into houses and rooms, and what becomes of the ground.
#include "base/hash.h"
#include "base/memory.h"
#include "world/estate/dresser.h"

// No baked building's id has it.
#define BUILT_BY_PLAYERS 0x80000000u

uint32_t dresser_house_at(const Dresser *dresser, Place at)
{
    uint16_t house = dresser->houses[dresser_tile(dresser, at)];
    return house ? (uint32_t)hash_mix(dresser->estate->claim.id << 16 | house) | BUILT_BY_PLAYERS
                 : 0;
}

// A tile is indoors under a roof or a floor, and so is a step whose well has one over it.
static void find_indoors(Dresser *dresser)
{
    for (int32_t level = ESTATE_LEVELS - 1; level >= 0; level--) {
        DRESSER_FOR_EACH_TILE(at, dresser->boxes[level], level)
        {
            uint8_t *levels = &dresser->indoors[dresser_tile(dresser, at)];
            const EstatePiece *step = dresser_at(dresser, at, ESTATE_OBJECT);
            if (dresser_at(dresser, at, ESTATE_ROOF) ||
                (step && step->def->shape == PIECE_STAIR && *levels >> (level + 1) & 1))
                *levels |= (uint8_t)(1 << level);
            if (level > 0 && dresser_at(dresser, at, ESTATE_FLOOR))
                *levels |= (uint8_t)(1 << (level - 1));
        }
    }
    // So is the well of a stair to a terrace, if there is a ceiling on either hand.
    ARRAY_FOR_EACH (const EstatePiece, step, &dresser->estate->pieces) {
        if (step->def->shape != PIECE_STAIR || !dresser_shows(dresser, step))
            continue;
        Place well = {step->place.x, step->place.y, step->place.level + 1};
        for (int turn = -2; turn <= 2; turn += 4) {
            Place beside = place_toward(well, direction_turned((Direction)step->way, turn));
            if (dresser_at(dresser, beside, ESTATE_FLOOR))
                dresser->indoors[dresser_tile(dresser, well)] |= (uint8_t)(1 << step->place.level);
        }
    }
}

// A house is numbered by its first tile, so that it keeps its id while others come and go.
static void find_houses(Dresser *dresser)
{
    static const int STEPS[] = {-DRESSER_SIDE, -1, 1, DRESSER_SIDE};
    uint16_t queue[DRESSER_TILES];
    for (size_t first = 0; first < DRESSER_TILES; first++) {
        if (!dresser->indoors[first] || dresser->houses[first])
            continue;
        size_t count = 0;
        dresser->houses[first] = queue[count++] = (uint16_t)first;
        for (size_t next = 0; next < count; next++) {
            for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
                int tile = queue[next] + STEPS[i];
                if (dresser->indoors[tile] && !dresser->houses[tile]) {
                    dresser->houses[tile] = (uint16_t)first;
                    queue[count++] = (uint16_t)tile;
                }
            }
        }
    }
}

static bool has_wall(const Dresser *dresser, Place at, EstateSlot slot)
{
    const EstatePiece *edge = dresser_at(dresser, at, slot);
    return edge && piece_def_is_wall(edge->def);
}

// How many tiles east from there are indoors, in no room yet, and parted by no wall.
static int32_t free_run(const Dresser *dresser, const uint8_t *taken, Place at, bool open_north)
{
    int32_t run = 0;
    for (; dresser_is_indoors(dresser, at) && !(taken[dresser_tile(dresser, at)] >> at.level & 1) &&
           !(run > 0 && has_wall(dresser, at, ESTATE_WEST)) &&
           !(open_north && has_wall(dresser, at, ESTATE_NORTH));
         at.x++)
        run++;
    return run;
}

static void add_room(Dresser *dresser, uint8_t *taken, Place corner)
{
    TileBox box = {corner.x, corner.y, free_run(dresser, taken, corner, false), 1};
    if (box.width == 0)
        return;
    while (free_run(dresser, taken, (Place){box.x, box.y + box.depth, corner.level}, true) >=
           box.width)
        box.depth++;
    DRESSER_FOR_EACH_TILE(at, box, 0)
    taken[dresser_tile(dresser, at)] |= (uint8_t)(1 << corner.level);
    ARRAY_PUSH(&dresser->out->rooms,
               (Building){dresser_house_at(dresser, corner), box, (int8_t)corner.level, 1});
}

void dress_rooms(Dresser *dresser)
{
    find_indoors(dresser);
    find_houses(dresser);
    uint8_t taken[DRESSER_TILES] = {0};
    TileBox box = claim_box(&dresser->estate->claim);
    DRESSER_FOR_EACH_TILE(at, box, 0)
    {
        unsigned levels = dresser->indoors[dresser_tile(dresser, at)];
        for (int32_t level = 0; levels >> level; level++)
            if (levels >> level & 1)
                add_room(dresser, taken, (Place){at.x, at.y, level});
    }
}

static DressedTile *ground_at(Dressed *dressed, int32_t x, int32_t y)
{
    return &dressed->tiles[(y - dressed->box.y) * dressed->box.width + x - dressed->box.x];
}

static void mark_footing(Dressed *dressed, const EstatePiece *piece)
{
    PieceShape shape = piece->def->shape;
    TileBox box = estate_footprint(piece);
    if (shape >= PIECE_PARAPET)
        box = piece->way == DIRECTION_W ? (TileBox){box.x - 1, box.y, 2, 1}
                                        : (TileBox){box.x, box.y - 1, 1, 2};
    bool levels = shape >= PIECE_PARAPET || shape == PIECE_FLOOR || shape == PIECE_STAIR ||
                  shape == PIECE_PILLAR;
    DRESSER_FOR_EACH_TILE(at, box, 0)
    {
        DressedTile *tile = ground_at(dressed, at.x, at.y);
        tile->cleared = true;
        if (levels)
            tile->from_footing = 0;
    }
}

// The distance to a footing, in one sweep from each of two corners.
static void spread_footings(Dressed *dressed)
{
    int32_t width = dressed->box.width, depth = dressed->box.depth;
    for (int32_t back = 1; back >= -1; back -= 2) {
        for (int32_t row = 0; row < depth; row++) {
            for (int32_t column = 0; column < width; column++) {
                int32_t at = row * width + column;
                DressedTile *tile = &dressed->tiles[back > 0 ? at : width * depth - 1 - at];
                int least = column > 0 ? tile[-back].from_footing : DRESS_FAR;
                for (int32_t dx = -(column > 0); row > 0 && dx <= (column + 1 < width); dx++)
                    least = MIN(least, tile[back * (dx - width)].from_footing);
                tile->from_footing = (uint8_t)MIN(tile->from_footing, least + 1);
            }
        }
    }
}

void dress_ground(Dresser *dresser)
{
    Dressed *out = dresser->out;
    const Estate *estate = dresser->estate;
    out->box = tile_box_grown(claim_box(&estate->claim), 1);
    size_t count = (size_t)out->box.width * (size_t)out->box.depth;
    free(out->tiles);
    out->tiles = MEMORY_NEW_ARRAY(DressedTile, count);
    for (size_t i = 0; i < count; i++)
        out->tiles[i].from_footing = DRESS_FAR;
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        if (piece->place.level == 0 && (piece->state != PIECE_PLANNED || dresser->plans))
            mark_footing(out, piece);
    spread_footings(out);
    // So that no bush grows through a wall, or bars a door.
    DRESSER_FOR_EACH_TILE(at, claim_box(&estate->claim), 0)
    {
        DressedTile *tile = ground_at(out, at.x, at.y);
        tile->cleared |= tile->from_footing <= 1;
    }
    Place stone = claim_stone(&estate->claim);
    if (tile_box_contains(out->box, stone.x, stone.y))
        ground_at(out, stone.x, stone.y)->cleared = true;
}
