// The panels along the top: the character's vitals, its target, and the place and hour.
#include <math.h>

#include "base/maths.h"
#include "base/projection.h"
#include "base/text.h"
#include "client/hud/hud.h"
#include "client/naming.h"

enum {
    VITALS_WIDTH = 236,
    VITALS_HEIGHT = 94,
    TARGET_WIDTH = 236,
    TARGET_HEIGHT = 64,
    PLACE_WIDTH = 236,
    SIGNPOST_HEIGHT = 20,
    ARROW_REACH = 6,
    MOST_DANGER = 5,
    PIP_SPACING = 11,
    PLACE_HEIGHT = 62,
    NAME_HEIGHT = 22,
    GAUGE_HEIGHT = 17,
    GAUGE_FIGURES_WIDTH = 58,
    GAUGE_SEGMENTS = 10,
    LANDMARK_TILES = 36, // within which a landmark names the place
    MINUTES_AN_HOUR = 60,
};

static void draw_gauge(Ui *ui, Rect row, int32_t value, int32_t most, Colour colour, float height)
{
    char figures[32];
    TEXT_FORMAT(figures, "%d/%d", value, most);
    label_draw_in(ui, rect_cut_right(&row, GAUGE_FIGURES_WIDTH), STYLE_FIGURES, figures);
    widget_bar(ui, rect_inset(row, 1, (row.height - height) / 2),
               most > 0 ? (float)value / (float)most : 0, colour, GAUGE_SEGMENTS);
}

static Rect cut_name_row(Rect *inside)
{
    Rect row = rect_cut_top(inside, NAME_HEIGHT);
    row.y -= 4;
    return row;
}

static void draw_vitals(Game *game)
{
    Ui *ui = game->ui;
    const ProtoEntity *self = player_self(game->player);
    Rect inside = widget_panel(ui, (Rect){THEME_MARGIN, THEME_MARGIN, VITALS_WIDTH, VITALS_HEIGHT});
    Rect name = cut_name_row(&inside);
    if (player_in_fight(game->player)) {
        LabelStyle style = label_aligned(label_coloured(STYLE_HEADING, COLOUR_FOE), ALIGN_RIGHT);
        label_draw_in(ui, rect_cut_right(&name, 64), style, "fighting");
    }
    label_draw_in(ui, name, STYLE_TITLE, self->name);
    draw_gauge(ui, rect_cut_top(&inside, GAUGE_HEIGHT), self->hits, self->max_hits, COLOUR_HITS, 9);
    draw_gauge(ui, rect_cut_top(&inside, GAUGE_HEIGHT), self->stamina, self->max_stamina,
               COLOUR_STAMINA, 5);
    draw_gauge(ui, rect_cut_top(&inside, GAUGE_HEIGHT), self->mana, self->max_mana, COLOUR_MANA, 5);
}

static void draw_danger(Ui *ui, Rect box, int danger)
{
    for (int pip = 0; pip < MOST_DANGER; pip++) {
        Point at = rect_centre(rect_cut_left(&box, PIP_SPACING));
        // A line as wide as it is long, laid diagonally, is a diamond.
        canvas_line(ui->canvas, (Point){at.x - 2, at.y - 2}, (Point){at.x + 2, at.y + 2},
                    4 * sqrtf(2), pip < danger ? COLOUR_FOE : colour_faded(COLOUR_MUTED, 0.25f));
    }
}

static void draw_target(Game *game)
{
    Ui *ui = game->ui;
    const ProtoEntity *target =
        live_view_entity(player_view(game->player), player_self(game->player)->target);
    if (!target)
        return;
    float x = fmaxf((ui->screen.width - TARGET_WIDTH) / 2, VITALS_WIDTH + 2 * THEME_MARGIN);
    Rect inside = widget_panel(ui, (Rect){x, THEME_MARGIN, TARGET_WIDTH, TARGET_HEIGHT});
    Rect name = cut_name_row(&inside);

    const SpeciesDef *species = catalog_species(game_catalog(game), target->species);
    if (species)
        draw_danger(ui, rect_cut_right(&name, MOST_DANGER * PIP_SPACING), species->danger);
    label_draw_in(ui, name, label_coloured(STYLE_TITLE, naming_colour(target)),
                  naming_entity(game_catalog(game), target).text);
    draw_gauge(ui, rect_cut_top(&inside, GAUGE_HEIGHT), target->hits, target->max_hits, COLOUR_HITS,
               9);
}

