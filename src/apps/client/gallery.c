#include "apps/client/gallery.h"

#include <stdio.h>
#include <string.h>

#include "apps/client/rebaker.h"
#include "apps/common/assets.h"
#include "base/clock.h"
#include "base/flags.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/gallery/viewer.h"
#include "pack/folder.h"
#include "platform/capture.h"
#include "platform/window.h"
#include "render/view.h"

#define PROGRAM "felucca gallery"

enum {
    MIN_SIDE = 64, // pixels
    MAX_SIDE = 8192,
};

typedef struct Options {
    AssetFolders folders;
    const char *group, *at, *size, *settings, *screenshot;
    int64_t zoom, level;
    double hour, seconds;
    bool alone;
    int width, height;
} Options;

typedef struct Gallery {
    const Options *options;
    Pack *pack;
    Rebaker *rebaker; // unless the pack was given, or one picture is all
    Viewer *viewer;
    double started, last;
    bool failed;
    Error err;
} Gallery;

// Reads "A<separator>B".
static bool parse_pair(const char *text, char separator, double min, double max, double pair[2])
{
    char copy[KEY_SIZE];
    char *second = TEXT_COPY(copy, text) ? strchr(copy, separator) : NULL;
    if (!second)
        return false;
    *second++ = '\0';
    return text_parse_double(copy, min, max, &pair[0]) &&
           text_parse_double(second, min, max, &pair[1]);
}

