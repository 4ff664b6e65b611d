#include "client/controls/preview.h"

#include "catalog/formulas.h"
#include "client/controls/fighting.h"
#include "sdk/odds.h"

#define WITHIN_REACH ((vec4s){{0.45f, 0.8f, 1.0f, 0.3f}})
#define OUT_OF_REACH ((vec4s){{1.0f, 0.7f, 0.25f, 0.22f}})

static bool find_aim(const Game *game, const PowerDef *power, Place *aim)
{
    const Intent *click = &game->hover.click;
    const ProtoEntity *foe = fighting_foe(game);
    if (power->aim == AIM_SELF)
        *aim = player_place(game->player);
    else if (game->armed.power && click->kind == INTENT_RELEASE)
        *aim = fighting_aim_at(game, click->entity, click->place).place;
    else if (foe && !power->helpful && power->aim != AIM_ITEM)
        *aim = proto_entity_place(foe);
    else
        return false;
    return true;
}

// How many props it is sure to put in a row.
static int32_t row_length(const PowerDef *power)
{
    for (int32_t i = 0; i < power->effects_count; i++)
        if (power->effects[i].kind == POWER_EFFECT_PLACE)
            return MIN(power->effects[i].amount.min, AREA_ROW_MAX);
    return 0;
}

void preview_mark(const Game *game, TileMarks *marks)
{
    const Player *player = game->player;
    const PowerDef *power = game->armed.power ? game->armed.power : game->weighed;
    Area area = {power, player_place(player)};
    if (!power || !find_aim(game, power, &area.aim))
        return;
    area.length = formula_range(power, odds_attack_of(player, player_self(player)));

    const WorldMap *map = player_shard(player)->map;
    Odds odds = odds_of_power(player, power, area.aim, NULL);
    bool points = power->shape == SHAPE_CONE || power->shape == SHAPE_LINE;
    vec4s colour = points || (odds.in_range && odds.clear) ? WITHIN_REACH : OUT_OF_REACH;
    int32_t count = row_length(power);
    for (int32_t i = 0; i < count; i++) {
        Area tile = {&(PowerDef){.shape = SHAPE_TARGET}, area.from, area_row_tile(&area, i, count)};
        if (world_can_stand(map, tile.aim)) {
            tile.from = tile.aim;
            fx_mark_area(marks, map, &tile, colour, 1);
        }
    }
    if (count == 0 && (power->shape != SHAPE_TARGET || power->aim == AIM_GROUND))
        fx_mark_area(marks, map, &area, colour, 1);
}
