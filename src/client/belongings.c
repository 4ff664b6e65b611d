#include "client/belongings.h"

#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/gear.h"
#include "client/building/building.h"
#include "client/controls/fighting.h"
#include "client/windows/windows.h"

const ProtoItem *belongings_find(const Game *game, Id item)
{
    const Belongings *all = player_belongings(game->player);
    const ProtoItem *held = item_list_find(&all->held, item);
    return held ? held : item_list_find(&all->opened, item);
}

bool belongings_holds(const Game *game, Id item)
{
    return item_list_find(&player_belongings(game->player)->held, item) != NULL;
}

const ProtoItem *belongings_in_slot(const Game *game, Slot slot)
{
    return item_list_in_slot(&player_belongings(game->player)->held, slot_name(slot));
}

static bool is_banked(const Game *game, const ProtoItem *item)
{
    return item_list_is_banked(&player_belongings(game->player)->held, item);
}

const ProtoItem *belongings_with_key(const Game *game, const char *key)
{
    const ProtoItem *found = NULL;
    ARRAY_FOR_EACH (const ProtoItem, item, &player_belongings(game->player)->held)
        if (text_equal(item->key, key) && !moves_is_stand_in(item->id) && !is_banked(game, item) &&
            (!found || found->in.slot[0]))
            found = item;
    return found;
}

const ProtoItem *belongings_spellbook(const Game *game)
{
    ARRAY_FOR_EACH (const ProtoItem, item, &player_belongings(game->player)->held) {
        const ItemDef *def = catalog_item(game_catalog(game), item->key);
        if (def && def->spellbook && !is_banked(game, item))
            return item;
    }
    return NULL;
}

const PowerDef *belongings_scroll_of(const Game *game, const char *key)
{
    const ItemDef *def = catalog_item(game_catalog(game), key);
    const PowerDef *power = def ? catalog_power(game_catalog(game), def->use.power) : NULL;
    return power && power->page > 0 ? power : NULL;
}

bool belongings_lies_in(const ItemList *list, const ProtoItem *item, Id container)
{
    for (int depth = 0; item && depth < LIVE_VIEW_MAX_NESTING; depth++) {
        if (item->in.container == container)
            return true;
        item = item->in.container ? item_list_find(list, item->in.container) : NULL;
    }
    return false;
}

int64_t belongings_weight(const Game *game, const ProtoItem *item)
{
    const Catalog *catalog = game_catalog(game);
    const ItemDef *def = catalog_item(catalog, item->key);
    return def ? (int64_t)item_resolve_weight(catalog, def, &item->make) * item->amount : 0;
}

Load belongings_load(const Game *game, Id container)
{
    const Belongings *all = player_belongings(game->player);
    const ItemList *list =
        !container || belongings_holds(game, container) ? &all->held : &all->opened;
    Load load = {0};
    ARRAY_FOR_EACH (const ProtoItem, item, list) {
        if (container ? !belongings_lies_in(list, item, container) : is_banked(game, item))
            continue;
        load.count++;
        load.weight += belongings_weight(game, item);
    }
    return load;
}

static void send_near(Game *game, Id item, ProtoCommand command)
{
    if (belongings_find(game, item))
        player_send(game->player, &command);
    else
        player_approach(game->player, item, &command);
}

bool belongings_are_snooped(const Game *game)
{
    const LiveView *view = player_view(game->player);
    const ProtoEntity *opened = live_view_entity(view, view->opened);
    return opened && opened->kind == PROTO_KIND_PLAYER;
}

static bool steal(Game *game, Id item)
{
    if (!belongings_are_snooped(game) ||
        !item_list_find(&player_belongings(game->player)->opened, item))
        return false;
    player_use_skill(game->player, &(ProtoSkill){.key = "stealing",
                                                 .target = player_view(game->player)->opened,
                                                 .second = item});
    return true;
}

void belongings_move(Game *game, Id item, int32_t amount, Id into)
{
    if (steal(game, item))
        return;
    if (into)
        send_near(game, item,
                  (ProtoCommand){.type = PROTO_COMMAND_MOVE, .move = {item, amount, into}});
    else
        send_near(game, item, (ProtoCommand){.type = PROTO_COMMAND_DROP, .drop = {item, amount}});
}

void belongings_stow(Game *game, Id item)
{
    if (!steal(game, item))
        send_near(game, item, (ProtoCommand){.type = PROTO_COMMAND_TAKE, .take.item = item});
}

void belongings_equip(Game *game, Id item)
{
    send_near(game, item, (ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = item});
}

void belongings_use(Game *game, Id item)
{
    const ProtoItem *held = item_list_find(&player_belongings(game->player)->held, item);
    const ItemDef *def = held ? catalog_item(game_catalog(game), held->key) : NULL;
    const PowerDef *power = def ? catalog_power(game_catalog(game), def->use.power) : NULL;
    if (power)
        fighting_ready_power(game, power, item);
    else
        send_near(game, item, (ProtoCommand){.type = PROTO_COMMAND_USE, .use.item = item});
}

void belongings_open(Game *game, Id item)
{
    send_near(game, item, (ProtoCommand){.type = PROTO_COMMAND_OPEN, .open.item = item});
}

// Opens the craft that turns it, and nothing else, into something.
static void offer_refining(Game *game, const char *key)
{
    const Catalog *catalog = game_catalog(game);
    for (size_t i = 0; i < catalog->recipe_count; i++) {
        const RecipeDef *recipe = &catalog->recipes[i];
        if (!recipe->stock && recipe->needs_count == 1 && text_equal(recipe->needs[0].item, key) &&
            (recipe->by_hand || !catalog_craft(catalog, recipe->craft)->tool[0])) {
            crafting_open(game, recipe->craft);
            return;
        }
    }
}

void belongings_activate(Game *game, Id item)
{
    const ProtoItem *found = belongings_find(game, item);
    const ItemDef *def = found ? catalog_item(game_catalog(game), found->key) : NULL;
    if (!found || (def && found->in.slot[0] && def->slot == SLOT_BACKPACK))
        return;
    if (!belongings_holds(game, item) || found->in.slot[0] || is_banked(game, found))
        belongings_stow(game, item);
    else if (def && def->use.verb[0])
        belongings_use(game, item);
    else if (def && def->slot != SLOT_NONE)
        belongings_equip(game, item);
    else if (text_equal(found->key, game_catalog(game)->ruleset.land.stone))
        intent_apply(game, &(Intent){INTENT_ESTATE, ESTATE_STAKE});
    else
        offer_refining(game, found->key);
}
