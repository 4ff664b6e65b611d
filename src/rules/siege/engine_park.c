// How engines come into a region, and how it stores them.
#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/movement.h"
#include "rules/stored.h"
#include "world/step.h"

enum {
    ENGINES_MAX = 32, // in one region
    ELBOW_ROOM = 2,
    AHEAD = 2, // tiles from its maker
};

static bool is_taken(void *context, Place place)
{
    const Arena *arena = context;
    return world_is_guarded(arena->desc.map, place) ||
           !movement_creature_may_enter(arena, &(Body){.creature.home = place}, place);
}

static bool find_room(const Arena *arena, Place near, Place *place)
{
    return arena_ids_left(arena) &&
           world_nearest_free(arena->desc.map, near, ELBOW_ROOM, is_taken, (void *)arena, place);
}

Body *engine_assemble(Arena *arena, const SpeciesDef *species, Place near, Id master,
                      int64_t rots_at)
{
    Place place;
    if (!find_room(arena, near, &place))
        return NULL;
    Body *engine =
        body_create_creature(arena->out.items.ids.next++, species, place, arena->desc.catalog);
    engine->creature.master = master;
    engine->creature.fades_at = rots_at;
    fighter_refresh(engine, arena->desc.catalog);
    arena_admit(arena, engine);
    arena->engines.unsaved = true; // with the kit that was spent on it
    return engine;
}

// As far ahead as one could walk, so that it is never built through a wall.
static Place place_before(const Arena *arena, const Body *maker)
{
    Place place = maker->place, next;
    for (int i = 0; i < AHEAD && world_step(arena->desc.map, place, maker->facing, &next); i++)
        place = next.level == place.level ? next : place;
    return place;
}

Outcome engines_check_unpacking(const Arena *arena, const Body *user, const PowerDef *power,
                                const PowerEffectDef *effect, const Aim *aim)
{
    (void)power;
    (void)aim;
    const EngineDef *def = &catalog_species(arena->desc.catalog, effect->species)->engine;
    int32_t all = 0, own = 0;
    for (size_t i = 0; i < arena->bodies.count; i++) {
        const Body *body = arena->bodies.items[i];
        all += body_is_engine(body);
        own += body_is_engine(body) && body->creature.master == user->id;
    }
    Place place;
    if (world_is_guarded(arena->desc.map, user->place))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "No engine may be built on guarded ground."};
    if (user->place.level < 0 || (user->place.level > 0 && !def->light))
        return (Outcome){PROTO_ERROR_BAD_STATE, "That must be built on the open ground."};
    if (all >= ENGINES_MAX || own >= arena->ruleset->siege.engines_each)
        return (Outcome){PROTO_ERROR_TOO_MANY, "There are too many engines here already."};
    if (!find_room(arena, place_before(arena, user), &place))
        return (Outcome){PROTO_ERROR_BLOCKED, "There is no room for it here."};
    return (Outcome){0};
}

void engines_unpack(const Landing *landing, const PowerEffectDef *effect)
{
    Arena *arena = landing->arena;
    Body *maker = landing->body;
    Body *engine = engine_assemble(arena, catalog_species(arena->desc.catalog, effect->species),
                                   place_before(arena, maker), maker->player ? maker->id : 0,
                                   arena->now + landing_roll(landing, effect, &effect->ms));
    if (engine)
        engine->facing = maker->facing;
}

static void set_out(Arena *arena, const ParkedEngine *parked)
{
    const SpeciesDef *species = catalog_species(arena->desc.catalog, parked->species);
    Body *engine =
        species && species->engine.crew && arena->now < parked->rots_at
            ? engine_assemble(arena, species, parked->place, parked->master, parked->rots_at)
            : NULL;
    if (!engine)
        return;
    engine->facing = parked->facing;
    engine->hits = maths_clamp(parked->hits, 1, engine->hits);
}

void engines_step(Arena *arena)
{
    EnginePark *park = &arena->engines;
    while (park->waiting.count && arena_ids_left(arena))
        set_out(arena, &park->waiting.items[--park->waiting.count]);
    uint64_t hash = 0;
    for (size_t i = 0; i < arena->bodies.count; i++) {
        const Body *body = arena->bodies.items[i];
        if (body_is_engine(body))
            hash += hash_cell(body->place.x, body->place.y, body->id << 16 ^ (uint64_t)body->hits);
    }
    park->unsaved |= hash != park->saved_hash;
    park->saved_hash = hash;
}

static void write_engine(JsonWriter *json, const ParkedEngine *engine)
{
    json_begin_object(json, NULL);
    stored_put_key(json, "species", engine->species);
    stored_put_place(json, engine->place);
    stored_put_key(json, "facing", direction_name(engine->facing));
    stored_put_int(json, "master", (int64_t)engine->master);
    stored_put_int(json, "hits", engine->hits);
    stored_put_int(json, "rots_at", engine->rots_at);
    json_end_object(json);
}

void engines_write(const Arena *arena, JsonWriter *json)
{
    json_begin_array(json, "engines");
    ARRAY_FOR_EACH (const ParkedEngine, parked, &arena->engines.waiting)
        write_engine(json, parked);
    for (size_t i = 0; i < arena->bodies.count; i++) {
        const Body *body = arena->bodies.items[i];
        if (!body_is_engine(body) || !body->creature.master || body->removed)
            continue;
        ParkedEngine parked = {"",           body->place,
                               body->facing, body->creature.master,
                               body->hits,   body->creature.fades_at};
        TEXT_COPY(parked.species, body->creature.species->key);
        write_engine(json, &parked);
    }
    json_end_array(json);
}

bool engines_read(EnginePark *park, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "engines"));
    for (; json_exists(each); each = json_next(each)) {
        ParkedEngine engine = {0};
        if (!stored_get_key(each, "species", engine.species, err) ||
            !stored_get_place(each, &engine.place, err) ||
            !stored_get_direction(each, "facing", &engine.facing, err) ||
            !stored_get_id(each, "master", &engine.master, err) ||
            !stored_get_int32(each, "hits", &engine.hits, err) ||
            !stored_get_time(each, "rots_at", &engine.rots_at, err))
            return false;
        ARRAY_PUSH(&park->waiting, engine);
    }
    return true;
}

// An arena that moves brings its engines as bodies, so this also drops those that its heir has
// read from the store.
void engines_carry(Carrier carrier, EnginePark *park)
{
    CARRY(carrier, park->saved_hash);
    CARRY_COUNT(carrier, ParkedEngine, &park->waiting);
    ARRAY_FOR_EACH (ParkedEngine, engine, &park->waiting) {
        carry_key(carrier, engine->species);
        carry_place(carrier, &engine->place);
        CARRY_UP_TO(carrier, engine->facing, DIRECTION_COUNT - 1);
        CARRY_UP_TO(carrier, engine->master, ID_MAX);
        CARRY(carrier, engine->hits);
        CARRY(carrier, engine->rots_at);
    }
}
