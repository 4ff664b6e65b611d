// The provinces as the game knows them.
#include "atlas/realms/politics.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

// Its raw form: of the staples that follow it most closely, the cheapest.
static const char *item_of(const Catalog *catalog, const Resource *resource)
{
    const StapleDef *cheapest = NULL;
    for (const StapleDef *each = catalog->staples; each < catalog->staples + catalog->staple_count;
         each++)
        if (text_equal(each->resource, resource->key) &&
            catalog_item(catalog, each->key)->stackable &&
            (!cheapest || each->share > cheapest->share ||
             (each->share == cheapest->share && catalog_item(catalog, each->key)->value <
                                                    catalog_item(catalog, cheapest->key)->value)))
            cheapest = each;
    return cheapest ? cheapest->key : NULL;
}

static void add_yield(MappedProvince *province, const char *item, int32_t deposits)
{
    int32_t rank = province->yield_count;
    for (; rank > 0 && province->yields[rank - 1].deposits < deposits; rank--)
        if (rank < PROVINCE_MAX_YIELDS)
            province->yields[rank] = province->yields[rank - 1];
    if (rank == PROVINCE_MAX_YIELDS)
        return;
    province->yields[rank].deposits = deposits;
    TEXT_COPY(province->yields[rank].item, item);
    province->yield_count = MIN(province->yield_count + 1, PROVINCE_MAX_YIELDS);
}

static void add_yields(const Plan *plan, const Resource *resource, ProvinceMap *map)
{
    const char *item = item_of(plan->catalog, resource);
    int32_t *counts = MEMORY_NEW_ARRAY(int32_t, map->list.count + 1);
    ARRAY_FOR_EACH (const Deposit, deposit, &plan->deposits)
        if (deposit->resource == resource)
            counts[province_at(map, deposit->place)]++;
    for (size_t i = 0; item && i < map->list.count; i++)
        if (counts[i + 1])
            add_yield(&map->list.items[i], item, counts[i + 1]);
    free(counts);
}

ProvinceMap politics_map_provinces(const Plan *plan)
{
    const Chart *chart = &plan->chart;
    int32_t side = MIN(chart->side, PROVINCE_MAP_MAX_SIDE);
    ProvinceMap map = {.world_size = chart->size,
                       .side = side,
                       .dots = MEMORY_NEW_ARRAY(uint16_t, (size_t)side * (size_t)side)};
    for (int32_t i = 0; i < side * side; i++)
        map.dots[i] =
            chart
                ->cells[i / side * chart->side / side * chart->side + i % side * chart->side / side]
                .province;
    ARRAY_FOR_EACH (const Province, province, &plan->provinces) {
        ARRAY_PUSH(&map.list, (MappedProvince){.seat = province->seat});
        TEXT_COPY(ARRAY_LAST(&map.list)->name, province->name);
    }
    ARRAY_FOR_EACH (const Resource, resource, &plan->lore->resources)
        add_yields(plan, resource, &map);
    return map;
}
