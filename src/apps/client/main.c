#include <stdio.h>
#include <stdlib.h>

#include "apps/client/gallery.h"
#include "apps/client/play.h"
#include "apps/client/profile.h"
#include "apps/common/crash_log.h"
#include "apps/common/hosting.h"
#include "base/flags.h"
#include "base/folders.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/text.h"
#include "net/url.h"
#include "platform/window.h"
#include "sdk/network.h"

#define POSTCARD_SECONDS 1.0

// One for each host, so that no shard can leave files that another's players would trust.
static FilePath download_folder(const char *url)
{
    Url parsed = {0};
    url_parse_websocket(url, &parsed, NULL);
    char host[HASH_TEXT_SIZE];
    hash_format(hash_text(parsed.endpoint.host), host);
    FilePath cache = folders_cache();
    return files_path("%s/downloads/%s", cache.text, host);
}

static bool join(const Options *options, const char *url, const char *password, double launched_at,
                 Error *err)
{
    Network *network = network_create(url, err);
    if (!network)
        return false;
    FilePath downloads = download_folder(url);
    PlayerDesc desc = {
        .transport = network_transport(network),
        .clock = clock_system(),
        .name = options->name,
        .password = password && *password ? password : NULL,
        .cache_folder = downloads.text,
        .wants_art = true,
    };
    Player *player = player_create(&desc, err);
    bool played = player && play(options, player, launched_at, err);
    player_destroy(player);
    network_destroy(network);
    return played;
}

static void find_own_shard(const Options *options, const Hosting *hosting, char url[URL_SIZE])
{
    Endpoint endpoint = {.host = "127.0.0.1"};
    if (options->listen)
        endpoint_parse(options->listen, &endpoint, NULL);
    endpoint.port = hosting_port(hosting);
    bool everywhere = text_equal(endpoint.host, "0.0.0.0") || text_equal(endpoint.host, "::");
    if (everywhere)
        TEXT_COPY(endpoint.host, endpoint.host[0] == ':' ? "::1" : "127.0.0.1");
    char address[URL_SIZE];
    endpoint_format(&endpoint, address);
    text_format(url, URL_SIZE, "ws://%s/ws", address);

    if (everywhere)
        log_info("friends join with: felucca --server ws://THIS-MACHINE:%d/ws", endpoint.port);
    else if (options->listen)
        log_info("friends join with: felucca --server %s", url);
}

static bool host_and_join(const Options *options, double launched_at, Error *err)
{
    HostingDesc desc = {
        .folders = options->folders, .listen = options->listen, .owner = options->name};
    Hosting *hosting = hosting_start(&desc, err);
    if (!hosting)
        return false;
    char url[URL_SIZE], secret[PROFILE_SECRET_SIZE];
    find_own_shard(options, hosting, url);
    bool played = profile_secret(secret, err) && join(options, url, secret, launched_at, err);

    Error stop_error;
    bool saved = hosting_stop(hosting, &stop_error);
    if (!saved && !played)
        log_error("%s", stop_error.text);
    else if (!saved)
        *err = stop_error;
    return played && saved;
}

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
    char last_name[NAME_SIZE];
    if (!options.name) {
        profile_last_name(last_name);
        options.name = last_name;
    }
    FilePath postcard;
    bool no_display = !options.headless && !window_display_exists();
    if (no_display && !arrange_postcard(&options, &postcard, err))
        return false;
    if (options.headless && options.screenshot && !options.has_seconds) {
        options.has_seconds = true;
        options.seconds = POSTCARD_SECONDS;
    }
    if (options.joins && (options.folders.world || options.folders.art))
        log_warning("--world and --art are ignored: a shard that you join serves its own");

    bool played = options.joins ? join(&options, options.servers.text, getenv("FELUCCA_PASSWORD"),
                                       launched_at, err)
                                : host_and_join(&options, launched_at, err);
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
    log_error("%s", err.text);
    return EXIT_FAILURE;
}
