#include "atlas/dungeons/dungeons.h"

#include "base/jobs.h"

typedef struct Works {
    Plan *plan;
    DungeonStyles styles;
} Works;

static void build_one(void *context, size_t index)
{
    const Works *works = context;
    Plan *plan = works->plan;
    Dungeon *dungeon = &plan->dungeons.items[index];
    float height = chart_cell_at(&plan->chart, dungeon->mouth.x, dungeon->mouth.y)->height;
    dungeon->delve =
        delve_create(dungeon, maths_round(height),
                     dungeon_style_find(&works->styles, dungeon->kind->key), plan->catalog);
}

bool dungeons_build_all(Plan *plan, Error *err)
{
    Works works = {.plan = plan};
    bool ok =
        dungeon_styles_load(&works.styles, plan->content_folder, plan->catalog, plan->lore, err);
    if (ok)
        jobs_run(plan->dungeons.count, build_one, &works);
    ARRAY_FREE(&works.styles);
    return ok;
}

void dungeons_stamp(const Plan *plan, Draft *draft)
{
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons)
        if (tile_boxes_overlap(tile_box_around(dungeon->mouth.x, dungeon->mouth.y, dungeon->reach),
                               draft->box))
            delve_stamp(dungeon->delve, draft);
}
