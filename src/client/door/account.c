// The pages that change an account's password, and delete it.
#include <string.h>

#include "base/text.h"
#include "client/door/pages.h"

static const FieldDesc SECRET = {.max_size = PROTO_PASSWORD_MAX, .secret = true};

void door_open_account(Door *door)
{
    door->new_password = door->repeated = door->confirmation = (TextField){0};
    door_turn_to(door, DOOR_PASSWORD);
}

void door_draw_password(Door *door, Game *game)
{
    Ui *ui = game->ui;
    Rect body = door_sheet(door, ui, door->account.text, (Point){DOOR_WIDTH, 284});
    bool go = door_field(ui, &body, "New password", &door->new_password, &SECRET);
    go |= door_field(ui, &body, "Once more", &door->repeated, &SECRET);
    go |= door_buttons(door, ui, &body, "Change password",
                       door->name_count ? DOOR_CHARACTERS : DOOR_CREATION);
    Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT);
    label_paragraph(ui, body, STYLE_NOTE, "Whoever is playing on this account is disconnected.");
    if (door->wish != DOOR_WISH_NONE)
        return;
    if (widget_button(ui, rect_cut_right(&row, 170), &(ButtonDesc){"Delete the account\u2026"}))
        door_turn_to(door, DOOR_DELETION);
    else if (go && strlen(door->new_password.text) < PROTO_PASSWORD_MIN)
        error_write(&door->problem, "A password has at least %d characters.", PROTO_PASSWORD_MIN);
    else if (go && !text_equal(door->new_password.text, door->repeated.text))
        error_write(&door->problem, "The two passwords differ.");
    else if (go)
        door->wish = DOOR_WISH_PASSWORD;
}

void door_draw_deletion(Door *door, Game *game)
{
    Ui *ui = game->ui;
    Rect body = door_sheet(door, ui, "Delete the account", (Point){DOOR_WIDTH, 260});
    label_paragraph(ui, rect_cut_top(&body, 72), STYLE_BODY,
                    "Its characters and all that they own will be gone for good, and anyone may "
                    "take their names. To go on, type the account's name.");
    door_field(ui, &body, "Account", &door->confirmation,
               &(FieldDesc){.max_size = PROTO_ACCOUNT_MAX});
    if (!door_buttons(door, ui, &body, "Delete for good", DOOR_PASSWORD))
        return;
    if (text_equal_ignoring_case(door->confirmation.text, door->account.text))
        door->wish = DOOR_WISH_DELETION;
    else
        error_write(&door->problem, "That is not this account's name.");
}
