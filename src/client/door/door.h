// The front door: the title, and the pages that lead from it to a character. It only draws and
// asks. Its owner does what `wish` says, and answers in `names` or `problem`.
#ifndef CLIENT_DOOR_DOOR_H
#define CLIENT_DOOR_DOOR_H

#include "base/error.h"
#include "catalog/growth.h"
#include "client/game.h"
#include "net/url.h"
#include "ui/text_field.h"

enum {
    DOOR_MAX_NAMES = 32
};

typedef enum DoorPage {
    DOOR_TITLE,
    DOOR_HOST,
    DOOR_LOGIN,
    DOOR_WARNING, // that the password would travel unencrypted
    DOOR_CHARACTERS,
    DOOR_CREATION,
    DOOR_SETTINGS,
    DOOR_PASSWORD,
    DOOR_DELETION,
} DoorPage;

typedef enum DoorWay {
    DOOR_ALONE,
    DOOR_HOSTING,
    DOOR_JOINING
} DoorWay;

typedef enum DoorWish {
    DOOR_WISH_NONE,
    DOOR_WISH_OWN_CHARACTERS, // fill `names`, then call door_show_characters
    DOOR_WISH_LOG_IN,         // at `url`, then the same; it is withdrawn if the player cancels
    DOOR_WISH_ENTER,          // as `name`
    DOOR_WISH_PASSWORD,       // make it `new_password`
    DOOR_WISH_DELETION,       // of the account
} DoorWish;

// A zeroed door shows the title. It must stay where it is.
typedef struct Door {
    DoorPage page;
    bool fresh_page; // its first control is yet to get the focus
    DoorWay way;
    DoorWish wish;
    Error problem; // shown on the page, or empty

    TextField listen, address, account, password, repeated, name;
    TextField invite, new_password, confirmation;
    bool registering;
    char url[URL_SIZE]; // the address in full
    char names[DOOR_MAX_NAMES][NAME_SIZE];
    size_t name_count;

    char suggested_name[NAME_SIZE];
    char people[KEY_SIZE]; // of the character being made; empty until its page is first drawn
    char calling[KEY_SIZE];
    char home[KEY_SIZE];               // the people in whose town it begins; empty is its own
    char points[PROTO_POINTS_MAX + 1]; // empty leaves it the calling's stats and skills
    Allotment allotment;               // as its dialog shows them
    bool allotting;
    int64_t look;     // as in the protocol
    bool unarmed;     // in the preview
    double turned_at; // when the preview last faced the player
} Door;

// `curtain` is 1 while there is no scene behind it, and falls to 0.
void door_draw(Door *door, Game *game, float curtain);

void door_turn_to(Door *door, DoorPage page);
void door_show_characters(Door *door); // or the making of one, if there are none
void door_note_played(Door *door);     // shows the list, with `name` at its top

// Whether a password sent to any of these URLs would leave this machine unencrypted.
bool door_is_exposed(const char *urls);

#endif
