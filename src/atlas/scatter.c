// Every tile draws a lot. A tile whose lot beats all eight neighbours may take a shrub, and one
// that beats all within its habitat's spacing may take a tree. So on walkable ground blockers never
// touch and there is always a way between them, and a region needs nothing from its neighbours to
// know it.
#include "atlas/scatter.h"

#include "atlas/lodes.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"

#define SURF_WIDTH 7.0f  // tiles out to sea
#define DUNE_WIDTH 17.0f // tiles from the sea
#define EDGE_WIDTH 2.5f  // tiles to either side of a forest's edge

enum {
    LOT_MARGIN = 8, // the widest spacing of trees
    LOT_SIDE = REGION_TILES + 2 * LOT_MARGIN,
    CROWN_REACH = 5, // tiles up the screen that a tree's crown hides
    COLUMN_GAP = 3,  // tiles up and down the screen with no other tree
};

_Static_assert((int)CROWN_REACH + 1 <= (int)PARCEL_MARGIN, "a crown must stay within the parcel");

#define TERRAIN_BIT(terrain) (1u << (terrain))
#define TURF                                                                                  \
    (TERRAIN_BIT(TERRAIN_GRASS) | TERRAIN_BIT(TERRAIN_FOREST) | TERRAIN_BIT(TERRAIN_JUNGLE) | \
     TERRAIN_BIT(TERRAIN_SWAMP))
#define WILD (TURF | TERRAIN_BIT(TERRAIN_SNOW) | TERRAIN_BIT(TERRAIN_CAVE))
#define PAVING (TERRAIN_BIT(TERRAIN_COBBLESTONES) | TERRAIN_BIT(TERRAIN_FLAGSTONE))
#define WORKED (TERRAIN_BIT(TERRAIN_DIRT) | TERRAIN_BIT(TERRAIN_FURROWS) | PAVING)

typedef struct Scatter {
    Parcel *parcel;
    const Nature *nature;
    uint64_t seed;
    uint32_t *lots; // for the region and LOT_MARGIN round it
    Lodes lodes;
} Scatter;

static uint32_t lot_at(const Scatter *scatter, int32_t x, int32_t y)
{
    TileBox box = scatter->parcel->box;
    return scatter->lots[(y - box.y + LOT_MARGIN) * LOT_SIDE + x - box.x + LOT_MARGIN];
}

// Whether any tile within `radius` has one of the terrains or one of the marks.
static bool is_near(const Scatter *scatter, Place place, int32_t radius, unsigned terrains,
                    unsigned marks)
{
    for (int32_t y = place.y - radius; y <= place.y + radius; y++) {
        const DraftTile *row = draft_tile(scatter->parcel->draft, place.x - radius, y);
        for (int32_t i = 0; i <= 2 * radius; i++)
            if ((TERRAIN_BIT(row[i].terrain) & terrains) || (row[i].marks & marks))
                return true;
    }
    return false;
}

static const Habitat *country_habitat(const Scatter *scatter, const Soil *soil)
{
    const BiomeDef *biome = &scatter->nature->biomes[soil->biome];
    if (soil->inland < DUNE_WIDTH && biome->terrain == TERRAIN_GRASS)
        return scatter->nature->wild[HABITAT_DUNE];
    if (soil->forest_depth < EDGE_WIDTH || !biome->stands_count)
        return soil->forest_depth < -EDGE_WIDTH ? biome->open_habitat : biome->edge_habitat;
    const Stand *stand = biome->stands;
    float left = 100 * soil->stand;
    for (; stand + 1 < biome->stands + biome->stands_count && left >= (float)stand->percent;
         stand++)
        left -= (float)stand->percent;
    return stand->habitat;
}

