// Being dead, and the way back to the corpse.
#include "base/maths.h"
#include "base/text.h"
#include "client/hud/hud.h"
#include "sdk/tempo.h"

enum {
    VEIL_WIDTH = 520,
    GUIDE_WIDTH = 330,
    GUIDE_HEIGHT = 52,
};

#define DUSK_SECONDS 1.2
#define COLOUR_PALL ((Colour){26, 4, 6, 255})
#define COLOUR_SPIRIT ((Colour){170, 222, 255, 255})

void hud_draw_death(Game *game)
{
    Ui *ui = game->ui;
    const ProtoEntity *self = player_self(game->player);
    double since = game->now - game_self(game)->died_at;
    float shown = (float)fmin(since / DUSK_SECONDS, 1);
    ui_push_layer(ui, LAYER_WORLD);
    canvas_shade_down(ui->canvas, ui->screen, colour_faded(COLOUR_PALL, 0.85f * shown),
                      colour_faded(COLOUR_PALL, 0.25f * shown));
    ui_pop(ui);

    Rect page = {roundf((ui->screen.width - VEIL_WIDTH) / 2), roundf(ui->screen.height * 0.13f),
                 VEIL_WIDTH, ui->screen.height};
    LabelStyle title = {FONT_SERIF,         40,           colour_faded(COLOUR_TEXT, shown),
                        .small_caps = true, .halo = true, .align = ALIGN_CENTRE};
    LabelStyle words = {FONT_SERIF, 18, title.colour, .halo = true, .align = ALIGN_CENTRE};
    label_draw_in(ui, rect_cut_top(&page, 48), title, "You have fallen");
    widget_rule(ui, page.x, rect_cut_top(&page, 8).y, page.width);
    if (game->journal.last_harm[0])
        label_draw_in(ui, rect_cut_top(&page, 26),
                      label_coloured(words, colour_faded(COLOUR_FOE, shown)),
                      game->journal.last_harm);

    bool waits = text_equal(self->stance, "hold");
    char line[96] = "You lie here, for a friend to raise you.";
    double left = game_catalog(game)->ruleset.wake_seconds - since;
    if (!waits && self->camp[0])
        TEXT_COPY(line, "You rejoin the siege with the next wave.");
    else if (!waits)
        TEXT_FORMAT(line, left > 0 ? "You wake at your shrine in %.0f s." : "You are waking.",
                    ceil(left));
    label_draw_in(ui, rect_cut_top(&page, 24), words, line);
    label_draw_in(ui, rect_cut_row(&page, 24, THEME_PADDING), words,
                  "Come back to your corpse, and you will be whole again.");
    ChordName key = settings_key_name(game->settings, "hold");
    Rect button = rect_inset(rect_cut_top(&page, 28), (VEIL_WIDTH - 220) / 2.0f, 0);
    widget_panel(ui, button);
    if (widget_button(
            ui, button,
            &(ButtonDesc){waits ? "Wake at the shrine" : "Wait for a friend", .key = key.text}))
        intent_apply(game, &(Intent){INTENT_HOLD});
}

void hud_draw_way_to_corpse(Game *game, Point top)
{
    Ui *ui = game->ui;
    const ProtoEntity *self = player_self(game->player);
    int32_t left = tempo_until(game->player, self->corpse_until);
    if (self->dead || left == 0)
        return;
    Place corpse = {self->corpse_x, self->corpse_y, self->corpse_level};
    Place here = player_place(game->player);
    Rect box = widget_panel(
        ui, (Rect){roundf(top.x - GUIDE_WIDTH / 2.0f), top.y, GUIDE_WIDTH, GUIDE_HEIGHT});
    hud_draw_arrow(ui, rect_centre(rect_cut_left(&box, 30)),
                   hud_point_the_way(game, corpse, COLOUR_SPIRIT), 9, COLOUR_SPIRIT);
    if (widget_button(ui, rect_inset(rect_cut_right(&box, 104), 0, 4),
                      &(ButtonDesc){"Run there", SYMBOL_BOOT, .lit = true}))
        intent_apply(game, &(Intent){INTENT_CORPSE});
    rect_cut_left(&box, THEME_GAP);
    label_draw_in(ui, rect_cut_top(&box, box.height / 2),
                  label_coloured(STYLE_TITLE, COLOUR_SPIRIT), "Your corpse");
    char line[64];
    TEXT_FORMAT(line, "%d m%s \u00b7 %s left", place_distance(here, corpse),
                corpse.level < here.level   ? ", below"
                : corpse.level > here.level ? ", above"
                                            : "",
                naming_duration((left + 999) / 1000 * 1000).text);
    label_draw_in(ui, box, label_aligned(STYLE_FIGURES, ALIGN_LEFT), line);
}
