// Hands a plot to the building generator.
#include "atlas/towns/town.h"
#include "atlas/towns/works.h"
#include "base/text.h"
#include "buildings/building.h"

// The south-east part of the box, if the whole is larger than the kind can be.
static TileBox fit(const BuildingKind *kind, TileBox box, bool faces_east)
{
    int32_t width = MIN(box.width, faces_east ? kind->max_depth : kind->max_frontage);
    int32_t depth = MIN(box.depth, faces_east ? kind->max_frontage : kind->max_depth);
    return (TileBox){box.x + box.width - width, box.y + box.depth - depth, width, depth};
}

Place premises_raise(Works *works, const Plot *plot, TileBox *box)
{
    const Charter *charter = works->charter;
    BuildingKind kind = *charter_building_kind(charter, plot->premises);
    if (plot->premises->room[0])
        TEXT_COPY(kind.ground[0].room, plot->premises->room);
    BuildingSpec spec = {
        .kind = &kind,
        .style = building_style(charter->buildings, works->culture->style),
        .plot = *box = fit(&kind, *box, plot->faces_east),
        .front = plot->faces_east ? BUILDING_FACES_EAST : BUILDING_FACES_SOUTH,
        .seed = rng_next(&works->rng),
    };
    Draft *draft = works->site.draft;
    uint32_t id = works->first_building + (uint32_t)works->town->buildings;
    ASSERT(id % TOWN_BUILDING_IDS != 0);
    draft_level(draft, tile_box_grown(*box, 1),
                draft->tiles[works_index(works, box_middle(*box))].height, 2);
    BuildingResult built;
    if (!building_stamp(charter->buildings, &spec, id, draft, &built, &works->error))
        return box_middle(*box);
    works->town->buildings++;
    settlement_enrol(&works->site, plot->premises->key, *box, built.doorstep);
    draft_paint(draft, tile_box_around(built.approach.x, built.approach.y, 0),
                works->culture->unpaved ? TERRAIN_DIRT : works->tier->street);
    return built.doorstep;
}
