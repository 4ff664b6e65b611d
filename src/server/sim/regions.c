#include "server/sim/regions.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    IDLE_LIMIT_MS = 30000,
    CLAIM_RETRY_MS = 500
};

static LinkSubject border_subject(RegionId id)
{
    LinkSubject subject;
    TEXT_FORMAT(subject.text, "border.%d_%d", region_id_column(id), region_id_row(id));
    return subject;
}

static RegionId region_beside(RegionId id, Direction direction)
{
    return region_id_at(region_id_column(id) + direction_dx(direction),
                        region_id_row(id) + direction_dy(direction));
}

static void on_border(void *context, Reader message)
{
    SimRegion *region = context;
    if (!arena_read_border(region->arena, &message))
        log_warning("ignored a damaged message on %s", border_subject(region->id).text);
}

static bool load_tiles(Sim *sim, RegionId id, Error *err)
{
    Place origin = region_id_origin(id);
    TileBox box = {origin.x, origin.y, REGION_TILES, REGION_TILES};
    return baked_world_load(sim->desc.world, tile_box_grown(box, REGION_TILES), sim->map, err);
}

static void apply_patches(Sim *sim, const StorePatches *patches)
{
    ARRAY_FOR_EACH (const StorePatch, row, patches) {
        StaticPatch patch = {row->place, .damage = (uint16_t)row->damage, .broken = row->broken};
        TEXT_COPY(patch.key, row->key);
        world_apply_patch(sim->map, &patch);
    }
}

static bool start(SimRegion *region, Error *err)
{
    Sim *sim = region->sim;
    const StoreRegionClaim *claim = &region->claim;
    const WorldManifest *world = baked_world_manifest(sim->desc.world);
    Holdings ground = {0};
    Arena *arena = NULL;

    bool started = load_tiles(sim, region->id, err) &&
                   batch_load_items(&claim->items, sim->desc.catalog, &ground, err);
    if (started) {
        arena = arena_create(&(ArenaDesc){.region = region->id,
                                          .epoch = claim->region.epoch,
                                          .seed = sim->desc.seed,
                                          .now = sim->now,
                                          .catalog = sim->desc.catalog,
                                          .map = sim->map,
                                          .world_size = world->size,
                                          .shrine = world->start});
        started = arena_restore(arena, &ground, claim->region.state, err);
    }
    ARRAY_FREE(&ground.items);
    if (!started) {
        arena_destroy(arena);
        return false;
    }
    apply_patches(sim, &claim->patches);
    region->arena = arena;
    region->epoch = claim->region.epoch;
    region->borders =
        bus_subscribe(sim->desc.bus, border_subject(region->id).text, on_border, region);
    return true;
}

static void claim(Store *store, void *context)
{
    SimRegion *region = context;
    region->result = store_claim_region(store, region->id, (StoreClaimant){region->sim->desc.node},
                                        &region->claim, &region->error);
}

static void drop_claim(void *context)
{
    SimRegion *region = context;
    region->claiming = false;
    store_region_claim_free(&region->claim);
}

static void finish_claim(void *context)
{
    SimRegion *region = context;
    bool started = region->result == STORE_OK && start(region, &region->error);
    if (!started && !region->complained)
        log_error("cannot start region %d,%d: %s", region_id_column(region->id),
                  region_id_row(region->id), region->error.text);
    region->complained = !started;
    region->retry_at = started ? 0 : region->sim->now + CLAIM_RETRY_MS;
    drop_claim(region);
}

SimRegion *regions_running(const Sim *sim, RegionId id)
{
    SimRegion *region = idmap_get(&sim->regions, id);
    return region && region->arena ? region : NULL;
}

SimRegion *regions_demand(Sim *sim, RegionId id)
{
    if (!world_has_region(baked_world_manifest(sim->desc.world), id))
        return NULL;
    SimRegion *region = idmap_get(&sim->regions, id);
    if (!region) {
        region = MEMORY_NEW(SimRegion);
        region->sim = sim;
        region->id = id;
        idmap_put(&sim->regions, id, region);
    }
    region->wanted_at = sim->now;
    if (!region->arena && !region->claiming && sim->now >= region->retry_at) {
        region->claiming = true;
        store_queue_submit(sim->desc.store, (StoreJob){claim, finish_claim, drop_claim, region});
    }
    return region->arena ? region : NULL;
}

void regions_demand_watched(Sim *sim)
{
    IDMAP_FOR_EACH (const Peer, peer, &sim->outbox.peers)
        IDMAP_FOR_EACH (const Watch, watch, &peer->watches)
            regions_demand(sim, watch->region);
}

void regions_exchange_borders(Sim *sim)
{
    Buffer border = {0};
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions) {
        for (Direction side = 0; region->arena && side < DIRECTION_COUNT; side++) {
            RegionId neighbour = region_beside(region->id, side);
            buffer_clear(&border);
            if (regions_running(sim, neighbour) &&
                arena_write_border(region->arena, neighbour, &border))
                bus_publish(sim->desc.bus, border_subject(neighbour).text, border.bytes,
                            border.size);
        }
    }
    buffer_free(&border);
}

void region_stop(SimRegion *region)
{
    if (!region->arena)
        return;
    bus_unsubscribe(region->sim->desc.bus, region->borders);
    arena_destroy(region->arena);
    world_clear_patches(region->sim->map, region->id);
    region->borders = NULL;
    region->arena = NULL;
    region->mark = 0;
}

static void drop_tiles_if_unused(Sim *sim, RegionId id)
{
    for (Direction side = 0; side < DIRECTION_COUNT; side++)
        if (regions_running(sim, region_beside(id, side)))
            return;
    if (!regions_running(sim, id))
        world_map_drop(sim->map, id);
}

static SimRegion *find_idle(const Sim *sim)
{
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
        if (sim->now - region->wanted_at >= IDLE_LIMIT_MS && !region->claiming &&
            journal_has_committed(sim->journal, region->mark))
            return region;
    return NULL;
}

void regions_retire_idle(Sim *sim)
{
    for (SimRegion *region; (region = find_idle(sim));) {
        RegionId id = region->id;
        region_stop(region);
        free(idmap_remove(&sim->regions, id));
        drop_tiles_if_unused(sim, id);
        for (Direction side = 0; side < DIRECTION_COUNT; side++)
            drop_tiles_if_unused(sim, region_beside(id, side));
    }
}

void regions_free(Sim *sim)
{
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
        region_stop(region);
    idmap_free_with_values(&sim->regions);
}
