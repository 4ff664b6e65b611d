// What is found or comes to pass when a step ends with nobody there to say it.
#include "base/text.h"
#include "client/quests/guide.h"
#include "client/windows/windows.h"

enum {
    STRAYED_TILES = 24,
    BUTTON_WIDTH = 100,
};

typedef struct Tale {
    Name title;
    char text[PROTO_TEXT_MAX + 1];
    Place place;
} Tale;

void guide_open_tale(Game *game, const char *title, const char *text)
{
    Tale *tale = WINDOW_STATE(game, Tale);
    TEXT_COPY(tale->title.text, title);
    TEXT_COPY(tale->text, text);
    tale->place = player_place(game->player);
    desk_show(&game->ui->desk, "tale", true);
}

static void close_if_left(Game *game, Name *title)
{
    const Tale *tale = WINDOW_STATE(game, Tale);
    *title = tale->title;
    if (!tale->text[0] || place_distance(player_place(game->player), tale->place) > STRAYED_TILES)
        desk_show(&game->ui->desk, "tale", false);
}

static void draw_tale(Game *game, Rect body)
{
    Ui *ui = game->ui;
    const char *text = WINDOW_STATE(game, Tale)->text;
    Rect foot = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT);
    Rect page = scroll_begin(ui, "text", body);
    float height = label_paragraph(ui, (Rect){0, 0, page.width}, STYLE_BODY, text);
    label_paragraph(ui, rect_cut_top(&page, height + 1), STYLE_BODY, text);
    scroll_end(ui, page);
    if (widget_button(ui, rect_cut_right(&foot, BUTTON_WIDTH), &(ButtonDesc){"Go on", .lit = true}))
        desk_show(&ui->desk, "tale", false);
}

const WindowDef TALE_WINDOW = {
    {"tale", "Quest", SYMBOL_SCROLL, .size = {400, 200}, .least = {260, 130},
     .anchor = {0.1f, 0.1f}},
    draw_tale,
    .prepare = close_if_left,
};
