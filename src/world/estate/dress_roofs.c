// A narrow rectangle that stands free gets a pitched roof with gables, and any other outline a hip
// roof. One that meets a taller storey counts that as part of its outline, and runs level into it.
#include "base/memory.h"
#include "world/estate/dresser.h"
#include "world/hip.h"

// The models (content/art/architecture) are built to the same numbers.
enum {
    PITCH_RISE = 28,
    PITCH_PHASES = 4,
    PITCH_MIN_SPAN = 3,
    PITCH_MAX_SPAN = 5,
    BLANK_GABLE = PROTO_COLOUR_MAX + 1,
    DORMER_SPACING = 3,
};

// Roof pieces that touch one another.
typedef struct Spread {
    uint16_t tiles[DRESSER_TILES];
    size_t count;
    TileBox box;
    bool abuts; // a storey above
    bool mixed; // of several coverings
} Spread;

static Place place_of(const Dresser *dresser, size_t tile, int32_t level)
{
    const ProtoClaim *claim = &dresser->estate->claim;
    return (Place){claim->x - 2 + (int32_t)(tile % DRESSER_SIDE),
                   claim->y - 2 + (int32_t)(tile / DRESSER_SIDE), level};
}

static void gather(const Dresser *dresser, const EstatePiece *first, bool *seen, Spread *spread)
{
    spread->count = 0;
    spread->abuts = spread->mixed = false;
    spread->box = estate_footprint(first);
    seen[dresser_tile(dresser, first->place)] = true;
    spread->tiles[spread->count++] = (uint16_t)dresser_tile(dresser, first->place);
    for (size_t next = 0; next < spread->count; next++) {
        Place from = place_of(dresser, spread->tiles[next], first->place.level);
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            Place at = place_toward(from, way);
            const EstatePiece *roof = dresser_at(dresser, at, ESTATE_ROOF);
            spread->abuts |= !roof && dresser_is_indoors(dresser, at);
            if (!roof || seen[dresser_tile(dresser, at)])
                continue;
            seen[dresser_tile(dresser, at)] = true;
            spread->tiles[spread->count++] = (uint16_t)dresser_tile(dresser, at);
            spread->box = tile_box_union(spread->box, estate_footprint(roof));
            spread->mixed |= roof->def != first->def;
        }
    }
}

static void add_chimney(Dresser *dresser, Place at, int32_t lift)
{
    for (Place below = at; below.level >= 0; below.level--) {
        const EstatePiece *fire = dresser_at(dresser, below, ESTATE_OBJECT);
        if (fire && fire->def->flue && place_equal(fire->place, below)) {
            dresser_add(dresser, at, (Look){"chimney", .variant = at.x + at.y, .lift = lift});
            return;
        }
    }
}

static void add_hip(Dresser *dresser, const EstatePiece *roof, const uint8_t *ring, int32_t most)
{
    Place at = roof->place;
    HipPart parts[HIP_MAX_PARTS + 2];
    size_t count = hip_parts(ring, DRESSER_SIDE, most, parts);
    for (Direction side = DIRECTION_E; side <= DIRECTION_S; side += 2)
        if (hip_has_dormer(ring, DRESSER_SIDE, side))
            parts[count++] = (HipPart){"dormer_", side};
    for (const HipPart *part = parts; part < parts + count; part++) {
        const char *suffix = part->named == HIP_BY_WAY  ? direction_name(part->way)
                             : part->named == HIP_ALONE ? NULL
                             : part->way == DIRECTION_N ? "x"
                                                        : "y";
        dresser_add(dresser, at,
                    (Look){roof->def->prop,
                           {"_", part->prefix, suffix},
                           roof,
                           (at.x & 3) + 4 * (at.y & 3),
                           hip_lift(*ring, most)});
    }
    add_chimney(dresser, at, hip_lift(*ring, most) + HIP_RISE / 2);
}

static const char *row_name(int32_t row, int32_t span)
{
    bool eaves = row == 0 || row == span - 1;
    if (2 * row + 1 == span)
        return row == 1 ? "_low_ridge" : "_ridge";
    if (2 * row == span)
        return "_crest";
    if (2 * row < span)
        return eaves ? "_back_eaves" : "_back_slope";
    return eaves ? "_eaves" : "_slope";
}

