#include "server/sim/patches.h"

#include "base/hash.h"
#include "base/text.h"
#include "server/sim/directory.h"
#include "world/earth/earth.h"
#include "world/estate/laid.h"

// The same in whatever order they were applied, and 0 for none.
static uint64_t digest_of(const Sim *sim, RegionId id)
{
    size_t count = 0;
    uint64_t digest = world_estates_digest(sim->map, id);
    for (const StaticPatch *patch = world_patches(sim->map, id, &count); count > 0;
         patch++, count--) {
        const int32_t numbers[] = {patch->place.x, patch->place.y, patch->place.level,
                                   patch->damage, patch->broken};
        digest += hash_bytes(numbers, sizeof numbers, hash_text(patch->key));
    }
    return digest;
}

void patches_load(Sim *sim, SimRegion *region, const StorePatches *stored)
{
    world_clear_patches(sim->map, region->id);
    ARRAY_FOR_EACH (const StorePatch, row, stored) {
        StaticPatch patch = {row->place, .damage = (uint16_t)row->damage, .broken = row->broken};
        TEXT_COPY(patch.key, row->key);
        world_apply_patch(sim->map, &patch);
    }
    world_settle_earth(sim->map);
    region->patch_digest = digest_of(sim, region->id);
}

void patches_load_estates(Sim *sim, SimRegion *region)
{
    world_forget_estates_of(sim->map, region->id);
    world_take_estates(sim->map, sim->desc.catalog, &arena_output(region->arena)->estates);
    region->patch_digest = digest_of(sim, region->id);
}

void patches_drop(Sim *sim, RegionId id)
{
    world_clear_patches(sim->map, id);
    world_forget_estates_of(sim->map, id);
    world_take_estates(sim->map, sim->desc.catalog, &(EstateNews){0});
}

void patches_apply_output(Sim *sim, SimRegion *region)
{
    const ArenaOutput *output = arena_output(region->arena);
    if (!output->patches.count && !output->placings.count && !output->estates.claims.count)
        return;
    world_take_estates(sim->map, sim->desc.catalog, &output->estates);
    ARRAY_FOR_EACH (const StaticPatch, patch, &output->patches)
        world_apply_patch(sim->map, patch);
    ARRAY_FOR_EACH (const StaticPatch, patch, &output->placings)
        world_apply_patch(sim->map, patch);
    world_settle_earth(sim->map);
    uint64_t digest = digest_of(sim, region->id);
    if (digest != region->patch_digest)
        directory_greet_soon(sim);
    region->patch_digest = digest;
}

void patches_compare(Sim *sim, NodeId owner, RegionId id, uint64_t digest)
{
    if (world_map_find(sim->map, id) && digest_of(sim, id) != digest)
        courier_send(&sim->courier, owner, (Note){NOTE_ASK_PATCHES, id});
}

void patches_on_ask(Sim *sim, Note *note)
{
    const SimRegion *region = regions_running(sim, (RegionId)note->about);
    if (!region)
        return;
    Buffer body = {0};
    world_estates_pack(sim->map, region->id, &body);
    static_patches_pack(sim->map, region->id, &body);
    courier_send(&sim->courier, note->from,
                 (Note){NOTE_PATCHES, region->id, region->epoch, courier_body(&body)});
    buffer_free(&body);
}

void patches_on_answer(Sim *sim, Note *note)
{
    RegionId id = (RegionId)note->about;
    const Listed *listed = directory_find(sim, id);
    if (!listed || listed->epoch != note->number || regions_running(sim, id) ||
        !world_map_find(sim->map, id))
        return;
    world_estates_unpack(&note->body, sim->map, sim->desc.catalog, id);
    static_patches_unpack(&note->body, sim->map, id);
}
