// The next eight seconds: a lane for the character and one for each foe. Everything slides left,
// and happens when it reaches the line.
#include "base/maths.h"
#include "base/text.h"
#include "client/controls/fighting.h"
#include "client/hud/hud.h"
#include "client/powers.h"
#include "sdk/tempo.h"

enum {
    SPAN_MS = 8000,
    MOST_FOES = 3,
    RULER_HEIGHT = 17,
    OWN_LANE_HEIGHT = 29,
    FOE_LANE_HEIGHT = 18,
    NAME_WIDTH = 102,
    CROWDED_RULER_WIDTH = 260, // below which only every other second has its figure
    ICON_SIDE = 25,
    PADDING = 5,
};

#define LINGER_SECONDS 2.0

static float x_at(Rect track, int32_t ms)
{
    return track.x + track.width * (float)MIN(ms, SPAN_MS) / SPAN_MS;
}

static Rect stretch(Rect track, int32_t from_ms, int32_t to_ms)
{
    float left = roundf(x_at(track, from_ms));
    return (Rect){left, track.y, roundf(x_at(track, to_ms)) - left, track.height};
}

// Returns where its name may begin.
static float draw_moment(Game *game, Rect track, int32_t ms, const PowerDef *power, Colour colour,
                         float opacity)
{
    Ui *ui = game->ui;
    Point at = {roundf(x_at(track, ms)), rect_centre(track).y};
    if (track.height < ICON_SIDE) {
        symbol_draw(ui, at, 15, SYMBOL_STAR, colour);
        return at.x + 10;
    }
    at.x = fmaxf(at.x, track.x + ICON_SIDE / 2.0f);
    powers_draw_icon(game, rect_around(at, ICON_SIDE, ICON_SIDE), power,
                     colour_faded(COLOUR_WHITE, opacity));
    return at.x + ICON_SIDE / 2.0f + 4;
}

static void draw_caption(Ui *ui, Rect track, float x, Colour colour, const char *text)
{
    LabelStyle style = {FONT_SERIF, 14, colour, .halo = true};
    label_draw_in(ui, (Rect){x, track.y, rect_right(track) - x, track.height}, style, text);
}

// What it is doing now, and the recovery from that. Returns where its caption ends.
static float draw_deed(Game *game, Rect track, const Tempo *tempo, Colour colour, bool named)
{
    Ui *ui = game->ui;
    Rect bar = rect_inset(track, 0, track.height > ICON_SIDE ? 7 : 4);
    if (tempo->ready_in > 0)
        canvas_fill(ui->canvas, stretch(bar, tempo->lands_in, tempo->ready_in),
                    colour_faded(tempo->stunned ? COLOUR_FRIEND : colour, 0.3f));
    if (tempo->stunned)
        draw_caption(ui, track, track.x + 4, COLOUR_FRIEND, "Held fast");
    if (!tempo->casting)
        return track.x;
    canvas_shade_across(ui->canvas, stretch(bar, 0, tempo->lands_in), colour_faded(colour, 0.6f),
                        colour);
    float x = draw_moment(game, track, tempo->lands_in, tempo->casting, COLOUR_WHITE, 1);
    Name name = naming_power(tempo->casting);
    if (!named)
        return x;
    draw_caption(ui, track, x, COLOUR_WARNING, name.text);
    return x + label_width(ui, (LabelStyle){FONT_SERIF, 14}, name.text);
}

static void draw_blows(Ui *ui, Rect track, int32_t first_ms, int32_t every_ms, float clear_of,
                       Colour colour)
{
    float opacity = 1;
    for (int32_t ms = first_ms; every_ms > 0 && ms < SPAN_MS; ms += every_ms) {
        Point at = {x_at(track, ms), rect_centre(track).y};
        if (at.x >= clear_of)
            symbol_draw(ui, at, track.height > ICON_SIDE ? 17 : 13, SYMBOL_SWORD,
                        colour_faded(colour, opacity));
        opacity = 0.45f;
    }
}

// An order that has not begun: its outline, from when it could. Returns when it would end.
static int32_t draw_ghost(Game *game, Rect track, int32_t from_ms, const PowerDef *power,
                          float opacity)
{
    Beat beat = tempo_of_power(game->player, player_self(game->player), power);
    int32_t lands = from_ms + beat.windup_ms, ends = lands + beat.recovery_ms;
    Rect bar = rect_inset(track, 0, 7);
    canvas_fill(game->ui->canvas, stretch(bar, from_ms, lands),
                colour_faded(COLOUR_BRASS, 0.3f * opacity));
    canvas_outline(game->ui->canvas, stretch(bar, from_ms, ends),
                   colour_faded(COLOUR_BRASS, opacity));
    draw_moment(game, track, lands, power, COLOUR_BRASS, opacity);
    return ends;
}

static const char *own_state(const ProtoEntity *self, const Tempo *tempo)
{
    if (text_equal(self->stance, "guard"))
        return "Guarding";
    if (text_equal(self->stance, "meditate"))
        return "Meditating";
    if (tempo->casting)
        return tempo->casting->kind == POWER_SPELL ? "Casting" : "Winding up";
    if (tempo->ready_in > 0)
        return "Recovering";
    return text_equal(self->stance, "hold") ? "Holding" : "Ready";
}

