#include "rules/folk/folk.h"

#include "base/hash.h"
#include "base/text.h"
#include "catalog/phrases.h"
#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "rules/charters/garrison.h"
#include "rules/charters/warband.h"
#include "rules/folk/chatter.h"
#include "rules/folk/escort.h"
#include "rules/folk/wayfarers.h"
#include "rules/movement.h"

enum {
    HEED_MS = 20000,
    SEARCH_BUDGET = 1000,
    MINUTES_A_DAY = 24 * 60,
    MS_A_MINUTE = 60000,
};

static Body *create(Arena *arena, const SpeciesDef *species, Place place, Life life)
{
    Body *body =
        body_create_creature(arena->out.items.ids.next++, species, place, arena->desc.catalog);
    body->creature.home_region = arena->desc.region;
    body->creature.keeper = (Keeping){.life = life, .catalog = arena->desc.catalog};
    body->habit.seen_at = arena->now;
    return body;
}

Body *folk_admit(Arena *arena, const KeeperDef *role, const Persona *persona, Place place,
                 Life life)
{
    Body *body = create(arena, catalog_species(arena->desc.catalog, role->species), place, life);
    Keeping *keeping = &body->creature.keeper;
    keeping->def = role;
    keeping->people = persona->people;
    keeping->look = persona->look;
    body->habit.posture = life == LIFE_POST ? POSTURE_WORK : POSTURE_NONE;
    arena_admit(arena, body);
    return body;
}

Body *folk_admit_beast(Arena *arena, const SpeciesDef *species, Place place)
{
    Body *body = create(arena, species, place, LIFE_FOLLOW);
    arena_admit(arena, body);
    return body;
}

void folk_step(Arena *arena, Body *body)
{
    Life life = body->creature.keeper.life;
    if (life == LIFE_DAY || life == LIFE_NIGHT)
        round_step(arena, body);
    else if (life == LIFE_GARRISON)
        garrison_step(arena, body);
    else if (life == LIFE_WARBAND)
        raider_step(arena, body);
    else if (body->habit.ahead && !body->habit.leader)
        escort_step(arena, body);
    else
        wayfarer_step(arena, body);
}

void folk_tend(Arena *arena, bool first)
{
    round_tend(arena, first);
    wayfarers_tend(arena);
    chatter_tend(arena);
}

bool folk_shrug_off(Body *body, const Effect *effect)
{
    const KeeperDef *role = body->player ? NULL : body->creature.keeper.def;
    if (role && effect->kind == EFFECT_BID && body->habit.ahead == effect->source.actor)
        body->removed = true;
    return role && !role->conduct.mortal && effect->kind != EFFECT_SKILL;
}

void folk_heed(Arena *arena, Body *body, Place toward)
{
    if (body->habit.posture != POSTURE_PERCH)
        body->facing = direction_between(body->place, toward);
    body->habit.waits_until = arena->now + HEED_MS;
    if (body->habit.posture == POSTURE_WORK)
        folk_take_posture(body, POSTURE_NONE);
}

void folk_take_posture(Body *body, Posture posture)
{
    body->fighter.unshown = body->fighter.unshown || body->habit.posture != posture;
    body->habit.posture = posture;
}

// A route that is too long to hold is walked in parts.
static bool plan(Arena *arena, Body *body, PathRequest request)
{
    Path path = pathfinder_find(arena->pathfinder, arena->desc.map, &request);
    arena->creature_search_budget -= path.spent;
    body->route = (Route){.count = MIN(path.count, BODY_ROUTE_MAX), .goal = request.goal};
    for (size_t i = 0; i < body->route.count; i++)
        body->route.steps[i] = (uint8_t)path.steps[i];
    return path.count > 0;
}

