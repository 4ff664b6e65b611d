#include "rules/law/guards.h"

#include <ctype.h>

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/orders.h"
#include "rules/combat/timeline.h"
#include "rules/movement.h"
#include "world/jurisdiction.h"
#include "world/sight.h"

enum {
    LOOK_INTERVAL_MS = 500,
    MISSED_MS = 30000, // after which a post is given to another
    LINGER_MS = 6000,  // for which one with no post stays after a fight
    PATIENCE_MS = 5000,
    PATROL_LEG_MS = 30000,
    RETRY_MS = 3000,
    ARRIVAL_TILES = 5, // from the outlaw, who so has a moment to run
    GUARDS_ENOUGH = 2,
};

static bool is_quarry(const Arena *arena, const Sighting *sighting)
{
    return sighting->standing.wanted && !sighting->dead && !sighting->hidden &&
           world_jurisdiction(arena->desc.map, sighting->place) == JURISDICTION_GUARDED;
}

static void shout(Arena *arena, Id who, const char *text)
{
    ProtoEvent event = {PROTO_EVENT_SAID, who};
    TEXT_COPY(event.text, text);
    arena_emit(arena, event);
}

static bool is_taken(void *context, Place place)
{
    const Arena *arena = context;
    Body nobody = {.creature.home = place};
    return !world_is_guarded(arena->desc.map, place) ||
           !movement_creature_may_enter(arena, &nobody, place);
}

static Body *muster(Arena *arena, Place near)
{
    const SpeciesDef *species = catalog_species(arena->desc.catalog, arena->ruleset->law.guard);
    Place place;
    if (!species || !arena_ids_left(arena) ||
        !world_nearest_free(arena->desc.map, near, ARRIVAL_TILES, is_taken, arena, &place))
        return NULL;
    Body *guard =
        body_create_creature(arena->out.items.ids.next++, species, place, arena->desc.catalog);
    guard->creature.home_region = arena->desc.region;
    guard->creature.mood_until = arena->now + LINGER_MS;
    arena_admit(arena, guard);
    return guard;
}

static void give_chase(Arena *arena, Body *guard, const Sighting *outlaw)
{
    if (order_give(arena, guard, (Order){ORDER_ATTACK, .target = outlaw->id}).error)
        return;
    guard->creature.running = true;
    guard->creature.mood_until = arena->now + PATIENCE_MS;
    shout(arena, guard->id,
          outlaw->standing.repute == REPUTE_MURDERER ? "Murderer! Cut them down!"
                                                     : "Halt, in the name of the law!");
}

typedef struct Search {
    const Arena *arena;
    Place from;
    int32_t range;
    Sighting found;
} Search;

static bool sees_outlaw(void *context, const Sighting *sighting)
{
    Search *search = context;
    if (!is_quarry(search->arena, sighting) ||
        place_distance(search->from, sighting->place) > search->range)
        return false;
    search->found = *sighting;
    return world_can_see(search->arena->desc.map, search->from, sighting->place);
}

static bool is_witness(void *context, const Sighting *sighting)
{
    Search *search = context;
    if (sighting->side != SIDE_TOWN || sighting->standing.repute != REPUTE_INNOCENT ||
        place_distance(search->from, sighting->place) > search->range)
        return false;
    search->found = *sighting;
    return world_can_see(search->arena->desc.map, search->from, sighting->place);
}

static bool are_enough_after(const Arena *arena, Id outlaw, int32_t enough)
{
    for (size_t i = 0; i < arena->bodies.count; i++) {
        const Body *body = arena->bodies.items[i];
        enough -= body->fighter.standing.repute == REPUTE_GUARD && body->target == outlaw;
    }
    return enough <= 0;
}

// He comes from where the cry did, so that no wall is between him and the outlaw.
static bool answer_call(Arena *arena, Place caller, const Sighting *outlaw)
{
    Body *guard = muster(arena, caller);
    if (guard)
        give_chase(arena, guard, outlaw);
    return guard != NULL;
}

static bool has_the_cry(const char *text)
{
    static const char cry[] = "guards";
    size_t matched = 0;
    for (; *text && cry[matched]; text++) {
        int letter = tolower((unsigned char)*text);
        matched = letter == cry[matched] ? matched + 1 : letter == cry[0];
    }
    return !cry[matched];
}