static void draw_own_lane(Game *game, Rect lane)
{
    Ui *ui = game->ui;
    const ProtoEntity *self = player_self(game->player);
    Tempo tempo = tempo_of(game->player, self);
    canvas_fill(ui->canvas, lane, COLOUR_STRIPE);
    LabelStyle style = {FONT_SERIF, 15, tempo.ready_in > 0 ? COLOUR_BRASS : COLOUR_GAIN,
                        .small_caps = true};
    label_draw_in(ui, rect_inset(rect_cut_left(&lane, NAME_WIDTH), 2, 0), style,
                  own_state(self, &tempo));

    const PowerDef *next = player_next_power(game->player);
    const PowerDef *weighed = game->armed.power ? game->armed.power : game->weighed;
    int32_t free_in = tempo.ready_in;
    if (next || weighed)
        free_in = draw_ghost(game, lane, free_in, next ? next : weighed, next ? 0.9f : 0.55f);
    float taken = draw_deed(game, lane, &tempo, COLOUR_BRASS, !next && !weighed);
    draw_blows(ui, lane, free_in, tempo.swing_ms, taken, COLOUR_TEXT);
}

static void draw_foe_lane(Game *game, Rect lane, const ProtoEntity *foe)
{
    Ui *ui = game->ui;
    Tempo tempo = tempo_of(game->player, foe);
    Colour colour = naming_badge_of(game, foe).colour;
    if (ui_handle(ui, ui_id(ui, "lane") + foe->id, lane).pressed)
        game->selected = foe->id;
    if (foe == fighting_foe(game))
        canvas_fill(ui->canvas, lane, colour_faded(colour, 0.1f));
    label_draw_in(ui, rect_inset(rect_cut_left(&lane, NAME_WIDTH), 3, 0),
                  (LabelStyle){FONT_SERIF, 14, colour},
                  naming_entity(game_catalog(game), foe).text);
    float taken = draw_deed(game, lane, &tempo, colour, true);
    draw_blows(ui, lane, tempo.ready_in, tempo.swing_ms, taken, colour);
    if (!tempo.ready_in && !tempo.swing_ms)
        draw_caption(ui, lane, lane.x + 6, COLOUR_FAINT, foe->target ? "on the move" : "unaware");
}

static void draw_ruler(Ui *ui, Rect box)
{
    Rect figures = {box.x, box.y, box.width, RULER_HEIGHT - 4};
    for (int32_t ms = 0; ms <= SPAN_MS; ms += 1000) {
        float x = roundf(x_at(box, ms));
        canvas_fill(ui->canvas,
                    (Rect){x, box.y + RULER_HEIGHT - 3, 1, box.height - RULER_HEIGHT + 3},
                    ms ? colour_faded(COLOUR_HAIRLINE, 0.35f) : COLOUR_BRASS);
        if (ms % 2000 && box.width < CROWDED_RULER_WIDTH)
            continue;
        char text[8] = "now";
        if (ms)
            TEXT_FORMAT(text, ms < SPAN_MS ? "%d" : "%d s", ms / 1000);
        LabelStyle style = label_aligned(STYLE_SMALL, ms < SPAN_MS ? ALIGN_CENTRE : ALIGN_RIGHT);
        label_draw(ui, (Point){ms < SPAN_MS ? x : x + 3, rect_centre(figures).y},
                   ms ? style : label_coloured(style, COLOUR_BRASS), text);
    }
}

// Those who are winding something up come first, then the one fought, then a boss or an elite, then
// the nearest.
static int32_t urgency(const Game *game, const ProtoEntity *foe)
{
    int32_t distance = place_distance(player_place(game->player), proto_entity_place(foe));
    return (foe->casting[0] ? 200 : 0) + (foe == fighting_foe(game) ? 100 : 0) +
           (naming_is_elite(game_catalog(game), foe) ? 50 : 0) - distance;
}

static int choose_foes(const Game *game, const ProtoEntity *foes[MOST_FOES])
{
    Id self = player_self(game->player)->id;
    int count = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(game->player)->entities) {
        if (naming_notoriety(entity, self) != NOTORIETY_ATTACKER && entity != fighting_foe(game))
            continue;
        int least = 0;
        for (int i = 1; i < count; i++)
            least = urgency(game, foes[i]) < urgency(game, foes[least]) ? i : least;
        if (count < MOST_FOES)
            foes[count++] = entity;
        else if (urgency(game, entity) > urgency(game, foes[least]))
            foes[least] = entity;
    }
    array_sort(foes, (size_t)count, sizeof *foes, hud_compare_entities);
    return count;
}

Rect hud_draw_timeline(Game *game, Rect room)
{
    Ui *ui = game->ui;
    const ProtoEntity *foes[MOST_FOES], *self = player_self(game->player);
    int count = choose_foes(game, foes);
    if (count > 0 || self->casting[0] || game->armed.power || player_next_power(game->player))
        game->timeline_wanted_at = game->now;
    if (self->dead || game->now - game->timeline_wanted_at > LINGER_SECONDS)
        return (Rect){0};
    Rect whole = rect_cut_bottom(
        &room, (float)(2 * PADDING + RULER_HEIGHT + OWN_LANE_HEIGHT + count * FOE_LANE_HEIGHT));
    widget_panel(ui, whole);
    tooltip_hint(ui, whole, "Each blow and spell comes when it slides to the line", NULL);
    Rect box = rect_inset(whole, PADDING + 1, PADDING);
    Rect track = box;
    rect_cut_left(&track, NAME_WIDTH);
    draw_ruler(ui, track);
    rect_cut_top(&box, RULER_HEIGHT);
    draw_own_lane(game, rect_cut_bottom(&box, OWN_LANE_HEIGHT));
    for (int i = 0; i < count; i++)
        draw_foe_lane(game, rect_cut_top(&box, FOE_LANE_HEIGHT), foes[i]);
    return whole;
}