// NULL where nothing grows.
static const Habitat *habitat_at(const Scatter *scatter, Place place)
{
    const Habitat *const *wild = scatter->nature->wild;
    const DraftTile *tile = draft_tile(scatter->parcel->draft, place.x, place.y);
    const Soil *soil = parcel_soil(scatter->parcel, place.x, place.y);
    if (soil->sown)
        return wild[HABITAT_CROP];
    if (tile->marks & (DRAFT_BARE | DRAFT_OCCUPIED | DRAFT_ON_SHOW))
        return NULL;
    if (soil->inland < 0)
        return soil->inland > -SURF_WIDTH ? wild[HABITAT_SURF] : NULL;
    switch (tile->terrain) {
    case TERRAIN_WATER:
        return wild[is_near(scatter, place, 1, TURF, 0) ? HABITAT_SHALLOWS : HABITAT_POND];
    case TERRAIN_SAND:
        if (soil->inland < DUNE_WIDTH || tile->marks & DRAFT_KEPT_CLEAR)
            return wild[HABITAT_BEACH];
        break;
    case TERRAIN_ROCK:
        return wild[HABITAT_CRAG];
    case TERRAIN_DIRT:
        return wild[HABITAT_ROAD];
    default:
        if (!(TERRAIN_BIT(tile->terrain) & WILD))
            return NULL;
    }
    // A patch of snow in open tundra grows what a snowfield does.
    if (tile->terrain == TERRAIN_SNOW && soil->biome == BIOME_TUNDRA && !soil->site &&
        soil->forest_depth < EDGE_WIDTH)
        return scatter->nature->biomes[BIOME_SNOWFIELD].open_habitat;
    if (!(TERRAIN_BIT(tile->terrain) & TURF))
        return soil->site ? soil->site : country_habitat(scatter, soil);
    unsigned beside = 0;
    for (int32_t row = -1; row <= 1; row++) {
        const DraftTile *middle = tile + row * scatter->parcel->draft->box.width;
        beside |= TERRAIN_BIT(middle[-1].terrain) | TERRAIN_BIT(middle->terrain) |
                  TERRAIN_BIT(middle[1].terrain);
    }
    if (beside & (TERRAIN_BIT(TERRAIN_WATER) | WORKED))
        return wild[beside & TERRAIN_BIT(TERRAIN_WATER) ? HABITAT_BANK : HABITAT_VERGE];
    return soil->site ? soil->site : country_habitat(scatter, soil);
}

// The common case of wins_lot, for a row of the region at once, which compilers do in parallel.
static void find_winners(const Scatter *scatter, int32_t row, uint32_t wins[restrict REGION_TILES])
{
    const uint32_t *own = &scatter->lots[(row + LOT_MARGIN) * LOT_SIDE + LOT_MARGIN];
    const uint32_t *above = own - LOT_SIDE, *below = own + LOT_SIDE;
    for (int x = 0; x < REGION_TILES; x++)
        wins[x] = (own[x] > above[x - 1]) & (own[x] > above[x]) & (own[x] > above[x + 1]) &
                  (own[x] > own[x - 1]) & (own[x] > own[x + 1]) & (own[x] > below[x - 1]) &
                  (own[x] > below[x]) & (own[x] > below[x + 1]);
}

static bool wins_lot(const Scatter *scatter, Place place, int32_t radius)
{
    uint32_t own = lot_at(scatter, place.x, place.y);
    for (int32_t dy = -radius; dy <= radius; dy++) {
        for (int32_t dx = -radius; dx <= radius; dx++) {
            bool rival = (dx || dy) && dx * dx + dy * dy <= radius * radius + 1;
            if (rival && lot_at(scatter, place.x + dx, place.y + dy) >= own)
                return false;
        }
    }
    return true;
}

// Trees close behind one another would merge into one column on the screen.
static bool wins_tree_lot(const Scatter *scatter, Place place, int32_t spacing)
{
    uint32_t own = lot_at(scatter, place.x, place.y);
    for (int32_t back = -COLUMN_GAP; back <= COLUMN_GAP; back++) {
        int32_t x = place.x + back;
        int32_t y = place.y + back;
        if (lot_at(scatter, x, y) > own || lot_at(scatter, x + 1, y) > own ||
            lot_at(scatter, x, y + 1) > own)
            return false;
    }
    return wins_lot(scatter, place, spacing);
}

// From 0 outside a plant's drifts to 1 at their hearts.
static inline float drift_strength(const Scatter *scatter, int32_t drift, uint64_t seed,
                                   Place place)
{
    if (drift == 0)
        return 1;
    int32_t level = drifts_level(scatter->nature->drifts, scatter->seed ^ seed, place.x, place.y);
    int32_t share = drift * UINT8_MAX, depth = share - 100 * level;
    return depth <= 0 ? 0 : (float)MIN(2 * depth, share) / (float)share;
}

static inline const Plant *choose(const Scatter *scatter, const Plant *plants, int32_t count,
                                  Place place, Rng *rng)
{
    float roll = (float)(rng_next(rng) >> 40) * (100.0f / (1 << 24));
    for (const Plant *plant = plants; plant < plants + count; plant++) {
        roll -= (float)plant->percent * drift_strength(scatter, plant->drift, plant->seed, place);
        if (roll < 0)
            return plant;
    }
    return NULL;
}

