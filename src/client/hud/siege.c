#include "client/hud/siege.h"

#include "base/maths.h"
#include "base/text.h"
#include "client/hud/hud.h"

enum {
    PANEL_WIDTH = 300,
    PANEL_HEIGHT = 128,
    ROW = 22,
    NAME_WIDTH = 74,
    BAR = 8,
    TAG_WIDTH = 16,
    TAG_HEIGHT = 3,
    EDGE_MARGIN = 70, // of the screen, to which a mark for what is beyond it clings
    MARK_HEIGHT = 70, // texels
};

#define SILENCE_SECONDS 4.0
#define SYMBOL_STANDARD "M6 2 6 22F6 3 21 3 16.5 8.5 21 14 6 14"
#define SYMBOL_STONE "F8 21 7 8 12 2 17 7 16.5 21M3 21 21 21"
#define COLOUR_BESIEGER ((Colour){226, 74, 60, 255})
#define COLOUR_BESIEGED ((Colour){96, 166, 255, 255})

void siege_listen(Game *game)
{
    const ProtoEntity *self = player_self(game->player);
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(game->player)->events) {
        if (event->type != PROTO_EVENT_SIEGE)
            continue;
        bool begins = !siege_is_on(game) && text_equal(event->key, "open");
        if (begins && self->camp[0] && !game->playbill)
            journal_alert(&game->journal, "The siege of %s is on.", event->name);
        if (begins || !text_equal(event->key, game->siege.news.key))
            soundscape_play(game->soundscape, "war_horn");
        game->siege.news = *event;
        game->siege.heard_at = game->now;
    }
    if (self->camp[0])
        game->siege.attacks = text_equal(self->camp, "attack");
}

bool siege_is_on(const Game *game)
{
    return game->siege.news.key[0] && game->now - game->siege.heard_at < SILENCE_SECONDS;
}

static const char *advice(const Game *game)
{
    const ProtoEvent *news = &game->siege.news;
    bool attacks = game->siege.attacks;
    if (!text_equal(news->key, "open"))
        return text_equal(news->key, "taken") ? "The stone is taken." : "The siege is lifted.";
    if (!player_self(game->player)->camp[0])
        return "You have no part in this. Keep clear.";
    if (attacks && !news->hits)
        return "Plant a war standard outside the walls.";
    if (news->change > 0)
        return attacks ? "You hold the stone. Keep them off it!"
                       : "They hold the stone. Retake it!";
    if (attacks)
        return news->hits < 50 ? "The standard is falling. Defend it!"
                               : "Break in, and outnumber them at the stone.";
    return !news->hits ? "Keep them from the stone until time is up."
                       : "Keep the stone, or sally and fell their standard.";
}

static void draw_row(Ui *ui, Rect row, const char *symbol, const char *name, int32_t percent,
                     Colour colour)
{
    char figure[8];
    TEXT_FORMAT(figure, "%d%%", percent);
    symbol_draw(ui, rect_centre(rect_cut_left(&row, ROW)), 15, symbol, colour);
    label_draw_in(ui, rect_cut_left(&row, NAME_WIDTH), STYLE_BODY, name);
    label_draw_in(ui, rect_cut_right(&row, 42), STYLE_FIGURES, figure);
    widget_bar(ui, rect_inset(row, 0, (ROW - BAR) / 2.0f), (float)percent / 100, colour, 1);
}

