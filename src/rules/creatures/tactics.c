#include "rules/creatures/tactics.h"

#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/orders.h"
#include "rules/creatures/breach.h"
#include "rules/creatures/footing.h"
#include "rules/creatures/repertoire.h"
#include "rules/movement.h"
#include "world/sight.h"

enum {
    TACTICS_MAX = 8,
    CASTING_RANGE = 8,
    MEDITATING_RANGE = 5, // no foe is nearer than this
    BUILD_LEASH = 10,
    RAIDING_RANGE = 10,
};

Playbook playbook_of(const Body *body)
{
    if (!body->player) {
        const SpeciesDef *species = body->creature.species;
        return (Playbook){species->behaviour, species->powers, species->powers_count,
                          body->creature.home, species->leash_range};
    }
    const BuildDef *build = body->player->autoplay;
    return !build ? (Playbook){0}
                  : (Playbook){build->behaviour, build->powers, build->powers_count,
                               body->tactics.anchor, BUILD_LEASH};
}

static Move swing(const Turn *turn)
{
    return !attack_check_ammunition(turn->body).error &&
                   attack_try(turn->arena, turn->body, turn->foe)
               ? MOVE_ACTED
               : MOVE_NONE;
}

static Move close_in(const Turn *turn)
{
    if (order_give(turn->arena, turn->body, (Order){ORDER_ATTACK, .target = turn->foe->id}).error)
        return MOVE_STUCK;
    Pursuit pursuit = order_pursue(turn->arena, turn->body);
    return pursuit == PURSUIT_SWUNG     ? MOVE_ACTED
           : pursuit == PURSUIT_CLOSING ? MOVE_WENT
           : pursuit == PURSUIT_STUCK   ? MOVE_STUCK
                                        : MOVE_WAITED;
}

// A caster with nothing to throw comes no nearer than its spells need, and gathers mana.
static Move stand_off(const Turn *turn)
{
    Arena *arena = turn->arena;
    Body *body = turn->body;
    if (body->fighter.attack->missile[0] || turn->distance <= 1)
        return MOVE_NONE;
    if (turn->distance > CASTING_RANGE ||
        !world_can_see(arena->desc.map, body->place, turn->foe->place)) {
        PathRequest request = {
            .goal = turn->foe->place, .range = CASTING_RANGE, .arrival = PATH_ARRIVE_IN_SIGHT};
        return movement_approach(arena, body, request) == PLAN_FOUND ? MOVE_WENT : MOVE_WAITED;
    }
    if (body->player && turn->distance >= MEDITATING_RANGE && !body->fighter.stance)
        order_give(arena, body, (Order){ORDER_MEDITATE});
    return MOVE_WAITED;
}

typedef Move (*Tactic)(const Turn *turn);

// In the order in which they are tried.
static const Tactic TACTICS[BEHAVIOUR_COUNT][TACTICS_MAX] = {
    [BEHAVIOUR_PACK] = {footing_shun_hazards, repertoire_use, close_in},
    [BEHAVIOUR_BEAST] = {footing_shun_hazards, repertoire_use, close_in},
    [BEHAVIOUR_MONSTER] = {repertoire_use, close_in},
    [BEHAVIOUR_BRUTE] = {footing_shun_hazards, repertoire_use, swing, breach_by_force, close_in},
    [BEHAVIOUR_RAIDER] = {footing_shun_hazards, repertoire_use, swing, breach_by_force, close_in},
    [BEHAVIOUR_SAPPER] = {footing_shun_hazards, repertoire_use, swing, breach_by_powder, close_in},
    [BEHAVIOUR_ARCHER] = {footing_shun_hazards, repertoire_escape, footing_keep_distance,
                          footing_take_cover, repertoire_use, close_in},
    [BEHAVIOUR_CASTER] = {footing_shun_hazards, repertoire_escape, footing_keep_distance,
                          footing_take_cover, repertoire_use, stand_off, close_in},
    [BEHAVIOUR_RANGER] = {footing_fall_back, footing_shun_hazards, repertoire_use,
                          footing_keep_distance, swing, footing_hold_house, close_in},
};

static Turn turn_of(Arena *arena, Body *body, const Sighting *foe)
{
    return (Turn){arena, body, playbook_of(body), foe, place_distance(body->place, foe->place)};
}

