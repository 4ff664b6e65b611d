#include "buildings/building.h"

#include "buildings/design/design.h"

enum {
    ATTEMPTS = 200
};

static const Fabric *choose_fabric(const BuildingSpec *spec, Rng *rng)
{
    const Fabric *chosen = NULL;
    int32_t seen = 0;
    for (int32_t i = 0; i < spec->style->fabrics_count; i++)
        if (spec->style->fabrics[i].grade == spec->kind->grade && rng_chance(rng, 1, ++seen))
            chosen = &spec->style->fabrics[i];
    return chosen;
}

static bool find_design(const BuildingLore *lore, const BuildingSpec *spec, TileBox plot,
                        Design *design)
{
    Rng rng = rng_seeded(spec->seed);
    const Fabric *fabric = choose_fabric(spec, &rng);
    int32_t colour = rng_range(&rng, 0, DESIGN_COLOURS - 1);
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        *design = (Design){.lore = lore,
                           .spec = spec,
                           .fabric = fabric,
                           .rng = rng_seeded(rng_next(&rng)),
                           .plot = plot,
                           .colour = colour};
        if (design_wings(design) && design_stairs(design) && design_rooms(design) &&
            design_openings(design))
            return true;
        ARRAY_FREE(&design->pieces);
    }
    return false;
}

static void stamp(const Design *design, uint32_t id, Draft *draft)
{
    ARRAY_FOR_EACH (DraftStatic, piece, &design->pieces) {
        piece->building = id;
        draft_add(draft, piece);
    }
    for (const DesignRoom *room = design->rooms; room < design->rooms + design->room_count; room++)
        if (!room->open_air)
            draft_add_building(draft, (Building){.id = id,
                                                 .box = design_box_to_world(design, room->box),
                                                 .level = (int8_t)room->level});
    Place step = design->doorstep;
    TileBox path = {step.x, step.y, 1, design->plot.depth + 1 - step.y};
    draft_mark(draft, design_box_to_world(design, path), DRAFT_KEPT_CLEAR | DRAFT_BARE);
    draft_mark(draft, tile_box_grown(design->spec->plot, 1), DRAFT_NO_TREES);
}

bool building_stamp(const BuildingLore *lore, const BuildingSpec *spec, uint32_t id, Draft *draft,
                    BuildingResult *result, Error *err)
{
    const BuildingKind *kind = spec->kind;
    bool south = spec->front == BUILDING_FACES_SOUTH;
    TileBox plot = {0, 0, south ? spec->plot.width : spec->plot.depth,
                    south ? spec->plot.depth : spec->plot.width};
    if (plot.width < kind->min_frontage || plot.width > kind->max_frontage ||
        plot.depth < kind->min_depth || plot.depth > kind->max_depth)
        return error_set(err,
                         "a plot for \"%s\" must be %d to %d tiles along its front and %d to %d "
                         "deep, not %d by %d",
                         kind->key, kind->min_frontage, kind->max_frontage, kind->min_depth,
                         kind->max_depth, plot.width, plot.depth);
    Design design;
    if (!find_design(lore, spec, plot, &design))
        return error_set(err, "no shape of \"%s\" fits a plot of %d by %d", kind->key, plot.width,
                         plot.depth);
    design_furniture(&design);
    design_shell(&design);
    design_roof(&design);

    bool ok = !design.unknown_key[0] ||
              error_set(err, "\"%s\" in the style \"%s\" needs the prop \"%s\", and there is none",
                        kind->key, spec->style->key, design.unknown_key);
    if (ok) {
        stamp(&design, id, draft);
        *result = (BuildingResult){
            .doorstep = design_to_world(&design, design.doorstep),
            .approach = design_to_world(&design, (Place){design.doorstep.x, plot.depth, 0}),
            .storeys = design.storeys,
            .shape = design.shape,
        };
    }
    ARRAY_FREE(&design.pieces);
    return ok;
}
