// The panels along the top: the character's vitals, its target, and the place and hour.
#include <math.h>

#include "base/maths.h"
#include "base/text.h"
#include "client/hud/hud.h"
#include "client/naming.h"

enum {
    VITALS_WIDTH = 236,
    VITALS_HEIGHT = 94,
    TARGET_WIDTH = 236,
    TARGET_HEIGHT = 64,
    PLACE_WIDTH = 190,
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
    if (species) {
        char danger[24];
        TEXT_FORMAT(danger, "danger %d", species->danger);
        label_draw_in(ui, rect_cut_right(&name, 68), label_aligned(STYLE_HEADING, ALIGN_RIGHT),
                      danger);
    }
    label_draw_in(ui, name, label_coloured(STYLE_TITLE, naming_colour(target)),
                  naming_entity(game_catalog(game), target).text);
    draw_gauge(ui, rect_cut_top(&inside, GAUGE_HEIGHT), target->hits, target->max_hits, COLOUR_HITS,
               9);
}

static const char *place_name(const WorldManifest *world, Place place)
{
    const char *name = world->name;
    int32_t nearest = LANDMARK_TILES;
    ARRAY_FOR_EACH (const Landmark, landmark, &world->places) {
        int32_t distance = place_distance(place, (Place){landmark->x, landmark->y, 0});
        if (distance < nearest) {
            nearest = distance;
            name = landmark->name;
        }
    }
    return name;
}

static void draw_place(Game *game)
{
    Ui *ui = game->ui;
    const ShardData *shard = player_shard(game->player);
    Place place = player_place(game->player);
    Rect inside = widget_panel(ui, (Rect){ui->screen.width - THEME_MARGIN - PLACE_WIDTH,
                                          THEME_MARGIN, PLACE_WIDTH, PLACE_HEIGHT});
    label_draw_in(ui, cut_name_row(&inside), STYLE_TITLE, place_name(shard->world, place));

    Rect row = rect_cut_top(&inside, GAUGE_HEIGHT);
    bool guarded = world_is_guarded(shard->map, place);
    label_draw_in(ui, row, label_coloured(STYLE_HEADING, guarded ? COLOUR_GAIN : COLOUR_MUTED),
                  guarded ? "guarded" : "wilderness");
    int minutes = maths_floor(game->hour * MINUTES_AN_HOUR);
    char time[16];
    TEXT_FORMAT(time, "%02d:%02d", minutes / MINUTES_AN_HOUR % 24, minutes % MINUTES_AN_HOUR);
    label_draw_in(ui, row, STYLE_FIGURES, time);
}

void hud_draw_status(Game *game)
{
    draw_vitals(game);
    draw_target(game);
    draw_place(game);
}
