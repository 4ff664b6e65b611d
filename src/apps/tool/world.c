// felucca-tool world: bakes a world into a folder.
#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "atlas/atlas.h"
#include "base/clock.h"
#include "base/flags.h"
#include "base/folders.h"
#include "base/log.h"
#include "base/memory.h"

#define PROGRAM "felucca-tool world"

static void report(const BakedWorld *world, const char *folder, double seconds, bool as_json)
{
    if (as_json) {
        size_t size = 0;
        printf("%s", baked_world_manifest_text(world, &size));
        return;
    }
    const WorldManifest *manifest = baked_world_manifest(world);
    printf("Baked %s into %s in %.1f s: %d tiles a side, %d statics, %d buildings, hash %s\n",
           manifest->name, folder, seconds, manifest->size, manifest->counts.statics,
           manifest->counts.buildings, manifest->hash);
}

int tool_world(int argc, char **argv)
{
    FilePath installed_content = folders_content();
    size_t unreachable = 0;
    AtlasDesc desc = {.content_folder = installed_content.text,
                      .show_progress = true,
                      .unreachable = &unreachable};
    const char *out = NULL;
    int64_t seed = ATLAS_DEFAULT_SEED;
    int64_t size = ATLAS_DEFAULT_SIZE;
    bool as_json = false;
    const Flag flags[] = {
        {"--out", "DIR", "Where to write: a new or empty folder, or a world to replace",
         .text = &out, .required = true},
        {"--seed", "N", "The same seed gives the same world (default 1)", .integer = &seed,
         .max = (double)WORLD_MAX_SEED},
        {"--size", "N", "Tiles a side, 256 to 16384; from 64 if flat (default 4096)",
         .integer = &size, .min = WORLD_MIN_SIZE, .max = WORLD_MAX_SIZE},
        {"--flat", NULL, "An empty meadow that starts at its centre", .present = &desc.flat},
        {"--scenes", "SCRIPT", "A meadow with the scenes of content/dressing/SCRIPT.lua",
         .text = &desc.scenes},
        {"--content", "DIR", "The Lua content to use", .text = &desc.content_folder},
        {"--json", NULL, "Print the world's world.json", .present = &as_json},
    };
    int status =
        flags_parse(&(FlagsDesc){PROGRAM, "Bakes a world.", flags, COUNT_OF(flags)}, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    desc.seed = (uint64_t)seed;
    desc.size = (int32_t)size;
    Error err;
    if (!atlas_check(&desc, &err))
        return flags_refuse(PROGRAM, "%s", err.text);

    double started = clock_monotonic_seconds();
    BakedWorld *world = atlas_bake(&desc, out, &err);
    if (!world)
        return failure_report(&err, as_json);
    if (unreachable > 0)
        log_warning("the world was saved, but %zu of its places cannot be reached; another seed "
                    "may do better",
                    unreachable);
    report(world, out, clock_monotonic_seconds() - started, as_json);
    baked_world_destroy(world);
    return EXIT_SUCCESS;
}
