// What the dungeons of a full-size world add to its bake.
#include "atlas/dungeons/dungeons.h"
#include "base/clock.h"
#include "base/folders.h"
#include "served.h"
#include "world/region_blob.h"

typedef struct Totals {
    size_t pieces, rooms, held, stored, fullest;
} Totals;

static void store_regions(const Dungeon *dungeon, Totals *totals)
{
    TileBox span = region_span(tile_box_around(dungeon->mouth.x, dungeon->mouth.y, dungeon->reach));
    for (int32_t i = 0; i < span.width * span.depth; i++) {
        RegionId id = region_id_at(span.x + i % span.width, span.y + i / span.width);
        Draft *draft = draft_create(region_box(id));
        delve_stamp(dungeon->delve, draft);
        Region *region = draft_cut(draft, id);
        Buffer blob = {0};
        bool stored = region_encode(region, NULL, &blob, NULL);
        ASSERT(stored);
        totals->stored += blob.size;
        totals->fullest = MAX(totals->fullest, region->statics.count);
        buffer_free(&blob);
        region_destroy(region);
        draft_destroy(draft);
    }
}

int main(void)
{
    FilePath content = folders_content();
    Plan *plan = plan_create(1, WORLD_MAX_SIZE, content.text, NULL);
    ASSERT(plan);
    ARRAY_FOR_EACH (Dungeon, dungeon, &plan->dungeons)
        delve_destroy(dungeon->delve);

    double started = clock_cpu_seconds();
    bool built = dungeons_build_all(plan, NULL);
    ASSERT(built);
    double building = clock_cpu_seconds() - started;
    Totals totals = {0};
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons) {
        totals.pieces += dungeon->delve->pieces.count;
        totals.rooms += dungeon->delve->rooms.count;
        totals.held += dungeon->delve->pieces.capacity * sizeof(DelvePiece);
        store_regions(dungeon, &totals);
    }
    served_print("dungeons: how many", (double)plan->dungeons.count, "", NULL);
    served_print("dungeons: rooms", (double)totals.rooms, "", NULL);
    served_print("dungeons: statics", (double)totals.pieces, "", NULL);
    served_print("dungeons: in the fullest region", (double)totals.fullest, "", "40000");
    served_print("dungeons: CPU to build", building, "s", NULL);
    served_print("dungeons: CPU to build and store", clock_cpu_seconds() - started, "s", "4");
    served_print("dungeons: held in memory", (double)totals.held / 1e6, "MB", "300");
    served_print("dungeons: on disk", (double)totals.stored / 1e6, "MB", NULL);
    plan_destroy(plan);
    return EXIT_SUCCESS;
}
