// Walks a camera through the default world and times the renderer's frames, with regions
// streaming in as they do in play. No server runs.
#include <GLES3/gl3.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

#include "apps/common/assets.h"
#include "base/clock.h"
#include "base/flags.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "pack/folder.h"
#include "platform/capture.h"
#include "platform/offscreen.h"
#include "render/renderer.h"
#include "world/draft.h"

enum {
    FRAMES_PER_SECOND = 30, // of the walk, however fast it is drawn
    RUN_TILES_PER_SECOND = 4,
    CROWD = 200,
    CROWD_SPREAD = 9, // tiles from the walker
    ZOOM = 2,
    SECONDS_PER_HOUR = 300,
};

enum {
    WALL_ROW = PHASE_COUNT,
    CPU_ROW,
    ROW_COUNT
};

typedef enum Setting {
    MEADOW,
    FOREST,
    VILLAGE,
    LAMP_FIELD,
    SETTING_COUNT
} Setting;

typedef struct Scene {
    const char *name;
    Setting setting;
    float hour;
    int figures;
} Scene;

static const Scene scenes[] = {
    {"meadow", MEADOW, 12, 1},           {"forest", FOREST, 12, 1},
    {"village-day", VILLAGE, 12, 1},     {"village-night", VILLAGE, 23, 1},
    {"sunset", FOREST, 17, 1},           {"lamp-field", LAMP_FIELD, 23, 1},
    {"200-figures", VILLAGE, 12, CROWD},
};

typedef struct Bench {
    int64_t width, height, frames;
    const char *only_scene, *only_quality, *pictures, *phases;
    bool overlap;
    Pack *pack;
    BakedWorld *world;
    Place middles[SETTING_COUNT]; // of each walk
} Bench;

// One scene being walked.
typedef struct Walk {
    const Bench *bench;
    const Scene *scene;
    WorldMap *map;
    Renderer *renderer;
    Actor actors[CROWD];
    RenderFrame frame;
    GLsync last_frame; // NULL unless the driver may still be drawing it
} Walk;

static bool is_tree(const Bench *bench, const Static *fixture)
{
    const Sprite *sprite = pack_find_sprite(bench->pack, fixture->kind->key);
    return sprite && sprite->has_bare;
}

// The forest is the region with the most trees, and the meadow the grassy one with the fewest.
static bool find_settings(Bench *bench, Error *err)
{
    const WorldManifest *manifest = baked_world_manifest(bench->world);
    int side = manifest->size / REGION_TILES;
    int most_trees = -1;
    int most_open = INT32_MIN;
    for (int i = 0; i < side * side; i++) {
        Region *region = baked_world_region(bench->world, region_id_at(i % side, i / side), err);
        if (!region)
            return false;
        int trees = 0;
        int grass = 0;
        ARRAY_FOR_EACH (const Static, fixture, &region->statics)
            trees += is_tree(bench, fixture);
        for (int tile = 0; tile < REGION_TILE_COUNT; tile++)
            grass += region->terrain[tile] == TERRAIN_GRASS;
        Place middle = {region->origin.x + REGION_TILES / 2, region->origin.y + REGION_TILES / 2,
                        0};
        if (trees > most_trees) {
            most_trees = trees;
            bench->middles[FOREST] = middle;
        }
        if (grass - trees * REGION_TILES > most_open) {
            most_open = grass - trees * REGION_TILES;
            bench->middles[MEADOW] = bench->middles[LAMP_FIELD] = middle;
        }
        region_destroy(region);
    }
    bench->middles[VILLAGE] = manifest->start;
    return true;
}

// Replaces the meadow's region with one that has a lamp post on every fourth tile, so that
// about 250 light a view of 1280 by 800.
static void plant_lamps(Walk *walk)
{
    Place middle = walk->bench->middles[LAMP_FIELD];
    RegionId id = region_id_of(middle);
    Draft *draft = draft_create(region_box(id));
    draft_level(draft, draft->box, world_tile_height(walk->map, middle.x, middle.y), 0);
    for (int y = 0; y < REGION_TILES; y += 2) {
        for (int x = 0; x < REGION_TILES; x += 2) {
            Place place = {draft->box.x + x, draft->box.y + y, 0};
            draft_put(draft, &(StaticKind){.key = "lamp_post"}, place);
        }
    }
    world_map_add(walk->map, draft_cut(draft, id));
    draft_destroy(draft);
}

static void pose(const Walk *walk, Actor *actor, const char *clip, double metres)
{
    actor->clip = figure_find_clip(actor->figure, &actor->look, clip);
    actor->frame =
        figure_frame_at_distance(&actor->figure->clips[actor->clip], &actor->look, metres);
    actor->position = view_standing_point(walk->map, actor->position.x, actor->position.y, 0);
}

