#include "rules/body.h"

#include "base/memory.h"
#include "base/prefetch.h"
#include "base/text.h"

// A badly hurt creature limps, so that whoever hurt it can catch up at a fighting pace.
enum {
    LIMP_BELOW_PERCENT = 50,
    LIMP_FACTOR = 2,
    CATCH_UP_STEP_MS = RUN_STEP_MS / 2, // of a pet that has fallen behind, even a rider
};

Body *body_create_player(Id id, const char *name, Place place)
{
    Body *body = MEMORY_NEW(Body);
    *body = (Body){.id = id, .place = place, .facing = DIRECTION_SE, .player = MEMORY_NEW(Player)};
    TEXT_COPY(body->player->character.name, name);
    body->player->character.holdings.character = id;
    return body;
}

Body *body_create_creature(Id id, const SpeciesDef *species, Place place, const Catalog *catalog)
{
    Body *body = MEMORY_NEW(Body);
    *body = (Body){.id = id, .place = place, .creature = {.species = species, .home = place}};
    fighter_refresh(body, catalog);
    fighter_restore(body);
    return body;
}

void body_destroy(Body *body)
{
    if (!body)
        return;
    fighter_free(&body->fighter);
    if (body->player) {
        character_free(&body->player->character);
        ARRAY_FREE(&body->player->inbox);
        ARRAY_FREE(&body->player->pets);
        free(body->player);
    }
    free(body);
}

void body_prefetch(const Body *body)
{
    prefetch(&body->route.count, offsetof(Body, fighter.next.power) - offsetof(Body, route.count));
    prefetch(&body->shown.x, offsetof(ProtoEntity, worn) - offsetof(ProtoEntity, x));
}

void body_prefetch_rest(const Body *body)
{
    if (!body->player)
        prefetch(&body->creature, sizeof body->creature);
    else
        prefetch(&body->player->arrival.power,
                 offsetof(Player, character.using.patient) - offsetof(Player, arrival.power));
}

bool body_is_dead(const Body *body)
{
    return body->hits == 0;
}

bool body_is_fighting(const Body *body, int64_t now)
{
    return now < body->fight_until;
}

static int32_t usual_step_ms(const Body *body, int64_t now)
{
    if (body->player && body_is_fighting(body, now))
        return FIGHT_STEP_MS;
    if (body->player)
        return body->riding_ms ? body->riding_ms : RUN_STEP_MS;
    const SpeciesDef *species = body->creature.species;
    if (!body->creature.running)
        return species->walk_step_ms;
    if (body->creature.master && body->creature.mood == MOOD_RETURNING)
        return CATCH_UP_STEP_MS;
    bool limps = body->hits * 100 < body->fighter.max_hits * LIMP_BELOW_PERCENT;
    return species->run_step_ms * (limps ? LIMP_FACTOR : 1);
}

int32_t body_step_ms(const Body *body, int64_t now)
{
    return usual_step_ms(body, now) * body->fighter.pace_percent / 100;
}

void body_drop_orders(Body *player)
{
    Player *state = player->player;
    state->inbox.count = state->step_count = 0;
    state->stalled_until = 0;
    state->on_errand = state->jumping = state->working = false;
    player->fighter.next = (Order){0};
    player->fighter.stance = STANCE_NONE;
    player->fighter.unshown = true;
    body_clear_route(player);
    body_forget_target(player);
}

void body_forget_target(Body *body)
{
    if (body->pursuing)
        body_clear_route(body);
    body->target = 0;
    body->struck = (StaticName){0};
    body->pursuing = false;
}

void body_clear_route(Body *body)
{
    body->route.count = body->route.taken = 0;
    body->route.onward = false;
}
