// The pages that choose a shard: opening one's own to friends, and logging in to another's.
#include <string.h>

#include "base/text.h"
#include "client/door/pages.h"
#include "proto/names.h"

#define USUAL_PORT "2593"

static bool is_this_machine(const char *host)
{
    bool numeric = strspn(host, "0123456789.") == strlen(host);
    return text_equal_ignoring_case(host, "localhost") || text_equal(host, "::1") ||
           (numeric && text_starts_with(host, "127."));
}

bool door_is_exposed(const char *urls)
{
    Urls parsed = {0};
    bool exposed = false;
    url_parse_websockets(urls, &parsed, NULL);
    ARRAY_FOR_EACH (const Url, url, &parsed)
        exposed |= !url->secure && !is_this_machine(url->endpoint.host);
    ARRAY_FREE(&parsed);
    return exposed;
}

void door_draw_host(Door *door, Game *game)
{
    Ui *ui = game->ui;
    Rect body = door_sheet(door, ui, "Host for friends", (Point){DOOR_WIDTH, 250});
    bool go = door_field(ui, &body, "Listen on", &door->listen, &(FieldDesc){"HOST:PORT"});
    go |= door_buttons(door, ui, &body, "Continue", DOOR_TITLE);
    label_paragraph(ui, body, STYLE_NOTE,
                    "Your own world is open while you play. Friends choose Join a shard and give "
                    "this machine's address and that port.");
    Endpoint endpoint;
    if (go && endpoint_parse(door->listen.text, &endpoint, &door->problem))
        door->wish = DOOR_WISH_OWN_CHARACTERS;
}

// A bare HOST or HOST:PORT will do.
static bool complete_address(Door *door, Error *err)
{
    const char *typed = door->address.text + strspn(door->address.text, " ");
    int size = (int)strlen(typed);
    while (size > 0 && typed[size - 1] == ' ')
        size--;
    if (size == 0)
        return error_set(err, "Give the shard's address.");
    TEXT_FORMAT(door->url, "%s%.*s%s", strstr(typed, "://") ? "" : "ws://", size, typed,
                strpbrk(typed, ":/") ? "" : ":" USUAL_PORT);
    Urls urls = {0};
    bool valid = url_parse_websockets(door->url, &urls, err);
    ARRAY_FREE(&urls);
    return valid;
}

static bool check_login(Door *door, Error *err)
{
    if (!complete_address(door, err) || !proto_check_account_name(door->account.text, err))
        return false;
    if (strlen(door->password.text) < PROTO_PASSWORD_MIN)
        return error_set(err, "A password has at least %d characters.", PROTO_PASSWORD_MIN);
    if (door->registering && !text_equal(door->password.text, door->repeated.text))
        return error_set(err, "The two passwords differ.");
    return true;
}

void door_draw_login(Door *door, Game *game)
{
    Ui *ui = game->ui;
    Rect body = door_sheet(door, ui, "Join a shard", (Point){DOOR_WIDTH, 356});
    bool busy = door->wish == DOOR_WISH_LOG_IN;
    FieldDesc secret = {.max_size = PROTO_PASSWORD_MAX, .secret = true};
    bool go = door_field(ui, &body, "Address", &door->address,
                         &(FieldDesc){"HOST:PORT or wss://HOST/ws"});
    go |= door_field(ui, &body, "Account", &door->account,
                     &(FieldDesc){.max_size = PROTO_ACCOUNT_MAX});
    go |= door_field(ui, &body, "Password", &door->password, &secret);
    Rect row = rect_cut_row(&body, THEME_CONTROL_HEIGHT, DOOR_GAP);
    rect_cut_left(&row, DOOR_LABEL_WIDTH);
    widget_checkbox(ui, row, "Register a new account", &door->registering);
    if (door->registering) {
        go |= door_field(ui, &body, "Once more", &door->repeated, &secret);
        go |= door_field(ui, &body, "Invitation", &door->invite,
                         &(FieldDesc){"If the shard asks for one", .max_size = PROTO_KEY_MAX});
    }
    const char *verb = busy ? "Asking the shard" : door->registering ? "Register" : "Log in";
    go |= door_buttons(door, ui, &body, verb, DOOR_TITLE);

    if (!go || busy || !check_login(door, &door->problem))
        return;
    door->problem = (Error){0};
    if (door_is_exposed(door->url))
        door_turn_to(door, DOOR_WARNING);
    else
        door->wish = DOOR_WISH_LOG_IN;
}

void door_draw_warning(Door *door, Game *game)
{
    Ui *ui = game->ui;
    Rect body = door_sheet(door, ui, "Not encrypted", (Point){DOOR_WIDTH, 250});
    Rect row = rect_cut_bottom(&body, DOOR_ROW_HEIGHT);
    label_paragraph(ui, body, STYLE_BODY,
                    "Anyone on the network between you and this shard could read your password. "
                    "Go on only with one that you use nowhere else, or ask the host for a wss:// "
                    "address.");
    // Back comes first and has the focus, so that a second Enter sends nothing.
    bool back = widget_button(ui, rect_cut_left(&row, 96), &(ButtonDesc){"Back", .lit = true});
    bool send = widget_button(ui, rect_cut_right(&row, 170), &(ButtonDesc){"Send it anyway"});
    if (back || send || ui_key(ui, KEY_ESCAPE))
        door_turn_to(door, DOOR_LOGIN);
    if (send)
        door->wish = DOOR_WISH_LOG_IN;
}
