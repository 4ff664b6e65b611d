// Fighting: whom, with what, and when to step aside or keep running.
#include "base/memory.h"
#include "bots/adventurer/mind.h"
#include "catalog/formulas.h"
#include "sdk/odds.h"
#include "sdk/tempo.h"
#include "world/step.h"

enum {
    MENACE_MARGIN_MS = 150,
    DODGE_TILES = 4,
    MAX_MENACES = 16,
    REORDER_MS = 1500,
    STALEMATE_MS = 25000, // without a wound dealt, after which the foe is out of reach
    SHUN_FOE_MS = 30000,
    POWER_RETRY_MS = 1500,
    HEAL_BELOW_PERCENT = 40,
    SHIELD_BELOW_PERCENT = 80,
};

static void note_windup(Adventurer *bot, const ProtoEvent *event)
{
    const ProtoEntity *caster = live_view_entity(player_view(bot->player), event->who);
    const PowerDef *power = catalog_power(bot->catalog, event->key);
    if (!caster || !caster->hostile || !power || !power->telegraphed ||
        bot->battle.menaces.count == MAX_MENACES)
        return;
    Area area = {power,
                 proto_entity_place(caster),
                 {event->x, event->y, event->level},
                 formula_range(power, odds_attack_of(bot->player, caster))};
    ARRAY_PUSH(&bot->battle.menaces,
               (Menace){area, bot->now + event->ms + power->delay_ms + MENACE_MARGIN_MS});
}

void battle_listen(Adventurer *bot)
{
    Battle *battle = &bot->battle;
    for (size_t i = battle->menaces.count; i-- > 0;)
        if (battle->menaces.items[i].lands_at <= bot->now)
            ARRAY_SWAP_REMOVE(&battle->menaces, i);
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(bot->player)->events) {
        if (event->type == PROTO_EVENT_WINDUP)
            note_windup(bot, event);
        if (event->type != PROTO_EVENT_DIED)
            continue;
        bot->record.deaths += event->who == bot->self->id;
        bot->record.kills += event->who == battle->foe;
        if (event->who == bot->self->id || event->who == battle->foe)
            battle->foe = 0;
    }
}

static bool is_menaced(const Adventurer *bot, Place place)
{
    ARRAY_FOR_EACH (const Menace, menace, &bot->battle.menaces)
        if (area_holds(&menace->area, place))
            return true;
    return false;
}

static bool is_taken(const Adventurer *bot, Place place)
{
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(bot->player)->entities)
        if (entity->kind != PROTO_KIND_ITEM && !entity->dead &&
            place_equal(proto_entity_place(entity), place))
            return true;
    return false;
}

// The nearest safe tile that lies straight ahead in any direction.
static bool find_refuge(const Adventurer *bot, Place *refuge)
{
    int32_t fewest = DODGE_TILES + 1;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Place at = bot->place;
        for (int32_t steps = 1;
             steps < fewest && world_step(bot->map, at, way, &at) && !is_taken(bot, at); steps++)
            if (!is_menaced(bot, at)) {
                *refuge = at;
                fewest = steps;
            }
    }
    return fewest <= DODGE_TILES;
}

bool battle_dodge(Adventurer *bot)
{
    Battle *battle = &bot->battle;
    battle->dodging = battle->dodging && battle->menaces.count > 0;
    if (bot->trek.under_way || !is_menaced(bot, bot->place))
        return battle->dodging;
    Place refuge;
    if (battle->dodging && player_has_course(bot->player))
        return true;
    if (!find_refuge(bot, &refuge))
        return false;
    bot->record.dodges += !battle->dodging;
    battle->dodging = true;
    battle->ordered_at = 0; // a step ends the pursuit
    player_walk_to(bot->player, refuge);
    return mind_does(bot, "dodging");
}

static const PowerDef *choose_power(const Adventurer *bot, const ProtoEntity *foe)
{
    int32_t hits = mind_hits_percent(bot);
    const PowerDef *power = NULL;
    if (hits < HEAL_BELOW_PERCENT)
        power = prowess_best_boon(bot, POWER_EFFECT_HEAL);
    if (!power && hits < SHIELD_BELOW_PERCENT)
        power = prowess_best_boon(bot, POWER_EFFECT_STATUS);
    return power ? power : prowess_best_attack(bot, foe);
}

static void strike(Adventurer *bot, const ProtoEntity *foe)
{
    Battle *battle = &bot->battle;
    if (bot->self->casting[0] || player_next_power(bot->player))
        return;
    // An order that is given long before it can begin would stand in the way of a dodge.
    const PowerDef *power =
        tempo_of(bot->player, bot->self).ready_in <= 2 * AP_MS ? choose_power(bot, foe) : NULL;
    if (power) {
        bool aimed = !power->helpful && power->aim != AIM_SELF;
        player_cast(bot->player, (Casting){power, .target = aimed ? foe->id : 0});
        mind_shun(bot, token_of_key(power->key), POWER_RETRY_MS);
        return;
    }
    Odds odds = odds_of_attack(bot->player, foe);
    bool engaged = bot->self->target == foe->id && odds.in_range && odds.clear;
    if (!engaged && bot->now - battle->ordered_at >= REORDER_MS) {
        player_attack(bot->player, foe->id);
        battle->ordered_at = bot->now;
    }
}

bool battle_engage(Adventurer *bot, const ProtoEntity *foe)
{
    Battle *battle = &bot->battle;
    if (trek_stop(bot))
        return true;
    if (foe->id != battle->foe) {
        player_halt(bot->player);
        battle->ordered_at = 0;
    }
    if (foe->id != battle->foe || foe->hits < battle->foe_hits)
        battle->hurt_foe_at = bot->now;
    battle->foe = foe->id;
    battle->foe_hits = foe->hits;
    if (bot->now - battle->hurt_foe_at > STALEMATE_MS) {
        mind_shun(bot, foe->id, SHUN_FOE_MS);
        battle->foe = 0;
        player_cease(bot->player);
        return true;
    }
    strike(bot, foe);
    return mind_does(bot, "fighting %s", foe->species);
}

bool battle_is_attacker(const Adventurer *bot, const ProtoEntity *entity, const void *unused)
{
    (void)unused;
    return entity->hostile && !entity->dead && entity->target == bot->self->id;
}

bool battle_defend(Adventurer *bot)
{
    const ProtoEntity *foe = live_view_entity(player_view(bot->player), bot->battle.foe);
    const ProtoEntity *attacker = mind_nearest(bot, battle_is_attacker, NULL);
    if (foe && !foe->dead && (!attacker || battle_is_attacker(bot, foe, NULL)))
        return battle_engage(bot, foe);
    bot->battle.foe = 0;
    // Creatures keep near their homes, so one who is only passing through can outrun them.
    bool passing = bot->trek.under_way && bot->trek.halts == 0 &&
                   place_distance(bot->place, bot->trek.goal) > PROTO_VIEW_MIN;
    if (!attacker || (passing && prowess_cost_of_fighting(bot) > bot->self->hits / 3))
        return false;
    return battle_engage(bot, attacker);
}
