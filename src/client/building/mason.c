#include "client/building/mason.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "world/estate/laid.h"
#include "world/estate/siting.h"

enum {
    NEAR_TILES = 12 // from its own claim, within which a character stays in build mode
};

Mason *mason_create(void)
{
    Mason *mason = MEMORY_NEW(Mason);
    mason->gesture.way = DIRECTION_S;
    return mason;
}

void mason_destroy(Mason *mason)
{
    if (!mason)
        return;
    blueprint_free(&mason->blueprint);
    sketch_free(&mason->sketch);
    wardrobe_free(&mason->wardrobe);
    ARRAY_FREE(&mason->plans);
    ARRAY_FREE(&mason->shown);
    free(mason);
}

const Estate *mason_estate(const Game *game)
{
    return world_estate(player_shard(game->player)->map, game->mason->claim);
}

const LandView *mason_accounts(Game *game)
{
    return player_follow_estate(game->player, game->mason->claim);
}

int64_t mason_at_hand(Game *game, const char *item)
{
    const LandView *accounts = mason_accounts(game);
    const ItemList *held = &player_belongings(game->player)->held;
    int64_t amount = 0;
    ARRAY_FOR_EACH (const ProtoItem, each, held)
        if (text_equal(each->key, item) && !each->make.bound_to && !item_list_is_banked(held, each))
            amount += each->amount;
    for (size_t i = 0; accounts && i < accounts->supplies.count; i++)
        if (text_equal(accounts->supplies.items[i].key, item))
            amount += accounts->supplies.items[i].stored;
    return amount;
}

const InvoiceLine *mason_lack(Game *game, const Invoice *cost)
{
    const LandView *accounts = mason_accounts(game);
    ARRAY_FOR_EACH (const InvoiceLine, line, cost)
        if (!(accounts && accounts->tenure.gratis) &&
            mason_at_hand(game, line->item) < line->amount)
            return line;
    return NULL;
}

// The player's own wins over a neighbour's, but for standing on that.
void mason_find_claim(Game *game)
{
    Mason *mason = game->mason;
    const WorldMap *map = player_shard(game->player)->map;
    Place here = player_place(game->player);
    int32_t best = INT32_MAX;
    mason->wardrobe.catalog = game_catalog(game);
    mason->claim = 0;
    for (size_t i = 0; here.level >= 0 && i < world_estate_count(map); i++) {
        const ProtoClaim *claim = &world_estate_nth(map, i)->claim;
        int32_t distance = tile_box_distance(claim_box(claim), here.x, here.y);
        if (distance <= (claim->owner == player_self(game->player)->id ? NEAR_TILES : 1) &&
            distance < best) {
            best = distance;
            mason->claim = claim->id;
        }
    }
    if (!mason->claim && mason->tool != TOOL_CLAIM)
        mason_put_away(game);
    if (here.level != mason->standing_on)
        mason->gesture.level = maths_clamp(here.level, 0, ESTATE_LEVELS - 1);
    mason->standing_on = here.level;
}

void mason_take_tool(Game *game, MasonTool tool)
{
    Mason *mason = game->mason;
    mason->tool = tool;
    mason->gesture.held = mason->gesture.turned = mason->pointing = false;
    if (tool == TOOL_NONE || tool >= TOOL_MEND)
        mason->cutaway = CUT_NOTHING;
    if (tool >= TOOL_MEND)
        mason->gesture.level = 0;
}

static Cutaway cutaway_for(PieceShape shape)
{
    if (shape == PIECE_ROOF)
        return CUT_STOREYS;
    if (shape > PIECE_ROOF)
        return CUT_ROOFS;
    return shape == PIECE_HUNG ? CUT_NEAR_WALLS : CUT_PARTITIONS;
}

void mason_take_piece(Game *game, const PieceDef *def)
{
    Mason *mason = game->mason;
    mason_take_tool(game, TOOL_PIECE);
    mason->piece = def;
    mason->wall = def->shape == PIECE_WALL ? def : mason->wall;
    mason->cutaway = cutaway_for(def->shape);
    mason->gesture.way = def->shape == PIECE_STAIR ? DIRECTION_N : DIRECTION_S;
}

void mason_take_blueprint(Game *game, Blueprint blueprint, const char *name)
{
    Mason *mason = game->mason;
    TEXT_COPY(mason->blueprint_name.text, name);
    blueprint_free(&mason->blueprint);
    mason->blueprint = blueprint;
    mason->blueprints_taken++;
    mason_take_tool(game, TOOL_BLUEPRINT);
}