static void add_pitched(Dresser *dresser, TileBox box, int32_t level)
{
    static const char *const GABLES[] = {"gable_3", "gable_4", "gable_5"};
    bool along_x = box.width > box.depth;
    int32_t span = MIN(box.width, box.depth), length = MAX(box.width, box.depth);
    ASSERT(span >= PITCH_MIN_SPAN && span <= PITCH_MAX_SPAN);
    const char *axis = along_x ? "_x" : "_y";
    DRESSER_FOR_EACH_TILE(at, box, level)
    {
        const EstatePiece *roof = dresser_at(dresser, at, ESTATE_ROOF);
        int32_t along = along_x ? at.x - box.x : at.y - box.y;
        int32_t row = along_x ? at.y - box.y : at.x - box.x;
        const char *verge = along == 0 ? "_start" : along == length - 1 ? "_end" : NULL;
        int32_t lift = STOREY_TEXELS + MIN(row, span - 1 - row) * PITCH_RISE;
        dresser_add(dresser, at,
                    (Look){roof->def->gabled,
                           {row_name(row, span), axis, verge},
                           roof,
                           along % PITCH_PHASES,
                           lift});
        if (row == span - 1 && along % DORMER_SPACING == 1 && !verge && span > PITCH_MIN_SPAN)
            dresser_add(dresser, at, (Look){roof->def->gabled, {"_dormer", axis}, roof, 0, lift});
        add_chimney(dresser, at, lift + PITCH_RISE / 2);
    }
    Look gable = {GABLES[span - PITCH_MIN_SPAN],
                  {along_x ? "_y" : "_x"},
                  .variant = BLANK_GABLE,
                  .lift = STOREY_TEXELS};
    dresser_add(dresser, (Place){box.x, box.y, level}, gable);
    gable.variant = dresser_at(dresser, (Place){box.x, box.y, level}, ESTATE_ROOF)->colour;
    dresser_add(dresser, (Place){box.x + along_x * length, box.y + !along_x * length, level},
                gable);
}

static bool takes_gables(const Spread *spread, const PieceDef *def)
{
    TileBox box = spread->box;
    int32_t span = MIN(box.width, box.depth);
    return def->gabled[0] && !spread->abuts && !spread->mixed && box.width != box.depth &&
           span >= PITCH_MIN_SPAN && span <= PITCH_MAX_SPAN &&
           spread->count == (size_t)box.width * (size_t)box.depth;
}

// A terrace is no part of the outline, so a roof beside one has eaves there.
static void measure(const Dresser *dresser, int32_t level, uint8_t rings[DRESSER_TILES])
{
    TileBox box = claim_box(&dresser->estate->claim);
    DRESSER_FOR_EACH_TILE(at, box, level)
    {
        size_t tile = dresser_tile(dresser, at);
        if (dresser_at(dresser, at, ESTATE_ROOF) || (dresser->indoors[tile] >> level & 3) == 3)
            rings[tile] = UINT8_MAX;
    }
    hip_measure(&rings[dresser_tile(dresser, (Place){box.x, box.y, 0})], DRESSER_SIDE, box.width,
                box.depth);
}

void dress_roofs(Dresser *dresser, int32_t level)
{
    uint8_t rings[DRESSER_TILES] = {0};
    bool seen[DRESSER_TILES] = {0}, measured = false;
    Spread spread;
    DRESSER_FOR_EACH_TILE(at, dresser->boxes[level], level)
    {
        const EstatePiece *first = dresser_at(dresser, at, ESTATE_ROOF);
        if (!first || seen[dresser_tile(dresser, at)])
            continue;
        gather(dresser, first, seen, &spread);
        if (takes_gables(&spread, first->def)) {
            add_pitched(dresser, spread.box, level);
            continue;
        }
        if (!measured)
            measure(dresser, level, rings);
        measured = true;
        for (size_t i = 0; i < spread.count; i++)
            add_hip(dresser,
                    dresser_at(dresser, place_of(dresser, spread.tiles[i], level), ESTATE_ROOF),
                    &rings[spread.tiles[i]], spread.abuts ? HIP_LOWER_RINGS : HIP_TOP_RINGS);
    }
}
