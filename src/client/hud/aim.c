// What a shot or a spell would meet: its line over the world, and its odds in words.
#include "base/text.h"
#include "client/controls/fighting.h"
#include "client/hud/hud.h"

enum {
    DASH = 7,
    MOST_DASHES = 200,
    SHIELD_SIDE = 18,
};

#define CHEST_HEIGHT 22.0f // texels

Verdict hud_judge(const Game *game, const Odds *odds)
{
    Verdict verdict = {.colour = COLOUR_GAIN};
    const Static *wall = odds->line.full.fixture;
    const PropDef *prop = wall ? catalog_prop(game_catalog(game), wall->kind->key) : NULL;
    bool covered = odds->past_cover_percent < 100;
    if (!odds->clear) {
        verdict.colour = COLOUR_FOE;
        TEXT_FORMAT(verdict.text, prop ? "Blocked by %s" : "No clear line%s",
                    prop ? prop->name : "");
    } else if (!odds->in_range && odds->range > 2) {
        verdict.colour = COLOUR_WARNING;
        TEXT_FORMAT(verdict.text, "Beyond %d m", odds->range);
    } else if (odds->hit_percent == ODDS_UNKNOWN || odds->hit_percent == 100) {
        verdict.colour = covered ? COLOUR_WARNING : COLOUR_GAIN;
        TEXT_COPY(verdict.text, covered ? "Low cover" : "Clear line");
    } else {
        verdict.colour = covered ? COLOUR_WARNING : COLOUR_TEXT;
        TEXT_FORMAT(verdict.text, "%d %% to hit%s", odds->hit_percent,
                    covered ? " \u00b7 low cover" : "");
    }
    return verdict;
}

static Point chest_at(const Game *game, Place place)
{
    WorldPoint point = view_standing_point(player_shard(game->player)->map, place.x + 0.5,
                                           place.y + 0.5, place.level);
    point.height += CHEST_HEIGHT;
    return hud_point_of(game, point);
}

static Point along(Point from, Point to, float share)
{
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void draw_dashes(Ui *ui, Point from, Point to, Colour colour)
{
    int count = (int)fminf(hypotf(to.x - from.x, to.y - from.y) / (2 * DASH), MOST_DASHES);
    for (int i = 0; i < count; i++) {
        Point start = along(from, to, ((float)i + 0.25f) / (float)count),
              end = along(from, to, ((float)i + 0.75f) / (float)count);
        canvas_line(ui->canvas, start, end, 3.5f,
                    colour_faded(COLOUR_NIGHT, (float)colour.a / 500));
        canvas_line(ui->canvas, start, end, 1.6f, colour);
    }
}

// Cover is met as the shot leaves the tile before it.
static float share_of(Place from, Place to, const FireCover *cover)
{
    return fminf(((float)place_distance(from, cover->before) + 0.6f) /
                     fmaxf((float)place_distance(from, to), 1),
                 1);
}

static void draw_cover(Ui *ui, Point at, bool full)
{
    Colour colour = full ? COLOUR_FOE : COLOUR_WARNING;
    canvas_arc(ui->canvas, at, SHIELD_SIDE * 0.7f, SHIELD_SIDE * 0.7f, 0, 1,
               colour_faded(COLOUR_NIGHT, 0.85f));
    symbol_draw(ui, at, SHIELD_SIDE, full ? SYMBOL_FULL_SHIELD : SYMBOL_HALF_SHIELD, colour);
}

static void draw_line_of_fire(Game *game, Place to, const Odds *odds)
{
    Ui *ui = game->ui;
    Place from = player_place(game->player);
    Point start = hud_point_of(game, puppet_point(game_self(game), 0.55f)),
          end = chest_at(game, to);
    Point stop = odds->clear ? end : along(start, end, share_of(from, to, &odds->line.full));
    Colour colour = hud_judge(game, odds).colour;
    draw_dashes(ui, along(start, stop, 0.08f), stop, colour_faded(colour, 0.9f));
    draw_dashes(ui, stop, end, colour_faded(colour, 0.3f));
    for (int32_t i = 0; odds->flies && i < odds->line.low_count; i++)
        draw_cover(ui, along(start, end, share_of(from, to, &odds->line.low[i])), false);
    if (!odds->clear)
        draw_cover(ui, stop, true);
}

bool hud_weigh_click(Game *game, Verdict *verdict)
{
    const Intent *click = &game->hover.click;
    const LiveView *view = player_view(game->player);
    const ProtoEntity *target = live_view_entity(view, click->entity);
    Odds odds;
    Place to;
    if (click->kind == INTENT_ATTACK && target) {
        odds = odds_of_attack(game->player, target);
        to = proto_entity_place(target);
    } else if (click->kind == INTENT_RELEASE && game->armed.power) {
        Casting aim = fighting_aim_at(game, click->entity, click->place);
        if (aim.power->shape == SHAPE_CONE || aim.power->shape == SHAPE_LINE ||
            (!aim.target && !aim.placed))
            return false;
        odds =
            odds_of_power(game->player, aim.power, aim.place, live_view_entity(view, aim.target));
        to = aim.place;
    } else {
        return false;
    }
    *verdict = hud_judge(game, &odds);
    if (odds.range > 2 && place_distance(player_place(game->player), to) > 1) {
        ui_push_layer(game->ui, LAYER_WORLD);
        draw_line_of_fire(game, to, &odds);
        ui_pop(game->ui);
    }
    return true;
}
