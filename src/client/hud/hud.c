#include "client/hud/hud.h"

#include <inttypes.h>
#include <math.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/naming.h"

enum {
    FOOTER_HEIGHT = 30,
    HEADER_HEIGHT = 112, // kept clear for the status panels
    PACK_WIDTH = 290,
    LOOT_WIDTH = 260,
    CHAT_WIDTH = 400,
    CHAT_HEIGHT = 220,
    PACK_BUTTON_WIDTH = 96,
    BANNER_HEIGHT = 64,
    HINT_GAP = 6,
    HINT_SPACING = 16,
    AMOUNT_WIDTH = 46,
};

#define ALERT_SECONDS 3.0

typedef struct Hint {
    const char *key, *action;
} Hint;

// The most needed first: a narrow window drops them from the end.
static const Hint HINTS[] = {
    {"Click", "walk, attack, loot"}, {"WASD", "run"},   {"Tab", "attack nearest"}, {"F", "loot"},
    {"Enter", "speak"},              {"Wheel", "zoom"}, {"H", "roofs"},
};

static void draw_hints(Ui *ui, Rect area)
{
    LabelStyle style = {FONT_SERIF, 16, COLOUR_TEXT};
    Point at = {area.x, rect_centre(area).y};
    for (size_t i = 0; i < COUNT_OF(HINTS); i++) {
        float width = widget_keycap_width(ui, HINTS[i].key) + HINT_GAP +
                      label_width(ui, style, HINTS[i].action);
        if (at.x + width > area.x + area.width)
            return;
        at.x += widget_keycap(ui, at, HINTS[i].key, 1) + HINT_GAP;
        at.x += label_draw(ui, at, style, HINTS[i].action) + HINT_SPACING;
    }
}

static void draw_footer(Game *game, Rect area)
{
    Ui *ui = game->ui;
    canvas_shade_down(ui->canvas, area, colour_faded(COLOUR_GLASS_TOP, 0.85f), COLOUR_GLASS_BOTTOM);
    canvas_fill(ui->canvas, (Rect){area.x, area.y, area.width, 1}, COLOUR_HAIRLINE);
    ui_claim(ui, area);
    area = rect_inset(area, THEME_MARGIN, 0);

    Rect button = rect_cut_right(&area, PACK_BUTTON_WIDTH);
    if (widget_button(ui, rect_inset(button, 0, 4), "Pack", "I"))
        intent_apply(game, &(Intent){.kind = INTENT_TOGGLE_PACK});
    rect_cut_right(&area, HINT_SPACING);
    draw_hints(ui, area);
}

// A band across the screen that fades out to both sides.
static void draw_banner(Ui *ui, float y, const char *title, const char *detail)
{
    Rect left = {0, y, ui->screen.width / 2, BANNER_HEIGHT};
    Rect right = {left.width, y, left.width, BANNER_HEIGHT};
    Colour clear = colour_faded(COLOUR_NIGHT, 0), dark = colour_faded(COLOUR_NIGHT, 0.9f);
    canvas_shade_across(ui->canvas, left, clear, dark);
    canvas_shade_across(ui->canvas, right, dark, clear);
    widget_rule(ui, 0, y, ui->screen.width);
    widget_rule(ui, 0, y + BANNER_HEIGHT, ui->screen.width);
    LabelStyle heading = {FONT_SERIF, 24, COLOUR_BRASS, .small_caps = true, .align = ALIGN_CENTRE};
    label_draw(ui, (Point){right.x, y + 21}, heading, title);
    label_draw(ui, (Point){right.x, y + 46}, label_aligned(STYLE_BODY, ALIGN_CENTRE), detail);
}

static void draw_notices(Game *game)
{
    Ui *ui = game->ui;
    const JournalLine *alert = &game->journal.alert;
    float opacity = (float)(ALERT_SECONDS - (game->now - alert->at)) * 2;
    if (alert->text[0] && opacity > 0) {
        LabelStyle style = {FONT_SERIF, 20, colour_faded(alert->colour, opacity), .halo = true,
                            .align = ALIGN_CENTRE};
        label_draw_in(ui, (Rect){0, ui->screen.height * 0.66f, ui->screen.width, 24}, style,
                      alert->text);
    }
    float banner_y = ui->screen.height * 0.22f;
    if (session_state(player_session(game->player)) == SESSION_RESUMING)
        draw_banner(ui, banner_y, "The link is lost", "Play goes on as soon as the shard answers.");
    else if (player_self(game->player)->dead)
        draw_banner(ui, banner_y, "You have fallen", "You will wake at the shrine in a moment.");
}

void hud_draw(Game *game)
{
    hud_draw_overhead(game);
    hud_draw_status(game);

    Rect area = game->ui->screen;
    draw_footer(game, rect_cut_bottom(&area, FOOTER_HEIGHT));
    area = rect_inset(area, THEME_MARGIN, THEME_MARGIN);
    rect_cut_top(&area, HEADER_HEIGHT);

    Rect chat = area;
    chat = rect_cut_bottom(&chat, fminf(CHAT_HEIGHT, area.height));
    hud_draw_chat(game, rect_cut_left(&chat, fminf(CHAT_WIDTH, area.width * 0.36f)));

    Rect pack = rect_cut_right(&area, PACK_WIDTH);
    rect_cut_right(&area, THEME_MARGIN);
    // Beside the character if there is room, and never under the pack.
    float loot_x = fminf(game->ui->screen.width / 2 + 70, area.x + area.width - LOOT_WIDTH);
    hud_draw_loot(game, (Rect){loot_x, area.y, LOOT_WIDTH, area.height});
    draw_notices(game);
    hud_draw_pack(game, pack);
    hud_draw_hover(game);
}

void hud_draw_item(Game *game, Rect row, const ProtoItem *item)
{
    char text[KEY_SIZE + 8];
    TEXT_FORMAT(text, "item_%s", item->key);
    widget_icon(game->ui, rect_inset(rect_cut_left(&row, row.height + 2), 2, 1),
                player_shard(game->player)->art, text);
    rect_cut_left(&row, HINT_GAP);
    rect_cut_right(&row, HINT_GAP);
    if (item->amount > 1) {
        TEXT_FORMAT(text, "%" PRId32, item->amount);
        label_draw_in(game->ui, rect_cut_right(&row, AMOUNT_WIDTH), STYLE_FIGURES, text);
    }
    label_draw_in(game->ui, row, STYLE_BODY,
                  naming_capitalised(naming_item(game_catalog(game), item->key, item->amount)).text);
}
