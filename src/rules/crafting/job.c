#include "rules/crafting/job.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"
#include "rules/items/exchange.h"
#include "rules/items/rolls.h"
#include "rules/items/wear.h"
#include "rules/progress/skill.h"
#include "rules/quests/quests.h"

// Of the wear that a repair takes away, the percent that is lost for good.
enum {
    SCAR_PERCENT_CLUMSY = 25,
    SCAR_PERCENT_SURE = 5,
};

// What a try comes to if it succeeds.
typedef struct Result {
    Id salvaged; // the piece, if it is used up
    Item made;   // has no amount if nothing is
    Id changed;  // the piece, if it gets `traits`
    ItemTraits traits;
} Result;

static void grade(const Catalog *catalog, Rng *rng, const Body *maker, const JobPlan *plan,
                  Item *piece)
{
    const QualityDef *best = quality_of_rank(catalog, 100);
    if (!best || !craft_grades(piece->def))
        return;
    int32_t skill = fighter_skill(maker, plan->craft->skill);
    int32_t roll = rng_range(rng, 0, 999), rank = best->rank;
    while (roll >= craft_rank_chance(skill, plan->needed, rank))
        rank--;
    const QualityDef *quality = quality_of_rank(catalog, rank);
    if (quality->name[0])
        TEXT_COPY(piece->traits.quality, quality->key);
    if (rank >= plan->craft->mark_rank) {
        piece->traits.maker = maker->id;
        TEXT_COPY(piece->traits.maker_name, maker->player->character.name);
    }
}

static Outcome work_rite(const Catalog *catalog, Rng *rng, Id owner, const JobPlan *plan,
                         ItemTraits *traits)
{
    const ItemDef *def = plan->piece->def;
    if (plan->rite->kind == RITE_FILL)
        return affix_fill(catalog, rng, def, traits);
    if (plan->rite->kind == RITE_REROLL)
        return affix_reroll(catalog, rng, def, traits, plan->affix);
    return affix_imprint(catalog, catalog_item(catalog, plan->rite->needs[0].item), def, traits,
                         owner);
}

static Outcome foresee(const Catalog *catalog, Rng *rng, const Body *player, const ProtoJob *job,
                       const JobPlan *plan, Result *result)
{
    int32_t skill = fighter_skill(player, plan->craft->skill);
    *result = (Result){0};
    if (!plan->piece) {
        result->made = item_model(catalog_item(catalog, plan->recipe->item), plan->recipe->amount);
        if (plan->material)
            TEXT_COPY(result->made.traits.material, plan->material->tint.key);
        grade(catalog, rng, player, plan, &result->made);
        return (Outcome){0};
    }
    if (text_equal(job->deed, "salvage")) {
        Need yield = salvage_yield(catalog, plan->recipe, &plan->piece->traits.make, skill);
        result->made = item_model(catalog_item(catalog, yield.item), yield.amount);
        result->salvaged = plan->piece->id;
        return (Outcome){0};
    }
    result->changed = plan->piece->id;
    result->traits = plan->piece->traits;
    if (plan->rite)
        return work_rite(catalog, rng, player->id, plan, &result->traits);
    int32_t sure = craft_chance(plan->craft, skill, plan->needed);
    int32_t percent = SCAR_PERCENT_CLUMSY - (SCAR_PERCENT_CLUMSY - SCAR_PERCENT_SURE) * sure / 1000;
    result->traits.scars += (result->traits.wear * percent + 99) / 100;
    result->traits.wear = 0;
    return (Outcome){0};
}

