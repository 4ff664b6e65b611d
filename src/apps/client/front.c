#include "apps/client/front.h"

#include <stdlib.h>

#include "apps/client/play.h"
#include "apps/client/shards.h"
#include "base/log.h"
#include "base/text.h"
#include "sdk/lobby.h"

#define SCENE_HOUR 17.0f

typedef struct Front {
    const Options *options;
    Console console;
    Door door;
    OwnShard own;
    OwnShard scene; // behind the menus; it saves nothing, so it locks no store
    Client *client; // that draws the scene
    Network *network;
    Lobby *lobby; // while a login is under way
    ClientPhase phase;
    bool shown, drawn; // the door at all, and with its scene
} Front;

static void end_login(Front *front)
{
    lobby_destroy(front->lobby);
    network_destroy(front->network);
    front->lobby = NULL;
    front->network = NULL;
}

static ProtoCommand request_of(const Door *door)
{
    ProtoCommand command = {0};
    if (door->wish == DOOR_WISH_PASSWORD) {
        command.type = PROTO_COMMAND_PASSWORD;
        TEXT_COPY(command.password.account, door->account.text);
        TEXT_COPY(command.password.password, door->password.text);
        TEXT_COPY(command.password.new_password, door->new_password.text);
    } else if (door->wish == DOOR_WISH_DELETION) {
        command.type = PROTO_COMMAND_DELETE_ACCOUNT;
        TEXT_COPY(command.delete_account.account, door->account.text);
        TEXT_COPY(command.delete_account.password, door->password.text);
    } else {
        command = (ProtoCommand){PROTO_COMMAND_LOGIN, .login.create = door->registering};
        TEXT_COPY(command.login.account, door->account.text);
        TEXT_COPY(command.login.password, door->password.text);
        TEXT_COPY(command.login.invite, door->invite.text);
    }
    return command;
}

static void begin_login(Front *front)
{
    Door *door = &front->door;
    ProtoCommand request = request_of(door);
    front->network = network_create(door->url, &door->problem);
    if (front->network)
        front->lobby = lobby_create(network_transport(front->network), clock_system(), &request);
    else
        door->wish = DOOR_WISH_NONE;
}

static void follow_login(Front *front)
{
    Door *door = &front->door;
    DoorWish wish = door->wish;
    if (wish != DOOR_WISH_LOG_IN && wish != DOOR_WISH_PASSWORD && wish != DOOR_WISH_DELETION) {
        end_login(front);
        return;
    }
    if (!front->lobby)
        begin_login(front);
    if (!front->lobby || !lobby_update(front->lobby))
        return;
    door->wish = DOOR_WISH_NONE;
    if (lobby_failure(front->lobby)) {
        error_write(&door->problem, "%s", lobby_failure(front->lobby));
        log_info("the login failed: %s", door->problem.text);
    } else if (wish == DOOR_WISH_PASSWORD) {
        text_field_set(&door->password, door->new_password.text);
        door_show_characters(door);
        error_write(&door->problem, "Your password is changed.");
        log_info("changed the password of %s", door->account.text);
    } else if (wish == DOOR_WISH_DELETION) {
        log_info("deleted the account %s", door->account.text);
        door->account = door->password = (TextField){0};
        profile_remember(PROFILE_ACCOUNT, "");
        door_turn_to(door, DOOR_LOGIN);
        error_write(&door->problem, "The account is deleted.");
    } else {
        door->name_count = lobby_characters(front->lobby, door->names, DOOR_MAX_NAMES);
        door->registering = false;
        profile_remember(PROFILE_SERVER, door->address.text);
        profile_remember(PROFILE_ACCOUNT, door->account.text);
        log_info("logged in as %s", door->account.text);
        door_show_characters(door);
    }
    end_login(front);
}

static bool on_frame(void *context, const Input *input)
{
    Front *front = context;
    Door *door = &front->door;
    front->phase = client_frame(front->client, input, false);
    if (front->phase == CLIENT_PLAYING && !front->drawn) {
        front->drawn = true;
        log_info("the title is drawn after %.1f s",
                 clock_monotonic_seconds() - front->console.launched_at);
    }
    follow_login(front);
    // Whoever has gone back to the title is no longer hosting, and should not have a port open.
    if (door->page == DOOR_TITLE && !own_shard_stop(&front->own, &door->problem))
        log_error("%s", door->problem.text);
    if (door->wish == DOOR_WISH_OWN_CHARACTERS) {
        door->wish = DOOR_WISH_NONE;
        door->name_count = profile_characters(door->names, DOOR_MAX_NAMES);
        door_show_characters(door);
    }
    return front->phase != CLIENT_QUIT && front->phase != CLIENT_FAILED &&
           door->wish != DOOR_WISH_ENTER;
}

// Returns once the player has chosen a character or has quit.
static bool show_door(Front *front, Error *err)
{
    const Options *options = front->options;
    OwnShard *scene = &front->scene;
    HostingDesc hosting = {.folders = options->folders, .throwaway = true, .owner = "Scene"};
    if ((!scene->hosting && !own_shard_start(scene, hosting, err)) ||
        !console_open(&front->console, options, err))
        return false;
    Visit visit;
    if (visit_begin(&visit, scene->url,
                    (PlayerDesc){.name = scene->owner, .password = scene->secret}, err)) {
        ClientDesc desc = {
            .player = visit.player,
            .clock = clock_system(),
            .mixer = front->console.sound.mixer,
            .door = &front->door,
            .settings = front->console.settings,
            .zoom = options->client.zoom,
            .has_hour = true,
            .hour = options->client.has_hour ? options->client.hour : SCENE_HOUR,
        };
        front->client = client_create(&desc, err);
    }
    bool shown = front->client != NULL;
    if (shown)
        window_run(front->console.window, on_frame, front);
    if (shown && front->phase == CLIENT_FAILED)
        shown = error_set(err, "%s", client_failure(front->client));
    end_login(front);
    client_destroy(front->client);
    front->client = NULL;
    visit_end(&visit);
    return shown;
}

