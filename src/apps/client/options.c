#include "apps/client/options.h"

#include <string.h>

#include "base/flags.h"
#include "base/folders.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/windows/windows.h"
#include "net/url.h"
#include "proto/names.h"
#include "render/view.h"
#include "trials/siege/battle.h"

#define PROGRAM "felucca"
#define SUMMARY                                                                              \
    "Plays Felucca: on a shard of your own, or on someone else's with --server, where "      \
    "your\npassword comes from $FELUCCA_PASSWORD. `felucca demo cabin` shows a fight,\nand " \
    "`felucca gallery` the art."
#define DEMO_SUMMARY "Plays a scenario, or lets it play itself. Nothing is saved."

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 800,
    MIN_SIDE = 64,
    MAX_SIDE = 8192,
    MAX_SECONDS = 1000000,
};

// The flags that need more reading than the table gives them.
typedef struct RawValues {
    const char *size, *at, *quality, *roofs, *crowns, *sky, *enable, *disable;
    FlagList sets;
    int64_t zoom;
    double hour;
} RawValues;

static int read_flags(Options *o, RawValues *raw, int argc, char **argv)
{
    enum {
        DEMO_FLAGS = 6, // at the start
        SHARD_FLAGS = 6 // at the end
    };
    const Flag flags[] = {
        {"NAME", NULL, "cabin, camp or siege", .text = &o->demo.name, .required = true},
        {"--auto", NULL, "Let it play itself, as it does when headless",
         .present = &o->demo.automatic},
        {"--seed", "N", "Of the dice (1)", .integer = &o->demo.seed, .max = (double)WORLD_MAX_SEED},
        {"--attackers", "N", "In the siege (40)", .integer = &o->demo.attackers,
         .min = BATTLE_LEAST_HOST, .max = BATTLE_GREATEST_HOST},
        {"--defenders", "N", "Likewise (24)", .integer = &o->demo.defenders,
         .min = BATTLE_LEAST_HOST, .max = BATTLE_GREATEST_HOST},
        {"--from", "S", "Begin this far into the fight", .number = &o->demo.from,
         .max = MAX_SECONDS},

        {"--art", "DIR", "A baked art pack for your own shard", .text = &o->folders.art},
        {"--size", "WxH", "Of the window (1280x800)", .text = &raw->size},
        {"--zoom", "Z", "Pixels to a texel", .integer = &raw->zoom, .min = VIEW_MIN_ZOOM,
         .max = VIEW_MAX_ZOOM},
        {"--set", "KEY=VALUE", "A setting for this run, such as scale=150 or key.pack=B",
         .list = &raw->sets},
        {"--open", "WINDOWS", "Windows to open, such as pack,stats", .text = &o->client.windows},
        {"--quality", "LEVEL", "low, medium or high", .text = &raw->quality},
        {"--enable", "EFFECTS", "Effects to turn on, such as bloom,clouds", .text = &raw->enable},
        {"--disable", "EFFECTS", "Effects to turn off", .text = &raw->disable},
        {"--roofs", "MODE", "auto, hidden or ground-floor", .text = &raw->roofs},
        {"--crowns", "MODE", "Of trees: auto, hidden or shown", .text = &raw->crowns},
        {"--sky", "WEATHER", "auto, fair, rain, snow or fog", .text = &raw->sky},
        {"--hour", "H", "Show this hour instead of the shard's", .present = &o->client.has_hour,
         .number = &raw->hour, .min = 0, .max = 24},
        {"--no-hud", NULL, "Draw the world alone", .present = &o->client.no_hud},
        {"--freeze-time", NULL, "Hold the picture still, without creatures or other players",
         .present = &o->client.freeze_time},
        {"--headless", NULL, "Draw offscreen; needs no display", .present = &o->headless},
        {"--seconds", "S", "Quit after this long in the world", .present = &o->has_seconds,
         .number = &o->seconds, .min = 0, .max = MAX_SECONDS},
        {"--screenshot", "F.png", "Save the last frame", .text = &o->screenshot},
        {"--record", "F.mp4", "Save a film, through ffmpeg", .text = &o->record},
        {"--stats", "F.json", "Save frame times, steps and corrections", .text = &o->stats},
        {"--trace", "F.jsonl", "Save the link and where everyone is, each frame",
         .text = &o->trace},
        {"--json", NULL, "Print those figures too", .present = &o->json},

        {"--server", "URL", "Join ws://HOST:PORT/ws or wss://...; repeat it for more gateways",
         .present = &o->joins, .list = &o->servers},
        {"--listen", "HOST:PORT", "Open your own shard to friends", .text = &o->listen},
        {"--name", "NAME", "Skip the menus and play this character, made if it is new",
         .text = &o->name},
        {"--world", "DIR", "A baked world for your own shard", .text = &o->folders.world},
        {"--at", "X,Y", "Go there if a game master, else look there", .text = &raw->at},
        {"--bot", "KIND", "Let a bot play: adventurer, wander, circle or square", .text = &o->bot},
    };
    if (argc > 1 && text_equal(argv[1], "demo"))
        return flags_parse(
            &(FlagsDesc){PROGRAM " demo", DEMO_SUMMARY, flags, COUNT_OF(flags) - SHARD_FLAGS},
            argc - 1, argv + 1);
    return flags_parse(
        &(FlagsDesc){PROGRAM, SUMMARY, flags + DEMO_FLAGS, COUNT_OF(flags) - DEMO_FLAGS}, argc,
        argv);
}

