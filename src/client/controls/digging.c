#include "client/controls/digging.h"

#include <math.h>

#include "base/maths.h"
#include "base/projection.h"
#include "base/text.h"
#include "client/hud/hud.h"
#include "client/windows/windows.h"

enum {
    LONGEST_DRAG = 32 // tiles a side
};

static const vec4s COLOURS[] = {
    [STROKE_WORKS] = {{0.55f, 0.95f, 0.5f, 0.3f}},
    [STROKE_NEEDLESS] = {{1, 1, 1, 0.1f}},
    [STROKE_NOT_YET] = {{0.55f, 0.95f, 0.5f, 0.3f}},
    [STROKE_REFUSED] = {{1, 0.35f, 0.3f, 0.3f}},
};
#define UNDER_WAY ((vec4s){{1, 0.8f, 0.35f, 0.18f}})

Digging *digging_of(Game *game)
{
    return WINDOW_STATE(game, Digging);
}

bool digging_put_away(Game *game)
{
    if (!game->ui) // which is where the tool is kept
        return false;
    Digging *digging = digging_of(game);
    bool held = digging->work != NULL;
    *digging = (Digging){.steps = digging->steps};
    return held;
}

static GroundOrder order_of(const Game *game, const Digging *digging)
{
    const ShardData *shard = player_shard(game->player);
    const EarthworkDef *work = digging->work;
    Place from = digging->from, to = digging->to;
    int32_t height = world_tile_height(shard->map, from.x, from.y);
    int32_t change = MAX(digging->steps, 1) * shard->catalog->ruleset.earth.step;
    height += work->deed == EARTH_DIG ? -change : work->deed == EARTH_RAISE ? change : 0;
    TileBox box = {MIN(from.x, to.x), MIN(from.y, to.y), abs(to.x - from.x) + 1,
                   abs(to.y - from.y) + 1};
    return (GroundOrder){work, box, height};
}

// Below ground there is only darkness to point at, so it takes the plane of the floor.
static Place tile_at(Game *game, int x, int y)
{
    Place here = player_place(game->player);
    ScreenPoint pixel = {(float)x, (float)y};
    if (here.level >= 0) {
        Place floor = renderer_pick(game->renderer, pixel).floor;
        return (Place){floor.x, floor.y, here.level};
    }
    float height = (float)world_stand_height(player_shard(game->player)->map, here);
    WorldPoint point = view_to_world(&game->camera.view, pixel, height);
    return (Place){(int32_t)floor(point.x), (int32_t)floor(point.y), here.level};
}

static void point_at(Game *game, Digging *digging, int x, int y)
{
    Place tile = tile_at(game, x, y), from = digging->from;
    if (!digging->dragging || digging->work->deed == EARTH_SHAFT)
        from = digging->from = tile;
    digging->to = (Place){maths_clamp(tile.x, from.x - LONGEST_DRAG + 1, from.x + LONGEST_DRAG - 1),
                          maths_clamp(tile.y, from.y - LONGEST_DRAG + 1, from.y + LONGEST_DRAG - 1),
                          tile.level};
}

static Stroke stroke_at(const Game *game, const GroundOrder *order, int32_t index, Place *tile)
{
    const ShardData *shard = player_shard(game->player);
    TileBox box = order->box;
    *tile = (Place){box.x + index % box.width, box.y + index / box.width,
                    player_place(game->player).level};
    return earth_stroke(shard->map, shard->catalog, order->work, *tile, order->height);
}

typedef struct Survey {
    int32_t tiles; // that would be worked
    bool can_begin;
    const char *why; // of one that would not; a refusal comes before any other
} Survey;

static Survey survey(const Game *game, const GroundOrder *order)
{
    Survey found = {0};
    for (int32_t i = 0; i < order->box.width * order->box.depth; i++) {
        Place tile;
        Stroke stroke = stroke_at(game, order, i, &tile);
        found.tiles += stroke.verdict == STROKE_WORKS || stroke.verdict == STROKE_NOT_YET;
        found.can_begin |= stroke.verdict == STROKE_WORKS;
        if (stroke.verdict == STROKE_REFUSED || !found.why)
            found.why = stroke.why;
    }
    return found;
}

static void let_go(Game *game, Digging *digging)
{
    GroundOrder order = order_of(game, digging);
    Survey found = survey(game, &order);
    digging->dragging = false;
    if (!found.can_begin) {
        journal_alert(&game->journal, "%s", found.why);
        return;
    }
    player_work_ground(game->player, order);
    if (order.work->deed == EARTH_SHAFT) // the next click is for its ladder
        digging_put_away(game);
}

