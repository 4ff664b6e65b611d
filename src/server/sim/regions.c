#include "server/sim/regions.h"

#include "base/log.h"
#include "base/memory.h"
#include "server/sim/directory.h"
#include "server/sim/migration.h"
#include "server/sim/offices.h"
#include "server/sim/patches.h"

enum {
    IDLE_LIMIT_MS = 30000,
    DRAINING_IDLE_LIMIT_MS = 1000,
    REFUSED_RETRY_MS = 150,
    FAILED_RETRY_MS = 500,
};

SimRegion *regions_running(const Sim *sim, RegionId id)
{
    SimRegion *region = idmap_get(&sim->regions, id);
    return region && region->phase == REGION_RUNNING && region->arena ? region : NULL;
}

RegionId regions_beside(RegionId id, Direction direction)
{
    return region_id_at(region_id_column(id) + direction_dx(direction),
                        region_id_row(id) + direction_dy(direction));
}

NodeId regions_host(const Sim *sim, RegionId id)
{
    const SimRegion *region = idmap_get(&sim->regions, id);
    if (region && region->phase >= REGION_FROZEN)
        return region->phase == REGION_OFFERED ? region->heir : 0;
    if (region && (region->phase >= REGION_CLAIMED || region->offered))
        return sim->desc.node;
    const Listed *listed = directory_find(sim, id);
    return listed ? listed->node : 0;
}

void region_enter_phase(SimRegion *region, RegionPhase phase)
{
    if (phase == REGION_RUNNING || region->phase == REGION_RUNNING)
        directory_greet_soon(region->sim);
    region->phase = phase;
    region->phase_began_at = region->sim->uptime;
}

static bool exists(const Sim *sim, RegionId id)
{
    return office_exists(id) || world_has_region(baked_world_manifest(sim->desc.world), id);
}

static SimRegion *add_region(Sim *sim, RegionId id)
{
    SimRegion *region = MEMORY_NEW(SimRegion);
    *region = (SimRegion){sim, id, .wanted_at = sim->uptime};
    idmap_put(&sim->regions, id, region);
    return region;
}

// Returns the other sim that has to start it, if any.
static NodeId want(Sim *sim, RegionId id)
{
    SimRegion *region = idmap_get(&sim->regions, id);
    if (region) {
        region->wanted_at = sim->uptime;
        return 0;
    }
    if (directory_find(sim, id) || !exists(sim, id))
        return 0;
    NodeId placed = membership_place(sim->membership, id);
    if (placed != sim->desc.node)
        return placed;
    add_region(sim, id);
    return 0;
}

void regions_demand(Sim *sim, RegionId id)
{
    NodeId placed = want(sim, id);
    if (placed)
        courier_send(&sim->courier, placed, (Note){NOTE_DEMAND, id});
}

// Every sim hears the gateways, so none has to be told.
void regions_demand_watched(Sim *sim)
{
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++)
        if (office_is_standing(kind))
            want(sim, office_id(kind, 0));
    IDMAP_FOR_EACH (const Peer, peer, &sim->outbox.peers)
        IDMAP_FOR_EACH (const Watch, watch, &peer->watches)
            want(sim, watch->region);
}

void regions_on_demand(Sim *sim, Note *note)
{
    want(sim, (RegionId)note->about);
}

static void complain(SimRegion *region)
{
    if (!region->complained)
        log_error("cannot start region %d,%d: %s", region_id_column(region->id),
                  region_id_row(region->id), region->error.text);
    region->complained = true;
    region->due_at = region->sim->uptime + FAILED_RETRY_MS;
}

static void claim(Store *store, void *context)
{
    SimRegion *region = context;
    region->result =
        store_claim_region(store, region->id, region->claimant, &region->claim, &region->error);
}

static void drop_claim(void *context)
{
    SimRegion *region = context;
    region->phase = REGION_WANTED;
    store_region_claim_free(&region->claim);
}

static void ask_holder(SimRegion *region)
{
    Sim *sim = region->sim;
    const StoreRegionClaim *refusal = &region->claim;
    if (region->offered != region->claimant.offered)
        return; // an offer has come meanwhile
    region->offered = 0;
    buffer_free(&region->luggage);
    region->due_at = sim->uptime + REFUSED_RETRY_MS;
    if (refusal->holder && refusal->holder != sim->desc.node)
        courier_send(&sim->courier, refusal->holder,
                     (Note){NOTE_ASK_REGION, region->id, refusal->region.epoch});
}

static void finish_claim(void *context)
{
    SimRegion *region = context;
    if (region->result == STORE_OK && sim_is_serving(region->sim)) {
        region->epoch = region->claim.region.epoch;
        if (region->epoch != region->offered + 1)
            buffer_free(&region->luggage);
        region->offered = 0;
        region_enter_phase(region, REGION_CLAIMED);
        return;
    }
    if (region->result == STORE_REFUSED)
        ask_holder(region);
    else if (region->result != STORE_OK)
        complain(region);
    drop_claim(region);
}

static void begin_claim(SimRegion *region)
{
    Sim *sim = region->sim;
    region->claimant =
        (StoreClaimant){sim->desc.node, region->offered, region->offered ? region->ticket : 0};
    region_enter_phase(region, REGION_CLAIMING);
    store_queue_submit(sim->desc.store, (StoreJob){claim, finish_claim, drop_claim, region});
}

void regions_on_ask(Sim *sim, Note *note)
{
    const SimRegion *region = idmap_get(&sim->regions, note->about);
    if (!region || (region->phase == REGION_WANTED && !region->offered))
        courier_send(&sim->courier, note->from,
                     (Note){NOTE_OFFER_REGION, note->about, note->number});
}

