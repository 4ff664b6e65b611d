#include "rules/creatures/spawns.h"

#include "base/hash.h"
#include "rules/arena_state.h"
#include "rules/creatures/elite.h"
#include "rules/estate/registry.h"
#include "rules/movement.h"
#include "rules/stored.h"

enum {
    ARENA_MAX_CREATURES = 512,
    // A leash is shorter than the mirror is deep, so a creature unseen for this long is gone.
    MISSING_MS = 10000,
    NO_ROOM_RETRY_MS = 5000,
    FREE_TILE_RADIUS = 3,
};

static int32_t band_size(const Spawns *spawns, Place place)
{
    int32_t size = 0;
    ARRAY_FOR_EACH (const SpawnSlot, slot, &spawns->slots)
        size += place_equal(slot->place, place);
    return size;
}

void spawns_begin(Arena *arena)
{
    const Region *region = world_map_find(arena->desc.map, arena->desc.region);
    ASSERT(region);
    ARRAY_FOR_EACH (const Spawn, spawn, &region->spawns) {
        if (spawn->kind == SPAWN_CHEST) {
            chests_add(arena, spawn);
            continue;
        }
        // The world may name a species that this shard's content leaves out.
        const SpeciesDef *species = catalog_species(arena->desc.catalog, spawn->species);
        int32_t first = band_size(&arena->spawns, spawn->place);
        for (int32_t i = 0; species && i < spawn->count; i++)
            ARRAY_PUSH(&arena->spawns.slots,
                       (SpawnSlot){species, spawn->place, spawn->radius, first + i,
                                   (int32_t)(spawn - region->spawns.items)});
    }
}

static bool read_respawn(JsonValue from, Spawns *spawns, Error *err)
{
    SpawnSlot stored = {0};
    if (!stored_get_place(from, &stored.place, err) ||
        !stored_get_int32(from, "member", &stored.member, err) ||
        !stored_get_time(from, "at", &stored.returns_at, err))
        return false;
    ARRAY_FOR_EACH (SpawnSlot, slot, &spawns->slots)
        if (place_equal(slot->place, stored.place) && slot->member == stored.member)
            slot->returns_at = stored.returns_at;
    return true;
}

bool spawns_read(Spawns *spawns, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "respawns"));
    for (; json_exists(each); each = json_next(each))
        if (!read_respawn(each, spawns, err))
            return false;
    return chests_read(spawns, state, err);
}

void spawns_write(const Spawns *spawns, int64_t now, JsonWriter *json)
{
    json_begin_array(json, "respawns");
    ARRAY_FOR_EACH (const SpawnSlot, slot, &spawns->slots) {
        if (slot->body || slot->returns_at <= now)
            continue;
        json_begin_object(json, NULL);
        stored_put_place(json, slot->place);
        stored_put_int(json, "member", slot->member);
        stored_put_int(json, "at", slot->returns_at);
        json_end_object(json);
    }
    json_end_array(json);
    chests_write(spawns, json);
}

typedef struct Placing {
    const Arena *arena;
    const Body *creature;
} Placing;

static bool is_unfit(void *context, Place place)
{
    const Placing *placing = context;
    return region_id_distance(placing->arena->desc.region, place) > ARENA_OVERHANG ||
           !movement_creature_may_enter(placing->arena, placing->creature, place);
}

static size_t count_creatures(const Arena *arena)
{
    size_t count = 0;
    for (size_t i = 0; i < arena->bodies.count; i++)
        count += !arena->bodies.items[i]->player;
    return count;
}

static Body *place_creature(Arena *arena, const SpeciesDef *species, Place home, int32_t radius,
                            Place near)
{
    if (!arena_ids_left(arena) || count_creatures(arena) >= ARENA_MAX_CREATURES)
        return NULL;
    Body *body =
        body_create_creature(arena->out.items.ids.next, species, home, arena->desc.catalog);
    if (!world_nearest_free(arena->desc.map, near, FREE_TILE_RADIUS, is_unfit,
                            &(Placing){arena, body}, &body->place)) {
        body_destroy(body);
        return NULL;
    }
    arena->out.items.ids.next++;
    body->facing = (Direction)rng_range(&arena->rng, 0, DIRECTION_COUNT - 1);
    body->creature.roam_radius = radius;
    body->creature.home_region = arena->desc.region;
    arena_admit(arena, body);
    return body;
}