static int32_t tiles_to(const Landmark *landmark, Place place)
{
    return place_distance(place, (Place){landmark->x, landmark->y, 0});
}

// The nearest that is at least `least` tiles away, or NULL.
static const Landmark *find_landmark(const WorldManifest *world, Place place, int32_t least)
{
    const Landmark *nearest = NULL;
    ARRAY_FOR_EACH (const Landmark, landmark, &world->places)
        if (tiles_to(landmark, place) >= least &&
            (!nearest || tiles_to(landmark, place) < tiles_to(nearest, place)))
            nearest = landmark;
    return nearest;
}

static void draw_arrow(Ui *ui, Point centre, Point towards)
{
    float angle = atan2f(towards.y, towards.x);
    Point tip = {centre.x + ARROW_REACH * cosf(angle), centre.y + ARROW_REACH * sinf(angle)};
    canvas_line(ui->canvas, (Point){2 * centre.x - tip.x, 2 * centre.y - tip.y}, tip, 1.5f,
                COLOUR_BRASS);
    for (int side = -1; side <= 1; side += 2) {
        float barb = angle + (float)side * MATHS_PI * 0.8f;
        canvas_line(ui->canvas, tip,
                    (Point){tip.x + ARROW_REACH * cosf(barb), tip.y + ARROW_REACH * sinf(barb)},
                    1.5f, COLOUR_BRASS);
    }
}

static void draw_signpost(Ui *ui, Rect row, const Landmark *landmark, Place place)
{
    float east = (float)(landmark->x - place.x), south = (float)(landmark->y - place.y);
    draw_arrow(ui, rect_centre(rect_cut_left(&row, 2 * ARROW_REACH)),
               (Point){projection_screen_x(east, south), projection_screen_y(east, south, 0)});
    rect_cut_left(&row, ARROW_REACH);
    char distance[16];
    TEXT_FORMAT(distance, "%d m", tiles_to(landmark, place));
    LabelStyle figures = label_coloured(STYLE_FIGURES, COLOUR_MUTED);
    label_draw_in(ui, rect_cut_right(&row, label_width(ui, figures, distance) + ARROW_REACH),
                  figures, distance);
    label_draw_in(ui, row, (LabelStyle){FONT_SERIF, 15, COLOUR_MUTED}, landmark->name);
}

static void draw_place(Game *game)
{
    Ui *ui = game->ui;
    const ShardData *shard = player_shard(game->player);
    Place place = player_place(game->player);
    const Landmark *here = find_landmark(shard->world, place, 0);
    const Landmark *next = find_landmark(shard->world, place, LANDMARK_TILES);
    Rect panel = {ui->screen.width - THEME_MARGIN - PLACE_WIDTH, THEME_MARGIN, PLACE_WIDTH,
                  PLACE_HEIGHT + (next ? SIGNPOST_HEIGHT : 0)};
    Rect inside = widget_panel(ui, panel);
    label_draw_in(ui, cut_name_row(&inside), STYLE_TITLE,
                  here && here != next ? here->name : shard->world->name);

    Rect row = rect_cut_top(&inside, GAUGE_HEIGHT);
    bool guarded = world_is_guarded(shard->map, place);
    label_draw_in(ui, row, label_coloured(STYLE_HEADING, guarded ? COLOUR_GAIN : COLOUR_MUTED),
                  guarded ? "guarded" : "wilderness");
    int minutes = maths_floor(game->hour * MINUTES_AN_HOUR);
    char time[16];
    TEXT_FORMAT(time, "%02d:%02d", minutes / MINUTES_AN_HOUR % 24, minutes % MINUTES_AN_HOUR);
    label_draw_in(ui, row, STYLE_FIGURES, time);
    if (next)
        draw_signpost(ui, rect_cut_top(&inside, SIGNPOST_HEIGHT + 2), next, place);
}

void hud_draw_status(Game *game)
{
    draw_vitals(game);
    draw_target(game);
    draw_place(game);
}
