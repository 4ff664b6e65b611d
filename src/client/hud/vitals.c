// The ring of hits, stamina and mana, with the cast bar and what is working on the character.
#include "base/maths.h"
#include "base/text.h"
#include "client/hud/hud.h"
#include "client/powers.h"
#include "sdk/tempo.h"
#include "ui/popup.h"

enum {
    CAST_WIDTH = 240,
    CAST_HEIGHT = 30,
    STATUS_SIDE = 36
};

#define SYMBOL_HOURGLASS "P6 3 18 3 18 6 13 12 18 18 18 21 6 21 6 18 11 12 6 6F12 15 16 20 8 20"
#define SPAN 0.36f // turns on each side of straight up
#define LOW_HITS 0.3f

// Lit from `from` towards `to`, which may lie either way round.
static void draw_segments(Ui *ui, Point centre, float radius, float width, float from, float to,
                          int count, int32_t value, int32_t most, Colour colour)
{
    float lit = most > 0 ? (float)count * (float)value / (float)most : 0;
    float step = (to - from) / (float)count, gap = copysignf(0.24f / radius, step);
    for (int i = 0; i < count; i++) {
        float start = from + step * (float)i + gap / 2, end = start + step - gap;
        float split = maths_lerp(start, end, maths_clampf(lit - (float)i, 0, 1));
        canvas_arc(ui->canvas, centre, radius, width, fminf(start, split), fmaxf(start, split),
                   colour);
        canvas_arc(ui->canvas, centre, radius, width, fminf(split, end), fmaxf(split, end),
                   colour_faded(colour, 0.17f));
    }
}

static void draw_figure(Ui *ui, Point at, float size, Colour colour, int32_t value)
{
    char text[16];
    TEXT_FORMAT(text, "%d", value);
    label_draw(ui, at, (LabelStyle){FONT_MONO, size, colour, .align = ALIGN_CENTRE}, text);
}

static void draw_gauge(Game *game, Point centre)
{
    Ui *ui = game->ui;
    const ProtoEntity *self = player_self(game->player);
    float radius = HUD_GAUGE_RADIUS;
    bool fighting = player_in_fight(game->player);
    canvas_arc(ui->canvas, centre, radius, radius, 0, 1, (Colour){14, 16, 22, 244});
    canvas_arc(ui->canvas, centre, radius, 1.2f, 0, 1,
               fighting ? COLOUR_FOE : colour_faded(COLOUR_BRASS, 0.75f));
    draw_segments(ui, centre, radius - 5, 8, -SPAN, SPAN, 18, self->hits, self->max_hits,
                  COLOUR_HITS);
    draw_segments(ui, centre, radius - 16, 4, -SPAN, -0.008f, 6, self->stamina, self->max_stamina,
                  COLOUR_STAMINA);
    draw_segments(ui, centre, radius - 16, 4, SPAN, 0.008f, 6, self->mana, self->max_mana,
                  COLOUR_MANA);

    bool low = (float)self->hits < LOW_HITS * (float)self->max_hits;
    draw_figure(ui, (Point){centre.x, centre.y - 5}, 21, low ? COLOUR_FOE : COLOUR_TEXT,
                self->hits);
    char most[16];
    TEXT_FORMAT(most, "of %d", self->max_hits);
    label_draw(ui, (Point){centre.x, centre.y + 12}, label_aligned(STYLE_SMALL, ALIGN_CENTRE),
               most);
    draw_figure(ui, (Point){centre.x - 14, centre.y + 34}, 11, COLOUR_STAMINA, self->stamina);
    draw_figure(ui, (Point){centre.x + 14, centre.y + 34}, 11, COLOUR_MANA_TEXT, self->mana);

    Rect box = rect_around(centre, 1.7f * radius, 2 * radius);
    ui_claim(ui, box);
    if (!ui_rests_on(ui, box))
        return;
    Tooltip tip = {0};
    TEXT_COPY(tip.title, self->name);
    TEXT_COPY(tip.caption, fighting ? "In a fight: half pace" : "");
    tooltip_fact(&tip, "Hits", "%d / %d", self->hits, self->max_hits);
    tooltip_fact(&tip, "Stamina", "%d / %d", self->stamina, self->max_stamina);
    tooltip_fact(&tip, "Mana", "%d / %d", self->mana, self->max_mana);
    tooltip_show(ui, &tip, 1);
}