void guards_overhear(Arena *arena, const Body *player, const char *text)
{
    Search search = {arena, player->place, arena->ruleset->law.call_range};
    if (has_the_cry(text) && sighting_any(arena, sees_outlaw, &search) &&
        !are_enough_after(arena, search.found.id, GUARDS_ENOUGH))
        answer_call(arena, player->place, &search.found);
}

static void raise_alarm(Arena *arena, const Body *player)
{
    Sighting outlaw = sighting_of(arena, player);
    Search search = {arena, player->place, arena->ruleset->law.witness_range};
    if (is_quarry(arena, &outlaw) && !are_enough_after(arena, outlaw.id, 1) &&
        sighting_any(arena, is_witness, &search) && answer_call(arena, search.found.place, &outlaw))
        shout(arena, search.found.id, "Guards! Guards!");
}

static void man(Arena *arena, GuardPost *post)
{
    Sighting seen;
    if (post->guard && sighting_find(arena, post->guard, &seen)) {
        post->seen_at = arena->now;
    } else if (!post->guard || arena->now - post->seen_at >= MISSED_MS) {
        Body *guard = muster(arena, post->place);
        post->guard = guard ? guard->id : 0;
        post->seen_at = arena->now;
    }
}

void guards_step(Arena *arena)
{
    if (!arena->watch.surveyed)
        guards_survey(arena, &arena->watch);
    for (size_t i = 0; i < arena->watch.count; i++)
        man(arena, &arena->watch.posts[i]);
    for (size_t i = 0; i < arena->bodies.count; i++)
        if (arena->bodies.items[i]->fighter.standing.wanted)
            raise_alarm(arena, arena->bodies.items[i]);
}

void guards_carry(Carrier carrier, TownGuard *watch)
{
    CARRY(carrier, watch->surveyed);
    CARRY_UP_TO(carrier, watch->count, GUARDS_MAX_POSTS);
    for (GuardPost *post = watch->posts; post < watch->posts + watch->count; post++) {
        carry_place(carrier, &post->place);
        CARRY_UP_TO(carrier, post->facing, DIRECTION_COUNT - 1);
        CARRY(carrier, post->patrols);
        CARRY_UP_TO(carrier, post->guard, ID_MAX);
        CARRY(carrier, post->seen_at);
    }
}

static void hunt(Arena *arena, Body *guard)
{
    Sighting outlaw;
    if (sighting_find(arena, guard->target, &outlaw) && is_quarry(arena, &outlaw) &&
        arena->now < guard->creature.mood_until) {
        Pursuit pursuit = order_pursue(arena, guard);
        if (pursuit == PURSUIT_SWUNG || pursuit == PURSUIT_CLOSING)
            guard->creature.mood_until = arena->now + PATIENCE_MS;
        if (guard->target)
            return;
    }
    body_forget_target(guard);
    guard->creature.running = false;
    guard->creature.mood_until = arena->now + LINGER_MS;
}

static const GuardPost *post_of(const TownGuard *watch, Id guard)
{
    for (size_t i = 0; i < watch->count; i++)
        if (watch->posts[i].guard == guard)
            return &watch->posts[i];
    return NULL;
}

static void keep_post(Arena *arena, Body *guard)
{
    const TownGuard *watch = &arena->watch;
    if (movement_follow_route(arena, guard) || arena->now < guard->creature.mood_until)
        return;
    guard->creature.mood_until = arena->now + RETRY_MS;
    const GuardPost *post = post_of(watch, guard->id);
    // He was called, or a chase has led him out of his region, which will replace him.
    if (!post) {
        guard->removed = true;
        return;
    }
    PathRequest request = {.goal = post->place};
    if (post->patrols) {
        size_t leg = (size_t)(arena->now / PATROL_LEG_MS) % (watch->count - 1);
        request = (PathRequest){.goal = watch->posts[leg].place, .range = 2};
    }
    if (place_distance(guard->place, request.goal) > request.range)
        movement_plan(arena, guard, request);
    else if (!post->patrols)
        guard->facing = post->facing;
}

void guard_step(Arena *arena, Body *guard)
{
    if (!guard->target && arena->now >= guard->creature.looks_at) {
        guard->creature.looks_at = arena->now + LOOK_INTERVAL_MS;
        Search search = {arena, guard->place, arena->ruleset->law.call_range};
        if (sighting_any(arena, sees_outlaw, &search))
            give_chase(arena, guard, &search.found);
    }
    if (!timeline_is_ready(arena, guard))
        return;
    if (guard->target)
        hunt(arena, guard);
    else
        keep_post(arena, guard);
}
