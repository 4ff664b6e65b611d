#include "rules/pets/keeping.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/combat/threat.h"
#include "rules/pets/riding.h"
#include "rules/powers/summons.h"

enum {
    BID_INTERVAL_MS = 500,
    MINUTE_MS = 60000,
    MAX_MISSES = 4, // bridges a body's passage to another node
    LEASH = 18,     // tiles; less than the mirror is deep
    RESTLESS_PERCENT = 25,
    WARNING_MINUTES = 15,
    LEAST_OBEDIENCE = 20,
    MAX_OBEDIENCE = 99,
};

const SpeciesDef *pet_species(const Arena *arena, const Pet *pet)
{
    return catalog_species(arena->desc.catalog, pet->species);
}

bool pet_is_afoot(const Pet *pet)
{
    return pet->state <= PET_LAST_AFOOT;
}

bool pet_is_within(const Pet *pet, const Body *master, int32_t tiles)
{
    return pet_is_afoot(pet) && MIN(pet->place.level, 0) == MIN(master->place.level, 0) &&
           place_distance(pet->place, master->place) <= tiles;
}

int32_t pet_loyalty_percent(const Arena *arena, const Pet *pet)
{
    int32_t full = arena->ruleset->pets.loyalty_minutes;
    return (MIN(pet->loyalty, full) * 100 + full - 1) / full;
}

// Seven in ten with just the skill that it takes, and certain with ten points more.
int32_t pet_obedience(const Arena *arena, const Body *master, const Pet *pet)
{
    const SpeciesDef *species = pet_species(arena, pet);
    if (!species || species->taming.skill < arena->ruleset->pets.docile_below)
        return 100;
    int32_t skill =
        (4 * fighter_skill(master, "animal_taming") + fighter_skill(master, "animal_lore")) / 5;
    int32_t percent = MIN(70 + (skill - species->taming.skill) * 3 / 10, MAX_OBEDIENCE);
    return MAX(percent - (100 - pet_loyalty_percent(arena, pet)) / 4, LEAST_OBEDIENCE);
}

void pet_tell(Arena *arena, const Body *master, const Pet *pet, const char *rest)
{
    char text[SENTENCE_SIZE + KEY_SIZE];
    bool named = pet->name[0] < 'a';
    TEXT_FORMAT(text, "%s%s %s", named ? "" : "Your ", pet->name, rest);
    arena_notify(arena, master, text);
}

static void bid(Arena *arena, const Body *master, const Pet *pet)
{
    Id foe = pet->state == PET_ATTACK                              ? pet->foe
             : pet->state == PET_GUARD && !master->fighter.holding ? master->target
                                                                   : 0;
    Effect word = {EFFECT_PET, .target = pet->body, .item = foe, .amount = (int32_t)pet->state,
                   .place = pet->place};
    TEXT_COPY(word.fixture.key, pet->name);
    delivery_now(arena, &word);
}

static void send_body_away(Arena *arena, Pet *pet)
{
    if (pet->body)
        delivery_now(arena, &(Effect){EFFECT_PET, .target = pet->body, .amount = PET_STABLED});
    pet->body = 0;
    pet->misses = 0;
}

static void make_body(Arena *arena, const Body *master, Pet *pet, Place near)
{
    const SpeciesDef *species = pet_species(arena, pet);
    Body *body = species ? spawns_summon(arena, species, near, 0) : NULL;
    if (!body)
        return;
    body->creature.master = master->id;
    body->creature.bid_at = arena->now;
    body->collar.pet = pet->id;
    body->facing = master->facing;
    fighter_refresh(body, arena->desc.catalog);
    body->hits = pet->hits = maths_clamp(pet->hits, 1, body->hits);
    pet->max_hits = body->fighter.max_hits;
    pet->body = body->id;
    pet->place = body->place;
}

void pet_set_state(Arena *arena, Body *master, Pet *pet, PetState state)
{
    bool appears = !pet_is_afoot(pet);
    pet->state = state;
    pet->foe = state == PET_ATTACK ? pet->foe : 0;
    master->player->unsaved = true;
    if (!pet_is_afoot(pet)) {
        send_body_away(arena, pet);
    } else if (appears) {
        pet->place = master->place;
        make_body(arena, master, pet, master->place);
    }
    if (pet->body)
        bid(arena, master, pet);
    riding_refresh(master, arena->desc.catalog);
}

Pet *pets_find(const Body *master, Id id)
{
    ARRAY_FOR_EACH (Pet, pet, &master->player->pets)
        if (id && (pet->id == id || pet->body == id))
            return pet;
    return NULL;
}

int32_t pets_slots(const Player *player, const Catalog *catalog)
{
    int32_t slots = 0;
    ARRAY_FOR_EACH (const Pet, pet, &player->pets) {
        const SpeciesDef *species = catalog_species(catalog, pet->species);
        if (pet->state != PET_STABLED)
            slots += species ? MAX(species->taming.slots, 1) : 1;
    }
    return slots;
}

