// What build mode draws in and over the world: ghosts, bounds, the grid, and the card.
#include <inttypes.h>

#include "base/projection.h"
#include "base/text.h"
#include "client/building/building.h"
#include "client/building/mason.h"
#include "ui/popup.h"
#include "world/estate/laid.h"

enum {
    GRID_RADIUS = 3, // tiles
    BARED_MARGIN = 3,
    CARD_ITEMS = 6,
};

#define OWN_LAND ((vec4s){{1.0f, 0.8f, 0.3f, 0.16f}})
#define OTHERS_LAND ((vec4s){{0.55f, 0.7f, 1.0f, 0.16f}})
#define GOOD_LAND ((vec4s){{0.35f, 0.95f, 0.6f, 0.25f}})
#define BAD_LAND ((vec4s){{1.0f, 0.3f, 0.25f, 0.25f}})

float building_camera_lift(const Game *game)
{
    const Mason *mason = game->mason;
    return mason->open && mason->claim
               ? (float)((mason->gesture.level - mason->standing_on) * STOREY_TEXELS)
               : 0;
}

static void mark_bounds(Game *game, TileBox box, vec4s colour)
{
    const WorldMap *map = player_shard(game->player)->map;
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        TileMark mark = {{box.x + i % box.width, box.y + i / box.width, 0}, .colour = colour};
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            Place beside = place_toward(mark.place, way);
            mark.edges |= (uint8_t)(!tile_box_contains(box, beside.x, beside.y) << way / 2);
        }
        if (!mark.edges)
            continue;
        mark.height = view_standing_point(map, mark.place.x + 0.5, mark.place.y + 0.5, 0).height;
        ARRAY_PUSH(&game->spectacle.marks, mark);
    }
}

static bool is_surveying(const Mason *mason)
{
    return mason->tool == TOOL_CLAIM || mason->tool == TOOL_GROW;
}

static void mark_land(Game *game, bool refused)
{
    const Mason *mason = game->mason;
    const ShardData *shard = player_shard(game->player);
    Place here = player_place(game->player);
    for (size_t i = 0; i < world_estate_count(shard->map); i++) {
        const ProtoClaim *claim = &world_estate_nth(shard->map, i)->claim;
        mark_bounds(game, claim_box(claim), claim->id == mason->claim ? OWN_LAND : OTHERS_LAND);
    }
    ARRAY_FOR_EACH (const Lot, lot, &shard->world->lots)
        if (!lot->kind[0] && tile_box_distance(lot->box, here.x, here.y) < PROTO_VIEW_MAX &&
            !world_estate_at(shard->map, lot->box.x, lot->box.y))
            mark_bounds(game, lot->box, GOOD_LAND);
    if (mason->pointing && is_surveying(mason) && !mason->sketch.idle)
        mark_bounds(game, mason->sketch.box, refused ? BAD_LAND : GOOD_LAND);
    // The bounds of a new holding may all be out of sight.
    if (mason->pointing && mason->tool == TOOL_CLAIM) {
        Place at = aim_tile(&mason->gesture.to, 0);
        mark_bounds(game, (TileBox){at.x, at.y, 1, 1}, refused ? BAD_LAND : GOOD_LAND);
    }
}

void building_show(Game *game, RenderFrame *frame)
{
    Mason *mason = game->mason;
    if (!mason->open || game->hud_hidden || player_place(game->player).level < 0)
        return;
    bool refused = mason->pointing && mason_objection(game).text[0];
    mark_land(game, refused);
    sketch_plans(game);
    mason->shown.count = 0;
    ARRAY_FOR_EACH (const Ghost, ghost, &mason->plans)
        ARRAY_PUSH(&mason->shown, *ghost);
    for (size_t i = 0; mason->pointing && i < mason->sketch.ghosts.count; i++) {
        Ghost ghost = mason->sketch.ghosts.items[i];
        ghost.hue = refused ? GHOST_REFUSED : ghost.hue;
        ARRAY_PUSH(&mason->shown, ghost);
    }
    frame->ghosts = mason->shown.items;
    frame->ghost_count = mason->shown.count;
    frame->marks = game->spectacle.marks.items;
    frame->mark_count = game->spectacle.marks.count;
    // The pointer would fall through the circle that shows a figure behind a wall.
    frame->settings.effects[EFFECT_SEE_THROUGH] &= mason->tool == TOOL_NONE;
    const Estate *estate = mason_estate(game);
    if (estate && desk_is_open(&game->ui->desk, "build"))
        frame->slice = (Slice){tile_box_grown(claim_box(&estate->claim), BARED_MARGIN),
                               mason->gesture.level, mason->cutaway};
}

static void draw_edge(Game *game, WorldPoint from, int32_t east, int32_t south, float width,
                      Colour colour)
{
    WorldPoint to = {from.x + east, from.y + south, from.height};
    canvas_line(game->ui->canvas, hud_point_of(game, from), hud_point_of(game, to), width, colour);
}

