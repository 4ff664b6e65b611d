// The screens that stand in for the game: while it loads, and when it cannot go on.
#include <math.h>

#include "base/text.h"
#include "client/hud/hud.h"

enum {
    COLUMN_WIDTH = 340,
    MESSAGE_WIDTH = 520,
    LINE_HEIGHT = 24
};

// Returns the point below the title where the rest begins.
static Point draw_title_page(Ui *ui, float opacity)
{
    canvas_shade_down(ui->canvas, ui->screen, colour_faded((Colour){20, 26, 38, 255}, opacity),
                      colour_faded(COLOUR_NIGHT, opacity));
    Point at = {ui->screen.width / 2, ui->screen.height * 0.42f};
    LabelStyle title = {FONT_SERIF, 64, colour_faded(COLOUR_BRASS, opacity), .small_caps = true,
                        .align = ALIGN_CENTRE};
    label_draw(ui, at, title, "Felucca");
    return (Point){at.x, at.y + 48};
}

// It claims no clicks: it is already lifting when the first can be taken.
void hud_draw_loading(Game *game, float progress, float opacity)
{
    Ui *ui = game->ui;
    Point at = draw_title_page(ui, opacity);
    Rect track = {at.x - COLUMN_WIDTH / 2.0f, at.y, COLUMN_WIDTH, 2};
    canvas_fill(ui->canvas, track, colour_faded(COLOUR_HOVER, opacity));
    canvas_fill(ui->canvas, rect_cut_left(&track, COLUMN_WIDTH * progress),
                colour_faded(COLOUR_BRASS, opacity));

    const WorldManifest *world = player_shard(game->player)->world;
    char doing[WORLD_NAME_SIZE + 16] = "Reaching the shard";
    if (player_self(game->player))
        TEXT_FORMAT(doing, "Entering %s", world->name);
    LabelStyle style = {FONT_SERIF, 18, colour_faded(COLOUR_MUTED, opacity), .align = ALIGN_CENTRE};
    label_draw(ui, (Point){at.x, at.y + 28}, style, doing);
}

void hud_draw_failure(Game *game, const char *why)
{
    Ui *ui = game->ui;
    Point at = draw_title_page(ui, 1);
    ui_claim(ui, ui->screen);
    widget_rule(ui, at.x - COLUMN_WIDTH / 2.0f, at.y, COLUMN_WIDTH);
    at.y += LINE_HEIGHT / 2.0f;

    LabelStyle style = {FONT_SERIF, 19, COLOUR_TEXT, .align = ALIGN_CENTRE};
    LabelLines wrapped;
    label_wrap(ui, style, why, fminf(MESSAGE_WIDTH, ui->screen.width), &wrapped);
    for (int i = 0; i < wrapped.count; i++) {
        at.y += LINE_HEIGHT;
        label_draw(ui, at, style, wrapped.lines[i]);
    }
    if (widget_button(ui, (Rect){at.x - 60, at.y + 36, 120, 30}, &(ButtonDesc){"Leave"}))
        game->quitting = true;
}