Move tactics_fight(Arena *arena, Body *body, const Sighting *foe)
{
    Turn turn = turn_of(arena, body, foe);
    Move move = footing_go_on(&turn);
    for (const Tactic *tactic = TACTICS[turn.book.behaviour]; !move && *tactic; tactic++)
        move = (*tactic)(&turn);
    if (move == MOVE_STUCK && footing_press(&turn))
        move = MOVE_WENT;
    // Whoever found nothing to do would otherwise think it all through again in every tick.
    if (body->ready_at <= arena->now)
        body->tactics.thinks_at = arena->now + AP_MS;
    return move ? move : MOVE_WAITED;
}

Move tactics_strike_from_here(Arena *arena, Body *body, const Sighting *foe)
{
    Turn turn = turn_of(arena, body, foe);
    Move move = swing(&turn);
    return move ? move : repertoire_use(&turn);
}

typedef struct Lookout {
    const Arena *arena;
    const Body *body;
    int32_t range;
    FoeTest fits;
    bool by_hits; // the weakest is best, and not the nearest
    Id best;
    int32_t best_measure;
} Lookout;

static void consider(Lookout *lookout, const Sighting *sighting)
{
    const Body *body = lookout->body;
    int32_t distance = place_distance(body->place, sighting->place);
    int32_t measure = lookout->by_hits ? sighting->hits : distance;
    if (!sighting->dead && !sighting->hidden && distance <= lookout->range &&
        measure < lookout->best_measure &&
        (!lookout->fits || lookout->fits(lookout->arena, body, sighting)) &&
        world_can_see(lookout->arena->desc.map, body->place, sighting->place)) {
        lookout->best = sighting->id;
        lookout->best_measure = measure;
    }
}

// Every idle creature does this twice a second, so it passes over its own side at a glance. The
// wild leaves the beasts of the townsfolk alone.
static Id look_about(Lookout *lookout)
{
    const Arena *arena = lookout->arena;
    const Body *body = lookout->body;
    bool heeds_players =
        body->fighter.side == SIDE_WILD ||
        (body->fighter.side == SIDE_TOWN && body->creature.species->behaviour == BEHAVIOUR_PREY);
    Side wanted = heeds_players ? SIDE_PLAYERS : SIDE_WILD;
    for (size_t i = 0; i < arena->bodies.count; i++) {
        if (arena->bodies.items[i]->fighter.side != wanted)
            continue;
        Sighting sighting = sighting_of(arena, arena->bodies.items[i]);
        consider(lookout, &sighting);
    }
    ARRAY_FOR_EACH (const Neighbour, neighbour, &arena->neighbours)
        ARRAY_FOR_EACH (const Sighting, sighting, &neighbour->bodies)
            if (sighting->side == wanted)
                consider(lookout, sighting);
    return lookout->best;
}

Id tactics_spot(const Arena *arena, const Body *body, int32_t range, FoeTest fits)
{
    return look_about(&(Lookout){arena, body, range, fits, .best_measure = INT32_MAX});
}

static bool is_in_the_open(const Arena *arena, const Body *body, const Sighting *foe)
{
    Playbook book = playbook_of(body);
    return !world_is_guarded(arena->desc.map, foe->place) &&
           place_distance(book.home, foe->place) <= book.leash;
}

static bool is_within_shot(const Arena *arena, const Body *body, const Sighting *foe)
{
    return !world_is_guarded(arena->desc.map, foe->place) &&
           attack_reaches(arena, body, foe->place);
}

Id tactics_prefer(const Arena *arena, const Body *body, const Sighting *target)
{
    Lookout lookout = {arena, body, .best = target->id};
    if (playbook_of(body).behaviour == BEHAVIOUR_RAIDER) {
        // By a margin, or it would run to and fro between two who are hurt alike.
        lookout.best_measure = target->hits * 3 / 4;
        lookout.range = RAIDING_RANGE;
        lookout.fits = is_in_the_open;
        lookout.by_hits = true;
    } else if (body->fighter.attack->missile[0] && !attack_reaches(arena, body, target->place)) {
        lookout.best_measure = INT32_MAX;
        lookout.range = body->fighter.attack->reach;
        lookout.fits = is_within_shot;
    } else {
        return target->id;
    }
    return look_about(&lookout);
}
