#include "apps/client/play.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "apps/client/profile.h"
#include "apps/client/sound.h"
#include "apps/client/stats.h"
#include "apps/client/trace.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/log.h"
#include "platform/capture.h"
#include "platform/window.h"

// In seconds.
#define SCREENSHOT_PATIENCE 5.0 // for the last frame to have everything in it
#define FAREWELL_PATIENCE 2.0   // for the last commands to be answered

enum {
    FAREWELL_POLL_MS = 5
};

typedef struct Play {
    const Options *options;
    Player *player;
    Client *client;
    const Console *console;
    bool from_door, quit, over;
    Recording *recording;
    FILE *trace;
    Stats stats;
    Clock clock;
    bool entered;
    double entered_at;
    bool failed;
    Error *err;
} Play;

static void enter_world(Play *play, const Input *input)
{
    const Options *options = play->options;
    const ProtoEntity *self = player_self(play->player);
    play->entered = true;
    play->entered_at = (double)clock_now_ms(play->clock) / 1000;
    play->stats.start_seconds = clock_monotonic_seconds() - play->console->launched_at;
    log_info("%s is in the world at %d,%d", self->name, self->x, self->y);
    bool own_choice = !options->bot && !options->demo.name;
    if (own_choice)
        profile_remember(PROFILE_NAME, self->name);
    if (own_choice && !options->joins)
        profile_add_character(self->name);
    if (options->record) {
        play->recording = recording_start(options->record, input->width, input->height,
                                          play->console->sound.source, play->err);
        play->failed = !play->recording;
    }
    if (options->trace && !(play->trace = fopen(options->trace, "w")))
        play->failed =
            !error_set(play->err, "cannot write %s: %s", options->trace, strerror(errno));
}

static void note_frame(Play *play, double began_at)
{
    if (play->options->stats || play->options->json) {
        window_finish_drawing();
        ARRAY_PUSH(&play->stats.frame_ms, (float)(clock_monotonic_seconds() - began_at) * 1000);
    }
    if (play->trace)
        trace_write_frame(play->trace, play->player, client_stage(play->client));
    if (play->recording && !recording_add_frame(play->recording, play->stats.seconds, play->err))
        play->failed = true;
}

static bool on_frame(void *context, const Input *input)
{
    Play *play = context;
    const Options *options = play->options;
    double began_at = clock_monotonic_seconds();
    play->stats.seconds =
        play->entered ? (double)clock_now_ms(play->clock) / 1000 - play->entered_at : 0;
    double overtime = play->stats.seconds - options->seconds;
    bool time_is_up = play->entered && (play->over || (options->has_seconds && overtime >= 0));
    bool posing = time_is_up && options->screenshot;

    ClientPhase phase = client_frame(play->client, input, posing || play->recording);
    if (phase == CLIENT_FAILED) // someone who is watching gets to read why
        return play->entered && !options->headless && !options->has_seconds && !play->from_door;
    if (phase == CLIENT_LOGGED_OUT)
        return false;
    if (phase == CLIENT_PLAYING && !play->entered)
        enter_world(play, input);
    else if (play->entered && !posing)
        note_frame(play, began_at);

    const Director *director = &options->director;
    if (director->follow_frame)
        play->over = !director->follow_frame(director->context, play->entered);

    bool waiting = posing && !client_is_complete(play->client) && overtime < SCREENSHOT_PATIENCE;
    if (!play->failed && phase != CLIENT_QUIT && (!time_is_up || waiting))
        return true;
    play->quit = true;
    if (!play->failed && options->screenshot)
        play->failed =
            !capture_save_png(options->screenshot, input->width, input->height, play->err);
    return false;
}

// Lets the steps and moves that were shown be answered, then takes the body out of the world.
static void say_farewell(Player *player)
{
    double give_up_at = clock_monotonic_seconds() + FAREWELL_PATIENCE;
    while (!player_leave(player) && clock_monotonic_seconds() < give_up_at) {
        clock_sleep_ms(FAREWELL_POLL_MS);
        player_update(player);
    }
}

static bool report_stats(Play *play)
{
    const Options *options = play->options;
    Buffer json = {0};
    stats_write(&play->stats, play->player, &json);
    bool written = !options->stats ||
                   files_write(options->stats, json.bytes, json.size, FILE_WRITE_CACHE, play->err);
    if (written && options->json)
        fputs(buffer_text(&json), stdout);
    buffer_free(&json);
    return written;
}

static PlayEnd run_client(Play *play)
{
    window_run(play->console->window, on_frame, play);
    if (!play->failed && client_failure(play->client))
        play->failed = !error_set(play->err, "%s", client_failure(play->client));
    if (!play->options->director.follow_frame)
        say_farewell(play->player);
    bool recorded = recording_finish(play->recording, play->failed ? NULL : play->err);
    if (play->failed || !recorded)
        return PLAY_FAILED;
    if (!play->quit)
        return PLAY_LOGGED_OUT;
    return report_stats(play) ? PLAY_QUIT : PLAY_FAILED;
}

PlayEnd play(Console *console, const Options *options, Player *player, bool from_door, Error *err)
{
    ClientDesc desc = options->client;
    desc.settings = console->settings;
    desc.notice = console->notice.text[0] ? console->notice.text : NULL;
    desc.mixer = console->sound.mixer;
    desc.player = player;
    desc.clock = options->director.follow_frame ? options->director.clock : clock_system();
    desc.bot = options->bot ? bot_create(options->bot, hash_text(options->name), NULL) : NULL;

    Play state = {.options = options,
                  .player = player,
                  .console = console,
                  .clock = desc.clock,
                  .from_door = from_door,
                  .err = err};
    state.client = client_create(&desc, err);
    PlayEnd end = state.client ? run_client(&state) : PLAY_FAILED;

    console->arrivals += state.entered;
    if (state.entered)
        console->notice = (Error){0};
    ARRAY_FREE(&state.stats.frame_ms);
    client_destroy(state.client);
    if (state.trace)
        fclose(state.trace);
    bot_destroy(desc.bot);
    return end;
}

bool console_open(Console *console, const Options *options, Error *err)
{
    if (console->window)
        return true;
    console->window = window_open(
        &(WindowDesc){"Felucca", options->width, options->height, options->headless}, err);
    if (!console->window)
        return false;
    console->settings = options_settings(options, &console->notice);
    console->sound = sound_output_open(options);
    return true;
}

void console_close(Console *console)
{
    if (!console->window)
        return;
    settings_destroy(console->settings);
    sound_output_close(&console->sound);
    window_close(console->window);
}