static Outcome settle(Arena *arena, Body *player, const Bill *bill, const Result *result,
                      bool rehearsal, Id *made)
{
    Holdings *holdings = &player->player->character.holdings;
    const Item *pack = holdings_in_slot(holdings, SLOT_BACKPACK);
    if (!pack)
        return (Outcome){PROTO_ERROR_FULL, "You have no backpack."};
    ItemNeed takes[RECIPE_MAX_BILL + 1];
    size_t count = 0;
    for (; count < (size_t)bill->count; count++)
        takes[count] = (ItemNeed){bill->lines[count].item, bill->lines[count].amount};
    if (result->salvaged)
        takes[count++] = (ItemNeed){.amount = 1, .id = result->salvaged};
    Exchange exchange = {takes,
                         count,
                         &result->made,
                         result->made.amount > 0,
                         {holdings, pack->id},
                         result->salvaged ? "salvage" : "craft",
                         rehearsal,
                         made,
                         .wrought = true};
    ProtoError refusal = item_exchange(&arena->out.items, holdings, &exchange);
    if (refusal == PROTO_ERROR_NOT_FOUND)
        return (Outcome){PROTO_ERROR_NO_REAGENTS, "You lack the makings for that."};
    if (!refusal && !rehearsal && result->changed)
        item_set_traits(&arena->out.items, holdings, result->changed, &result->traits);
    return (Outcome){refusal};
}

static Outcome rehearse(Arena *arena, Rng *rng, Body *player, const ProtoJob *job, JobPlan *plan,
                        Result *result)
{
    Outcome outcome = job_plan(arena, player, job, plan);
    if (!outcome.error)
        outcome = foresee(arena->desc.catalog, rng, player, job, plan, result);
    plan->piece = NULL;
    return outcome.error ? outcome : settle(arena, player, &plan->bill, result, true, NULL);
}

Outcome job_rehearse(Arena *arena, Body *player, const ProtoJob *job)
{
    JobPlan plan;
    Result result;
    Rng spare = arena->rng;
    return rehearse(arena, &spare, player, job, &plan, &result);
}

static Bill waste_of(Rng *rng, const JobPlan *plan)
{
    Bill waste = {0};
    bool spares_first = plan->rite && plan->rite->kind == RITE_IMPRINT;
    for (int32_t i = spares_first; i < plan->bill.count; i++) {
        Need line = plan->bill.lines[i];
        line.amount = (line.amount * plan->craft->waste_percent + rng_range(rng, 0, 99)) / 100;
        if (line.amount > 0)
            waste.lines[waste.count++] = line;
    }
    return waste;
}

Outcome job_try(Arena *arena, Body *player, const ProtoJob *job, bool *succeeded)
{
    JobPlan plan;
    Result result;
    Outcome outcome = rehearse(arena, &arena->rng, player, job, &plan, &result);
    if (outcome.error)
        return outcome;
    const CraftDef *craft = plan.craft;
    *succeeded = result.salvaged ||
                 skill_attempt(arena, player, craft->skill, plan.needed - craft->hopeless_below,
                               plan.needed + craft->sure_above);

    ProtoEvent event = {PROTO_EVENT_CRAFTED, player->id, .item = job->item};
    TEXT_COPY(event.how, job->deed);
    TEXT_COPY(event.key, plan.recipe->item);
    if (!*succeeded) {
        Bill waste = waste_of(&arena->rng, &plan);
        settle(arena, player, &waste, &(Result){0}, false, NULL);
    } else if (result.changed) {
        outcome = settle(arena, player, &plan.bill, &result, false, NULL);
        event.amount = 1;
        event.make = result.traits.make;
    } else {
        outcome = settle(arena, player, &plan.bill, &result, false, &event.item);
        TEXT_COPY(event.key, result.made.key);
        event.amount = result.made.amount;
        event.make = result.made.traits.make;
        if (text_equal(job->deed, "craft"))
            quests_note_craft(arena, player, plan.recipe->key);
    }
    ASSERT(!outcome.error); // it was rehearsed
    arena_emit(arena, event);
    player->fighter.mana -= MIN(plan.mana, player->fighter.mana);
    player->fighter.unshown = player->player->unsaved = true;
    item_wear(arena, player, plan.tool, 1);
    return outcome;
}
