// The bar of experience, the banner of a new level, and the question of an armed skill.
#include "catalog/growth.h"

#include "base/maths.h"
#include "base/text.h"
#include "client/controls/skilling.h"
#include "client/hud/hud.h"
#include "client/skills.h"

enum {
    BAR_HEIGHT = 3,
    BANNER_HEIGHT = 104,
    BAR_NOTCHES = 10,
};

// In seconds.
#define FLASH 0.35f
#define STAY 1.5f
#define FADE 2.5f

void hud_draw_experience(Game *game, Point gauge)
{
    Ui *ui = game->ui;
    const ProtoEntity *self = player_self(game->player);
    int32_t cost = growth_level_cost(&game_catalog(game)->ruleset.progress, self->xp_level);
    if (!cost || game->playbill)
        return;
    Rect bar = {gauge.x - HUD_BAR_HALF_WIDTH, gauge.y + HUD_GAUGE_RADIUS + 1,
                2 * HUD_BAR_HALF_WIDTH, BAR_HEIGHT};
    canvas_fill(ui->canvas, bar, COLOUR_NIGHT);
    widget_bar(ui, bar, (float)self->xp / (float)cost, COLOUR_ELITE, BAR_NOTCHES);
    char text[sizeof(Name) + 48];
    TEXT_FORMAT(text, "%s: %d of %d experience", skills_rank(game_catalog(game), self).text,
                self->xp, cost);
    ui_claim(ui, rect_inset(bar, 0, -2));
    tooltip_hint(ui, rect_inset(bar, 0, -2), text, NULL);
}

static void draw_band(Ui *ui, Rect band, Colour colour)
{
    Rect left = rect_cut_left(&band, roundf(band.width / 3)),
         right = rect_cut_right(&band, left.width);
    canvas_shade_across(ui->canvas, left, colour_faded(colour, 0), colour);
    canvas_fill(ui->canvas, band, colour);
    canvas_shade_across(ui->canvas, right, colour, colour_faded(colour, 0));
}

void hud_draw_level_up(Game *game, float y)
{
    Ui *ui = game->ui;
    const ProtoEntity *self = player_self(game->player);
    float age = (float)(game->now - game->journal.levelled_at);
    if (game->journal.levelled_at == 0 || age >= STAY + FADE)
        return;
    float opacity = fminf((STAY + FADE - age) / FADE, 1);
    if (age < FLASH)
        canvas_fill(ui->canvas, ui->screen, colour_faded(COLOUR_ELITE, 0.25f * (1 - age / FLASH)));
    float width = fminf(ui->screen.width, 760), middle = ui->screen.width / 2;
    Rect band = {middle - width / 2, y, width, BANNER_HEIGHT};
    Colour gold = colour_faded(COLOUR_ELITE, opacity);
    draw_band(ui, band, colour_faded(COLOUR_NIGHT, 0.97f * opacity));
    draw_band(ui, (Rect){band.x, y, width, 1}, gold);
    draw_band(ui, (Rect){band.x, y + BANNER_HEIGHT, width, 1}, gold);
    symbol_draw(ui, (Point){middle, y}, 18, SYMBOL_STAR, gold);

    LabelStyle style = {FONT_SERIF, 34, gold, .small_caps = true, .align = ALIGN_CENTRE};
    label_draw(ui, (Point){middle, y + 31}, style, "Level Up");
    style = (LabelStyle){FONT_SERIF, 21, colour_faded(COLOUR_TEXT, opacity), .align = ALIGN_CENTRE};
    label_draw(ui, (Point){middle, y + 62}, style, skills_rank(game_catalog(game), self).text);
    char text[96];
    TEXT_FORMAT(text, "%d stat %s to spend. Press %s.", self->points,
                self->points == 1 ? "point" : "points",
                settings_key_name(game->settings, "stats").text);
    style = label_coloured(STYLE_NOTE, colour_faded(COLOUR_MUTED, opacity));
    if (self->points)
        label_draw(ui, (Point){middle, y + 87}, label_aligned(style, ALIGN_CENTRE), text);
}

void hud_draw_skill_prompt(Game *game, float y)
{
    Ui *ui = game->ui;
    const char *prompt = skilling_prompt(game);
    if (!prompt)
        return;
    ui->cursor = CURSOR_AIM;
    LabelStyle style = {FONT_SERIF, 18, COLOUR_BRASS};
    float width = label_width(ui, style, prompt);
    Rect box = rect_around((Point){ui->screen.width / 2, y},
                           width + widget_keycap_width(ui, "Esc") + 4 * THEME_PADDING, 32);
    widget_glass(ui, box, 1);
    label_draw(ui, (Point){box.x + 1.5f * THEME_PADDING, y}, style, prompt);
    widget_keycap(ui, (Point){box.x + width + 2.75f * THEME_PADDING, y}, "Esc", 1);
}