// In the middle of a drag, it only lets go of that.
bool mason_put_away(Game *game)
{
    Mason *mason = game->mason;
    if (!mason || mason->tool == TOOL_NONE)
        return false;
    if (mason->gesture.held)
        mason->gesture.held = false;
    else
        mason_take_tool(game, TOOL_NONE);
    return true;
}

void mason_turn(Game *game)
{
    Mason *mason = game->mason;
    Gesture *gesture = &mason->gesture;
    if (mason->tool == TOOL_BLUEPRINT) {
        blueprint_turn(&mason->blueprint, game_catalog(game));
        mason->blueprints_taken++;
    } else if (mason->tool == TOOL_PIECE) {
        if (!gesture->turned && mason->pointing && mason->piece->shape < PIECE_HUNG)
            gesture->way = mason->sketch.command.build.way;
        gesture->way = direction_turned(gesture->way, 2);
        gesture->turned = true;
    }
}

void mason_climb(Game *game, int32_t storeys)
{
    Mason *mason = game->mason;
    if (mason->tool >= TOOL_MEND)
        mason_take_tool(game, TOOL_NONE);
    mason->gesture.level = maths_clamp(mason->gesture.level + storeys, 0, ESTATE_LEVELS - 1);
    mason->gesture.held = false;
    if (mason->cutaway == CUT_NOTHING)
        mason->cutaway = CUT_NEAR_WALLS;
}

void mason_point(Game *game, Aim aim)
{
    Gesture *gesture = &game->mason->gesture;
    gesture->to = aim;
    if (!gesture->held)
        gesture->from = aim;
    sketch_update(game);
}

void mason_press(Game *game)
{
    game->mason->gesture.held = true;
}

static const char *check_rights(Game *game)
{
    const LandView *accounts = mason_accounts(game);
    MasonTool tool = game->mason->tool;
    Place here = player_place(game->player);
    if (tool == TOOL_COPY || tool == TOOL_CLAIM)
        return NULL;
    const Estate *estate = mason_estate(game);
    if (!estate || tile_box_distance(claim_box(&estate->claim), here.x, here.y) > SITING_BERTH)
        return "You must be on that land, or beside it.";
    if (!accounts)
        return NULL;
    if (tool == TOOL_GROW ? !accounts->tenure.manage : !accounts->tenure.build)
        return "This is another's land.";
    return accounts->claim.lapsed ? "Pay this claim's upkeep first." : NULL;
}

Name mason_objection(Game *game)
{
    const Mason *mason = game->mason;
    const Sketch *sketch = &mason->sketch;
    const char *why = check_rights(game);
    why = why ? why : sketch->why;
    InvoiceLine price = {"gold", sketch->gold};
    const InvoiceLine *lack = mason->tool == TOOL_BLUEPRINT || mason->tool == TOOL_MEND
                                  ? NULL
                                  : mason_lack(game, &sketch->cost);
    Name name = {""};
    lack = lack ? lack : mason_lack(game, &(Invoice){&price, 1});
    if (why)
        TEXT_COPY(name.text, why);
    else if (lack)
        TEXT_FORMAT(name.text, "You are short of %s, by %" PRId64 ".",
                    naming_item(game_catalog(game), lack->item, 2).text,
                    lack->amount - mason_at_hand(game, lack->item));
    return name;
}

static void carry_out(Game *game)
{
    Mason *mason = game->mason;
    const Sketch *sketch = &mason->sketch;
    if (mason->tool == TOOL_COPY) {
        mason_take_blueprint(game, blueprint_of_estate(mason_estate(game), sketch->box), "Copy");
        return;
    }
    if (mason->tool == TOOL_BLUEPRINT)
        player_plan_blueprint(game->player, &mason->blueprint, mason->claim, sketch->box.x,
                              sketch->box.y);
    else
        player_send(game->player, &sketch->command);
    if (mason->tool >= TOOL_BLUEPRINT)
        mason_take_tool(game, TOOL_NONE);
}

void mason_release(Game *game)
{
    Mason *mason = game->mason;
    if (!mason->gesture.held)
        return;
    mason->gesture.held = false;
    Name why = mason_objection(game);
    if (why.text[0])
        journal_alert(&game->journal, "%s", why.text);
    else
        carry_out(game);
}