static bool add_setting(Options *options, const char *name, size_t name_size, const char *value,
                        Error *err)
{
    if (options->setting_count == OPTIONS_MAX_SETTINGS)
        return error_set(err, "at most %d settings can be given", OPTIONS_MAX_SETTINGS);
    SettingChange *change = &options->settings[options->setting_count++];
    TEXT_FORMAT(change->key, "%.*s", (int)name_size, name);
    TEXT_COPY(change->value, value);
    Settings *trial = settings_create();
    bool valid = settings_override(trial, change->key, change->value, err);
    settings_destroy(trial);
    return valid;
}

// Gives each of a comma-separated list of settings the value. Either may be NULL, for none.
static bool add_settings(Options *options, const char *names, const char *value, Error *err)
{
    while (names && value && *names) {
        size_t size = strcspn(names, ",");
        if (!add_setting(options, names, size, value, err))
            return false;
        names += size + (names[size] == ',');
    }
    return true;
}

// KEY=VALUE pairs parted by commas. A comma that begins a value is the key of that name.
static bool add_pairs(Options *options, const char *pairs, Error *err)
{
    while (*pairs) {
        size_t key_size = strcspn(pairs, "=,");
        if (pairs[key_size] != '=')
            return error_set(err, "--set takes KEY=VALUE, not \"%.*s\"", (int)key_size, pairs);
        const char *start = pairs + key_size + 1;
        size_t size = start[0] == ',' && (!start[1] || start[1] == ',') ? 1 : strcspn(start, ",");
        char value[sizeof options->settings->value];
        TEXT_FORMAT(value, "%.*s", (int)size, start);
        if (!add_setting(options, pairs, key_size, value, err))
            return false;
        pairs = start + size + (start[size] == ',');
    }
    return true;
}

static bool check_windows(const char *keys, Error *err)
{
    for (; keys && *keys; keys += *keys == ',') {
        char key[KEY_SIZE];
        TEXT_FORMAT(key, "%.*s", (int)strcspn(keys, ","), keys);
        keys += strcspn(keys, ",");
        if (!windows_find(key))
            return error_set(err, "--open: there is no window called \"%s\"", key);
    }
    return true;
}

static bool read_picture(Options *options, const RawValues *raw, Error *err)
{
    ClientDesc *client = &options->client;
    client->zoom = (int)raw->zoom;
    client->hour = (float)raw->hour;
    client->has_start = raw->at != NULL;
    if (raw->size &&
        !text_parse_pair(raw->size, 'x', MIN_SIDE, MAX_SIDE, &options->width, &options->height))
        return error_set(err, "--size takes WIDTHxHEIGHT, each from %d to %d, not \"%s\"", MIN_SIDE,
                         MAX_SIDE, raw->size);
    if (raw->at &&
        !text_parse_pair(raw->at, ',', 0, WORLD_MAX_SIZE - 1, &client->start.x, &client->start.y))
        return error_set(err, "--at takes the X,Y of a tile, not \"%s\"", raw->at);
    return add_settings(options, "quality", raw->quality, err) &&
           add_settings(options, "roofs", raw->roofs, err) &&
           add_settings(options, "crowns", raw->crowns, err) &&
           add_settings(options, "sky", raw->sky, err) &&
           add_settings(options, raw->enable, "on", err) &&
           add_settings(options, raw->disable, "off", err) &&
           add_pairs(options, raw->sets.text, err) && check_windows(client->windows, err);
}

static bool check_play(const Options *options, Error *err)
{
    Urls urls = {0};
    Endpoint endpoint;
    if (options->joins && options->listen)
        return error_set(err, "--listen hosts a shard and --server joins one: choose either");
    if (options->joins && !url_parse_websockets(options->servers.text, &urls, err))
        return error_prefix(err, "--server");
    ARRAY_FREE(&urls);
    if (options->listen && !endpoint_parse(options->listen, &endpoint, err))
        return error_prefix(err, "--listen");
    if (options->name && !proto_check_character_name(options->name, err))
        return error_prefix(err, "--name");
    Bot *bot = options->bot ? bot_create(options->bot, 0, err) : NULL;
    bool bot_is_known = !options->bot || bot;
    bot_destroy(bot);
    return bot_is_known;
}

int options_parse(Options *options, int argc, char **argv)
{
    *options = (Options){.width = DEFAULT_WIDTH,
                         .height = DEFAULT_HEIGHT,
                         .demo = {.seed = 1, BATTLE_USUAL_ATTACKERS, BATTLE_USUAL_DEFENDERS}};
    RawValues raw = {0};
    int status = read_flags(options, &raw, argc, argv);
    Error err;
    if (status == FLAGS_CONTINUE &&
        (!read_picture(options, &raw, &err) || !check_play(options, &err)))
        return flags_refuse(PROGRAM, "%s", err.text);
    return status;
}

Settings *options_settings(const Options *options, Error *notice)
{
    Settings *settings = settings_create();
    FilePath folder = folders_settings(), path = files_path("%s/settings.json", folder.text);
    *notice = (Error){0};
    // A frozen picture is the same for everyone.
    if (!options->client.freeze_time && !settings_load(settings, path.text, notice))
        log_warning("%s", notice->text);
    if (options->headless || options->bot || options->demo.name)
        settings->path = (FilePath){0};
    for (size_t i = 0; i < options->setting_count; i++)
        settings_override(settings, options->settings[i].key, options->settings[i].value, NULL);
    return settings;
}
