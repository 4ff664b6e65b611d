#include "rules/pets/riding.h"

#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/pets/keeping.h"
#include "rules/progress/task.h"

enum {
    MOUNTING_REACH = 3 // a pet at heel may be a step behind where it was last seen
};

static Pet *find_mount(const Body *rider)
{
    ARRAY_FOR_EACH (Pet, pet, &rider->player->pets)
        if (pet->state == PET_RIDDEN)
            return pet;
    return NULL;
}

const Pet *riding_mount_of(const Body *rider)
{
    return rider->riding_ms ? find_mount(rider) : NULL;
}

void riding_refresh(Body *rider, const Catalog *catalog)
{
    Pet *mount = find_mount(rider);
    const SpeciesDef *species = mount ? catalog_species(catalog, mount->species) : NULL;
    rider->riding_ms = (uint8_t)(species ? species->taming.ride_step_ms : 0);
    rider->fighter.unshown = true;
    // The content may have changed since it mounted.
    if (mount && !rider->riding_ms)
        mount->state = PET_FOLLOW;
}

static bool has_another_form(const Body *rider)
{
    ARRAY_FOR_EACH (const Status, status, &rider->fighter.statuses)
        if (status->def->form[0])
            return true;
    return false;
}

static Outcome check_seat(const Body *rider)
{
    if (rider->place.level != 0)
        return (Outcome){PROTO_ERROR_BAD_STATE, "There is no room to ride here."};
    if (has_another_form(rider))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You cannot ride in that shape."};
    return (Outcome){0};
}

Outcome riding_mount(Arena *arena, Body *rider, Pet *pet)
{
    const SpeciesDef *species = pet_species(arena, pet);
    Sighting seen;
    if (!species || !species->taming.ride_step_ms)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That cannot be ridden."};
    if (rider->riding_ms)
        return (Outcome){PROTO_ERROR_BAD_STATE, "You are already riding."};
    if (!pet->body || !sighting_find(arena, pet->body, &seen) || seen.dead ||
        place_distance(seen.place, rider->place) > MOUNTING_REACH)
        return (Outcome){PROTO_ERROR_TOO_FAR};
    if (!attack_carries(arena, rider->place, seen.place, MOUNTING_REACH))
        return (Outcome){PROTO_ERROR_NO_SIGHT};
    if (body_is_fighting(rider, arena->now) || fighter_has(rider, CONDITION_ROOTED))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You cannot mount in the middle of a fight."};
    Outcome outcome = check_seat(rider);
    if (outcome.error)
        return outcome;
    task_interrupt(arena, rider);
    rider->sitting = false;
    pet->hits = seen.hits;
    pet_set_state(arena, rider, pet, PET_RIDDEN);
    return outcome;
}

Outcome riding_dismount(Arena *arena, Body *rider)
{
    Pet *mount = find_mount(rider);
    if (!mount)
        return (Outcome){PROTO_ERROR_BAD_STATE, "You are not riding."};
    pet_set_state(arena, rider, mount, PET_FOLLOW);
    return (Outcome){0};
}

void riding_step(Arena *arena, Body *rider)
{
    const Fighter *fighter = &rider->fighter;
    bool fights = fighter->blow_at || fighter->stance == STANCE_GUARD ||
                  (fighter->release_at && !fighter->casting.power->helpful);
    if (fights || rider->player->working || rider->sitting || body_is_dead(rider) ||
        fighter_has(rider, CONDITION_HIDDEN) || check_seat(rider).error)
        riding_dismount(arena, rider);
}
