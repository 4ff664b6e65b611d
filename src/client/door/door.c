// The title, and the frame of every other page.
#include <ctype.h>

#include "base/memory.h"
#include "client/door/pages.h"
#include "client/windows/windows.h"

enum {
    MARGIN = 20,
    HEAD_HEIGHT = 40,
    MENU_WIDTH = 260,
    DRIFT = 70 // texels that the scene sways by
};

void door_turn_to(Door *door, DoorPage page)
{
    door->page = page;
    door->fresh_page = true;
    door->problem = (Error){0};
}

Rect door_sheet(Door *door, Ui *ui, const char *title, Point size)
{
    Error problem = door->problem;
    problem.text[0] = (char)toupper((unsigned char)problem.text[0]);
    LabelStyle style = label_coloured(STYLE_BODY, COLOUR_WARNING);
    float extra = 0;
    if (problem.text[0])
        extra =
            label_paragraph(ui, (Rect){.width = size.x - 2 * MARGIN}, style, problem.text) + MARGIN;
    // It grows downward, so that nothing moves from under the pointer.
    Rect sheet = rect_around(rect_centre(ui->screen), size.x, size.y);
    sheet.height += extra;
    sheet = rect_kept_in(sheet, rect_inset(ui->screen, 4, 4));
    widget_glass(ui, sheet, 1);

    Rect body = rect_inset(sheet, MARGIN, MARGIN);
    body.y -= 8;
    body.height += 8;
    Rect head = rect_cut_row(&body, HEAD_HEIGHT, 14);
    label_draw_in(
        ui, head,
        (LabelStyle){FONT_SERIF, 24, COLOUR_BRASS, .small_caps = true, .align = ALIGN_CENTRE},
        title);
    widget_rule(ui, head.x, rect_bottom(head), head.width);
    if (problem.text[0]) {
        Rect foot = rect_cut_bottom(&body, extra);
        rect_cut_top(&foot, MARGIN - 4);
        label_paragraph(ui, foot, style, problem.text);
    }
    return body;
}

bool door_buttons(Door *door, Ui *ui, Rect *body, const char *verb, DoorPage back)
{
    Rect row = rect_cut_bottom(body, DOOR_ROW_HEIGHT);
    rect_cut_bottom(body, 14);
    bool busy = door->wish != DOOR_WISH_NONE;
    bool pressed = verb && widget_button(ui, rect_cut_right(&row, 170),
                                         &(ButtonDesc){verb, .lit = !busy, .disabled = busy});
    if (widget_button(ui, rect_cut_left(&row, 96), &(ButtonDesc){"Back"}) ||
        ui_key(ui, KEY_ESCAPE)) {
        door->wish = DOOR_WISH_NONE;
        door_turn_to(door, back);
    }
    return pressed;
}

bool door_field(Ui *ui, Rect *body, const char *label, TextField *field, const FieldDesc *desc)
{
    Rect row = rect_cut_row(body, DOOR_ROW_HEIGHT - 2, DOOR_GAP);
    label_draw_in(ui, rect_cut_left(&row, DOOR_LABEL_WIDTH), STYLE_HEADING, label);
    return text_field(ui, row, field, desc).submitted;
}

static void draw_title(Door *door, Game *game)
{
    Ui *ui = game->ui;
    Rect shade = ui->screen, column = rect_cut_left(&shade, 440);
    Colour dusk = colour_faded(COLOUR_NIGHT, 0.86f);
    canvas_fill(ui->canvas, column, dusk);
    canvas_fill(ui->canvas, rect_cut_left(&shade, 1), COLOUR_HAIRLINE);

    Point at = {column.width / 2, column.height / 2 - 140};
    label_draw(
        ui, at,
        (LabelStyle){FONT_SERIF, 64, COLOUR_BRASS, .small_caps = true, .align = ALIGN_CENTRE},
        "Felucca");
    widget_rule(ui, at.x - 170, at.y + 40, 340);
    label_draw(ui, (Point){at.x, at.y + 62}, label_aligned(STYLE_NOTE, ALIGN_CENTRE),
               "A world that remembers what you do");

    static const char *const items[] = {"Play alone", "Host for friends", "Join a shard",
                                        "Settings", "Quit"};
    enum {
        ALONE,
        HOST,
        JOIN,
        SETTINGS,
        QUIT
    };
    Rect menu = {at.x - MENU_WIDTH / 2.0f, at.y + 104, MENU_WIDTH, column.height};
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        Rect row = rect_cut_row(&menu, 36, DOOR_GAP);
        if (!widget_button(ui, row, &(ButtonDesc){items[i], .lit = i == ALONE, .flat = i > JOIN}))
            continue;
        door->way = i == HOST ? DOOR_HOSTING : i == JOIN ? DOOR_JOINING : DOOR_ALONE;
        if (i == ALONE)
            door->wish = DOOR_WISH_OWN_CHARACTERS;
        else if (i == QUIT)
            game->quitting = true;
        else
            door_turn_to(door, i == HOST ? DOOR_HOST : i == JOIN ? DOOR_LOGIN : DOOR_SETTINGS);
    }
}

static void draw_settings(Door *door, Game *game)
{
    Rect body = door_sheet(door, game->ui, "Settings", (Point){560, 520});
    Rect foot = rect_cut_bottom(&body, DOOR_ROW_HEIGHT + 14);
    SETTINGS_WINDOW.draw(game, body);
    door_buttons(door, game->ui, &foot, NULL, DOOR_TITLE);
}

void door_draw(Door *door, Game *game, float curtain)
{
    static void (*const pages[])(Door *, Game *) = {
        [DOOR_TITLE] = draw_title,
        [DOOR_HOST] = door_draw_host,
        [DOOR_LOGIN] = door_draw_login,
        [DOOR_WARNING] = door_draw_warning,
        [DOOR_CHARACTERS] = door_draw_characters,
        [DOOR_CREATION] = door_draw_creation,
        [DOOR_SETTINGS] = draw_settings,
        [DOOR_PASSWORD] = door_draw_password,
        [DOOR_DELETION] = door_draw_deletion,
    };
    Ui *ui = game->ui;
    double seconds = curtain < 1 ? game->now - game->started_at : 0;
    game->camera.pan = (ScreenPoint){-DRIFT * (1 + (float)sin(seconds / 17)),
                                     DRIFT * (float)sin(seconds / 29) / 2};
    float dimming =
        fmaxf(curtain, door->page == DOOR_TITLE || door->page == DOOR_SETTINGS ? 0 : 0.35f);
    if (dimming > 0)
        canvas_fill(ui->canvas, ui->screen, colour_faded(COLOUR_NIGHT, dimming));
    ui_claim(ui, ui->screen);
    ui_hold_keys(ui);

    // A field gets the focus before it is drawn, so that nothing typed in this frame is lost.
    const TextField *const first_fields[COUNT_OF(pages)] = {[DOOR_HOST] = &door->listen,
                                                            [DOOR_LOGIN] = &door->address,
                                                            [DOOR_CREATION] = &door->name,
                                                            [DOOR_PASSWORD] = &door->new_password,
                                                            [DOOR_DELETION] = &door->confirmation};
    if (door->fresh_page && first_fields[door->page])
        text_field_focus(ui, first_fields[door->page]);
    else if (door->fresh_page) {
        ui_focus(ui, 0);
        ui_focus_first(ui, LAYER_SCREEN);
    }
    door->fresh_page = false;
    pages[door->page](door, game);
}