// Each of the crowd walks a ring of its own around a point that keeps up with the walker.
static void move_actors(Walk *walk, double x, double y, double seconds)
{
    const double ring = 1.5;
    const double pace = 1.6; // tiles a second
    walk->actors[0].position = (WorldPoint){x, y, 0};
    walk->actors[0].facing = DIRECTION_E;
    pose(walk, &walk->actors[0], "run", seconds * RUN_TILES_PER_SECOND);
    Rng rng = rng_seeded(1);
    for (int i = 1; i < walk->scene->figures; i++) {
        double right = (double)rng_float(&rng, -CROWD_SPREAD, CROWD_SPREAD);
        double down = (double)rng_float(&rng, -CROWD_SPREAD, CROWD_SPREAD) * 0.6;
        double angle = (double)rng_float(&rng, 0, 2 * MATHS_PI) + seconds * pace / ring;
        Actor *actor = &walk->actors[i];
        actor->position = (WorldPoint){x + down + right + ring * cos(angle),
                                       y + down - right + ring * sin(angle), 0};
        actor->facing = direction_turned(DIRECTION_S, (int)lround(angle * 4 / (double)MATHS_PI));
        pose(walk, actor, "walk", angle * ring);
    }
}

static bool dress_actors(Walk *walk, Error *err)
{
    static const char *const species[] = {"person", "person", "grey_wolf", "person", "deer"};
    static const char *const outfit[] = {"tunic",     "trousers",      "boots",
                                         "longsword", "wooden_shield", "cloak"};
    for (size_t i = 0; i < CROWD; i++) {
        const char *key = species[i % COUNT_OF(species)];
        const Figure *figure = renderer_figure(walk->renderer, key);
        if (!figure)
            return error_set(err, "the art has no %s", key);
        walk->actors[i] = (Actor){.id = i + 1, .figure = figure, .revealed = true};
        walk->actors[i].look = figure_look(figure, i, outfit, COUNT_OF(outfit) - i % 4);
    }
    return true;
}

// A game prepares each frame while the GPU draws the last. Without --overlap they take turns.
static void wait_for_driver(Walk *walk)
{
    GLsync last = walk->last_frame;
    walk->last_frame = NULL;
    if (walk->bench->overlap && !walk->frame.exhaustive) {
        walk->last_frame = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glFlush();
    } else {
        glFinish();
    }
    if (last)
        glClientWaitSync(last, 0, UINT64_MAX);
    glDeleteSync(last);
}

