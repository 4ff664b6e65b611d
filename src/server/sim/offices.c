#include "server/sim/offices.h"

bool offices_load(SimRegion *region, Error *err)
{
    const Catalog *catalog = region->sim->desc.catalog;
    const StoreRegionClaim *claim = &region->claim;
    Holdings holdings = {0};
    if (batch_load_items(&claim->items, catalog, &holdings, err))
        region->office = office_create(region->id, catalog, &holdings, claim->region.state, err);
    ARRAY_FREE(&holdings.items);
    return region->office != NULL;
}

Office *offices_running(const Sim *sim, RegionId id)
{
    const SimRegion *region = idmap_get(&sim->regions, id);
    return region && region->phase == REGION_RUNNING ? region->office : NULL;
}

void offices_step(Sim *sim)
{
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++) {
        Office *office = offices_running(sim, office_id(kind));
        if (!office)
            continue;
        IdRange ids;
        if (office_ids_left(office) < ARENA_IDS_WANTED && id_pool_take(&sim->ids, &ids))
            office_grant_ids(office, ids);
        office_step(office, sim->now);
        SimRegion *region = idmap_get(&sim->regions, office_id(kind));
        if (journal_add(sim->journal, region->id, region->epoch, office_output(office)))
            region->mark = journal_mark(sim->journal);
        office_clear_output(office);
    }
}
