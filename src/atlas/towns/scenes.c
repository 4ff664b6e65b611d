// Finds room in a town for the scenes of content/towns.
#include "atlas/dressing/staging.h"
#include "atlas/towns/works.h"

enum {
    FRESH = 64 // a scene's weight is multiplied by this, and quartered by each showing
};

static bool has_room(const Works *works, TileBox box, unsigned uses)
{
    const Draft *draft = works->site.draft;
    BOX_FOR_EACH (at, box)
        if (!(uses >> works_use(works, at.x, at.y) & 1) ||
            draft_tile(draft, at.x, at.y)->marks & (DRAFT_KEPT_CLEAR | DRAFT_BARE))
            return false;
    TileBox with_way_round = tile_box_grown(box, 1);
    BOX_FOR_EACH (at, with_way_round) {
        Use use = works_use(works, at.x, at.y);
        if (use == USE_WET || use == USE_WALL ||
            draft_tile(draft, at.x, at.y)->marks & DRAFT_OCCUPIED)
            return false;
    }
    return true;
}

// Moves it to the nearest room.
static bool find_room(const Works *works, Staging *staging, Place place, int32_t reach,
                      unsigned uses)
{
    for (int32_t away = 0; away <= reach; away++) {
        TileBox ring = tile_box_around(place.x, place.y, away);
        BOX_FOR_EACH (at, ring) {
            staging_centre(staging, at.x, at.y);
            if (place_distance(at, place) == away && has_room(works, staging->box, uses))
                return true;
        }
    }
    return false;
}

TileBox scenes_set_near(Works *works, TownSpot spot, Place place, int32_t reach, unsigned uses)
{
    Locale locale = locale_of(works->town, works_district(works, place));
    Staging chosen = {0};
    int32_t total = 0, *chosen_showings = NULL;
    ARRAY_FOR_EACH (const TownScene, each, &works->charter->scenes) {
        int32_t *showings = &works->showings[each - works->charter->scenes.items];
        const Scene *scene = &each->scene;
        Staging staging = {.scene = scene, .box = {0, 0, scene->width, scene->depth}};
        if (each->at == spot && *showings < each->most && locale_suits(locale, &each->only) &&
            find_room(works, &staging, place, reach, uses) &&
            staging_wins(&works->rng, scene->weight * (FRESH >> 2 * MIN(*showings, 3)), &total)) {
            chosen = staging;
            chosen_showings = showings;
        }
    }
    if (!chosen_showings)
        return (TileBox){0};
    ++*chosen_showings;
    chosen.seed = rng_next(&works->rng);
    staging_set_out(&chosen, works->site.draft);
    draft_mark(works->site.draft, chosen.box, DRAFT_OCCUPIED);
    return chosen.box;
}