// The first line whose rates end above `roll`, which is below the last one's.
static const Strewn *strewn_at(const StrewnList *list, int64_t roll)
{
    const Strewn *line = &list->lines.items[list->guide.items[roll / DRESSING_GUIDE_STEP]];
    while (line->rates_end <= roll)
        line++;
    return line;
}

// These lists are long, so a line is drawn first and only then asked whether it belongs here. Their
// rates may add up to more than every spot; then there is a draw for each part of the list.
static inline const StaticKind *choose_strewn(const Scatter *scatter, const StrewnList *list,
                                              Place place, Rng *rng)
{
    for (int64_t from = 0; from < list->total; from += DRESSING_RATE_UNIT) {
        uint64_t lot = rng_next(rng);
        int64_t roll = from + (int64_t)((lot >> 32) * DRESSING_RATE_UNIT >> 32);
        if (roll >= list->total)
            break;
        const Strewn *line = strewn_at(list, roll);
        if (range_includes(line->range, parcel_country(scatter->parcel, place.x, place.y)) &&
            (float)(lot & 255) < 256 * drift_strength(scatter, line->drift, line->seed, place))
            return lot & 256 ? &line->twins.mirrored : &line->twins.plain;
    }
    return NULL;
}

static void grow(const Scatter *scatter, const StaticKind *kind, Place place)
{
    draft_add(scatter->parcel->draft, &(DraftStatic){.kind = *kind, .place = place, .wild = true});
    for (int32_t i = 0; i < kind->width * kind->depth; i++)
        parcel_soil(scatter->parcel, place.x + i % kind->width, place.y + i / kind->width)
            ->covered = true;
}

// Whether a tree here would stand in front of a road, a pond or something built.
static bool would_hide_a_view(const Scatter *scatter, Place place)
{
    for (int32_t back = 1; back <= CROWN_REACH; back++) {
        Place behind = {place.x - back, place.y - back, 0};
        if (is_near(scatter, behind, 1, WORKED | TERRAIN_BIT(TERRAIN_WATER),
                    DRAFT_BARE | DRAFT_ON_SHOW))
            return true;
    }
    return false;
}

// A prop of several tiles needs all of them, within the region and on one terrain.
static bool has_room(const Scatter *scatter, const StaticKind *kind, Place place)
{
    const Parcel *parcel = scatter->parcel;
    uint8_t terrain = draft_tile(parcel->draft, place.x, place.y)->terrain;
    for (int32_t i = 0; i < kind->width * kind->depth; i++) {
        Place part = {place.x + i % kind->width, place.y + i / kind->width, 0};
        if (!tile_box_contains(parcel->box, part.x, part.y))
            return false;
        const DraftTile *tile = draft_tile(parcel->draft, part.x, part.y);
        bool barred = tile->marks & (DRAFT_NO_TREES | DRAFT_BARE) &&
                      !parcel_soil(parcel, part.x, part.y)->sown;
        if (tile->terrain != terrain || barred || is_near(scatter, part, 1, 0, DRAFT_OCCUPIED))
            return false;
    }
    return true;
}

static void grow_companions(const Scatter *scatter, const Companion *companion, Place centre,
                            Rng *rng)
{
    const Parcel *parcel = scatter->parcel;
    int32_t radius = companion->radius;
    TileBox box = tile_box_intersection(tile_box_around(centre.x, centre.y, radius), parcel->box);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        Place place = {box.x + i % box.width, box.y + i / box.width, 0};
        int32_t dx = place.x - centre.x;
        int32_t dy = place.y - centre.y;
        const DraftTile *tile = draft_tile(parcel->draft, place.x, place.y);
        if (dx * dx + dy * dy > radius * radius + 1 || !(TERRAIN_BIT(tile->terrain) & TURF) ||
            (tile->marks & (DRAFT_BARE | DRAFT_OCCUPIED | DRAFT_ON_SHOW)) ||
            parcel_soil(parcel, place.x, place.y)->covered)
            continue;
        const Plant *plant = choose(scatter, companion->cover, companion->cover_count, place, rng);
        if (plant)
            grow(scatter, &plant->kind, place);
    }
}

