// The column of buttons down the left edge: one for each window, and the way out.
#include "base/text.h"
#include "client/hud/hud.h"
#include "client/windows/windows.h"
#include "ui/popup.h"

enum {
    BUTTON_HEIGHT = 34,
    LEAST_HEIGHT = 22, // on a low screen
};

static bool rail_button(Game *game, Rect rect, const char *symbol, const char *tip,
                        const char *action, bool lit)
{
    ChordName key = settings_key_name(game->settings, action);
    rect.width -= 1;
    if (lit)
        canvas_fill(game->ui->canvas, (Rect){rect.x, rect.y + 9, 2, rect.height - 18},
                    COLOUR_BRASS);
    return widget_button(
        game->ui, rect_inset(rect, 3, 2),
        &(ButtonDesc){.symbol = symbol, .key = key.text, .tip = tip, .lit = lit, .flat = true});
}

static void draw_game_menu(Game *game, Rect button)
{
    enum {
        HIDE,
        RESET,
        LOG_OUT,
        QUIT
    };
    Ui *ui = game->ui;
    if (rail_button(game, button, SYMBOL_DOOR, "Game", "", menu_is_open(ui, "game")))
        menu_open_beside(ui, "game", (Rect){rect_right(button) + 4, rect_bottom(button), 0, 0}, 0);
    ChordName hide = settings_key_name(game->settings, "hide_hud"),
              quit = settings_key_name(game->settings, "quit");
    const MenuItem items[] = {
        [HIDE] = {"Hide the interface", SYMBOL_EYE, hide.text},
        [RESET] = {"Reset the windows", SYMBOL_LIST},
        [LOG_OUT] = {"Log out", SYMBOL_PERSON, .ruled = true},
        [QUIT] = {"Quit", SYMBOL_DOOR, quit.text},
    };
    int chosen = menu_draw(ui, "game", NULL, items, sizeof items / sizeof *items);
    if (chosen == RESET)
        desk_reset(&ui->desk);
    else if (chosen == LOG_OUT)
        game->logging_out = true;
    else if (chosen != MENU_NO_ITEM)
        intent_apply(game, &(Intent){chosen == HIDE ? INTENT_HIDE_HUD : INTENT_QUIT});
}

// Four bars that fall as the round trip grows, with the figure beneath.
static void draw_link(Game *game, Rect rect)
{
    static const int most_ms[] = {INT32_MAX, 300, 150, 80}; // for each bar to be lit
    Ui *ui = game->ui;
    // A frozen picture has to repeat exactly.
    SessionLink link =
        game->stage.frozen ? (SessionLink){0} : session_link(player_session(game->player));
    Colour colour = link.stalled                      ? COLOUR_FOE
                    : link.round_trip_ms > most_ms[1] ? COLOUR_WARNING
                                                      : COLOUR_MUTED;
    for (int bar = 0; bar < 4; bar++) {
        float height = (float)(3 + 3 * bar);
        bool lit = !link.stalled && link.round_trip_ms <= most_ms[bar];
        canvas_fill(ui->canvas,
                    (Rect){rect.x + (float)(11 + 4 * bar), rect.y + 15 - height, 3, height},
                    colour_faded(colour, lit ? 1 : 0.3f));
    }
    char text[96] = "lost";
    if (!link.stalled)
        TEXT_FORMAT(text, "%d", link.round_trip_ms);
    label_draw(ui, (Point){rect_centre(rect).x - 1, rect.y + 23},
               (LabelStyle){FONT_MONO, 10, colour, .align = ALIGN_CENTRE}, text);
    TEXT_FORMAT(text, "Round trip to the shard: %d ms, give or take %d", link.round_trip_ms,
                link.jitter_ms);
    tooltip_hint(ui, rect, link.stalled ? "The shard is not answering" : text, NULL);
}

void hud_draw_rail(Game *game, Rect rect)
{
    Ui *ui = game->ui;
    canvas_shade_across(ui->canvas, rect, COLOUR_GLASS_BOTTOM, COLOUR_GLASS_TOP);
    canvas_fill(ui->canvas, (Rect){rect_right(rect) - 1, rect.y, 1, rect.height}, COLOUR_HAIRLINE);
    ui_claim(ui, rect);

    Rect portrait = rect_inset(rect_cut_top(&rect, rect.width + 2), 3, 4);
    portrait.width -= 1;
    Thing self = thing_of_entity(player_self(game->player)->id);
    Control face = ui_handle(ui, ui_id(ui, "portrait"), portrait);
    widget_well(ui, portrait, face.hovered);
    thing_draw_portrait(game, rect_inset(portrait, 1, 1), self.id);
    tooltip_hint(ui, portrait, player_self(game->player)->name, NULL);
    if (face.clicked)
        examine_open(game, self);
    widget_rule(ui, rect.x, rect_cut_top(&rect, 4).y, rect.width);

    rect_cut_bottom(&rect, 4);
    draw_link(game, rect_cut_bottom(&rect, BUTTON_HEIGHT - 4));
    draw_game_menu(game, rect_cut_bottom(&rect, BUTTON_HEIGHT));
    float buttons = 0;
    for (size_t i = 0; i < windows_count(); i++)
        buttons += windows_at(i)->rail != RAIL_NONE;
    float height = fmaxf(fminf(floorf(rect.height / buttons), BUTTON_HEIGHT), LEAST_HEIGHT);
    for (size_t i = 0; i < windows_count() && rect.height >= height; i++) {
        const WindowDef *window = windows_at(i);
        const PaneDesc *pane = &window->pane;
        if (window->rail == RAIL_NONE)
            continue;
        bool open = desk_is_open(&ui->desk, pane->key);
        Rect button = (window->rail == RAIL_TOP ? rect_cut_top : rect_cut_bottom)(&rect, height);
        if (rail_button(game, button, pane->symbol, pane->title, pane->key, open))
            desk_show(&ui->desk, pane->key, !open);
    }
}
