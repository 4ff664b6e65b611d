#include "rules/pets/care.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/items/exchange.h"
#include "rules/items/supplies.h"
#include "rules/pets/keeping.h"
#include "rules/powers/summons.h"
#include "rules/progress/skill.h"
#include "rules/progress/task.h"
#include "rules/trade/keepers.h"
#include "rules/trade/purse.h"

enum {
    FEEDING_REACH = 3,
    REVIVAL_MS = 10000,
    REVIVAL_SPAN = 500, // of Veterinary, from no chance to certainty
    REVIVAL_HEAD_START = 120,
    REVIVED_PERCENT = 25,
};

static Outcome check_stable(const Arena *arena, const Body *master)
{
    if (arena->store_failing)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    return keeper_check_reach(arena, master, "stable", NULL);
}

// What the order names, or else the first of the ruleset's foods that it eats.
static const char *choose_food(const Arena *arena, const Body *master, Diet diet, Id named)
{
    const HusbandryDef *rules = &arena->ruleset->pets;
    const Item *item = holdings_find(&master->player->character.holdings, named);
    for (const FoodDef *food = rules->foods; food < rules->foods + rules->foods_count; food++)
        if ((!named || (item && item->def && text_equal(item->def->key, food->item))) &&
            husbandry_eats(rules, diet, food->item) && supplies_has(master, food->item, 1))
            return food->item;
    return NULL;
}

Outcome care_feed(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked)
{
    static const char *const WANTS[DIET_COUNT] = {"It eats fruit, greens and grain.",
                                                  "It eats raw meat and fish.",
                                                  "You have nothing that it eats."};
    const HusbandryDef *rules = &arena->ruleset->pets;
    const SpeciesDef *species = pet_species(arena, pet);
    if (arena->store_failing)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    if (!species || (pet->state != PET_RIDDEN && !pet_is_within(pet, master, FEEDING_REACH)))
        return (Outcome){PROTO_ERROR_TOO_FAR};
    if (pet_loyalty_percent(arena, pet) == 100)
        return (Outcome){PROTO_ERROR_BAD_STATE, "It is not hungry."};
    const char *food = choose_food(arena, master, species->taming.diet, asked->target);
    if (!food)
        return (Outcome){PROTO_ERROR_NOT_FOUND, WANTS[species->taming.diet]};
    supplies_spend(arena, master, food, 1, "fodder");
    int32_t meal = MAX(rules->loyalty_minutes * rules->meal_percent / 100, 1);
    pet->loyalty = MIN(pet->loyalty + meal, rules->loyalty_minutes);
    master->player->unsaved = true;
    pet_tell(arena, master, pet, "eats from your hand.");
    skill_exercise(arena, master, "animal_lore");
    return (Outcome){.durable = true};
}

// A groom fetches one that was left to stay somewhere, so that none is ever lost.
Outcome care_stable(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked)
{
    (void)asked;
    const HusbandryDef *rules = &arena->ruleset->pets;
    Outcome outcome = check_stable(arena, master);
    if (outcome.error)
        return outcome;
    if (pet->state > PET_RIDDEN)
        return (Outcome){PROTO_ERROR_BAD_STATE, pet->state == PET_FALLEN
                                                    ? "It must be revived first."
                                                    : "It is already in the stables."};
    int32_t stabled = 0;
    ARRAY_FOR_EACH (const Pet, other, &master->player->pets)
        stabled += other->state == PET_STABLED;
    if (stabled >= rules->stalls)
        return (Outcome){PROTO_ERROR_FULL, "All your stalls are taken."};
    outcome =
        purse_pay(arena, master, rules->stable_fee, (Payment){"stabling", .party = pet->name});
    if (outcome.error)
        return outcome;
    pet->hits = pet->max_hits;
    pet->loyalty = rules->loyalty_minutes;
    pet_set_state(arena, master, pet, PET_STABLED);
    return (Outcome){.durable = true};
}

static int32_t slots_of(const Arena *arena, const Pet *pet)
{
    const SpeciesDef *species = pet_species(arena, pet);
    return species ? MAX(species->taming.slots, 1) : 1;
}

Outcome care_claim(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked)
{
    (void)asked;
    Outcome outcome = check_stable(arena, master);
    if (outcome.error)
        return outcome;
    if (pet->state != PET_STABLED)
        return (Outcome){PROTO_ERROR_BAD_STATE, "It is not in the stables."};
    if (summons_free_slots(master->player, arena->desc.catalog) < slots_of(arena, pet))
        return (Outcome){PROTO_ERROR_TOO_MANY, SUMMONS_TOO_MANY};
    pet_set_state(arena, master, pet, PET_FOLLOW);
    return (Outcome){.durable = true};
}

static void revive(Arena *arena, Body *master, Pet *pet, int32_t percent)
{
    pet->hits = MAX(pet->max_hits * percent / 100, 1);
    pet_set_state(arena, master, pet, PET_FOLLOW);
    pet_tell(arena, master, pet, "gets to its feet.");
}

static Outcome check_dressing(const Arena *arena, const Body *master)
{
    return supplies_has(master, arena->ruleset->pets.dressing, 1)
               ? (Outcome){0}
               : (Outcome){PROTO_ERROR_NOT_FOUND, "You need a bandage for that."};
}

Outcome care_revive(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked)
{
    (void)asked;
    const HusbandryDef *rules = &arena->ruleset->pets;
    if (pet->state != PET_FALLEN)
        return (Outcome){PROTO_ERROR_BAD_STATE, "It has not fallen."};
    if (!check_stable(arena, master).error) {
        Outcome outcome =
            purse_pay(arena, master, (int64_t)rules->revival_fee * slots_of(arena, pet),
                      (Payment){"revival", .party = pet->name});
        if (!outcome.error)
            revive(arena, master, pet, 100);
        outcome.durable = true;
        return outcome;
    }
    if (MIN(fighter_skill(master, "veterinary"), fighter_skill(master, "animal_lore")) <
        rules->revival_skill)
        return (Outcome){PROTO_ERROR_NOT_KNOWN,
                         "That takes a stablemaster, or more Veterinary and Animal Lore."};
    Outcome outcome = check_dressing(arena, master);
    Task revival = {"revive_pet", "gather",     "Reviving",
                    REVIVAL_MS,   TASK_ENDLESS, .target = pet->id};
    return outcome.error ? outcome : task_begin(arena, master, &revival);
}

Outcome care_finish_revival(Arena *arena, Body *master, Task *task)
{
    Pet *pet = pets_find(master, task->target);
    Outcome outcome = check_dressing(arena, master);
    if (outcome.error || !pet || pet->state != PET_FALLEN)
        return outcome.error ? outcome : (Outcome){PROTO_ERROR_NOT_FOUND};
    supplies_spend(arena, master, arena->ruleset->pets.dressing, 1, "use");
    int32_t least = arena->ruleset->pets.revival_skill - REVIVAL_HEAD_START;
    if (skill_attempt(arena, master, "veterinary", least, least + REVIVAL_SPAN)) {
        revive(arena, master, pet, REVIVED_PERCENT);
        task->rounds = 1;
    } else {
        pet_tell(arena, master, pet, "does not stir.");
    }
    return outcome;
}