bool folk_approach(Arena *arena, Body *body, Place goal, int32_t range, TileBox within)
{
    // A goal that moves is not planned for again at each of its steps.
    if (place_distance(body->route.goal, goal) <= range && movement_follow_route(arena, body))
        return true;
    if (arena->creature_search_budget <= 0)
        return true;
    PathRequest request = {body->place, goal, range, .budget = SEARCH_BUDGET, .within = within};
    return plan(arena, body, request) && movement_follow_route(arena, body);
}

int32_t folk_minute_of_day(const Arena *arena)
{
    int64_t day_ms = (int64_t)arena->ruleset->day_minutes * MS_A_MINUTE;
    int64_t since_start = arena->now % day_ms * MINUTES_A_DAY / day_ms;
    return ((int32_t)since_start + arena->ruleset->starting_hour * 60) % MINUTES_A_DAY;
}

typedef struct Nearest {
    Place place;
    int32_t tiles;
} Nearest;

static bool measure(void *context, const Sighting *sighting)
{
    Nearest *nearest = context;
    if (sighting->is_player && sighting->place.level >= 0)
        nearest->tiles = MIN(nearest->tiles, place_distance(sighting->place, nearest->place));
    return false;
}

int32_t folk_nearest_player(const Arena *arena, Place place)
{
    Nearest nearest = {place, INT32_MAX};
    sighting_any(arena, measure, &nearest);
    return nearest.tiles;
}

const char *folk_town_name(const Arena *arena, const Body *body)
{
    const ProtoClaim *chartered = charter_near(arena, body->place, ARENA_OVERHANG);
    const Township *town = township_nearest(arena->desc.townships, body->place);
    return chartered ? chartered->name : town ? town->name : "these parts";
}

void folk_murmur(Arena *arena, const Body *body, const char *text)
{
    ProtoEvent event = {PROTO_EVENT_MURMURED, body->id};
    TEXT_COPY(event.text, text);
    if (text[0])
        arena_emit(arena, event);
}

void folk_show(const Body *body, ProtoEntity *entity)
{
    const Keeping *keeping = &body->creature.keeper;
    const KeeperDef *role = keeping->def;
    persona_name(keeping->catalog, role, keeping->people, keeping->look, entity->name);
    TEXT_COPY(entity->key, role->key);
    TEXT_COPY(entity->people, keeping->people ? keeping->people->key : "");
    entity->look = keeping->look;
    entity->worn.count = entity->tints.count = role->gear_count;
    for (int32_t i = 0; i < role->gear_count; i++) {
        const GearLine *line = &role->gear[i];
        const ItemDef *item = catalog_item(keeping->catalog, line->item);
        TEXT_COPY(entity->worn.keys[i], line->item);
        TEXT_COPY(entity->tints.keys[i], line->dye);
        uint64_t dice = hash_mix((uint64_t)keeping->look + (uint64_t)i + 1);
        if (role->conduct.motley && !line->dye[0] && item->family == FAMILY_CLOTH)
            TEXT_COPY(entity->tints.keys[i],
                      phrases_pick(keeping->catalog, "dyes", entity->people, dice).text);
    }
}

const char *folk_stance(const Body *body)
{
    if (body->habit.posture == POSTURE_WORK && body->creature.keeper.def)
        return body->creature.keeper.def->conduct.work;
    return body->habit.posture == POSTURE_PERCH ? "perch" : "";
}

void folk_carry(Carrier carrier, Body *body)
{
    Habit *habit = &body->habit;
    CARRY_UP_TO(carrier, habit->posture, POSTURE_COUNT - 1);
    CARRY(carrier, habit->waits_until);
    CARRY(carrier, habit->told);
    CARRY_UP_TO(carrier, habit->claim, ID_MAX);
    CARRY(carrier, habit->lineage);
    CARRY_UP_TO(carrier, habit->ahead, ID_MAX);
    CARRY_UP_TO(carrier, habit->leader, ID_MAX);
    CARRY(carrier, habit->seen_at);
    CARRY(carrier, habit->point);
    CARRY(carrier, habit->last);
    CARRY(carrier, habit->marked);
    CARRY(carrier, habit->raided_at);
}