void regions_on_offer(Sim *sim, Note *note)
{
    RegionId id = (RegionId)note->about;
    SimRegion *region = idmap_get(&sim->regions, id);
    const Listed *listed = directory_find(sim, id);
    if (sim->saving || !exists(sim, id) || (listed && listed->epoch > note->number))
        return;
    if (region && region->phase == REGION_OFFERED && region->epoch < note->number)
        region_stop(region);
    if (!region && note->body.left)
        region = add_region(sim, id);
    if (!region || region->phase >= REGION_CLAIMED || region->offered >= note->number)
        return;

    region->offered = note->number;
    region->ticket = rng_next(&sim->rng);
    region->wanted_at = sim->uptime;
    region->due_at = 0;
    buffer_clear(&region->luggage);
    buffer_append(&region->luggage, note->body.next, note->body.left);
    if (region->phase == REGION_WANTED)
        begin_claim(region);
}

static bool load_tiles(Sim *sim, RegionId id, Error *err)
{
    Place origin = region_id_origin(id);
    TileBox box = {origin.x, origin.y, REGION_TILES, REGION_TILES};
    return baked_world_load(sim->desc.world, tile_box_grown(box, REGION_TILES), sim->map, err);
}

static bool load_arena(SimRegion *region, Error *err)
{
    Sim *sim = region->sim;
    const StoreRegionClaim *claim = &region->claim;
    const WorldManifest *world = baked_world_manifest(sim->desc.world);
    Holdings ground = {0};
    bool loaded = load_tiles(sim, region->id, err) &&
                  batch_load_items(&claim->items, sim->desc.catalog, &ground, err);
    if (loaded) {
        patches_load(sim, region, &claim->patches);
        TapeSink tape = region->id == sim->desc.taped ? sim->desc.tape : (TapeSink){0};
        region->arena = arena_create(&(ArenaDesc){.region = region->id,
                                                  .epoch = region->epoch,
                                                  .seed = sim->desc.seed,
                                                  .now = sim->now,
                                                  .catalog = sim->desc.catalog,
                                                  .map = sim->map,
                                                  .gazette = sim->gazette,
                                                  .provinces = &world->provinces,
                                                  .roads = &world->roads,
                                                  .townships = &world->townships,
                                                  .world = world,
                                                  .world_size = world->size,
                                                  .shrine = world->start,
                                                  .tape = tape});
        loaded = arena_restore(region->arena, &ground, claim->region.state, err) &&
                 migration_unpack(region, err);
        patches_load_estates(sim, region);
    }
    ARRAY_FREE(&ground.items);
    return loaded;
}

static void start(SimRegion *region)
{
    bool loaded = office_exists(region->id) ? offices_load(region, &region->error)
                                            : load_arena(region, &region->error);
    if (!loaded) {
        region_stop(region);
        complain(region);
        return;
    }
    store_region_claim_free(&region->claim);
    buffer_free(&region->luggage);
    region->complained = false;
    region_enter_phase(region, REGION_RUNNING);
}

void region_stop(SimRegion *region)
{
    region->offered = 0;
    buffer_free(&region->luggage);
    if (region->phase == REGION_CLAIMING)
        return;
    arena_destroy(region->arena);
    office_destroy(region->office);
    offices_drop_answers(region);
    region->arena = NULL;
    region->office = NULL;
    store_region_claim_free(&region->claim);
    buffer_free(&region->inbox);
    buffer_free(&region->news);
    for (Direction side = 0; side < DIRECTION_COUNT; side++)
        buffer_free(&region->borders[side]);
    region->epoch = region->mark = 0;
    region->due_at = 0;
    region_enter_phase(region, REGION_WANTED);
}

static void drop_tiles_if_unused(Sim *sim, RegionId id)
{
    for (Direction side = 0; side < DIRECTION_COUNT; side++)
        if (idmap_get(&sim->regions, regions_beside(id, side)))
            return;
    if (idmap_get(&sim->regions, id))
        return;
    world_map_drop(sim->map, id);
    patches_drop(sim, id);
}

static void remove_region(Sim *sim, RegionId id)
{
    region_stop(idmap_get(&sim->regions, id));
    free(idmap_remove(&sim->regions, id));
    drop_tiles_if_unused(sim, id);
    for (Direction side = 0; side < DIRECTION_COUNT; side++)
        drop_tiles_if_unused(sim, regions_beside(id, side));
}

static bool is_needless(const Sim *sim, const SimRegion *region)
{
    int64_t idle_ms = sim->uptime - region->wanted_at;
    if (region->phase == REGION_RUNNING)
        return idle_ms >= (sim->draining ? DRAINING_IDLE_LIMIT_MS : IDLE_LIMIT_MS) &&
               journal_has_committed(sim->journal, region->mark);
    if (region->phase != REGION_WANTED || region->offered)
        return false;
    return idle_ms >= IDLE_LIMIT_MS || directory_find(sim, region->id) ||
           membership_place(sim->membership, region->id) != sim->desc.node;
}

void regions_update(Sim *sim)
{
    ARRAY(RegionId) needless = {0};
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions) {
        if (is_needless(sim, region))
            ARRAY_PUSH(&needless, region->id);
        else if (region->phase == REGION_WANTED && sim->uptime >= region->due_at)
            begin_claim(region);
        else if (region->phase == REGION_CLAIMED && migration_party_is_here(region))
            start(region);
    }
    ARRAY_FOR_EACH (const RegionId, id, &needless)
        remove_region(sim, *id);
    ARRAY_FREE(&needless);
}

void regions_free(Sim *sim)
{
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
        region_stop(region);
    idmap_free_with_values(&sim->regions);
}
