// The two bakes: worlds of three sizes, and the art from cold and one script at a time.
#include <stdio.h>
#include <sys/resource.h>

#include "art/art.h"
#include "atlas/atlas.h"
#include "base/clock.h"
#include "base/folders.h"
#include "base/process.h"
#include "base/text.h"
#include "served.h"

static double megabytes_in(const char *folder)
{
    FilePaths names = {0};
    files_list(folder, &names, NULL);
    uint64_t size = 0;
    ARRAY_FOR_EACH (const FilePath, name, &names)
        size += files_size(files_path("%s/%s", folder, name->text).text);
    ARRAY_FREE(&names);
    return (double)size / 1e6;
}

static void print(int32_t size, const char *what, double value, const char *unit,
                  const char *target)
{
    served_print(files_path("world %d: %s", size, what).text, value, unit,
                 size == WORLD_MAX_SIZE ? target : NULL);
}

static void bake_world(const char *folder, int32_t size)
{
    FilePath content = folders_content();
    size_t unreachable = 0;
    AtlasDesc desc = {
        .seed = 1, .size = size, .content_folder = content.text, .unreachable = &unreachable};
    double started = clock_monotonic_seconds(), cpu = clock_cpu_seconds();
    BakedWorld *world = atlas_bake(&desc, folder, NULL);
    ASSERT(world);
    print(size, "time", clock_monotonic_seconds() - started, "s", "40");
    print(size, "CPU", clock_cpu_seconds() - cpu, "s", NULL);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    print(size, "peak memory", (double)usage.ru_maxrss * 1024 / 1e6, "MB", "1500");
    print(size, "on disk", megabytes_in(folder), "MB", "60");
    WorldCounts counts = baked_world_manifest(world)->counts;
    print(size, "statics", counts.statics / 1e6, "million", "at least 13");
    print(size, "buildings", counts.buildings, "", "at least 2500");
    print(size, "unreachable", (double)unreachable, "", "0");
    baked_world_destroy(world);
}

static double time_art(const char *folder, ArtBakeReport *report)
{
    FilePath content = folders_content();
    double started = clock_monotonic_seconds();
    bool baked = art_bake(&(ArtBakeDesc){content.text, folder, .quiet = true}, report, NULL);
    ASSERT(baked);
    return clock_monotonic_seconds() - started;
}

// A script whose record is gone is baked as if it had changed.
static void bake_each_script(const char *folder)
{
    FilePaths records = {0};
    files_list(files_path("%s/records", folder).text, &records, NULL);
    double slowest = 0, sum = 0;
    FilePath slowest_name = {0};
    ARRAY_FOR_EACH (const FilePath, name, &records) {
        files_remove(files_path("%s/records/%s", folder, name->text).text, NULL);
        ArtBakeReport report;
        double seconds = time_art(folder, &report);
        ASSERT(report.baked == 1);
        if (seconds >= 1)
            printf("art: %s takes %.2f s\n", name->text, seconds);
        slowest_name = seconds > slowest ? *name : slowest_name;
        slowest = MAX(slowest, seconds);
        sum += seconds;
    }
    served_print("art: one changed script, mean", sum / (double)records.count, "s", NULL);
    served_print(files_path("art: the slowest, %s", slowest_name.text).text, slowest, "s", "1");
    ARRAY_FREE(&records);
}

static void bake_art(const char *folder)
{
    ArtBakeReport report;
    double cpu = clock_cpu_seconds();
    served_print("art: from cold", time_art(folder, &report), "s", "45");
    served_print("art: CPU", clock_cpu_seconds() - cpu, "s", NULL);
    served_print("art: scripts", (double)report.scripts, "", NULL);
    double index = (double)files_size(files_path("%s/index", folder).text) / 1e6;
    served_print("art: the pack", index + megabytes_in(files_path("%s/chunk", folder).text), "MB",
                 "40");
    bake_each_script(folder);
}

// With an argument, only "world" or "art".
int main(int argc, char **argv)
{
    FilePath scratch;
    bool made = process_make_scratch_folder("bake", &scratch, NULL);
    ASSERT(made);
    bool worlds = argc < 2 || text_equal(argv[1], "world");
    for (int32_t size = WORLD_MAX_SIZE / 4; worlds && size <= WORLD_MAX_SIZE; size *= 2)
        bake_world(files_path("%s/world", scratch.text).text, size);
    if (argc < 2 || text_equal(argv[1], "art"))
        bake_art(files_path("%s/art", scratch.text).text);
    files_remove(scratch.text, NULL);
    return EXIT_SUCCESS;
}
