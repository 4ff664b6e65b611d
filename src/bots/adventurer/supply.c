// Coming by things: from a keeper, the land, a creature or a craft.
#include "base/maths.h"
#include "base/text.h"
#include "bots/adventurer/mind.h"
#include "catalog/harvests.h"
#include "sdk/odds.h"
#include "world/stations.h"

enum {
    HANDY_TILES = 50, // a shop this near is worth a visit for what is merely low
    ERRAND_TILES = 600,
    SEARCH_TILES = 48,
    COUNTER_TILES = 8,
    SHOP_RETRY_MS = 300000,
    NODE_RETRY_MS = 20000,
    DRESSINGS = 30,
    POTIONS = 4,
    MISSILES = 200,
    REAGENTS = 40,
};

static bool sells(const KeeperDef *keeper, const char *item)
{
    for (int32_t i = 0; keeper && i < keeper->wares_count; i++)
        if (text_equal(keeper->wares[i].item, item))
            return true;
    return false;
}

static const Workplace *find_shop(const Adventurer *bot, const char *item, int32_t within)
{
    const Workplace *nearest = NULL;
    ARRAY_FOR_EACH (const Workplace, shop,
                    &player_shard(bot->player)->world->townships.workplaces) {
        int32_t distance = place_distance(bot->place, shop->place);
        if (distance <= within && sells(catalog_keeper(bot->catalog, shop->keeper), item)) {
            nearest = shop;
            within = distance;
        }
    }
    return nearest;
}

static bool keeps_shop(const Adventurer *bot, const ProtoEntity *entity, const void *shop)
{
    (void)bot;
    return entity->kind == PROTO_KIND_CREATURE &&
           text_equal(entity->key, ((const Workplace *)shop)->keeper);
}

static void buy_at_counter(Adventurer *bot, const char *item, int32_t amount)
{
    const Counter *counter = &player_trading(bot->player)->counter;
    const ProtoRate *rate = counter_rate(counter, item, 0);
    amount = rate ? MIN(amount, rate->amount) : 0;
    while (amount > 0 && proto_rate_total(rate, amount) > mind_count(bot, "gold"))
        amount /= 2;
    ProtoCommand buy = {PROTO_COMMAND_BUY, .buy = {.keeper = counter->keeper, .amount = amount}};
    TEXT_COPY(buy.buy.key, item);
    if (amount > 0)
        player_send(bot->player, &buy);
    player_leave_counter(bot->player);
    mind_shun(bot, token_of_key(item), SHOP_RETRY_MS);
}

// A keeper asks up to half as much again as a thing is worth.
static bool can_buy(const Adventurer *bot, const char *item)
{
    const ItemDef *def = catalog_item(bot->catalog, item);
    return def && !mind_shuns(bot, token_of_key(item)) &&
           mind_count(bot, "gold") > (int64_t)def->value * 3 / 2;
}

bool supply_buy(Adventurer *bot, const char *item, int32_t amount, int32_t within)
{
    const Workplace *shop = can_buy(bot, item) ? find_shop(bot, item, within) : NULL;
    if (!shop)
        return false;
    mind_does(bot, "buying %s", item);
    if (trek_toward(bot, shop->place, COUNTER_TILES + (bot->shop_tries ? SEARCH_TILES : 0)))
        return true;
    const ProtoEntity *keeper = mind_nearest(bot, keeps_shop, shop);
    if (keeper && player_trading(bot->player)->counter.keeper != keeper->id &&
        bot->shop_tries++ < 3) {
        player_visit(bot->player, keeper->id);
        return true;
    }
    bot->shop_tries = 0;
    buy_at_counter(bot, item, amount);
    return true;
}

// It goes far out of its way only for what it has run out of and cannot fight without.
static bool top_up(Adventurer *bot, const char *item, int32_t full, bool vital)
{
    int64_t held = mind_count(bot, item);
    return held < full / 2 &&
           supply_buy(bot, item, full - (int32_t)held, vital && !held ? ERRAND_TILES : HANDY_TILES);
}

// It keeps up the kinds of thing that it has once had: remedies, missiles and reagents.
static int32_t full_stock(const Adventurer *bot, const ItemDef *def, bool *vital)
{
    *vital = text_equal(def->key, odds_attack_of(bot->player, bot->self)->ammunition);
    if (*vital)
        return MISSILES;
    if (def->use.dressing)
        return DRESSINGS;
    if (def->use.heal_max > 0)
        return care_is_food(def) ? 0 : POTIONS;
    ARRAY_FOR_EACH (const ProtoPower, told, &player_sheet(bot->player)->powers) {
        const PowerDef *power = told->known ? catalog_power(bot->catalog, told->key) : NULL;
        for (int32_t i = 0; power && i < power->reagents_count; i++)
            if (text_equal(power->reagents[i].item, def->key))
                return REAGENTS;
    }
    return 0;
}

static void note_staples(Adventurer *bot)
{
    ARRAY_FOR_EACH (const ProtoItem, item, &player_view(bot->player)->held) {
        Staple staple = {.item = catalog_item(bot->catalog, item->key)};
        bool known = !staple.item || !staple.item->stackable;
        ARRAY_FOR_EACH (const Staple, other, &bot->staples)
            known = known || other->item == staple.item;
        if (!known && (staple.full = full_stock(bot, staple.item, &staple.vital)) > 0)
            ARRAY_PUSH(&bot->staples, staple);
    }
}