void digging_follow_pointer(Game *game, const Input *input)
{
    Digging *digging = digging_of(game);
    for (int i = 0; digging->work && i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        bool begins = event->kind == INPUT_MOUSE_DOWN && !ui_covers(game->ui, event->x, event->y);
        bool ends = event->kind == INPUT_MOUSE_UP && digging->dragging;
        if ((!begins && !ends) || event->button != MOUSE_LEFT)
            continue;
        point_at(game, digging, event->x, event->y);
        digging->dragging = true;
        if (ends)
            let_go(game, digging);
    }
    digging->pointing =
        digging->work && input->has_pointer &&
        (digging->dragging || !ui_covers(game->ui, input->pointer_x, input->pointer_y));
    if (digging->pointing)
        point_at(game, digging, input->pointer_x, input->pointer_y);
}

static void mark_order(const Game *game, const GroundOrder *order, bool under_way, TileMarks *marks)
{
    const WorldMap *map = player_shard(game->player)->map;
    for (int32_t i = 0; i < order->box.width * order->box.depth; i++) {
        Place tile;
        StrokeVerdict verdict = stroke_at(game, order, i, &tile).verdict;
        if (under_way && verdict != STROKE_WORKS)
            continue;
        float height = view_standing_point(map, tile.x + 0.5, tile.y + 0.5, tile.level).height;
        TileMark mark = {tile, height, under_way ? UNDER_WAY : COLOURS[verdict]};
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            Place beside = place_toward(tile, way);
            mark.edges |= (uint8_t)(!tile_box_contains(order->box, beside.x, beside.y) << way / 2);
        }
        ARRAY_PUSH(marks, mark);
    }
}

void digging_mark(Game *game, TileMarks *marks)
{
    const Digging *digging = digging_of(game);
    if (player_place(game->player).level < 0)
        return;
    if (player_ground_order(game->player))
        mark_order(game, player_ground_order(game->player), true, marks);
    if (digging->work && digging->pointing) {
        GroundOrder order = order_of(game, digging);
        mark_order(game, &order, false, marks);
    }
}

// Marks lie on the ground, and in the rock there is none.
static void draw_outline(Game *game, TileBox box, Colour colour)
{
    Place here = player_place(game->player);
    float height = (float)world_stand_height(player_shard(game->player)->map, here);
    Point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = hud_point_of(game, (WorldPoint){box.x + (i == 1 || i == 2) * box.width,
                                                     box.y + (i > 1) * box.depth, height});
    ui_push_layer(game->ui, LAYER_WORLD);
    for (int i = 0; here.level < 0 && i < 4; i++)
        canvas_line(game->ui->canvas, corners[i], corners[(i + 1) % 4], 1.6f, colour);
    ui_pop(game->ui);
}

void digging_draw_verdict(Game *game)
{
    const Digging *digging = digging_of(game);
    if (player_ground_order(game->player))
        draw_outline(game, player_ground_order(game->player)->box,
                     colour_faded(COLOUR_BRASS, 0.6f));
    if (!digging->work || !digging->pointing)
        return;
    GroundOrder order = order_of(game, digging);
    Survey found = survey(game, &order);
    draw_outline(game, order.box, found.can_begin ? COLOUR_GAIN : COLOUR_WARNING);
    const Need *need = &order.work->needs;
    Tooltip tip = {0};
    TEXT_COPY(tip.title, order.work->name);
    TEXT_COPY(tip.caption, "Click, or drag");
    if (digging->dragging)
        TEXT_FORMAT(tip.caption, "%d \u00d7 %d: %d to work", order.box.width, order.box.depth,
                    found.tiles);
    if (need->item[0] && found.tiles) {
        int64_t held = item_list_total(&player_belongings(game->player)->held, need->item);
        int32_t needed = found.tiles * need->amount;
        Name name = naming_capitalised(naming_item(game_catalog(game), need->item, 2));
        tooltip_fact(&tip, name.text, "%d of %d", needed, (int)MIN(held, INT32_MAX))->colour =
            held < needed ? COLOUR_WARNING : COLOUR_TEXT;
    }
    if (!found.can_begin)
        tooltip_note(&tip, COLOUR_WARNING, "%s", found.why);
    game->ui->cursor = CURSOR_AIM;
    tooltip_show(game->ui, &tip, 1);
}
