// What it carries: taking spoils, wearing the best that it has, and shedding what weighs it down.
#include "base/maths.h"
#include "base/text.h"
#include "bots/adventurer/mind.h"
#include "catalog/gear.h"

enum {
    LOOT_TILES = 10,
    SEARCHED_MS = 600000, // longer than remains last
    EQUIP_RETRY_MS = 60000,
    LADEN_PERCENT = 90,
};

static bool is_unsearched(const Adventurer *bot, const ProtoEntity *entity, const void *unused)
{
    (void)unused;
    const SpeciesDef *species = catalog_species(bot->catalog, entity->species);
    return entity->kind == PROTO_KIND_ITEM && species && species->loot_count > 0 &&
           !species->tame && !entity->master &&
           place_distance(bot->place, proto_entity_place(entity)) <= LOOT_TILES;
}

bool pack_loot(Adventurer *bot)
{
    if (player_view(bot->player)->opened) {
        player_take_all(bot->player);
        player_close_container(bot->player);
        return true;
    }
    const ProtoEntity *remains = mind_nearest(bot, is_unsearched, NULL);
    if (!remains || mind_nearest(bot, battle_is_attacker, NULL))
        return false;
    if (trek_stop(bot))
        return true;
    player_loot(bot->player, remains->id);
    mind_shun(bot, remains->id, SEARCHED_MS);
    return mind_does(bot, "searching %s", remains->species);
}

// Comparable only between things for one slot.
static int64_t merit(const Adventurer *bot, const ProtoItem *item)
{
    const ItemDef *def = item ? catalog_item(bot->catalog, item->key) : NULL;
    if (!def)
        return 0;
    ResolvedItem gear = item_resolve(bot->catalog, def, &item->make);
    if (def->slot == SLOT_MAIN_HAND)
        return prowess_of_weapon(bot, &gear.weapon);
    const StatBlock *bonus = &gear.bonus;
    int64_t merit = 10 * bonus->armour + 5 * bonus->strength + 3 * bonus->dexterity +
                    10 * (bonus->more_hits + bonus->more_damage + bonus->evasion) +
                    bonus->hits_regain;
    if (prowess_is_magical(bot))
        merit += 5 * (bonus->intelligence + bonus->mana_regain);
    return merit > 0 ? merit + gear.tier : merit;
}

static bool is_better(const Adventurer *bot, const ProtoItem *item, const ItemDef *def)
{
    const ItemList *held = &player_view(bot->player)->held;
    if (def->slot <= SLOT_BACKPACK || item->in.slot[0] || item_list_is_banked(held, item) ||
        def->strength > mind_stat(bot, "strength") || mind_shuns(bot, item->id))
        return false;
    const ProtoItem *wielded = item_list_in_slot(held, slot_name(SLOT_MAIN_HAND));
    const ItemDef *weapon = wielded ? catalog_item(bot->catalog, wielded->key) : NULL;
    if (def->slot == SLOT_OFF_HAND && weapon && weapon->weapon.two_handed)
        return false;
    return merit(bot, item) > merit(bot, item_list_in_slot(held, slot_name(def->slot)));
}

static bool wear_better(Adventurer *bot)
{
    ARRAY_FOR_EACH (const ProtoItem, item, &player_view(bot->player)->held) {
        const ItemDef *def = catalog_item(bot->catalog, item->key);
        if (!def || !is_better(bot, item, def))
            continue;
        player_send(bot->player, &(ProtoCommand){PROTO_COMMAND_EQUIP, .equip.item = item->id});
        mind_shun(bot, item->id, EQUIP_RETRY_MS);
        return mind_does(bot, "putting on %s", item->key);
    }
    return false;
}

// Strength gives hits, which every calling needs most.
static bool spend_point(Adventurer *bot)
{
    static const char *const stats[] = {"strength", "dexterity", "intelligence"};
    for (size_t i = 0; bot->self->points > 0 && i < sizeof stats / sizeof *stats; i++) {
        if (sheet_base(player_sheet(bot->player), stats[i], NULL) >= 100)
            continue;
        ProtoCommand raise = {.type = PROTO_COMMAND_RAISE};
        TEXT_COPY(raise.raise.key, stats[i]);
        player_send(bot->player, &raise);
        mind_idle(bot, 300);
        return mind_does(bot, "raising %s", stats[i]);
    }
    return false;
}

static bool is_spare(const Adventurer *bot, const ProtoItem *item, const ItemDef *def)
{
    bool useful = def->use.verb[0] || def->spellbook || def->container.max_items;
    return !item->in.slot[0] && !useful && def->weight > 1 && !questing_needs(bot, item->key) &&
           !item_list_is_banked(&player_view(bot->player)->held, item) &&
           !mind_shuns(bot, item->id);
}

// What is worth least for its weight goes first.
static bool lighten(Adventurer *bot)
{
    if ((int64_t)bot->self->load * 100 <= (int64_t)bot->self->max_load * LADEN_PERCENT)
        return false;
    const ProtoItem *worst = NULL;
    int64_t least = INT64_MAX;
    ARRAY_FOR_EACH (const ProtoItem, item, &player_view(bot->player)->held) {
        const ItemDef *def = catalog_item(bot->catalog, item->key);
        if (!def || !is_spare(bot, item, def))
            continue;
        int64_t worth = (int64_t)def->value * 1000 / def->weight;
        if (worth < least) {
            worst = item;
            least = worth;
        }
    }
    if (!worst)
        return false;
    player_send(bot->player, &(ProtoCommand){PROTO_COMMAND_DROP, .drop.item = worst->id});
    mind_shun(bot, worst->id, EQUIP_RETRY_MS);
    return mind_does(bot, "dropping %s", worst->key);
}

bool pack_improve(Adventurer *bot)
{
    return wear_better(bot) || spend_point(bot) || lighten(bot);
}
