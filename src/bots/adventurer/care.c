// Staying alive: potions and bandages at any time, and rest between fights.
#include "base/text.h"
#include "bots/adventurer/mind.h"

enum {
    POTION_BELOW_PERCENT = 40,
    DRESSING_BELOW_PERCENT = 70,
    REST_BELOW_PERCENT = 70,
    RESTED_PERCENT = 90,
    USE_RETRY_MS = 1500,
    CORPSE_TILES = 40, // from further away it is quicker to heal than to run for it
};

bool care_is_food(const ItemDef *def)
{
    return text_equal(def->use.cooldown, "food");
}

static bool suits(const ItemDef *def, int32_t hits_percent, bool fighting)
{
    return def->use.dressing || care_is_food(def) ||
           (fighting && hits_percent < POTION_BELOW_PERCENT);
}

void care_treat_wounds(Adventurer *bot)
{
    int32_t hits = mind_hits_percent(bot);
    if (hits >= DRESSING_BELOW_PERCENT)
        return;
    bool fighting = mind_nearest(bot, battle_is_attacker, NULL);
    const ItemList *held = &player_view(bot->player)->held;
    ARRAY_FOR_EACH (const ProtoItem, item, held) {
        const ItemDef *def = catalog_item(bot->catalog, item->key);
        if (!def || def->use.heal_max <= 0 || !suits(def, hits, fighting) ||
            item_list_is_banked(held, item) || mind_is_cooling(bot, def->use.cooldown) ||
            mind_shuns(bot, token_of_key(def->use.cooldown)) || questing_needs(bot, item->key))
            continue;
        player_send(bot->player, &(ProtoCommand){PROTO_COMMAND_USE, .use.item = item->id});
        mind_shun(bot, token_of_key(def->use.cooldown), USE_RETRY_MS);
    }
}

static bool run_for_corpse(Adventurer *bot)
{
    const ProtoEntity *self = bot->self;
    Place corpse = {self->corpse_x, self->corpse_y, self->corpse_level};
    // On the lawless isles its belongings lie there too.
    bool stripped = self->worn.count <= 1;
    return self->corpse_until && (stripped || place_distance(bot->place, corpse) <= CORPSE_TILES) &&
           trek_toward(bot, corpse, 1) && mind_does(bot, "going back to its corpse");
}

// A guard too, whom it will not fight.
static bool is_at_its_heels(const Adventurer *bot, const ProtoEntity *entity, const void *unused)
{
    return battle_is_attacker(bot, entity, unused) ||
           (entity->target == bot->self->id && entity->tame &&
            place_distance(bot->place, proto_entity_place(entity)) <= 1);
}

bool care_rest(Adventurer *bot)
{
    const ProtoEntity *self = bot->self;
    if (mind_nearest(bot, is_at_its_heels, NULL))
        return false;
    int32_t wanted = bot->resting ? RESTED_PERCENT : REST_BELOW_PERCENT;
    bool hurt = mind_hits_percent(bot) < wanted;
    bool drained =
        prowess_is_magical(bot) && (int64_t)self->mana * 100 < (int64_t)self->max_mana * wanted;
    bot->resting = hurt || drained;
    if (!bot->resting)
        return run_for_corpse(bot);
    if (trek_stop(bot))
        return true;
    const PowerDef *cure = hurt ? prowess_best_boon(bot, POWER_EFFECT_HEAL) : NULL;
    if (cure)
        player_cast(bot->player, (Casting){.power = cure});
    else if (drained && !self->stance[0])
        player_send(bot->player, &(ProtoCommand){PROTO_COMMAND_MEDITATE});
    mind_idle(bot, 2000);
    return mind_does(bot, "resting");
}
