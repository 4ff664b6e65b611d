// Being dead, and the way back to the corpse.
#include "base/maths.h"
#include "base/text.h"
#include "client/hud/hud.h"
#include "sdk/tempo.h"

enum {
    VEIL_WIDTH = 520,
    GUIDE_WIDTH = 330,
    GUIDE_HEIGHT = 52,
    POINTER_ORBIT = 86,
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
    if (!waits)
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

static void draw_arrow(Ui *ui, Point at, float angle, float size, Colour colour)
{
    Point tip = {at.x + size * cosf(angle), at.y + size * sinf(angle)};
    for (int pass = 0; pass < 2; pass++)
        for (int side = -1; side <= 1; side += 2)
            canvas_line(ui->canvas, tip,
                        (Point){at.x + size * cosf(angle + 2.1f * (float)side),
                                at.y + size * sinf(angle + 2.1f * (float)side)},
                        pass ? 3 : 6, pass ? colour : colour_faded(COLOUR_NIGHT, 0.7f));
}

// An arrow circles the character, until the corpse is near enough to have one over it.
static float point_the_way(Game *game, Place corpse)
{
    Ui *ui = game->ui;
    WorldPoint feet = game_self(game)->feet;
    Point here = hud_point_of(game, feet),
          there = hud_point_of(game, (WorldPoint){corpse.x + 0.5, corpse.y + 0.5, feet.height});
    float angle = atan2f(there.y - here.y, there.x - here.x), bob = 4 * sinf((float)game->now * 5);
    ui_push_layer(ui, LAYER_WORLD);
    if (rect_contains(rect_inset(ui->screen, POINTER_ORBIT, POINTER_ORBIT), there))
        draw_arrow(ui, (Point){there.x, there.y - 44 + bob}, MATHS_PI / 2, 11, COLOUR_SPIRIT);
    else
        draw_arrow(ui,
                   (Point){here.x + (POINTER_ORBIT + bob) * cosf(angle),
                           here.y - 20 + (POINTER_ORBIT + bob) * sinf(angle)},
                   angle, 11, COLOUR_SPIRIT);
    ui_pop(ui);
    return angle;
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
    draw_arrow(ui, rect_centre(rect_cut_left(&box, 30)), point_the_way(game, corpse), 9,
               COLOUR_SPIRIT);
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