Body *spawns_summon(Arena *arena, const SpeciesDef *species, Place near, int32_t radius)
{
    Body *body = place_creature(arena, species, near, radius, near);
    if (body && species->boss) {
        body->creature.danger = (uint8_t)species->danger;
        elite_raise_boss(arena, body);
    }
    return body;
}

static void enlist(Arena *arena, Body *body, const SpawnSlot *slot)
{
    const Region *region = world_map_find(arena->desc.map, arena->desc.region);
    const Spawn *spawn = &region->spawns.items[slot->spawn];
    Creature *creature = &body->creature;
    creature->home_lineage = arena->lineage;
    creature->band =
        (int32_t)(hash_cell(slot->place.x, slot->place.y, (uint64_t)slot->place.level) >> 1) | 1;
    creature->danger = spawn->danger;
    creature->round = spawn->waypoint_count ? slot->spawn + 1 : 0;
    if (slot->species->boss)
        elite_raise_boss(arena, body);
    else if (spawn->kind == SPAWN_PARTY)
        elite_endow(arena, body, band_size(&arena->spawns, slot->place));
}

static void fill(Arena *arena, SpawnSlot *slot)
{
    Place near = slot->place;
    near.x += rng_range(&arena->rng, -slot->radius, slot->radius);
    near.y += rng_range(&arena->rng, -slot->radius, slot->radius);
    bool claimed = near.level >= 0 && registry_claim_at(arena->desc.gazette, near.x, near.y);
    Body *body =
        claimed ? NULL : place_creature(arena, slot->species, slot->place, slot->radius, near);
    if (!body) {
        slot->returns_at = arena->now + NO_ROOM_RETRY_MS;
        return;
    }
    enlist(arena, body, slot);
    slot->body = body->id;
    slot->seen_at = arena->now;
}

static SpawnSlot *slot_of(const Arena *arena, Id creature)
{
    ARRAY_FOR_EACH (SpawnSlot, slot, &arena->spawns.slots)
        if (slot->body == creature)
            return slot;
    return NULL;
}

// Its home has stopped or restarted, or gave it up for lost: another takes its place.
static bool is_stray(const Arena *arena, const Body *body)
{
    const Creature *creature = &body->creature;
    if (body->player || !creature->home_lineage || body_is_fighting(body, arena->now))
        return false;
    if (creature->home_region == arena->desc.region)
        return !slot_of(arena, body->id);
    const Neighbour *home = border_neighbour(arena, creature->home_region);
    return !home || home->lineage != creature->home_lineage;
}

void spawns_step(Arena *arena)
{
    ARRAY_FOR_EACH (SpawnSlot, slot, &arena->spawns.slots) {
        Sighting sighting;
        if (slot->body && sighting_find(arena, slot->body, &sighting))
            slot->seen_at = arena->now;
        else if (arena->now - slot->seen_at >= MISSING_MS)
            slot->body = 0;
        if (!slot->body && arena->now >= slot->returns_at && arena_ids_left(arena))
            fill(arena, slot);
    }
    for (size_t i = 0; i < arena->bodies.count; i++)
        if (is_stray(arena, arena->bodies.items[i]))
            arena->bodies.items[i]->removed = true;
    chests_step(arena);
}

void spawns_report_death(Arena *arena, const Body *creature)
{
    if (creature->creature.home_region == arena->desc.region)
        spawns_record_death(arena, creature->id);
    else
        border_send(arena, creature->creature.home_region,
                    &(Effect){.kind = EFFECT_SLAIN, .target = creature->id});
}

void spawns_record_death(Arena *arena, Id creature)
{
    SpawnSlot *slot = creature ? slot_of(arena, creature) : NULL;
    if (!slot)
        return;
    slot->body = 0;
    slot->returns_at = arena->now + (int64_t)slot->species->respawn_seconds * 1000;
    arena->spawns.unsaved = true;
}