static Rng rng_at(const Scatter *scatter, Place place, uint64_t layer)
{
    return (Rng){lot_at(scatter, place.x, place.y) | layer << 32};
}

static bool is_wood(const BiomeDef *biome, const Habitat *habitat)
{
    for (int32_t i = 0; i < biome->stands_count; i++)
        if (habitat == biome->stands[i].habitat)
            return true;
    return false;
}

static void grow_tree_or_shrub(const Scatter *scatter, Place place)
{
    const Habitat *habitat = habitat_at(scatter, place);
    if (!habitat)
        return;
    Rng rng = rng_at(scatter, place, 1);
    const Plant *plant = NULL;
    const BiomeDef *biome =
        &scatter->nature->biomes[parcel_soil(scatter->parcel, place.x, place.y)->biome];
    bool wood = is_wood(biome, habitat), tall = wins_tree_lot(scatter, place, habitat->spacing);
    bool keeps_low = (tall || wood) && (would_hide_a_view(scatter, place) ||
                                        is_near(scatter, place, 2, 0, DRAFT_BARE));
    StaticKind lode;
    if (lodes_choose(scatter->parcel, &scatter->lodes, place, tall && !keeps_low, &rng, &lode)) {
        if (has_room(scatter, &lode, place))
            grow(scatter, &lode, place);
        return;
    }
    if (tall && !keeps_low)
        plant = choose(scatter, habitat->trees, habitat->trees_count, place, &rng);
    // Where a wood may have no trees, thickets keep it from looking bald.
    if (keeps_low && wood)
        habitat = biome->edge_habitat;
    const StrewnList *strewn = &dressing_of(scatter->parcel->plan->dressing, habitat)->blockers;
    const StaticKind *kind = plant ? &plant->kind : choose_strewn(scatter, strewn, place, &rng);
    if (!kind) {
        plant = choose(scatter, habitat->shrubs, habitat->shrubs_count, place, &rng);
        kind = plant ? &plant->kind : NULL;
    }
    if (!kind || !has_room(scatter, kind, place))
        return;

    grow(scatter, kind, place);
    ARRAY_FOR_EACH (const Companion, companion, &scatter->nature->companions)
        if (companion->of[0] == kind->key[0] && text_equal(companion->of, kind->key))
            grow_companions(scatter, companion, place, &rng);
}

static void grow_cover(const Scatter *scatter, Place place)
{
    const Habitat *habitat = habitat_at(scatter, place);
    if (!habitat || parcel_soil(scatter->parcel, place.x, place.y)->covered)
        return;
    Rng rng = rng_at(scatter, place, 2);
    const StrewnList *strewn = &dressing_of(scatter->parcel->plan->dressing, habitat)->cover;
    const StaticKind *kind = choose_strewn(scatter, strewn, place, &rng);
    if (!kind) {
        const Plant *plant = choose(scatter, habitat->cover, habitat->cover_count, place, &rng);
        kind = plant ? &plant->kind : NULL;
    }
    if (kind && (kind->width * kind->depth == 1 || has_room(scatter, kind, place)))
        grow(scatter, kind, place);
}

void scatter_plants(Parcel *parcel)
{
    const Plan *plan = parcel->plan;
    Scatter scatter = {parcel, plan->nature, chart_seed(&plan->chart, "plants")};
    TileBox box = parcel->box;
    scatter.lodes = lodes_near(parcel);
    scatter.lots = MEMORY_NEW_ARRAY(uint32_t, LOT_SIDE * LOT_SIDE);
    for (int32_t y = 0; y < LOT_SIDE; y++)
        for (int32_t x = 0; x < LOT_SIDE; x++)
            scatter.lots[y * LOT_SIDE + x] =
                hash_cell(box.x - LOT_MARGIN + x, box.y - LOT_MARGIN + y, scatter.seed);
    for (int32_t y = 0; y < REGION_TILES; y++) {
        uint32_t wins[REGION_TILES];
        find_winners(&scatter, y, wins);
        for (int32_t x = 0; x < REGION_TILES; x++)
            if (wins[x])
                grow_tree_or_shrub(&scatter, (Place){box.x + x, box.y + y, 0});
    }
    for (int32_t i = 0; i < REGION_TILE_COUNT; i++)
        grow_cover(&scatter, (Place){box.x + i % REGION_TILES, box.y + i / REGION_TILES, 0});
    free(scatter.lots);
    ARRAY_FREE(&scatter.lodes);
}
