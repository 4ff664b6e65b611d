#include <stdio.h>
#include <stdlib.h>

#include "apps/client/demo.h"
#include "apps/client/front.h"
#include "apps/client/gallery.h"
#include "apps/client/profile.h"
#include "apps/common/crash_log.h"
#include "apps/common/failure.h"
#include "base/flags.h"
#include "base/folders.h"
#include "base/log.h"
#include "base/text.h"
#include "platform/window.h"

#define POSTCARD_SECONDS 1.0

// `program` is as it was typed, since a build that is not installed is not on the path.
static void explain_postcard(const Options *options, const char *program)
{
    fprintf(options->json ? stderr : stdout,
            "Screenshot: %s\n"
            "To play, run this again on a desktop.\n"
            "To host from this machine:  %s-server --listen 0.0.0.0:2593\n"
            "To join it from a desktop:  FELUCCA_PASSWORD=... %s --name NAME --server "
            "ws://THIS-MACHINE:2593/ws\n",
            options->screenshot, program, program);
}

// With nobody to show a window to, the game is played offscreen for a moment and photographed.
static bool arrange_postcard(Options *options, FilePath *path, Error *err)
{
    log_info("there is no display, so the game is drawn offscreen");
    options->headless = true;
    if (options->screenshot)
        return true;
    FilePath data = folders_data();
    *path = files_path("%s/screenshot.png", data.text);
    options->screenshot = path->text;
    return files_make_folder(data.text, err);
}

static bool run(Options options, const char *program, double launched_at, Error *err)
{
    bool skips_menus = options.name || options.bot || options.has_seconds || options.screenshot;
    char last_name[NAME_SIZE];
    if (!options.name) {
        profile_last_name(last_name);
        options.name = last_name;
    }
    FilePath postcard;
    bool no_display = !options.headless && !window_display_exists();
    if (no_display && !arrange_postcard(&options, &postcard, err))
        return false;
    if (options.headless && options.screenshot && !options.has_seconds && !options.demo.name) {
        options.has_seconds = true;
        options.seconds = POSTCARD_SECONDS;
    }
    // The scene behind the menus still uses them.
    if (options.joins && (skips_menus || options.headless) &&
        (options.folders.world || options.folders.art))
        log_warning("--world and --art are ignored: a shard that you join serves its own");

    bool played = options.demo.name
                      ? demo_run(options, launched_at, err)
                      : front_run(&options, skips_menus || options.headless, launched_at, err);
    if (played && no_display)
        explain_postcard(&options, program);
    return played;
}

int main(int argc, char **argv)
{
    double launched_at = clock_monotonic_seconds();
    crash_log_install("felucca");

    if (argc > 1 && text_equal(argv[1], "gallery"))
        return gallery_main(argc - 1, argv + 1);

    Options options;
    int status = options_parse(&options, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    if (run(options, argv[0], launched_at, &err))
        return EXIT_SUCCESS;
    return failure_report(&err, options.json);
}