// On the plane that the pointer moves in, which upstairs may be thin air.
static void draw_grid(Game *game, const Estate *estate, Colour colour)
{
    const Mason *mason = game->mason;
    const Gesture *gesture = &mason->gesture;
    bool laying = mason->tool == TOOL_PIECE;
    int32_t storeys = gesture->level + (laying && mason->piece->shape == PIECE_ROOF);
    float height = (float)(estate->claim.height + storeys * STOREY_TEXELS + gesture->from.lift);
    Place at = aim_tile(&gesture->to, 0);
    for (int32_t y = at.y - GRID_RADIUS; y <= at.y + GRID_RADIUS + 1; y++) {
        for (int32_t x = at.x - GRID_RADIUS; x <= at.x + GRID_RADIUS + 1; x++) {
            for (int32_t east = 0; east < 2; east++) {
                double far = hypot(x + east * 0.5 - gesture->to.x, y + !east * 0.5 - gesture->to.y);
                if (far < GRID_RADIUS)
                    draw_edge(game, (WorldPoint){x, y, height}, east, !east, 1,
                              colour_faded(COLOUR_WHITE, 0.4f * (1 - (float)far / GRID_RADIUS)));
            }
        }
    }
    TileBox box = mason->sketch.box;
    WorldPoint first = {box.x, box.y, height},
               last = {box.x + box.width, box.y + box.depth, height};
    if (box.width && box.depth && !(laying && piece_def_is_edge(mason->piece))) {
        draw_edge(game, first, box.width, 0, 1.5f, colour);
        draw_edge(game, first, 0, box.depth, 1.5f, colour);
        draw_edge(game, last, -box.width, 0, 1.5f, colour);
        draw_edge(game, last, 0, -box.depth, 1.5f, colour);
    }
    if (laying && piece_def_is_edge(mason->piece) && mason->piece->shape <= PIECE_WALL) {
        WorldPoint corner = {round(gesture->to.x), round(gesture->to.y), height};
        symbol_draw(game->ui, hud_point_of(game, corner), 9, SYMBOL_DIAMOND, COLOUR_WHITE);
    }
}

static Name title_of(const Game *game)
{
    static const char *const titles[TOOL_COUNT] = {[TOOL_REMOVE] = "Take down",
                                                   [TOOL_MEND] = "Raise and repair",
                                                   [TOOL_COPY] = "Copy",
                                                   [TOOL_GROW] = "Enlarge"};
    const Mason *mason = game->mason;
    const PieceDef *doomed =
        mason->tool == TOOL_REMOVE
            ? catalog_piece(game_catalog(game), mason->sketch.command.demolish.key)
            : NULL;
    Name title = mason->blueprint_name;
    if (mason->tool == TOOL_PIECE)
        TEXT_FORMAT(title.text, mason->sketch.command.build.plan ? "Plan: %s" : "%s",
                    mason->piece->name);
    else if (doomed)
        TEXT_FORMAT(title.text, "Take down: %s", doomed->name);
    else if (mason->tool == TOOL_CLAIM)
        TEXT_COPY(title.text, mason->sketch.cost.count ? "Found a holding" : "Buy this plot");
    else if (titles[mason->tool])
        TEXT_COPY(title.text, titles[mason->tool]);
    return naming_capitalised(title);
}

static void add_cost(Game *game, Tooltip *tip, const char *item, int32_t amount)
{
    int64_t held = mason_at_hand(game, item);
    bool lacking = mason_lack(game, &(Invoice){&(InvoiceLine){item, amount}, 1});
    Name name = naming_capitalised(naming_item(game_catalog(game), item, 2));
    TooltipLine *line = held < amount && !lacking
                            ? tooltip_fact(tip, name.text, "free")
                            : tooltip_fact(tip, name.text, "%d (have %" PRId64 ")", amount, held);
    line->colour = lacking ? COLOUR_FOE : COLOUR_TEXT;
}

static void draw_card(Game *game, const Name *why)
{
    const Mason *mason = game->mason;
    const Sketch *sketch = &mason->sketch;
    Tooltip tip = {0};
    TEXT_COPY(tip.title, title_of(game).text);
    TileBox box = sketch->box;
    if (MAX(box.width, box.depth) > 1 && box.width && box.depth)
        TEXT_FORMAT(tip.caption, "%d \u00d7 %d", box.width, box.depth);
    else if (MAX(box.width, box.depth) > 1)
        TEXT_FORMAT(tip.caption, "%d long", MAX(box.width, box.depth));
    for (size_t i = 0; i < MIN(sketch->cost.count, (size_t)CARD_ITEMS); i++)
        add_cost(game, &tip, sketch->cost.items[i].item, sketch->cost.items[i].amount);
    if (sketch->cost.count > CARD_ITEMS)
        tooltip_note(&tip, COLOUR_MUTED, "And %zu more.", sketch->cost.count - CARD_ITEMS);
    if (sketch->gold)
        add_cost(game, &tip, "gold", sketch->gold);
    ARRAY_FOR_EACH (const InvoiceLine, line, &sketch->refund)
        tooltip_fact(&tip, naming_capitalised(naming_item(game_catalog(game), line->item, 2)).text,
                     "+%d", line->amount)
            ->colour = COLOUR_GAIN;
    if (why->text[0])
        tooltip_note(&tip, sketch->idle ? COLOUR_MUTED : COLOUR_FOE, "%s", why->text);
    if (mason->tool == TOOL_PIECE && !sketch->why && mason_lack(game, &sketch->cost))
        tooltip_note(&tip, COLOUR_MUTED, "Hold Shift to plan it for later.");
    if (!sketch->idle || mason->tool != TOOL_PIECE)
        tooltip_show(game->ui, &tip, 1);
}

void building_draw_over(Game *game)
{
    const Mason *mason = game->mason;
    const Estate *estate = mason_estate(game);
    if (!mason->pointing || !mason->tool)
        return;
    Name why = mason_objection(game);
    game->ui->cursor = CURSOR_AIM;
    ui_push_layer(game->ui, LAYER_WORLD);
    if (estate && !is_surveying(mason))
        draw_grid(game, estate, why.text[0] && !mason->sketch.idle ? COLOUR_FOE : COLOUR_WHITE);
    ui_pop(game->ui);
    draw_card(game, &why);
}