// Returns the place for its icon.
static Rect draw_progress(Ui *ui, Point above, const char *name, float share, int64_t left_ms)
{
    Rect rect = {above.x - CAST_WIDTH / 2.0f, above.y - CAST_HEIGHT, CAST_WIDTH, CAST_HEIGHT};
    widget_glass(ui, rect, 1);
    Rect icon = rect_inset(rect_cut_left(&rect, CAST_HEIGHT + 2), 3, 2);
    rect_cut_right(&rect, THEME_PADDING);
    rect_cut_bottom(&rect, 5);
    widget_bar(ui, rect_cut_bottom(&rect, 4), share, COLOUR_BRASS, 1);
    char seconds[16];
    TEXT_FORMAT(seconds, "%.1f s", (double)left_ms / 1000);
    label_draw_in(ui, rect_cut_right(&rect, 48), STYLE_FIGURES, seconds);
    label_draw_in(ui, rect, STYLE_BODY, name);
    return icon;
}

static void draw_work(Game *game, Point above, const Sheet *sheet)
{
    const ProtoEvent *work = &sheet->work;
    int64_t left = MAX(sheet->work_until - game_now_ms(game), 0);
    Name name;
    TEXT_FORMAT(name.text, work->amount > 1 ? "%s \u00d7 %d" : "%s", work->name, work->amount);
    Rect icon =
        draw_progress(game->ui, above, name.text, 1 - (float)left / (float)MAX(work->ms, 1), left);
    symbol_draw(game->ui, rect_centre(icon), 18, SYMBOL_HOURGLASS, COLOUR_BRASS);
}

static void draw_cast_bar(Game *game, Point above)
{
    const Sheet *sheet = player_sheet(game->player);
    Tempo tempo = tempo_of(game->player, player_self(game->player));
    int64_t left = sheet->using_until - game_now_ms(game);
    if (tempo.casting) {
        Rect icon = draw_progress(game->ui, above, naming_power(tempo.casting).text, tempo.wound,
                                  tempo.lands_in);
        powers_draw_icon(game, icon, tempo.casting, COLOUR_WHITE);
    } else if (sheet->using[0] && left > 0) {
        Name name = naming_capitalised(naming_item(game_catalog(game), sheet->using, 1));
        float share = 1 - (float)left / (float)(sheet->using_until - sheet->using_from);
        thing_draw_icon(game, draw_progress(game->ui, above, name.text, share, left), sheet->using,
                        COLOUR_WHITE);
    } else if (sheet->work_until) {
        draw_work(game, above, sheet);
    }
}

void hud_draw_vitals(Game *game, Point centre)
{
    draw_gauge(game, centre);
    draw_cast_bar(game, (Point){centre.x, centre.y - HUD_GAUGE_RADIUS - THEME_GAP});
    // What harms gathers on the left and what helps on the right, each from the outside in.
    Rect box = {centre.x - HUD_BAR_HALF_WIDTH,
                centre.y + HUD_GAUGE_RADIUS - HUD_BAR_HEIGHT - STATUS_SIDE - 4, STATUS_SIDE,
                STATUS_SIDE};
    const ProtoEntity *self = player_self(game->player);
    hud_draw_statuses(game, box, STATUS_SIDE + 2, self, STATUSES_HARMFUL);
    box.x = centre.x + HUD_BAR_HALF_WIDTH - STATUS_SIDE;
    hud_draw_statuses(game, box, -STATUS_SIDE - 2, self, STATUSES_HELPFUL);
}
