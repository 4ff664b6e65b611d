#include "rules/pets/heel.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/threat.h"
#include "rules/combat/timeline.h"
#include "rules/creatures/follower.h"
#include "rules/movement.h"
#include "rules/pets/keeping.h"

enum {
    SILENCE_MS = 3000, // from its master, after which it goes
    HEEL = 2,          // tiles
    LAGGING = 5,
};

static void go(Body *pet)
{
    pet->hits = 0;
    pet->removed = true;
}

void heel_hear(Arena *arena, Body *body, const Effect *word)
{
    if (body->player) {
        pets_mourn(arena, body, word->item);
        return;
    }
    Collar *collar = &body->collar;
    if (!collar->pet || body_is_dead(body))
        return;
    if (word->amount > PET_LAST_AFOOT) {
        go(body);
        return;
    }
    // A new order calls it off whatever it was fighting.
    if (collar->state != (PetState)word->amount) {
        threat_clear(body);
        body_forget_target(body);
        body_clear_route(body);
    }
    body->is_shown = body->is_shown && text_equal(collar->name, word->fixture.key);
    TEXT_COPY(collar->name, word->fixture.key);
    collar->state = (PetState)word->amount;
    body->creature.bid_at = arena->now;
    body->creature.bidden = word->item;
}

void heel_report_death(Arena *arena, const Body *pet)
{
    delivery_now(arena, &(Effect){EFFECT_PET, .target = pet->creature.master, .item = pet->id});
}

void heel_step(Arena *arena, Body *pet)
{
    Creature *creature = &pet->creature;
    Sighting master;
    if (arena->now - creature->bid_at >= SILENCE_MS)
        go(pet);
    if (!timeline_is_ready(arena, pet) || !sighting_find(arena, creature->master, &master))
        return;

    // A creature may walk on guarded ground if its home is there.
    creature->home = world_is_guarded(arena->desc.map, pet->place) ? pet->place : master.place;
    creature->running = true;
    creature->mood = MOOD_IDLE;
    bool stays = pet->collar.state == PET_STAY;
    if (pet->fighter.attack->ap && follower_fight(arena, pet, stays ? pet->place : master.place))
        return;
    int32_t distance = place_distance(pet->place, master.place);
    if (stays || (pet->place.level == master.place.level && distance <= HEEL))
        return;
    creature->mood = distance > LAGGING ? MOOD_RETURNING : MOOD_IDLE;
    movement_approach(arena, pet, (PathRequest){.goal = master.place, .range = HEEL});
}

void heel_carry(Carrier carrier, Collar *collar)
{
    if (!CARRY_UP_TO(carrier, collar->pet, ID_MAX))
        return;
    carry_key(carrier, collar->name);
    CARRY_UP_TO(carrier, collar->state, PET_LAST_AFOOT);
}