// Weapons break. With none left it buys the one that would suit it best.
static bool rearm(Adventurer *bot)
{
    if (odds_attack_of(bot->player, bot->self) != &bot->catalog->ruleset.fists)
        return false;
    const ItemDef *best = NULL;
    int64_t most = prowess_of_weapon(bot, &bot->catalog->ruleset.fists);
    for (const ItemDef *def = bot->catalog->items;
         def < bot->catalog->items + bot->catalog->item_count; def++) {
        int64_t rate = prowess_of_weapon(bot, &def->weapon);
        if (rate > most && def->strength <= mind_stat(bot, "strength") && can_buy(bot, def->key) &&
            find_shop(bot, def->key, ERRAND_TILES)) {
            best = def;
            most = rate;
        }
    }
    return best && mind_count(bot, best->key) == 0 && supply_buy(bot, best->key, 1, ERRAND_TILES);
}

bool supply_restock(Adventurer *bot)
{
    if (rearm(bot))
        return true;
    if (bot->stock_revision != player_sheet(bot->player)->revision)
        note_staples(bot);
    bot->stock_revision = player_sheet(bot->player)->revision;
    ARRAY_FOR_EACH (const Staple, staple, &bot->staples)
        if (top_up(bot, staple->item->key, staple->full, staple->vital))
            return true;
    return false;
}

static bool yields(const Adventurer *bot, const HarvestDef *harvest, const char *item)
{
    for (int32_t i = 0; harvest && i < harvest->yields_count; i++)
        if (text_equal(harvest->yields[i].item, item))
            return harvest->yields[i].skill <= mind_stat(bot, harvest->skill);
    return false;
}

bool supply_for_gathering(Adventurer *bot, const char *item)
{
    const char *tool = NULL;
    for (size_t i = 0; i < bot->catalog->harvest_count; i++) {
        const HarvestDef *harvest = &bot->catalog->harvests[i];
        if (harvest->props_count == 0 || !yields(bot, harvest, item))
            continue;
        bool equipped = harvest->tools_count == 0;
        for (int32_t j = 0; j < harvest->tools_count; j++)
            equipped = equipped || mind_count(bot, harvest->tools[j].key) > 0;
        if (equipped)
            return false;
        tool = harvest->tools[0].key;
    }
    return tool && supply_buy(bot, tool, 1, ERRAND_TILES);
}

static const Static *find_node(const Adventurer *bot, const char *item, Place around)
{
    const Static *nearest = NULL;
    int32_t least = SEARCH_TILES;
    for (size_t i = 0; i < world_map_count(bot->map); i++)
        ARRAY_FOR_EACH (const Static, node, &world_map_nth(bot->map, i)->statics) {
            int32_t distance = place_distance(around, node->place);
            if (distance >= least || node->broken || node->place.level != bot->place.level)
                continue;
            const HarvestDef *harvest = harvest_of_prop(bot->catalog, node->kind->key);
            if (yields(bot, harvest, item) && !mind_shuns(bot, token_of_place(node->place)) &&
                !(harvest->not_in_towns &&
                  township_at(&player_shard(bot->player)->world->townships, node->place))) {
                nearest = node;
                least = distance;
            }
        }
    return nearest;
}

bool supply_gather(Adventurer *bot, const char *item, Place around)
{
    const Static *node =
        catalog_land_yields(bot->catalog, item) ? find_node(bot, item, around) : NULL;
    if (!node)
        return false;
    if (trek_stop(bot))
        return true;
    player_gather(bot->player, node->place, node->kind->key);
    mind_shun(bot, token_of_place(node->place), NODE_RETRY_MS);
    return mind_does(bot, "gathering %s", item);
}

static bool drops(const Adventurer *bot, const ProtoEntity *entity, const void *item)
{
    const SpeciesDef *species = catalog_species(bot->catalog, entity->species);
    if (entity->kind != PROTO_KIND_CREATURE || entity->dead || entity->tame || entity->master ||
        !species || species->danger > 2)
        return false;
    for (int32_t i = 0; i < species->loot_count; i++)
        if (text_equal(species->loot[i].item, item))
            return true;
    return false;
}

static bool hunt_for(Adventurer *bot, const char *item)
{
    const ProtoEntity *quarry = mind_nearest(bot, drops, item);
    return quarry && battle_engage(bot, quarry);
}

bool supply_for_craft(Adventurer *bot, const RecipeDef *recipe)
{
    const CraftDef *craft = catalog_craft(bot->catalog, recipe->craft);
    if (craft->tool[0] && !recipe->by_hand && mind_count(bot, craft->tool) == 0)
        return supply_buy(bot, craft->tool, 1, ERRAND_TILES);
    Bill bill = recipe_bill(recipe, recipe_material(bot->catalog, recipe, ""));
    for (const Need *need = bill.lines; need < bill.lines + bill.count; need++)
        if (mind_count(bot, need->item) < need->amount)
            return supply_buy(bot, need->item, 2 * need->amount, ERRAND_TILES) ||
                   supply_gather(bot, need->item, bot->place) || hunt_for(bot, need->item);
    return false;
}

bool supply_craft(Adventurer *bot, const RecipeDef *recipe, Place around)
{
    const CraftDef *craft = catalog_craft(bot->catalog, recipe->craft);
    const Static *station = station_nearest(bot->map, craft, around, SEARCH_TILES);
    if (!station)
        return false;
    if (trek_stop(bot))
        return true;
    if (station_in_reach(bot->map, craft, bot->place)) {
        ProtoCommand order = {PROTO_COMMAND_CRAFT, .craft.amount = 1};
        TEXT_COPY(order.craft.key, recipe->key);
        player_send(bot->player, &order);
    } else {
        player_visit_station(bot->player, station->place, station->kind->key);
    }
    mind_idle(bot, 500);
    return mind_does(bot, "making %s", recipe->item);
}