static bool draw(Walk *walk, int64_t number, Error *err)
{
    const Bench *bench = walk->bench;
    Place middle = bench->middles[walk->scene->setting];
    double seconds = (double)number / FRAMES_PER_SECOND;
    double x =
        middle.x + (seconds - (double)bench->frames / 2 / FRAMES_PER_SECOND) * RUN_TILES_PER_SECOND;
    RenderFrame *frame = &walk->frame;
    frame->view.focus.x = x;
    frame->view.focus.y = middle.y + 0.5;
    if (!baked_world_load(bench->world, view_needed_tiles(&frame->view), walk->map, err))
        return false;
    if (number == 0 && walk->scene->setting == LAMP_FIELD)
        plant_lamps(walk);
    move_actors(walk, x, middle.y + 0.5, seconds);
    frame->view.focus = frame->viewer = walk->actors[0].position;
    frame->hour = walk->scene->hour + (float)seconds / SECONDS_PER_HOUR;
    frame->seconds = seconds;
    frame->exhaustive = number == 0;
    renderer_draw(walk->renderer, frame);
    wait_for_driver(walk);
    return true;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double *sorted(double *times, size_t count)
{
    qsort(times, count, sizeof *times, compare_times);
    return times;
}

static double p99_of(const double *sorted_times, size_t count)
{
    return sorted_times[(count - 1) * 99 / 100];
}

static double mean_of(const double *times, size_t count)
{
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += times[i];
    return total / (double)count;
}

// `times` has a row of `count` for each phase, then for the wall's and the CPU's clock.
static void report(const Walk *walk, const char *quality, double *times, size_t count)
{
    const double *wall = sorted(&times[WALL_ROW * count], count);
    const double *cpu = sorted(&times[CPU_ROW * count], count);
    printf("%-14s %-7s %7.0f %8.2f %8.2f %8.2f %8.2f\n", walk->scene->name, quality,
           1000 / mean_of(wall, count), wall[count / 2], p99_of(wall, count), cpu[count / 2],
           p99_of(cpu, count));
    for (size_t phase = 0; walk->bench->phases && phase < PHASE_COUNT; phase++) {
        const double *row = sorted(&times[phase * count], count);
        printf("  %-12s mean %5.2f %28.2f %8.2f\n", render_phase_name((RenderPhase)phase),
               mean_of(row, count), row[count / 2], p99_of(row, count));
    }
    fflush(stdout);
}

static bool time_walk(Walk *walk, const char *quality, Error *err)
{
    size_t count = (size_t)walk->bench->frames;
    double *times = MEMORY_NEW_ARRAY(double, count *ROW_COUNT);
    const char *phases = walk->bench->phases;
    bool by_cpu = phases && text_equal(phases, "cpu");
    RenderProfile profile = {.clock = by_cpu ? clock_cpu_seconds : clock_monotonic_seconds};
    walk->frame.profile = phases ? &profile : NULL;
    bool ok = draw(walk, 0, err);
    for (size_t i = 0; ok && i < count; i++) {
        double started = clock_monotonic_seconds();
        double cpu_started = clock_cpu_seconds();
        ok = draw(walk, (int64_t)i + 1, err);
        times[WALL_ROW * count + i] = (clock_monotonic_seconds() - started) * 1000;
        times[CPU_ROW * count + i] = (clock_cpu_seconds() - cpu_started) * 1000;
        for (size_t phase = 0; phase < PHASE_COUNT; phase++)
            times[phase * count + i] = profile.seconds[phase] * 1000;
    }
    walk->frame.profile = NULL;
    if (ok)
        report(walk, quality, times, count);
    free(times);
    return ok;
}

static bool run_scene(const Bench *bench, const Scene *scene, const char *quality, Error *err)
{
    Walk *walk = MEMORY_NEW(Walk);
    *walk = (Walk){.bench = bench, .scene = scene, .map = world_map_create()};
    walk->frame = (RenderFrame){
        .view = {.width = (int)bench->width, .height = (int)bench->height, .zoom = ZOOM},
        .has_viewer = true,
        .actors = walk->actors,
        .actor_count = (size_t)scene->figures,
    };
    walk->renderer = renderer_create(bench->pack, walk->map, err);
    bool ok = walk->renderer &&
              render_settings_set(&walk->frame.settings, "quality", quality, err) &&
              dress_actors(walk, err) && time_walk(walk, quality, err);
    if (ok && bench->pictures) {
        FilePath path = files_path("%s/%s-%s.png", bench->pictures, scene->name, quality);
        ok = capture_save_png(path.text, (int)bench->width, (int)bench->height, err);
    }
    glDeleteSync(walk->last_frame);
    renderer_destroy(walk->renderer);
    world_map_destroy(walk->map);
    free(walk);
    return ok;
}

static bool run_all(const Bench *bench, Error *err)
{
    static const char *const qualities[] = {"medium", "high"};
    printf("Frames of %dx%d at zoom %d on %s; times in ms\n", (int)bench->width, (int)bench->height,
           ZOOM, (const char *)glGetString(GL_RENDERER));
    printf("%-14s %-7s %7s %8s %8s %8s %8s\n", "scene", "quality", "fps", "p50", "p99", "cpu p50",
           "cpu p99");
    for (size_t q = 0; q < (bench->only_quality ? 1 : COUNT_OF(qualities)); q++) {
        for (size_t i = 0; i < COUNT_OF(scenes); i++) {
            if ((!bench->only_scene || text_equal(bench->only_scene, scenes[i].name)) &&
                !run_scene(bench, &scenes[i],
                           bench->only_quality ? bench->only_quality : qualities[q], err))
                return false;
        }
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("Peak memory: %ld MB\n", usage.ru_maxrss / 1024);
    return true;
}

int main(int argc, char **argv)
{
    Bench bench = {.width = 1280, .height = 800, .frames = 300};
    AssetFolders folders = {0};
    const Flag flags[] = {
        {"--width", "N", "In pixels", .integer = &bench.width, .min = 64, .max = 8192},
        {"--height", "N", "In pixels", .integer = &bench.height, .min = 64, .max = 8192},
        {"--frames", "N", "Of each walk", .integer = &bench.frames, .min = 2, .max = 3000},
        {"--scene", "NAME", "Only this one", .text = &bench.only_scene},
        {"--quality", "NAME", "Only this preset", .text = &bench.only_quality},
        {"--phases", "CLOCK", "Also each phase, by cpu or wall time", .text = &bench.phases},
        {"--overlap", NULL, "Prepare a frame while the last is drawn", .present = &bench.overlap},
        {"--pictures", "DIR", "Where to save each walk's last frame", .text = &bench.pictures},
        {"--world", "DIR", "A baked world", .text = &folders.world},
        {"--art", "DIR", "A baked art pack", .text = &folders.art},
    };
    FlagsDesc desc = {"frame_bench", "Times the renderer.", flags, COUNT_OF(flags)};
    int status = flags_parse(&desc, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    if (bench.phases && !text_equal(bench.phases, "cpu") && !text_equal(bench.phases, "wall"))
        return flags_refuse("frame_bench", "--phases takes cpu or wall");

    Error err;
    FilePath art;
    bench.pack = assets_prepare_art(&folders, &art, &err) ? pack_load_folder(art.text, &err) : NULL;
    bench.world = bench.pack ? assets_open_world(&folders, &err) : NULL;
    Offscreen *offscreen =
        bench.world ? offscreen_create((int)bench.width, (int)bench.height, &err) : NULL;
    bool ok = offscreen && find_settings(&bench, &err) && run_all(&bench, &err);
    if (!ok)
        fprintf(stderr, "frame_bench: %s\n", err.text);
    offscreen_destroy(offscreen);
    baked_world_destroy(bench.world);
    pack_close(bench.pack);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
