// The command line of `felucca`.
#ifndef APPS_CLIENT_OPTIONS_H
#define APPS_CLIENT_OPTIONS_H

#include <stdbool.h>

#include "apps/common/assets.h"
#include "base/flags.h"
#include "client/client.h"

enum {
    OPTIONS_MAX_SETTINGS = 32
};

typedef struct SettingChange {
    char key[2 * KEY_SIZE], value[2 * KEY_SIZE];
} SettingChange;

typedef struct DemoOptions {
    const char *name; // NULL unless it is `felucca demo`
    int64_t seed;
    int64_t attackers, defenders; // in the siege
    double from;                  // seconds into the fight
    bool automatic;
} DemoOptions;

// Whatever keeps the time in place of the system's clock.
typedef struct Director {
    Clock clock;
    bool (*follow_frame)(void *context, bool in_world); // false ends the play
    void *context;
} Director;

// Texts point into argv, and are NULL unless they were given.
typedef struct Options {
    bool joins; // a shard that is not its own
    FlagList servers;
    const char *listen;
    const char *name;
    AssetFolders folders;

    bool headless;
    int width, height;
    bool has_seconds;
    double seconds;
    const char *screenshot, *record, *stats, *trace;
    bool json;
    const char *bot;
    DemoOptions demo;
    Director director; // optional; no flag sets it

    ClientDesc client; // all but its player, clock, bot and settings
    SettingChange settings[OPTIONS_MAX_SETTINGS];
    size_t setting_count;
} Options;

// Returns FLAGS_CONTINUE, or the status to exit with. The options must then stay where they are.
int options_parse(Options *options, int argc, char **argv);

// The player's settings, with what the flags change for this run. The caller destroys them. If the
// file had to be set aside, `notice` says so; otherwise it is empty.
Settings *options_settings(const Options *options, Error *notice);

#endif
