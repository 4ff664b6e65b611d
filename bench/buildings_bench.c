// What it costs to design a building and stamp it into a draft, over every kind and style.
#include <stdio.h>

#include "atlas/towns/building_lore.h"
#include "base/clock.h"
#include "base/folders.h"
#include "base/log.h"
#include "base/rng.h"
#include "buildings/building.h"
#include "content/content.h"

enum {
    BUILDINGS = 2800,
    SITE_SIDE = BUILDING_MAX_SIDE + 1,
    TARGET_US = 1000,
};

static bool measure(const BuildingLore *lore, Error *err)
{
    Rng rng = rng_seeded(1);
    Draft *draft = draft_create((TileBox){0, 0, SITE_SIDE, SITE_SIDE});
    double started = clock_cpu_seconds();
    bool ok = true;
    for (size_t i = 0; ok && i < BUILDINGS; i++) {
        const BuildingKind *kind = &lore->kinds.items[i % lore->kinds.count];
        BuildingSpec spec = {
            .kind = kind,
            .style = &lore->styles.items[i / lore->kinds.count % lore->styles.count],
            .seed = rng_next(&rng),
        };
        spec.plot.width = rng_range(&rng, kind->min_frontage, kind->max_frontage);
        spec.plot.depth = rng_range(&rng, kind->min_depth, kind->max_depth);
        draft->statics.count = draft->buildings.count = 0;
        ok = building_stamp(lore, &spec, 1, draft, &(BuildingResult){0}, err);
    }
    double each = (clock_cpu_seconds() - started) * 1e6 / BUILDINGS;
    draft_destroy(draft);
    if (ok)
        printf("%-44s %10.3f us\n", "buildings: designing one", each);
    return ok &&
           (each <= TARGET_US || error_set(err, "a building must take at most %d us", TARGET_US));
}

int main(void)
{
    Error err;
    FilePath content = folders_content();
    Catalog *catalog = content_load(content.text, &err);
    BuildingLore *lore = catalog ? building_lore_load(content.text, catalog, &err) : NULL;
    bool ok = lore && measure(lore, &err);
    if (!ok)
        log_error("%s", err.text);
    building_lore_destroy(lore);
    catalog_destroy(catalog);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