bool pets_have_room(const Player *player, const SpeciesDef *species, const Catalog *catalog)
{
    return summons_free_slots(player, catalog) >= species->taming.slots &&
           player->pets.count < HUSBANDRY_MAX_PETS;
}

void pets_adopt(Arena *arena, Body *master, Body *creature)
{
    const SpeciesDef *species = creature->creature.species;
    spawns_report_death(arena, creature); // so that another comes in its place, in time
    creature->creature = (Creature){species, .master = master->id, .bid_at = arena->now,
                                    .home = creature->place, .home_region = arena->desc.region};
    creature->collar.pet = creature->id;
    creature->tactics = (Tactics){0};
    creature->fight_until = 0;
    threat_clear(creature);
    body_forget_target(creature);
    body_clear_route(creature);
    status_cure(arena, creature, "");
    fighter_refresh(creature, arena->desc.catalog);
    creature->is_shown = false;

    Pet pet = {creature->id,
               creature->id,
               .place = creature->place,
               .hits = creature->hits,
               .max_hits = creature->fighter.max_hits,
               .loyalty = arena->ruleset->pets.loyalty_minutes};
    TEXT_COPY(pet.species, species->key);
    TEXT_COPY(pet.name, species->name);
    ARRAY_PUSH(&master->player->pets, pet);
    pet_set_state(arena, master, ARRAY_LAST(&master->player->pets),
                  species->behaviour == BEHAVIOUR_PREY ? PET_FOLLOW : PET_GUARD);
}

void pets_give_up(Arena *arena, Body *master, Pet *pet)
{
    Pets *pets = &master->player->pets;
    pet_set_state(arena, master, pet, PET_STABLED);
    ARRAY_REMOVE(pets, (size_t)(pet - pets->items));
}

void pets_mourn(Arena *arena, Body *master, Id body)
{
    Pet *pet = pets_find(master, body);
    if (!pet || pet->body != body)
        return;
    pet->body = 0;
    pet->hits = 0;
    pet_set_state(arena, master, pet, PET_FALLEN);
    pet_tell(arena, master, pet, "has fallen. A stablemaster can bring it back.");
}

// One that was told to stay waits out of the world while its master is away. The others catch up.
static void lead(Arena *arena, Body *master, Pet *pet)
{
    Sighting seen;
    bool in_sight = pet->body && sighting_find(arena, pet->body, &seen) && !seen.dead;
    pet->misses = in_sight || !pet->body ? 0 : pet->misses + 1;
    if (in_sight) {
        pet->place = seen.place;
        pet->hits = seen.hits;
    }
    if (pet->misses >= MAX_MISSES || !pet_is_within(pet, master, LEASH))
        send_body_away(arena, pet);
    if (pet->state == PET_ATTACK &&
        (!pet->body || !sighting_find_visible(arena, master, pet->foe, &seen) || seen.dead))
        pet_set_state(arena, master, pet, PET_GUARD);

    if (!pet->body && pet->state != PET_STAY && !body_is_dead(master))
        make_body(arena, master, pet, master->place);
    else if (!pet->body && pet_is_within(pet, master, PET_EARSHOT))
        make_body(arena, master, pet, pet->place);
    if (pet->body && !pet->misses)
        bid(arena, master, pet);
}

// False once it has had enough.
static bool grow_hungry(Arena *arena, Body *master, Pet *pet)
{
    if (pet->state > PET_RIDDEN || !pet_species(arena, pet))
        return true;
    if (--pet->loyalty <= 0) {
        pet_tell(arena, master, pet, "has gone hungry too long, and returns to the wild.");
        return false;
    }
    if (pet_loyalty_percent(arena, pet) <= RESTLESS_PERCENT && pet->loyalty % WARNING_MINUTES == 0)
        pet_tell(arena, master, pet, "is hungry, and will leave you unless it is fed.");
    return true;
}

void pets_lead(Arena *arena, Body *master)
{
    if (master->riding_ms)
        riding_step(arena, master);
    if (arena->now % BID_INTERVAL_MS >= ARENA_TICK_MS)
        return;
    Pets *pets = &master->player->pets;
    int64_t hit_ms = (int64_t)arena->ruleset->seconds_per_hit * 1000;
    for (size_t i = pets->count; i-- > 0;) {
        Pet *pet = &pets->items[i];
        if (arena->now % MINUTE_MS < ARENA_TICK_MS && !grow_hungry(arena, master, pet))
            pets_give_up(arena, master, pet);
        else if (pet_is_afoot(pet))
            lead(arena, master, pet);
        else if (pet->state == PET_RIDDEN && hit_ms && arena->now % hit_ms < ARENA_TICK_MS)
            pet->hits = MIN(pet->hits + 1, pet->max_hits);
    }
}
