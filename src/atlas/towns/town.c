#include "atlas/towns/town.h"

#include "atlas/ground/ground.h"
#include "atlas/towns/settlement.h"
#include "base/text.h"

bool town_build_home(Plan *plan, Error *err)
{
    Town *town = &plan->towns.items[0];
    town->draft =
        draft_create(tile_box_around(town->centre.x, town->centre.y, SETTLEMENT_RADIUS + 4));
    ground_lay_wild(plan, town->draft, NULL);
    Settlement village = {.seed = town->seed,
                          .content_folder = plan->content_folder,
                          .catalog = plan->catalog,
                          .centre = town->centre,
                          .draft = town->draft};
    if (!village_plan(&village, err))
        return false;
    TEXT_COPY(town->name, village.name);
    plan->start = town->square = village.start;
    plan->home_gates[0] = village.forest_gate;
    plan->home_gates[1] = village.coast_gate;
    ARRAY_FOR_EACH (const Building, building, &town->draft->buildings)
        town->buildings = MAX(town->buildings, (int32_t)building->id);
    return !village.unknown_key[0] ||
           error_set(err, "the village needs the prop \"%s\", which is not in %s/props",
                     village.unknown_key, plan->content_folder);
}

static void lay_street(Draft *draft, Place from, Place to)
{
    for (; !place_equal(from, to); from = place_toward(from, direction_between(from, to))) {
        draft_paint(draft, tile_box_around(from.x, from.y, 1), TERRAIN_DIRT);
        draft_mark(draft, tile_box_around(from.x, from.y, 1), DRAFT_NO_TREES | DRAFT_KEPT_CLEAR);
    }
}

bool town_build_all(Plan *plan, Error *err)
{
    (void)err;
    ARRAY_FOR_EACH (Town, town, &plan->towns) {
        if (town->home)
            continue;
        town->draft = draft_create(
            tile_box_around(town->centre.x, town->centre.y, town->radius + TOWN_MARGIN));
        ground_lay(plan, town->draft, NULL);
        ARRAY_FOR_EACH (const Approach, approach, &town->approaches)
            lay_street(town->draft, approach->place, town->centre);
    }
    return true;
}
