#include "client/client.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/building/building.h"
#include "client/building/mason.h"
#include "client/controls/controls.h"
#include "client/controls/digging.h"
#include "client/controls/preview.h"
#include "client/hud/hud.h"
#include "client/hud/siege.h"
#include "client/quests/guide.h"
#include "client/sounding.h"
#include "client/windows/windows.h"

enum {
    HOURS_A_DAY = 24,
    MS_A_MINUTE = 60000,
    VIEW_MARGIN = 3, // tiles, so that figures fade outside the picture where they can
};

// In seconds.
#define LONGEST_FRAME 0.25f
#define CURTAIN_TIME 0.3f
#define LOADING_PATIENCE 90.0
#define ARRIVAL_WAIT 1.0 // for the delta that shows where `gm go` really led

#define SAVE_DELAY 1.0 // after the settings change

#define JOINING_SHARE 0.3f // of the progress bar

struct Client {
    ClientDesc desc;
    Game game;
    double created_at;
    Error failure;
    bool fonts_settled;

    bool start_asked;
    double start_answered_by;
    bool watching_start;

    bool playing;
    bool complete;
    float progress;
    size_t finished_downloads;
    double progressed_at;
    double save_at;
};

Client *client_create(const ClientDesc *desc, Error *err)
{
    Ui *ui = ui_create(err);
    if (!ui)
        return NULL;
    Client *client = MEMORY_NEW(Client);
    client->desc = *desc;
    client->created_at = client->progressed_at = (double)clock_now_ms(desc->clock) / 1000;
    client->game = (Game){
        .player = desc->player,
        .ui = ui,
        .mason = mason_create(),
        .settings = desc->settings,
        .playbill = desc->playbill,
        .soundscape =
            soundscape_create(desc->mixer, desc->player, (uint64_t)clock_now_ms(desc->clock)),
        .camera.chosen_zoom = desc->zoom,
        .stage.frozen = desc->freeze_time,
        .destination_at = -INFINITY,
        .timeline_wanted_at = -INFINITY,
    };
    player_follow_stats(desc->player);
    return client;
}

static void save_settings(Client *client)
{
    Error err;
    if (settings_save(client->game.settings, &err))
        return;
    // Once is enough to be told; the next change tries again.
    client->game.settings->unsaved = false;
    log_warning("the settings were not saved: %s", err.text);
    journal_say(&client->game.journal, COLOUR_WARNING, "The settings were not saved: %s", err.text);
}

void client_destroy(Client *client)
{
    if (!client)
        return;
    save_settings(client);
    renderer_destroy(client->game.renderer);
    ui_destroy(client->game.ui);
    soundscape_destroy(client->game.soundscape);
    mason_destroy(client->game.mason);
    spectacle_free(&client->game.spectacle);
    stage_free(&client->game.stage);
    journal_free(&client->game.journal);
    free(client);
}

const char *client_failure(const Client *client)
{
    return client->failure.text[0] ? client->failure.text : player_failure(client->game.player);
}

const Stage *client_stage(const Client *client)
{
    return &client->game.stage;
}

bool client_is_complete(const Client *client)
{
    return client->complete;
}

static float hour_now(const Client *client)
{
    const Ruleset *rules = &game_catalog(&client->game)->ruleset;
    if (client->desc.has_hour)
        return client->desc.hour;
    if (client->desc.freeze_time)
        return (float)rules->starting_hour;
    double days = (double)session_shard_time(player_session(client->game.player)) /
                  ((double)rules->day_minutes * MS_A_MINUTE);
    return (float)fmod(rules->starting_hour + days * HOURS_A_DAY, HOURS_A_DAY);
}

static Weather weather_now(const Client *client, WorldPoint place)
{
    const Player *player = client->game.player;
    if (client->desc.freeze_time)
        return (Weather){0};
    return weather_at(player_shard(player)->world, place,
                      session_shard_time(player_session(player)));
}

// True once the character is where it will start.
static bool go_to_start(Client *client)
{
    Game *game = &client->game;
    Place start = client->desc.start;
    if (!client->desc.has_start || client->watching_start ||
        place_equal(player_place(game->player), start))
        return true;
    if (!client->start_asked) {
        ProtoCommand go = {.type = PROTO_COMMAND_GM};
        TEXT_FORMAT(go.gm.line, "go %d %d", start.x, start.y);
        player_send(game->player, &go);
        client->start_asked = true;
    }
    if (session_is_waiting(player_session(game->player)))
        client->start_answered_by = game->now;
    return game->now - client->start_answered_by > ARRIVAL_WAIT;
}

