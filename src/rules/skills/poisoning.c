#include "rules/skills/poisoning.h"

#include "rules/arena_state.h"
#include "rules/items/exchange.h"
#include "rules/powers/effects.h"
#include "rules/progress/task.h"
#include "rules/skills/subject.h"

enum {
    COAT_MS = 2000,
};

const ItemDef *poisoning_venom_of(const Catalog *catalog, const Item *item)
{
    const ItemDef *def = item->traits.venom[0] ? catalog_item(catalog, item->traits.venom) : NULL;
    return def && def->venom.power[0] ? def : NULL;
}

bool poisoning_suits_food(const ItemDef *def)
{
    return def && def->use.verb[0] && !def->use.dressing && !def->use.power[0] &&
           (def->use.heal_max || def->use.stamina || def->use.mana || def->use.cures[0] ||
            def->use.status[0]);
}

static bool is_blade(const ItemDef *def)
{
    return def && def->weapon.ap && !def->weapon.missile[0] &&
           (def->weapon.channel == DAMAGE_SLASHING || def->weapon.channel == DAMAGE_PIERCING);
}

static const Item *find_carried(const Body *player, Id id)
{
    const Holdings *holdings = &player->player->character.holdings;
    const Item *item = holdings_find(holdings, id);
    return item && !holdings_is_banked(holdings, item) ? item : NULL;
}

static Outcome check(const Body *player, const Item *vial, const Item *thing)
{
    if (!vial || !thing)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You must carry both."};
    if (!vial->def || !vial->def->venom.power[0])
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is not a venom."};
    if (!is_blade(thing->def) && !poisoning_suits_food(thing->def))
        return (Outcome){PROTO_ERROR_BAD_STATE, "Venom goes on a blade, or in food or drink."};
    if (fighter_skill(player, "poisoning") < vial->def->venom.skill - SUBJECT_SPREAD)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That venom is beyond you."};
    return (Outcome){0};
}

Outcome poisoning_use(Arena *arena, Body *player, const SkillCall *call)
{
    Outcome outcome = check(player, call->item, find_carried(player, call->second));
    Task task = {"envenom",
                 "gather",
                 "Applying venom",
                 COAT_MS,
                 .quiet = true,
                 .tool = call->target,
                 .target = call->second};
    return outcome.error ? outcome : task_begin(arena, player, &task);
}

static void suffer(Arena *arena, Body *player, const ItemDef *venom, Id actor)
{
    Source source = {actor, .side = SIDE_PLAYERS, .from = player->place};
    effects_ride(arena, player, &source, catalog_power(arena->desc.catalog, venom->venom.power));
}

void poisoning_swallow(Arena *arena, Body *player, const ItemDef *venom)
{
    arena_notify(arena, player, "That had a bitter aftertaste.");
    suffer(arena, player, venom, 0);
}

// One of the stack is set apart.
static ProtoError taint(Arena *arena, Holdings *holdings, const Item *vial, const Item *food)
{
    Item tainted = item_model(food->def, 1);
    tainted.traits = food->traits;
    TEXT_COPY(tainted.traits.venom, vial->key);
    ItemNeed takes[] = {{.id = vial->id, .amount = 1}, {.id = food->id, .amount = 1}};
    return item_exchange(
        &arena->out.items, holdings,
        &(Exchange){takes, 2, &tainted, 1, {holdings, food->container}, "poisoning"});
}

static void coat(Arena *arena, Holdings *holdings, const Item *vial, const Item *blade)
{
    ItemTraits traits = blade->traits;
    TEXT_COPY(traits.venom, vial->key);
    traits.doses = vial->def->venom.doses;
    Id spent = vial->id;
    item_set_traits(&arena->out.items, holdings, blade->id, &traits);
    item_consume(&arena->out.items, holdings, spent, 1, "poisoning");
}

Outcome poisoning_finish(Arena *arena, Body *player, Task *task)
{
    Holdings *holdings = &player->player->character.holdings;
    const Item *vial = find_carried(player, task->tool),
               *thing = find_carried(player, task->target);
    Outcome outcome = check(player, vial, thing);
    if (outcome.error)
        return outcome;
    const ItemDef *venom = vial->def;
    if (!subject_attempt(arena, player, "poisoning", venom->venom.skill)) {
        item_consume(&arena->out.items, holdings, vial->id, 1, "poisoning");
        bool slips = fighter_skill(player, "poisoning") < arena->ruleset->roguery.steady_poisoner &&
                     rng_chance(&arena->rng, arena->ruleset->roguery.poison_slip_percent, 100);
        arena_notify(arena, player, slips ? "You spill it on yourself." : "You waste the venom.");
        if (slips)
            suffer(arena, player, venom, player->id);
        return outcome;
    }
    if (is_blade(thing->def))
        coat(arena, holdings, vial, thing);
    else
        outcome.error = taint(arena, holdings, vial, thing);
    if (!outcome.error)
        arena_notify(arena, player, "You apply the venom.");
    return outcome;
}

const PowerDef *poisoning_spend_dose(Arena *arena, Body *body)
{
    if (!body->player || arena->store_failing)
        return NULL;
    Holdings *holdings = &body->player->character.holdings;
    const Item *blade = holdings_in_slot(holdings, SLOT_MAIN_HAND);
    const ItemDef *venom = blade ? poisoning_venom_of(arena->desc.catalog, blade) : NULL;
    if (!venom)
        return NULL;
    ItemTraits traits = blade->traits;
    if (--traits.doses <= 0) {
        traits.venom[0] = '\0';
        traits.doses = 0;
        arena_notify(arena, body, "The last of the venom leaves your blade.");
    }
    item_set_traits(&arena->out.items, holdings, blade->id, &traits);
    return catalog_power(arena->desc.catalog, venom->venom.power);
}
