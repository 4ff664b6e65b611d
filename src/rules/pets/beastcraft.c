#include "rules/pets/beastcraft.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "rules/creatures/elite.h"
#include "rules/creatures/mind.h"
#include "rules/errand.h"
#include "rules/items/exchange.h"
#include "rules/items/use.h"
#include "rules/pets/keeping.h"
#include "rules/powers/summons.h"
#include "rules/progress/skill.h"
#include "rules/progress/task.h"

#define NO_ANIMAL "That is no animal."

enum {
    ANGER_MS = 5000,  // after an attack on it or a failed try, for which it heeds nobody
    SOOTHED_MS = 500, // past the end of a try
    HERDING_RANGE = 12,
    HERDING_EASE = 200, // than taming
    LORE_SPAN = 500,
};

// Only its own arena knows what a creature is, so the player goes there and asks again. A caller
// returns any outcome that gives no animal.
static Outcome find_animal(Arena *arena, Body *player, const Sighting *seen, Body **animal)
{
    *animal = NULL;
    if (seen->is_player)
        return (Outcome){PROTO_ERROR_BAD_STATE, NO_ANIMAL};
    if (seen->dead)
        return (Outcome){PROTO_ERROR_BAD_STATE, DAMAGE_ALREADY_DEAD};
    Body *body = arena_body(arena, seen->id);
    if (!body)
        return errand_to_region(player, seen->owner);
    const SpeciesDef *species = body->creature.species;
    if (!species->taming.slots && !text_equal(species->type, "beast") &&
        !text_equal(species->type, "dragonkin"))
        return (Outcome){PROTO_ERROR_BAD_STATE, NO_ANIMAL};
    *animal = body;
    return (Outcome){0};
}

static Outcome check_free(const Body *animal)
{
    const Creature *creature = &animal->creature;
    if (creature->master || creature->conjuring)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "It already has a master."};
    if (!creature->species->taming.slots || elite_modifier_count(animal) > 0)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "It is too wild ever to heed you."};
    return (Outcome){0};
}

static bool is_angry(const Arena *arena, const Body *animal)
{
    return animal->tactics.provoked_at && arena->now - animal->tactics.provoked_at < ANGER_MS;
}

static Outcome check_taming(const Arena *arena, const Body *player, const Body *animal)
{
    const TamingDef *taming = &animal->creature.species->taming;
    Outcome outcome = check_free(animal);
    if (outcome.error)
        return outcome;
    if (fighter_skill(player, "animal_taming") < taming->skill)
        return (Outcome){PROTO_ERROR_NOT_KNOWN, "You have no chance of taming that yet."};
    if (!pets_have_room(player->player, animal->creature.species, arena->desc.catalog))
        return (Outcome){PROTO_ERROR_TOO_MANY, SUMMONS_TOO_MANY};
    if (is_angry(arena, animal))
        return (Outcome){PROTO_ERROR_NOT_READY, "It is too upset to listen to you."};
    return outcome;
}

static void soothe(Arena *arena, const Body *player, Body *animal)
{
    const HusbandryDef *rules = &arena->ruleset->pets;
    mind_calm(arena, animal, rules->taming_ms + SOOTHED_MS);
    status_give(arena, animal, catalog_status(arena->desc.catalog, rules->taming_status), 0,
                rules->taming_ms + SOOTHED_MS, NULL);
    if (place_distance(animal->place, player->place) > 0)
        animal->facing = direction_between(animal->place, player->place);
}

Outcome beastcraft_tame(Arena *arena, Body *player, const SkillCall *call)
{
    Body *animal;
    Outcome outcome = find_animal(arena, player, call->body, &animal);
    if (!animal || (outcome = check_taming(arena, player, animal)).error)
        return outcome;
    Task taming = {"tame",
                   "coax",
                   "Taming",
                   arena->ruleset->pets.taming_ms,
                   TASK_ENDLESS,
                   animal->place,
                   .target = animal->id};
    outcome = task_begin(arena, player, &taming);
    if (!outcome.error)
        soothe(arena, player, animal);
    return outcome;
}

Outcome beastcraft_finish_taming(Arena *arena, Body *player, Task *task)
{
    const HusbandryDef *rules = &arena->ruleset->pets;
    Body *animal = arena_body(arena, task->target);
    if (!animal || body_is_dead(animal) || !place_equal(animal->place, task->place))
        return (Outcome){PROTO_ERROR_TOO_FAR, "It has got away."};
    Outcome outcome = check_taming(arena, player, animal);
    if (outcome.error)
        return outcome;
    const SpeciesDef *species = animal->creature.species;
    bool won = skill_attempt(arena, player, "animal_taming", species->taming.skill,
                             species->taming.skill + rules->taming_span);
    if (!won && species->behaviour == BEHAVIOUR_PREY) {
        arena_notify(arena, player, "It is still wary. You keep trying.");
        soothe(arena, player, animal);
        return outcome;
    }
    task->rounds = 1;
    const Status *soothed = status_find(animal, rules->taming_status);
    if (soothed)
        status_end(arena, animal, soothed);
    if (!won) {
        arena_notify(arena, player, "You have only angered it.");
        Source source = fighter_source(player);
        damage_provoke(arena, animal, &source, 0);
        return outcome;
    }
    skill_exercise(arena, player, "animal_lore");
    pets_adopt(arena, player, animal);
    arena_notify(arena, player, "It accepts you as its master.");
    return outcome;
}

