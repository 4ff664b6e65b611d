#include "rules/skills/lore.h"

#include <inttypes.h>

#include "base/maths.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"
#include "rules/items/reach.h"
#include "rules/items/wear.h"
#include "rules/skills/poisoning.h"
#include "rules/skills/subject.h"
#include "rules/trade/prices.h"

enum {
    WEAKNESS_FROM = 500 // of the skill
};

// Names the channel, of those given, that it resists least. Nothing is said if it fears none.
static void tell_weakness(Arena *arena, const Body *player, const SkillCall *call, const Body *body,
                          DamageChannel first, DamageChannel last)
{
    const int32_t *resists = &body->fighter.stats.values[STAT_FIRST_RESIST];
    DamageChannel worst = first;
    for (DamageChannel channel = first; channel <= last; channel++)
        worst = resists[channel] < resists[worst] ? channel : worst;
    if (resists[worst] < 0 && fighter_skill(player, call->skill->key) >= WEAKNESS_FROM)
        subject_tell(arena, player, "Its weakness is %s damage.", damage_channel_key(worst));
}

Outcome lore_of_body(Arena *arena, Body *player, const SkillCall *call)
{
    Outcome outcome;
    const Body *body = subject_body(arena, player, call, &outcome);
    if (!body || !subject_discern(arena, player, call))
        return outcome;
    const Fighter *fighter = &body->fighter;
    subject_tell(arena, player, "%s: Strength %d, Dexterity %d, armour %d, stamina %d of %d.",
                 subject_name(body), fighter->stats.strength, fighter->stats.dexterity,
                 fighter->stats.armour, fighter->stamina, fighter->max_stamina);
    tell_weakness(arena, player, call, body, 0, DAMAGE_LAST_PHYSICAL);
    return outcome;
}

Outcome lore_of_mind(Arena *arena, Body *player, const SkillCall *call)
{
    Outcome outcome;
    const Body *body = subject_body(arena, player, call, &outcome);
    if (!body || !subject_discern(arena, player, call))
        return outcome;
    const Fighter *fighter = &body->fighter;
    subject_tell(arena, player, "%s: Intelligence %d, Resisting Spells %d, mana %d of %d.",
                 subject_name(body), fighter->stats.intelligence,
                 fighter_skill(body, "resisting_spells") / 10, fighter->mana, fighter->max_mana);
    tell_weakness(arena, player, call, body, DAMAGE_LAST_PHYSICAL + 1, DAMAGE_CHANNEL_COUNT - 1);
    return outcome;
}

// Per ten seconds, so that it is a whole number.
static int64_t harm_of(const Arena *arena, const Body *player, const AttackDef *weapon)
{
    const Fighter *fighter = &player->fighter;
    int64_t tenfold = formula_scale_damage(
        5 * ((int64_t)weapon->damage_min + weapon->damage_max), fighter_skill(player, "tactics"),
        fighter->stats.strength, fighter_skill(player, "anatomy"));
    return tenfold * 1000 /
           formula_swing_ms(arena->ruleset, weapon->ap, &fighter->stats, fighter->max_stamina);
}

Outcome lore_of_arms(Arena *arena, Body *player, const SkillCall *call)
{
    Reached reached = reach_item(arena, player, call->target);
    const Item *item = reached.item;
    if (!item)
        return reached.outcome;
    if (!item->def || (!item->def->weapon.ap && !item->def->armour))
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is neither a weapon nor armour."};
    if (!subject_discern(arena, player, call))
        return reached.outcome;
    ResolvedItem piece = item_resolve(arena->desc.catalog, item->def, &item->traits.make);
    if (piece.weapon.ap)
        subject_tell(arena, player,
                     "%s: about %" PRId64 " damage in ten seconds if every blow lands, against "
                     "%" PRId64 " as you are armed now.",
                     piece.name, harm_of(arena, player, &piece.weapon),
                     harm_of(arena, player, player->fighter.attack));
    else
        subject_tell(arena, player, "%s: armour %d.", piece.name, piece.bonus.armour);
    if (piece.max_durability && wear_permille(arena, player))
        subject_tell(arena, player, "Unmended, it will last some %d more blows.",
                     piece.durability * 1000 / wear_permille(arena, player));
    const ItemDef *venom = poisoning_venom_of(arena->desc.catalog, item);
    if (venom)
        subject_tell(arena, player, "It is coated from a %s.", venom->name);
    return reached.outcome;
}

// By what shops would bid that nobody has sold to lately.
static void tell_best_bid(Arena *arena, const Body *player, const Item *item)
{
    const Townships *townships = arena->desc.townships;
    if (!townships)
        return;
    const Township *best = NULL;
    const KeeperDef *bidder = NULL;
    int64_t most = 0;
    ARRAY_FOR_EACH (const Workplace, workplace, &townships->workplaces) {
        const KeeperDef *keeper = catalog_keeper(arena->desc.catalog, workplace->keeper);
        const Township *town = &townships->towns.items[workplace->town];
        ProtoRate rate;
        if (keeper &&
            prices_bid(arena->desc.catalog, town, keeper, (Goods){item->def, &item->traits.make}, 0,
                       &rate) &&
            rate.price > most) {
            best = town;
            bidder = keeper;
            most = rate.price;
        }
    }
    if (best)
        subject_tell(arena, player, "The %s of %s pays most for it: %" PRId64 ".%" PRId64 " gold.",
                     bidder->name, best->name, most / PROTO_RATE_SCALE,
                     most * 10 / PROTO_RATE_SCALE % 10);
}

Outcome lore_of_worth(Arena *arena, Body *player, const SkillCall *call)
{
    Reached reached = reach_item(arena, player, call->target);
    const Item *item = reached.item;
    if (!item)
        return reached.outcome;
    if (!item->def || item->def->fixed)
        return (Outcome){PROTO_ERROR_BAD_STATE, "Nobody would buy that."};
    if (!subject_discern(arena, player, call))
        return reached.outcome;
    ResolvedItem piece = item_resolve(arena->desc.catalog, item->def, &item->traits.make);
    subject_tell(arena, player, "%s: worth %d gold%s.", piece.name, piece.value,
                 item->amount > 1 ? " apiece" : "");
    tell_best_bid(arena, player, item);
    return reached.outcome;
}

Outcome lore_of_taste(Arena *arena, Body *player, const SkillCall *call)
{
    Reached reached = reach_item(arena, player, call->target);
    const Item *item = reached.item;
    if (!item)
        return reached.outcome;
    if (!poisoning_suits_food(item->def))
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is neither food nor drink."};
    if (!subject_discern(arena, player, call))
        return reached.outcome;
    const ItemDef *venom = poisoning_venom_of(arena->desc.catalog, item);
    if (venom)
        subject_tell(arena, player, "%s: someone has emptied a %s into it.", item->def->name,
                     venom->name);
    else
        subject_tell(arena, player, "%s: it is wholesome.", item->def->name);
    return reached.outcome;
}