// It runs on while its owner is at the list of characters, and starts again for another owner or
// address.
static bool prepare_own_shard(Front *front, const Options *options, Error *err)
{
    OwnShard *own = &front->own;
    if (own->hosting && text_equal(own->owner, options->name) &&
        text_equal(own->listen, options->listen ? options->listen : ""))
        return true;
    HostingDesc desc = {
        .folders = options->folders, .listen = options->listen, .owner = options->name};
    return own_shard_stop(own, err) && own_shard_start(own, desc, err);
}

static PlayEnd enter(Front *front, const Options *options, const char *url, PlayerDesc who,
                     Error *err)
{
    who.name = options->name;
    if (!options->joins) {
        if (!prepare_own_shard(front, options, err))
            return PLAY_FAILED;
        url = front->own.url;
        who.password = front->own.secret;
    }
    Visit visit;
    PlayEnd end = PLAY_FAILED;
    if (visit_begin(&visit, url, who, err) && console_open(&front->console, options, err))
        end = play(&front->console, options, visit.player, front->shown, err);
    visit_end(&visit);
    return end;
}

static PlayEnd enter_by_flags(Front *front, Error *err)
{
    const Options *options = front->options;
    const char *password = getenv("FELUCCA_PASSWORD");
    PlayerDesc who = {.password = password && *password ? password : NULL};
    if (options->joins && who.password && door_is_exposed(options->servers.text))
        log_warning("your password travels unencrypted; a wss:// address would protect it");
    return enter(front, options, options->servers.text, who, err);
}

static PlayEnd enter_by_door(Front *front, Error *err)
{
    Door *door = &front->door;
    Options options = *front->options;
    options.name = door->name.text;
    options.joins = door->way == DOOR_JOINING;
    options.listen = door->way == DOOR_HOSTING ? door->listen.text : NULL;
    PlayerDesc who = {0};
    if (door->page == DOOR_CREATION)
        who = (PlayerDesc){.people = door->people,
                           .calling = door->calling,
                           .home = door->home,
                           .points = door->points,
                           .look = door->look};
    if (options.joins) {
        who.account = door->account.text;
        who.password = door->password.text;
    }
    front->shown = true;
    return enter(front, &options, door->url, who, err);
}

static void fill_in_door(Front *front)
{
    const Options *options = front->options;
    Door *door = &front->door;
    char line[TEXT_FIELD_SIZE];
    profile_recall(PROFILE_SERVER, line, sizeof line);
    text_field_set(&door->address, options->joins ? options->servers.text : line);
    profile_recall(PROFILE_ACCOUNT, line, sizeof line);
    text_field_set(&door->account, line);
    text_field_set(&door->listen, options->listen ? options->listen : "0.0.0.0:2593");
    TEXT_COPY(door->suggested_name, options->name);
    door->way = options->joins ? DOOR_JOINING : options->listen ? DOOR_HOSTING : DOOR_ALONE;
    door_turn_to(door, options->joins ? DOOR_LOGIN : options->listen ? DOOR_HOST : DOOR_TITLE);
}

static bool come_and_go(Front *front, bool skip_menus, Error *err)
{
    Door *door = &front->door;
    fill_in_door(front);
    PlayEnd end = skip_menus ? enter_by_flags(front, err) : PLAY_LOGGED_OUT;
    if (end == PLAY_FAILED)
        return false;
    if (skip_menus && !front->options->joins)
        door->wish = DOOR_WISH_OWN_CHARACTERS;
    while (end != PLAY_QUIT) {
        if (!show_door(front, err))
            return false;
        if (front->phase == CLIENT_QUIT)
            return true;
        int arrivals = front->console.arrivals;
        end = enter_by_door(front, &door->problem);
        door->wish = DOOR_WISH_NONE;
        door->fresh_page = true;
        if (end == PLAY_FAILED)
            log_info("back at the door: %s", door->problem.text);
        if (end == PLAY_LOGGED_OUT)
            log_info("%s has logged out", door->name.text);
        // Whoever was cut off has a character by now, and is not asked to make it again.
        if (end == PLAY_LOGGED_OUT || front->console.arrivals > arrivals) {
            Error problem = end == PLAY_FAILED ? door->problem : (Error){0};
            door_note_played(door);
            door->problem = problem;
        }
    }
    return true;
}

bool front_run(const Options *options, bool skip_menus, double launched_at, Error *err)
{
    Front front = {.options = options, .console.launched_at = launched_at};
    bool played = come_and_go(&front, skip_menus, err);
    console_close(&front.console);
    own_shard_stop(&front.scene, NULL);

    Error stop_error;
    bool saved = own_shard_stop(&front.own, &stop_error);
    if (!saved && !played)
        log_error("%s", stop_error.text);
    else if (!saved)
        *err = stop_error;
    return played && saved;
}
