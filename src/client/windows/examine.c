// A close look at anything: its picture and its properties.
#include "base/text.h"
#include "client/windows/windows.h"

enum {
    PICTURE_HEIGHT = 152
};

void examine_open(Game *game, Thing thing)
{
    game->examined = thing;
    game->hud_hidden = false;
    desk_show(&game->ui->desk, "examine", true);
}

static void name_it(Game *game, Name *title)
{
    Tooltip about;
    thing_describe(game, &game->examined, &about);
    if (about.title[0])
        TEXT_COPY(title->text, about.title);
    else
        desk_show(&game->ui->desk, "examine", false);
}

static void draw_examine(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Tooltip about;
    thing_describe(game, &game->examined, &about);
    Rect picture = rect_cut_row(&body, PICTURE_HEIGHT, 4);
    widget_well(ui, picture, false);
    canvas_shade_down(ui->canvas, picture, colour_faded(COLOUR_BRASS, 0.02f),
                      colour_faded(COLOUR_BRASS, 0.16f));
    thing_draw(game, rect_inset(picture, 4, 4), &game->examined);
    if (ui_handle(ui, ui_id(ui, "picture"), picture).menu)
        thing_ask(game, game->examined);

    widget_heading(ui, rect_cut_top(&body, THEME_ROW_HEIGHT), about.caption);
    Rect page = scroll_begin(ui, "facts", body);
    rect_cut_top(&page, tooltip_draw_lines(ui, page, &about));
    scroll_end(ui, page);
}

const WindowDef EXAMINE_WINDOW = {
    {"examine", "Examine", SYMBOL_EYE, .size = {264, 404}, .least = {220, 270},
     .anchor = {0.25f, 0.1f}},
    draw_examine,
    .prepare = name_it,
};
