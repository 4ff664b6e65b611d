#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/crafting/job.h"
#include "rules/items/exchange.h"
#include "world/stations.h"

static Outcome plan_making(const Catalog *catalog, const Character *character, const ProtoJob *job,
                           JobPlan *plan)
{
    const RecipeDef *recipe = plan->recipe = catalog_recipe(catalog, job->key);
    if (!recipe)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such recipe."};
    plan->craft = catalog_craft(catalog, recipe->craft);
    plan->material = recipe_material(catalog, recipe, job->material);
    if (job->material[0] && !plan->material)
        return (Outcome){PROTO_ERROR_BAD_FIELD, "That cannot be made of that material."};
    if (recipe->design[0] && !workshop_knows(&character->workshop, recipe->design))
        return (Outcome){PROTO_ERROR_NOT_KNOWN, "You have not studied the design for that."};
    plan->needed = recipe_skill(plan->craft, recipe, plan->material);
    plan->bill = recipe_bill(recipe, plan->material);
    plan->mana = recipe->mana;
    return (Outcome){0};
}

static Outcome plan_repair(const Catalog *catalog, JobPlan *plan)
{
    const ItemMake *make = &plan->piece->traits.make;
    if (!make->wear || !plan->piece->def->durability)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That needs no repair."};
    plan->needed = repair_skill(catalog, plan->recipe, make);
    plan->bill = repair_bill(catalog, plan->recipe, make);
    return (Outcome){0};
}

static Outcome plan_salvage(const Catalog *catalog, const Body *player, const JobPlan *plan)
{
    if (plan->piece->slot)
        return (Outcome){PROTO_ERROR_BAD_STATE, "Take it off first."};
    int32_t skill = fighter_skill(player, plan->craft->skill);
    if (salvage_yield(catalog, plan->recipe, &plan->piece->traits.make, skill).amount == 0)
        return (Outcome){PROTO_ERROR_BAD_STATE, "You would get nothing out of that."};
    return (Outcome){0};
}

static Outcome plan_rite(const Catalog *catalog, const ProtoJob *job, JobPlan *plan)
{
    const ItemMake *make = &plan->piece->traits.make;
    const RiteDef *rite = plan->rite = catalog_rite(catalog, job->key);
    if (!rite)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such rite."};
    const char *objection = rite_objection(catalog, rite, plan->piece->def, make);
    if (objection)
        return (Outcome){PROTO_ERROR_BAD_STATE, objection};
    plan->affix = -1;
    for (int32_t i = 0; i < make_affix_count(make); i++)
        plan->affix = text_equal(make->affixes[i], job->affix) ? i : plan->affix;
    plan->needed = rite->skill;
    plan->bill = rite_bill(rite);
    return (Outcome){0};
}

static Outcome plan_on_a_piece(const Catalog *catalog, const Body *player, const ProtoJob *job,
                               JobPlan *plan)
{
    const Holdings *holdings = &player->player->character.holdings;
    const Item *piece = plan->piece = holdings_find(holdings, job->item);
    if (!piece || holdings_is_banked(holdings, piece))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    plan->recipe = recipe_making(catalog, piece->key);
    if (!plan->recipe || !craft_grades(piece->def) || item_is_container(piece))
        return (Outcome){PROTO_ERROR_BAD_STATE, "No craft can do that to it."};
    plan->craft = catalog_craft(catalog, plan->recipe->craft);
    if (text_equal(job->deed, "repair"))
        return plan_repair(catalog, plan);
    if (text_equal(job->deed, "salvage"))
        return plan_salvage(catalog, player, plan);
    return plan_rite(catalog, job, plan);
}

Outcome job_plan(const Arena *arena, const Body *player, const ProtoJob *job, JobPlan *plan)
{
    const Catalog *catalog = arena->desc.catalog;
    const Character *character = &player->player->character;
    *plan = (JobPlan){0};
    Outcome outcome = job->item ? plan_on_a_piece(catalog, player, job, plan)
                                : plan_making(catalog, character, job, plan);
    if (outcome.error)
        return outcome;
    if (fighter_skill(player, plan->craft->skill) < plan->needed)
        return (Outcome){PROTO_ERROR_NOT_KNOWN, "That is beyond your skill."};
    if (player->fighter.max_mana < plan->mana)
        return (Outcome){PROTO_ERROR_NO_MANA};

    const Static *station = station_in_reach(arena->desc.map, plan->craft, player->place);
    if (!station)
        return (Outcome){PROTO_ERROR_TOO_FAR, "You must stand at a station of that craft."};
    plan->station = station->place;
    if (!plan->craft->tool[0] || (plan->recipe->by_hand && !job->item))
        return (Outcome){0};
    const Item *tool = item_find_carried(&character->holdings, plan->craft->tool);
    if (!tool)
        return (Outcome){PROTO_ERROR_BAD_STATE, "You lack the tool of that craft."};
    plan->tool = tool->id;
    return (Outcome){0};
}
