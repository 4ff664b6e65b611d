// The list of characters.
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "client/door/pages.h"

enum {
    NAME_HEIGHT = 36,
    NAMES_IN_SIGHT = 6
};

static void begin_creation(Door *door)
{
    bool first = door->name_count == 0 && door->way != DOOR_JOINING;
    text_field_set(&door->name, first ? door->suggested_name : "");
    door->name.anchor = 0;
    door->people[0] = '\0';
    door_turn_to(door, DOOR_CREATION);
}

void door_show_characters(Door *door)
{
    if (door->name_count > 0)
        door_turn_to(door, DOOR_CHARACTERS);
    else
        begin_creation(door);
}

size_t door_find_name(const Door *door)
{
    size_t at = 0;
    while (at < door->name_count && !text_equal_ignoring_case(door->names[at], door->name.text))
        at++;
    return at;
}

void door_note_played(Door *door)
{
    size_t at = MIN(door_find_name(door), (size_t)DOOR_MAX_NAMES - 1);
    door->name_count = MAX(door->name_count, at + 1);
    memmove(door->names + 1, door->names, at * sizeof *door->names);
    TEXT_COPY(door->names[0], door->name.text);
    door_turn_to(door, DOOR_CHARACTERS);
}

void door_ask_to_enter(Door *door)
{
    door->problem = (Error){0};
    door->wish = DOOR_WISH_ENTER;
}

void door_draw_characters(Door *door, Game *game)
{
    Ui *ui = game->ui;
    float rows = (float)maths_clamp((int)door->name_count, 2, NAMES_IN_SIGHT);
    Rect body = door_sheet(door, ui, "Your characters",
                           (Point){DOOR_WIDTH, 132 + rows * (NAME_HEIGHT + DOOR_GAP)});
    Rect foot = rect_cut_bottom(&body, DOOR_ROW_HEIGHT + 14);
    Rect page = scroll_begin(ui, "characters", body);
    for (size_t i = 0; i < door->name_count; i++) {
        ButtonDesc button = {door->names[i], SYMBOL_PERSON};
        if (widget_button(ui, rect_cut_row(&page, NAME_HEIGHT, DOOR_GAP), &button)) {
            text_field_set(&door->name, door->names[i]);
            door_ask_to_enter(door);
        }
    }
    scroll_end(ui, page);
    Rect middle = {foot.x + 96 + DOOR_GAP, rect_bottom(foot) - DOOR_ROW_HEIGHT, 98,
                   DOOR_ROW_HEIGHT};
    if (door_buttons(door, ui, &foot, "New character", DOOR_TITLE)) {
        begin_creation(door);
    } else if (door->way == DOOR_JOINING && widget_button(ui, middle, &(ButtonDesc){"Account"})) {
        door_open_account(door);
    } else if (!ui->focus && ui_key(ui, KEY_ENTER)) {
        text_field_set(&door->name, door->names[0]);
        door_ask_to_enter(door);
    }
}
