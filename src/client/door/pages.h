// What the front door's pages share.
#ifndef CLIENT_DOOR_PAGES_H
#define CLIENT_DOOR_PAGES_H

#include "client/door/door.h"
#include "ui/symbol.h"
#include "ui/widgets.h"

enum {
    DOOR_ROW_HEIGHT = 30,
    DOOR_GAP = 8,
    DOOR_LABEL_WIDTH = 104,
    DOOR_WIDTH = 420
};

// A sheet of glass in the middle of the screen, with the problem at its foot. Returns its inside.
Rect door_sheet(Door *door, Ui *ui, const char *title, Point size);

// Cuts Back and the page's own button from the foot of `body`. True if that one was pressed.
bool door_buttons(Door *door, Ui *ui, Rect *body, const char *verb, DoorPage back);

// A labelled field, cut from the top of `body`. True on Enter.
bool door_field(Ui *ui, Rect *body, const char *label, TextField *field, const FieldDesc *desc);

size_t door_find_name(const Door *door); // where `name` is in the list; its length if nowhere
void door_ask_to_enter(Door *door);

void door_draw_host(Door *door, Game *game);
void door_draw_login(Door *door, Game *game);
void door_draw_warning(Door *door, Game *game);
void door_draw_characters(Door *door, Game *game);
void door_draw_creation(Door *door, Game *game);

void door_open_account(Door *door);
void door_draw_password(Door *door, Game *game);
void door_draw_deletion(Door *door, Game *game);

void door_begin_allotting(Door *door, const Catalog *catalog);
void door_draw_allotting(Door *door, Game *game);

#endif