static void tell_refusals(Client *client)
{
    Journal *journal = &client->game.journal;
    for (Refusal refusal; player_next_refusal(client->game.player, &refusal);) {
        if (refusal.command != PROTO_COMMAND_GM)
            journal_alert(journal, "%s", refusal.message);
        else if (client->playing)
            journal_say(journal, COLOUR_WARNING, "%s", refusal.message);
        else
            client->watching_start = true;
    }
}

static void show_blows_on_statics(Game *game)
{
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(game->player)->events) {
        if (event->type != PROTO_EVENT_STRUCK)
            continue;
        const Puppet *striker = stage_find(&game->stage, event->who);
        StaticBlow blow = {
            .place = {event->x, event->y, event->level},
            .key = event->key,
            .from = (striker ? striker : game_self(game))->feet,
            .broken = event->broken,
        };
        renderer_strike(game->renderer, &blow);
    }
}

static void move_camera(Client *client, const Input *input, float elapsed)
{
    Game *game = &client->game;
    const Puppet *self = game_self(game);
    if (glide_is_moving(&self->glide, game->now)) {
        camera_ease_home(&game->camera, elapsed);
        client->watching_start = false;
    }
    bool staged = game->playbill && game->playbill->plays_itself;
    Place start = staged ? game->playbill->camera : client->desc.start;
    WorldPoint subject = client->watching_start || staged
                             ? view_standing_point(player_shard(game->player)->map, start.x + 0.5,
                                                   start.y + 0.5, start.level)
                             : self->feet;
    if (staged) {
        subject.x = (subject.x + self->feet.x) / 2;
        subject.y = (subject.y + self->feet.y) / 2;
    }
    subject.height += building_camera_lift(game);
    camera_follow(&game->camera, subject, input->width, input->height,
                  client->playing ? elapsed : INFINITY);
    player_watch_tiles(game->player, view_needed_tiles(&game->camera.view));
}

static void draw_world(Client *client, bool exhaustive)
{
    Game *game = &client->game;
    const Puppet *self = game_self(game);
    int radius =
        maths_clamp(camera_reach(&game->camera) + VIEW_MARGIN, PROTO_VIEW_MIN, PROTO_VIEW_MAX);
    player_set_view_radius(game->player, radius);
    stage_cast(&game->stage, game->player, game->renderer, radius, game->hover.click.entity);

    RenderFrame frame = {
        .view = game->camera.view,
        .settings = settings_for_renderer(game->settings, renderer_default_quality(game->renderer)),
        .hour = game->hour,
        .seconds = client->desc.freeze_time ? 0 : game->now - client->created_at,
        .weather = weather_now(client, self->feet),
        .has_viewer = true,
        .viewer = self->feet,
        .viewer_level = self->glide.level,
        .actors = game->stage.actors.items,
        .actor_count = game->stage.actors.count,
        .fx = game->spectacle.fx.items,
        .fx_count = game->spectacle.fx.count,
        .marks = game->spectacle.marks.items,
        .mark_count = game->spectacle.marks.count,
        .exhaustive = exhaustive,
    };
    building_show(game, &frame);
    if (client->playing)
        soundscape_update(game->soundscape, &game->stage, &frame);
    renderer_draw(game->renderer, &frame);
    client->complete = renderer_is_complete(game->renderer) && game->stage.complete &&
                       client->fonts_settled &&
                       downloads_pending(player_downloads(game->player)) == 0;
}

static void advance_player(Client *client, const Input *input, float elapsed)
{
    Game *game = &client->game;
    if (client->playing && player_self(game->player) && !client->desc.door) {
        controls_update(game, input, elapsed);
        if (client->desc.bot)
            bot_update(client->desc.bot, game->player, clock_now_ms(client->desc.clock));
    }
    player_update(game->player);

    Pack *art = player_shard(game->player)->art;
    if (art)
        client->fonts_settled = fonts_load(game->ui->fonts, art);
    if (art && !game->renderer)
        game->renderer = renderer_create(art, player_shard(game->player)->map, &client->failure);
}

// The shard's name, if its host has given it one.
static const char *name_of_home(const ShardData *shard)
{
    return text_equal(shard->info->name, "Felucca") ? shard->world->name : shard->info->name;
}

static void welcome(Client *client)
{
    Game *game = &client->game;
    if (game->playbill)
        journal_say(&game->journal, COLOUR_BRASS, "%s", game->playbill->text);
    else
        journal_say(&game->journal, COLOUR_BRASS, "Welcome to %s, %s.",
                    name_of_home(player_shard(game->player)), player_self(game->player)->name);
    if (client->desc.notice)
        journal_say(&game->journal, COLOUR_WARNING, "%s", client->desc.notice);
    windows_follow_layout(game);
    for (size_t i = 0; game->playbill && i < windows_count(); i++)
        desk_show(&game->ui->desk, windows_at(i)->pane.key, windows_at(i) == &CHAT_WINDOW);
    for (const char *keys = client->desc.windows; keys && *keys; keys += *keys == ',') {
        char key[KEY_SIZE];
        TEXT_FORMAT(key, "%.*s", (int)strcspn(keys, ","), keys);
        keys += strcspn(keys, ",");
        if (text_equal(key, "examine"))
            examine_open(game, thing_of_entity(player_self(game->player)->id));
        else
            desk_show(&game->ui->desk, key, true);
    }
}

