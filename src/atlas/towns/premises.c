// Hands a plot to the building generator.
#include "atlas/towns/town.h"
#include "atlas/towns/works.h"
#include "base/projection.h"
#include "base/text.h"
#include "buildings/building.h"

// The south-east part of the box, if the whole is larger than the kind can be.
static TileBox fit(const BuildingKind *kind, TileBox box, bool faces_east)
{
    int32_t width = MIN(box.width, faces_east ? kind->max_depth : kind->max_frontage);
    int32_t depth = MIN(box.depth, faces_east ? kind->max_frontage : kind->max_depth);
    return (TileBox){box.x + box.width - width, box.y + box.depth - depth, width, depth};
}

// On the highest piece of roof from the draft's static `first` on; of several, the most central.
static void crown_roof(Works *works, const Plot *plot, TileBox box, size_t first)
{
    const Draft *draft = works->site.draft;
    Place middle = box_middle(box);
    const char *key = works_draw(works, &plot->premises->crown, middle);
    DraftStatic top = {0};
    int32_t best = 0;
    for (size_t i = first; key && i < draft->statics.count; i++) {
        const DraftStatic *piece = &draft->statics.items[i];
        int32_t merit = piece->place.level * STOREY_TEXELS + piece->lift -
                        abs(piece->place.x - middle.x) - abs(piece->place.y - middle.y);
        if (piece->kind.traits & STATIC_ROOF && !text_equal(piece->kind.key, "chimney") &&
            merit > best) {
            best = merit;
            top = *piece;
        }
    }
    if (best > 0)
        settlement_add(&works->site, key, top);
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
    size_t first = draft->statics.count;
    if (!building_stamp(charter->buildings, &spec, id, draft, &built, &works->error))
        return box_middle(*box);
    crown_roof(works, plot, *box, first);
    works->town->buildings++;
    settlement_enrol(&works->site, plot->premises->key, *box, built.doorstep);
    draft_paint(draft, tile_box_around(built.approach.x, built.approach.y, 0), works_paving(works));
    return built.doorstep;
}
