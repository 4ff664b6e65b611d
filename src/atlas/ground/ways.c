#include "atlas/ground/ways.h"

#include "atlas/dressing/staging.h"
#include "atlas/ground/crossings.h"
#include "base/hash.h"
#include "world/props.h"
#include "world/region_guess.h"

#define PASS_WIDTH 1.6f // tiles of open ground on each side of a road through rock

enum {
    FORD_HEIGHT = 2, // texels above the water
    PIER_HEIGHT = 5,
    VERGE = 3, // tiles from the middle of a road to a scene beside it
    LANDING_REACH = 2 * SITE_MAX_RADIUS,
};

static void mark_bridges(const Plan *plan, Draft *draft)
{
    ARRAY_FOR_EACH (const Bridge, bridge, &plan->bridges)
        if (tile_boxes_overlap(tile_box_grown(bridge->deck, 1), draft->box))
            draft_mark(draft, tile_box_grown(bridge->deck, 1), DRAFT_BARE | DRAFT_NO_TREES);
}

static void pave(DraftTile *tile, int32_t style)
{
    if (tile->terrain == TERRAIN_WATER && !(tile->marks & DRAFT_BARE)) {
        tile->terrain = TERRAIN_SAND;
        tile->height += FORD_HEIGHT;
    } else if (style == WAY_SHOAL) {
        return;
    } else if (tile->terrain != TERRAIN_WATER && tile->terrain != TERRAIN_SAND) {
        tile->terrain = style == ROAD_HIGHWAY ? TERRAIN_COBBLESTONES : TERRAIN_DIRT;
    }
    tile->marks |= DRAFT_NO_TREES | DRAFT_KEPT_CLEAR;
}

void ways_paint(const Plan *plan, Draft *draft)
{
    StrokeHit *hits = strokes_measure(&plan->ways, draft->box);
    if (!hits)
        return;
    mark_bridges(plan, draft);
    for (int32_t i = 0; i < draft->box.width * draft->box.depth; i++) {
        DraftTile *tile = &draft->tiles[i];
        if (hits[i].distance <= 0)
            pave(tile, hits[i].style);
        else if (hits[i].distance < PASS_WIDTH &&
                 (tile->terrain == TERRAIN_ROCK || tile->terrain == TERRAIN_LAVA))
            tile->terrain = TERRAIN_CAVE;
    }
    free(hits);
}

// Stands it at a height, whatever the ground's.
static void put_at(Parcel *parcel, const char *key, Place place, int32_t height)
{
    DraftStatic fixture = {.kind = prop_static_kind(catalog_prop(parcel->plan->catalog, key)),
                           .place = place,
                           .lift = (int16_t)height,
                           .from_sea = true,
                           .variant = region_tiled_variant(place.x, place.y)};
    draft_add(parcel->draft, &fixture);
}

static void build_bridge(Parcel *parcel, const Bridge *bridge)
{
    SpanKind kind = bridge->rank == ROAD_HIGHWAY ? SPAN_STONE_BRIDGE : SPAN_WOODEN_BRIDGE;
    const Span *style = &parcel->plan->nature->spans[kind];
    TileBox deck = bridge->deck;
    for (int32_t i = 0; i < deck.width * deck.depth; i++)
        put_at(parcel, bridge->runs_east ? style->deck_x : style->deck_y,
               (Place){deck.x + i % deck.width, deck.y + i / deck.width, 0}, bridge->height);
    // The end tiles have no rail, so that the banks can be reached.
    for (int32_t i = 1; i < (bridge->runs_east ? deck.width : deck.depth) - 1; i++) {
        for (int32_t far = 0; far < 2; far++) {
            if (bridge->runs_east)
                put_at(parcel, style->rail_x, (Place){deck.x + i, deck.y + far * deck.depth, 0},
                       bridge->height);
            else
                put_at(parcel, style->rail_y, (Place){deck.x + far * deck.width, deck.y + i, 0},
                       bridge->height);
        }
    }
}

// A scene for the setting, as far from `from` as its size asks.
static void stage_beside(Parcel *parcel, Setting setting, Place from, Direction side)
{
    const Plan *plan = parcel->plan;
    Rng rng = rng_seeded(hash_cell(from.x, from.y, chart_seed(&plan->chart, "waysides")));
    int32_t cell = chart_index_at(&plan->chart, from.x, from.y);
    Casting casting = {.setting = setting, .country = parcel_country_of(&plan->chart, cell)};
    Staging staging = staging_choose(plan->dressing, &casting, &rng);
    if (!staging.scene || !rng_chance(&rng, plan->dressing->percents[setting], 100))
        return;
    staging_centre(&staging, from.x + (VERGE + staging.box.width / 2) * direction_dx(side),
                   from.y + (VERGE + staging.box.depth / 2) * direction_dy(side));
    staging_set_out(&staging, parcel->draft);
}

static void build_landing(Parcel *parcel, const Landing *landing)
{
    const Nature *nature = parcel->plan->nature;
    const Span *style = &nature->spans[SPAN_PIER];
    Place place = landing->foot;
    for (int32_t i = 0; i < landing->length; i++, place = place_toward(place, landing->heading))
        put_at(parcel, direction_dx(landing->heading) ? style->deck_x : style->deck_y, place,
               PIER_HEIGHT);
    stage_beside(parcel, SETTING_LANDING, landing->foot, direction_turned(landing->heading, -3));
}

// In the widest gap between the roads that meet there.
static void build_fork(Parcel *parcel, const RoadNode *node, unsigned roads)
{
    Direction best = 0;
    int best_gap = 0;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        int gap = 0;
        while (!(roads >> direction_turned(side, gap) & 1) &&
               !(roads >> direction_turned(side, -gap) & 1))
            gap++;
        best = gap > best_gap ? side : best;
        best_gap = MAX(gap, best_gap);
    }
    stage_beside(parcel, SETTING_FORK, (Place){maths_floor(node->x), maths_floor(node->y), 0},
                 best);
}

void ways_build(Parcel *parcel)
{
    const Plan *plan = parcel->plan;
    const Chart *chart = &plan->chart;
    TileBox box = parcel->draft->box;
    ARRAY_FOR_EACH (const Bridge, bridge, &plan->bridges)
        if (tile_boxes_overlap(tile_box_grown(bridge->deck, 1), box))
            build_bridge(parcel, bridge);
    ARRAY_FOR_EACH (const Landing, landing, &plan->landings)
        if (tile_box_distance(box, landing->foot.x, landing->foot.y) <= LANDING_REACH)
            build_landing(parcel, landing);
    crossings_build_ferries(parcel);
    CHART_FOR_EACH_IN (index, chart, parcel_cells(parcel, CHART_CELL_TILES)) {
        const ChartCell *cell = &chart->cells[index];
        if (__builtin_popcount(cell->roads) > 2 && !cell->town)
            build_fork(parcel, roads_node(&plan->roads, index), cell->roads);
    }
}