static void advance_world(Client *client, const Input *input, float elapsed, bool exhaustive)
{
    Game *game = &client->game;
    game->hour = hour_now(client);
    stage_update(&game->stage, game->player, game->now);
    spectacle_update(&game->spectacle, &game->stage, game->player, game->soundscape);
    preview_mark(game, &game->spectacle.marks);
    digging_mark(game, &game->spectacle.marks);
    journal_update(&game->journal, game->player, &game->stage, game->hour);
    siege_listen(game);
    guide_update(game);
    tell_refusals(client);
    show_blows_on_statics(game);
    bool arrived = client->playing || go_to_start(client);
    move_camera(client, input, elapsed);
    // Drawing half a world that nobody will see would only slow the loading.
    if (!arrived || (!client->playing && downloads_pending(player_downloads(game->player)) > 0))
        return;
    draw_world(client, exhaustive || !client->playing);
    if (!client->playing && client->complete && !session_is_waiting(player_session(game->player))) {
        client->playing = true;
        game->started_at = game->now;
        if (!client->desc.door)
            welcome(client);
    }
}

static void watch_loading(Client *client, bool in_world)
{
    const Downloads *downloads = player_downloads(client->game.player);
    size_t finished = downloads_finished(downloads);
    float share = (float)finished / (float)(finished + downloads_pending(downloads) + 1);
    client->progress = fmaxf(client->progress, share * (in_world ? 1 : JOINING_SHARE));
    if (finished != client->finished_downloads)
        client->progressed_at = client->game.now;
    client->finished_downloads = finished;
    if (client->game.now - client->progressed_at > LOADING_PATIENCE)
        error_write(&client->failure, "the shard has stopped sending the world");
}

static void draw_interface(Client *client, bool in_world, bool exhaustive)
{
    Game *game = &client->game;
    float curtain = 1;
    if (client->playing && in_world)
        curtain = exhaustive ? 0 : 1 - (float)(game->now - game->started_at) / CURTAIN_TIME;

    if (client->playing && in_world && !client->desc.no_hud && !client->desc.door) {
        windows_follow_layout(game);
        hud_draw(game);
    }
    ui_push_layer(game->ui, LAYER_SCREEN);
    if (client->desc.door)
        door_draw(client->desc.door, game, curtain);
    else if (client_failure(client))
        hud_draw_failure(game, client_failure(client));
    else if (curtain > 0)
        hud_draw_loading(game, client->progress, curtain);
    ui_pop(game->ui);
    ui_end(game->ui);
}

static void follow_settings(Client *client, const Input *input)
{
    Game *game = &client->game;
    // Not while a slider is held, or the slider would move from under the pointer.
    if (!game->ui->held)
        game->ui->chosen_scale = (float)game_setting(game, SETTING_SCALE) / 100;
    if (input->wishes)
        input->wishes->fullscreen = game_setting(game, SETTING_FULLSCREEN);
    if (!game->settings->unsaved || game->ui->held)
        client->save_at = game->now + SAVE_DELAY;
    else if (game->now >= client->save_at)
        save_settings(client);
}

ClientPhase client_frame(Client *client, const Input *input, bool exhaustive)
{
    Game *game = &client->game;
    double now = (double)clock_now_ms(client->desc.clock) / 1000;
    float elapsed = fminf((float)(now - game->now), LONGEST_FRAME);
    game->now = now;

    follow_settings(client, input);
    ui_begin(game->ui, input, now);
    if (!client_failure(client))
        advance_player(client, input, elapsed);
    bool in_world = !client_failure(client) && game->renderer && player_self(game->player);
    if (in_world)
        advance_world(client, input, elapsed, exhaustive);
    if (!client->playing && !client_failure(client))
        watch_loading(client, in_world);
    draw_interface(client, in_world, exhaustive);
    sounding_update(game, client->desc.mixer);

    if (input->quit || game->quitting)
        return CLIENT_QUIT;
    if (game->logging_out)
        return CLIENT_LOGGED_OUT;
    if (client_failure(client))
        return CLIENT_FAILED;
    return client->playing ? CLIENT_PLAYING : CLIENT_LOADING;
}