// Over the thing, or at the edge of the screen on the way to it.
static void draw_mark(Game *game, Place place, const char *symbol, Colour colour, int32_t percent)
{
    Ui *ui = game->ui;
    WorldPoint point =
        view_standing_point(player_shard(game->player)->map, place.x + 0.5, place.y + 0.5, 0);
    point.height += text_equal(symbol, SYMBOL_STANDARD) ? 1.8f * MARK_HEIGHT : MARK_HEIGHT;
    Point at = hud_point_of(game, point), middle = rect_centre(ui->screen);
    float beyond = fmaxf(fabsf(at.x - middle.x) / (middle.x - EDGE_MARGIN),
                         fabsf(at.y - middle.y) / (middle.y - 2 * EDGE_MARGIN));
    if (beyond > 1)
        at = (Point){middle.x + (at.x - middle.x) / beyond, middle.y + (at.y - middle.y) / beyond};
    canvas_arc(ui->canvas, at, 17, 17, 0, 1, colour_faded(COLOUR_NIGHT, 0.8f));
    canvas_arc(ui->canvas, at, 17, 3, 0, (float)percent / 100, COLOUR_BESIEGER);
    symbol_draw(ui, at, 18, symbol, colour);
}

void siege_draw(Game *game, Point corner)
{
    Ui *ui = game->ui;
    const ProtoEvent *news = &game->siege.news;
    if (!siege_is_on(game))
        return;
    bool open = text_equal(news->key, "open");
    ui_push_layer(ui, LAYER_WORLD);
    if (open)
        draw_mark(game, (Place){news->x, news->y, 0}, SYMBOL_STONE, COLOUR_BESIEGED, news->amount);
    if (open && news->hits)
        draw_mark(game, (Place){news->from_x, news->from_y, 0}, SYMBOL_STANDARD, COLOUR_BESIEGER,
                  news->hits);
    ui_pop(ui);

    bool advises = !game->playbill;
    Rect box = widget_panel(
        ui, (Rect){corner.x, corner.y, PANEL_WIDTH, PANEL_HEIGHT - (advises ? 0 : ROW)});
    box = rect_inset(box, THEME_GAP, 2);
    Rect head = rect_cut_top(&box, ROW + 2);
    char line[96];
    TEXT_FORMAT(line, "Siege of %s", news->name);
    label_draw_in(ui, rect_cut_right(&head, 56), STYLE_FIGURES,
                  open ? naming_duration(news->ms / 1000 * 1000).text : "");
    label_draw_in(ui, head, STYLE_TITLE, line);
    draw_row(ui, rect_cut_top(&box, ROW), SYMBOL_STONE, "Held", news->amount,
             news->change > 0 ? COLOUR_BESIEGER : COLOUR_BESIEGED);
    draw_row(ui, rect_cut_top(&box, ROW), SYMBOL_STANDARD, "Standard", news->hits, COLOUR_BESIEGER);

    int32_t heads[2] = {0};
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(game->player)->entities)
        if (entity->camp[0] && !entity->dead && !entity->master)
            heads[text_equal(entity->camp, "attack")]++;
    TEXT_FORMAT(line, "In sight: %d attacking, %d defending", heads[1], heads[0]);
    label_draw_in(ui, rect_cut_top(&box, ROW), label_coloured(STYLE_BODY, COLOUR_MUTED), line);
    label_draw_in(ui, rect_cut_top(&box, ROW), label_coloured(STYLE_BODY, COLOUR_BRASS),
                  advises ? advice(game) : "");
}

float siege_draw_tag(Game *game, Point bottom, const Puppet *puppet)
{
    const ProtoEntity *entity = &puppet->entity;
    const char *own = player_self(game->player)->camp;
    bool blue = text_equal(entity->camp, own[0] ? own : "defence");
    float width = entity->master ? 2 * TAG_WIDTH : TAG_WIDTH;
    Rect tag = {roundf(bottom.x - width / 2), roundf(bottom.y) - TAG_HEIGHT, width, TAG_HEIGHT};
    if (entity->dead)
        return 0;
    canvas_fill(game->ui->canvas, rect_inset(tag, -1, -1),
                colour_faded(COLOUR_NIGHT, 0.7f * puppet->opacity));
    tag.width = ceilf(width * (float)entity->hits / (float)MAX(entity->max_hits, 1));
    canvas_fill(game->ui->canvas, tag,
                colour_faded(blue ? COLOUR_BESIEGED : COLOUR_BESIEGER, puppet->opacity));
    return TAG_HEIGHT + 2;
}