static int parse_options(Options *options, int argc, char **argv)
{
    *options = (Options){.size = "1280x800", .zoom = 2, .hour = 12};
    const Flag flags[] = {
        {"--group", "NAME", "The group of the art to show", .text = &options->group},
        {"--at", "X,Y|PLACE", "Show the world instead: a tile, a place's name or kind, or start",
         .text = &options->at},
        {"--level", "N", "The storey to stand on; dungeons are below 0", .integer = &options->level,
         .min = PLACE_MIN_LEVEL, .max = PLACE_MAX_LEVEL},
        {"--alone", NULL, "Put no person there", .present = &options->alone},
        {"--hour", "H", "The time of day", .number = &options->hour, .max = 24},
        {"--seconds", "S", "How long wind and water have run", .number = &options->seconds,
         .max = 1e9},
        {"--size", "WxH", "In pixels", .text = &options->size},
        {"--zoom", "Z", "Pixels to a texel", .integer = &options->zoom, .min = VIEW_MIN_ZOOM,
         .max = VIEW_MAX_ZOOM},
        {"--set", "NAME=VALUE,...", "Picture settings, such as quality=low,roofs=hidden",
         .text = &options->settings},
        {"--screenshot", "F.png", "Write one picture and exit; needs no display",
         .text = &options->screenshot},
        {"--world", "DIR", "A baked world", .text = &options->folders.world},
        {"--art", "DIR", "A baked art pack", .text = &options->folders.art},
        {"--content", "DIR", "What to bake them from otherwise", .text = &options->folders.content},
    };
    const char *summary = "Shows the art or a world. Arrows pan, the wheel zooms, Q and E turn the "
                          "clock,\nTab shows the next group and H hides roofs.";
    int status = flags_parse(&(FlagsDesc){PROGRAM, summary, flags, COUNT_OF(flags)}, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    double size[2];
    if (!parse_pair(options->size, 'x', MIN_SIDE, MAX_SIDE, size))
        return flags_refuse(PROGRAM, "--size takes WxH, each from %d to %d", MIN_SIDE, MAX_SIDE);
    if (options->group && (options->at || options->folders.world))
        return flags_refuse(PROGRAM, "--group shows the art, so it cannot go with --at or --world");
    options->width = (int)size[0];
    options->height = (int)size[1];
    return FLAGS_CONTINUE;
}

static bool find_spot(const WorldManifest *manifest, const char *at, double tile[2], Error *err)
{
    tile[0] = manifest->start.x;
    tile[1] = manifest->start.y;
    if (!at || text_equal(at, "start") || parse_pair(at, ',', 0, manifest->size - 1, tile))
        return true;
    ARRAY_FOR_EACH (const Landmark, place, &manifest->places) {
        if (text_equal_ignoring_case(place->name, at) || text_equal(place->kind, at)) {
            tile[0] = place->x;
            tile[1] = place->y;
            return true;
        }
    }
    return error_set(err, "\"%.60s\" is neither a tile from 0,0 to %d,%d nor a place in world.json",
                     at, manifest->size - 1, manifest->size - 1);
}

static void take_up_saved_scripts(Gallery *gallery, double now)
{
    Pack *pack = gallery->rebaker ? rebaker_poll(gallery->rebaker, now) : NULL;
    if (!pack)
        return;
    Error err;
    if (viewer_set_pack(gallery->viewer, pack, &err)) {
        log_info("showing the art as it was saved");
        pack_close(gallery->pack);
        gallery->pack = pack;
    } else {
        log_error("%s", err.text);
        pack_close(pack);
    }
}

static bool draw_frame(void *context, const Input *input)
{
    Gallery *gallery = context;
    const Options *options = gallery->options;
    double now = options->screenshot ? gallery->started : clock_monotonic_seconds();
    take_up_saved_scripts(gallery, now);
    bool open = viewer_handle_input(gallery->viewer, input, now - gallery->last);
    gallery->last = now;
    gallery->failed = !viewer_draw(gallery->viewer, input->width, input->height,
                                   options->seconds + (now - gallery->started),
                                   options->screenshot != NULL, &gallery->err);
    if (options->screenshot && !gallery->failed) {
        gallery->failed =
            !capture_save_png(options->screenshot, input->width, input->height, &gallery->err);
    }
    return open && !gallery->failed && !options->screenshot;
}

static bool show(Gallery *gallery, ViewerDesc *desc)
{
    const Options *options = gallery->options;
    if (desc->world) {
        double tile[2];
        if (!find_spot(baked_world_manifest(desc->world), options->at, tile, &gallery->err))
            return false;
        desc->x = tile[0] + 0.5;
        desc->y = tile[1] + 0.5;
        desc->level = (int)options->level;
        desc->visitor = !options->alone;
    }
    if (!options->screenshot && !window_display_exists())
        return error_set(&gallery->err, "there is no display; use --screenshot F.png");
    WindowDesc window_desc = {"Felucca gallery", options->width, options->height,
                              .headless = options->screenshot != NULL};
    Window *window = window_open(&window_desc, &gallery->err);
    gallery->viewer = window ? viewer_create(desc, &gallery->err) : NULL;
    gallery->failed = !gallery->viewer;
    if (gallery->viewer) {
        gallery->started = gallery->last = clock_monotonic_seconds();
        if (gallery->rebaker)
            log_info("save an art script to see it change");
        window_run(window, draw_frame, gallery);
    }
    viewer_destroy(gallery->viewer);
    window_close(window);
    return !gallery->failed;
}

int gallery_main(int argc, char **argv)
{
    Options options;
    int status = parse_options(&options, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Gallery gallery = {.options = &options};
    Error *err = &gallery.err;
    bool wants_world = options.at || options.folders.world;
    FilePath art;
    Pack *pack =
        assets_prepare_art(&options.folders, &art, err) ? pack_load_folder(art.text, err) : NULL;
    BakedWorld *world = pack && wants_world ? assets_open_world(&options.folders, err) : NULL;
    ViewerDesc desc = {
        .pack = pack,
        .world = world,
        .group = options.group,
        .width = options.width,
        .zoom = (int)options.zoom,
        .hour = (float)options.hour,
        .settings = options.settings,
    };
    gallery.pack = pack;
    if (pack && !options.folders.art && !options.screenshot)
        gallery.rebaker = rebaker_create(assets_content_folder(&options.folders).text, art.text);
    bool ok = pack && (world || !wants_world) && show(&gallery, &desc);
    if (!ok)
        fprintf(stderr, PROGRAM ": %s\n", err->text);
    baked_world_destroy(world);
    rebaker_destroy(gallery.rebaker);
    pack_close(gallery.pack);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
