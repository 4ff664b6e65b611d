// felucca-tool atlas: draws maps of a baked world.
#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "atlas/maps/maps.h"
#include "base/flags.h"
#include "base/folders.h"
#include "base/memory.h"
#include "base/text.h"

// A world keeps only what play needs, so its plan is made again from its seed.
static Plan *plan_again(const WorldManifest *baked, const char *content, Error *err)
{
    if (!baked->overview.side) {
        error_write(err, "a flat world has no atlas");
        return NULL;
    }
    Plan *plan = plan_create(baked->seed, baked->size, content, err);
    if (!plan)
        return NULL;
    Overview fresh = maps_overview(&plan->chart);
    bool same = text_equal(fresh.covers, baked->overview.covers);
    overview_free(&fresh);
    if (same)
        return plan;
    error_write(err, "the world was baked from other content, or by another version; give "
                     "--content or bake it again");
    plan_destroy(plan);
    return NULL;
}

int tool_atlas(int argc, char **argv)
{
    FilePath installed_content = folders_content();
    const char *content = installed_content.text, *folder = NULL, *out = NULL;
    bool as_json = false;
    const Flag flags[] = {
        {"--world", "DIR", "The baked world", .text = &folder, .required = true},
        {"--out", "DIR", "Where to write: a new or empty folder, or an atlas to replace",
         .text = &out, .required = true},
        {"--content", "DIR", "The Lua content that the world was baked from", .text = &content},
        {"--json", NULL, "Print the outcome as JSON", .present = &as_json},
    };
    FlagsDesc desc = {"felucca-tool atlas", "Draws a world's atlas and parchment maps.", flags,
                      COUNT_OF(flags)};
    int status = flags_parse(&desc, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    BakedWorld *world = maps_may_write(out, &err) ? baked_world_open(folder, &err) : NULL;
    Plan *plan = world ? plan_again(baked_world_manifest(world), content, &err) : NULL;
    bool written = plan && maps_write_atlas(plan, world, out, &err);
    if (written && as_json)
        printf("{\"ok\":true,\"provinces\":%zu}\n", plan->provinces.count);
    else if (written)
        printf("Open %s/index.html\n", out);
    plan_destroy(plan);
    baked_world_destroy(world);
    return written ? EXIT_SUCCESS : failure_report(&err, as_json);
}