static void describe_taming(const Arena *arena, const Body *player, const Body *animal,
                            Buffer *text)
{
    static const char *const DIETS[DIET_COUNT] = {"greens", "meat", "anything"};
    const TamingDef *taming = &animal->creature.species->taming;
    const Pet *pet = pets_find(player, animal->id);
    if (!taming->slots || elite_modifier_count(animal) > 0) {
        buffer_printf(text, " It cannot be tamed.");
        return;
    }
    buffer_printf(text, " It eats %s and takes %d of your %d slots.", DIETS[taming->diet],
                  taming->slots, PLAYER_FOLLOWER_SLOTS);
    if (pet)
        buffer_printf(text, " Its loyalty is %d %%, and it heeds %d orders in 100.",
                      pet_loyalty_percent(arena, pet), pet_obedience(arena, player, pet));
    else if (!animal->creature.master)
        buffer_printf(text, " You would tame it in %d tries of 100.",
                      husbandry_taming_percent(&arena->ruleset->pets, taming,
                                               fighter_skill(player, "animal_taming")));
}

Outcome beastcraft_judge(Arena *arena, Body *player, const SkillCall *call)
{
    Body *animal;
    Outcome outcome = find_animal(arena, player, call->body, &animal);
    if (!animal)
        return outcome;
    const SpeciesDef *species = animal->creature.species;
    const StatBlock *stats = &animal->fighter.stats;
    int32_t least =
        (species->taming.slots ? species->taming.skill : species->skill) - LORE_SPAN / 2;
    if (!skill_attempt(arena, player, "animal_lore", least, least + LORE_SPAN) &&
        !pets_find(player, animal->id)) {
        arena_notify(arena, player, "You cannot make much of it.");
        return outcome;
    }
    Buffer text = {0};
    buffer_printf(&text,
                  "The %s has %d of %d hits, Strength %d, Dexterity %d, Intelligence %d, armour %d "
                  "and a fighting skill of %d.",
                  species->name, animal->hits, animal->fighter.max_hits, stats->strength,
                  stats->dexterity, stats->intelligence, stats->armour, animal->fighter.skill / 10);
    describe_taming(arena, player, animal, &text);
    arena_notify(arena, player, buffer_text(&text));
    buffer_free(&text);
    return outcome;
}

static Outcome check_pasture(const Arena *arena, const Body *animal, Place to)
{
    const WorldMap *map = arena->desc.map;
    if (place_distance(animal->place, to) > HERDING_RANGE || to.level != animal->place.level)
        return (Outcome){PROTO_ERROR_TOO_FAR};
    if (!world_can_stand(map, to) ||
        (world_is_guarded(map, to) && !world_is_guarded(map, animal->place) &&
         !animal->creature.species->tame))
        return (Outcome){PROTO_ERROR_BLOCKED, "It will not go there."};
    if (animal->creature.mood == MOOD_CHASING || is_angry(arena, animal))
        return (Outcome){PROTO_ERROR_NOT_READY, "It is too upset to be driven."};
    return (Outcome){0};
}

Outcome beastcraft_herd(Arena *arena, Body *player, const SkillCall *call)
{
    if (!item_find_carried(&player->player->character.holdings, arena->ruleset->pets.crook))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You need a shepherd's crook."};
    Body *animal;
    Outcome outcome = find_animal(arena, player, call->body, &animal);
    if (!animal || (outcome = check_free(animal)).error ||
        (outcome = check_pasture(arena, animal, call->place)).error)
        return outcome;
    int32_t least = animal->creature.species->taming.skill - HERDING_EASE;
    bool heeds =
        skill_attempt(arena, player, "herding", least, least + arena->ruleset->pets.taming_span);
    if (heeds)
        mind_drive(arena, animal, call->place);
    arena_notify(arena, player, heeds ? "It goes where you point." : "It will not be driven.");
    return outcome;
}

Outcome beastcraft_tend(Arena *arena, Body *player, const SkillCall *call)
{
    Holdings *holdings = &player->player->character.holdings;
    const Item *dressing = item_find_carried(holdings, arena->ruleset->pets.dressing);
    if (call->body->is_player)
        return (Outcome){PROTO_ERROR_BAD_STATE, NO_ANIMAL};
    if (!dressing)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You need a bandage for that."};
    return use_item(arena, player, holdings, dressing, (CommandAim){call->target});
}
