// All that the atlas's page knows of a world. viewer.js describes the fields.
#include "atlas/maps/maps.h"
#include "base/json_writer.h"
#include "base/memory.h"

enum {
    GRID_MAX_SIDE = 512
};

typedef enum Layer {
    LAYER_BIOME,
    LAYER_REALM,
    LAYER_PROVINCE,
    LAYER_DANGER,
    LAYER_ZONE,
    LAYER_COUNT
} Layer;

// Each layer is runs of one value: the value and then the length, row by row.
static void write_grid(const Chart *chart, JsonWriter *json)
{
    static const char *const NAMES[LAYER_COUNT] = {"biome", "realm", "province", "danger", "zone"};
    int32_t side = MIN(chart->side, GRID_MAX_SIDE);
    json_put_int(json, "side", side);
    json_begin_object(json, "layers");
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        json_begin_array(json, NAMES[layer]);
        int32_t value = 0, length = 0;
        for (int32_t i = 0; i < side * side; i++) {
            const ChartCell *cell = &chart->cells[i / side * chart->side / side * chart->side +
                                                  i % side * chart->side / side];
            const int32_t values[LAYER_COUNT] = {cell->biome, cell->realm, cell->province,
                                                 cell->danger, cell->zone};
            if (values[layer] != value) {
                json_put_int(json, NULL, value);
                json_put_int(json, NULL, length);
                value = values[layer];
                length = 0;
            }
            length++;
        }
        json_put_int(json, NULL, value);
        json_put_int(json, NULL, length);
        json_end_array(json);
    }
    json_end_object(json);
}

static void write_zones(const Lore *lore, JsonWriter *json)
{
    json_begin_array(json, "zones");
    ARRAY_FOR_EACH (const Zone, zone, &lore->zones) {
        json_begin_object(json, NULL);
        json_put_string(json, "name", zone->name);
        json_begin_array(json, "encounters");
        for (int32_t i = 0; i < zone->encounters_count; i++) {
            const Encounter *encounter = lore_encounter(lore, zone->encounters[i].key);
            json_begin_object(json, NULL);
            json_put_string(json, "name", encounter->name);
            json_put_int(json, "weight", zone->encounters[i].weight);
            json_put_int(json, "min", encounter->min_danger);
            json_put_int(json, "max", encounter->max_danger);
            json_end_object(json);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_resources(const Plan *plan, JsonWriter *json)
{
    json_begin_array(json, "resources");
    ARRAY_FOR_EACH (const Resource, resource, &plan->lore->resources) {
        json_begin_object(json, NULL);
        json_put_string(json, "name", resource->name);
        json_begin_array(json, "deposits");
        ARRAY_FOR_EACH (const Deposit, deposit, &plan->deposits) {
            if (deposit->resource != resource)
                continue;
            json_begin_array(json, NULL);
            json_put_int(json, NULL, deposit->place.x);
            json_put_int(json, NULL, deposit->place.y);
            json_put_int(json, NULL,
                         chart_cell_at(&plan->chart, deposit->place.x, deposit->place.y)->realm);
            json_end_array(json);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_place(JsonWriter *json, const char *name, const char *kind, const char *group,
                        Place place)
{
    json_begin_object(json, NULL);
    json_put_string(json, "name", name);
    json_put_string(json, "kind", kind);
    json_put_string(json, "group", group);
    json_put_int(json, "x", place.x);
    json_put_int(json, "y", place.y);
    json_end_object(json);
}

static void write_places(const Plan *plan, JsonWriter *json)
{
    json_begin_array(json, "places");
    for (Tier tier = 0; tier < TIER_COUNT; tier++)
        ARRAY_FOR_EACH (const Town, town, &plan->towns)
            if (town->tier == tier)
                write_place(json, town->name, tier_key(tier), tier_key(tier), town->centre);
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons)
        write_place(json, dungeon->name, dungeon->kind->key, "dungeon", dungeon->mouth);
    ARRAY_FOR_EACH (const Landing, landing, &plan->landings)
        write_place(json, landing->name, "landing", "landing", landing->foot);
    ARRAY_FOR_EACH (const Site, site, &plan->sites)
        write_place(json, site->name, site->kind->key, "site",
                    (Place){maths_floor(site->outline.x), maths_floor(site->outline.y), 0});
    json_end_array(json);

    json_begin_array(json, "ferries");
    ARRAY_FOR_EACH (const Ferry, ferry, &plan->ferries) {
        Place from = plan->landings.items[ferry->from].foot,
              to = plan->landings.items[ferry->to].foot;
        const int32_t ends[] = {from.x, from.y, to.x, to.y};
        json_begin_array(json, NULL);
        for (size_t i = 0; i < COUNT_OF(ends); i++)
            json_put_int(json, NULL, ends[i]);
        json_end_array(json);
    }
    json_end_array(json);
}

void maps_write_gazetteer(const Plan *plan, const WorldManifest *manifest, Buffer *out)
{
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_put_string(&json, "name", manifest->name);
    json_put_int(&json, "seed", (int64_t)manifest->seed);
    json_put_int(&json, "size", manifest->size);
    json_begin_array(&json, "biomes");
    for (Biome biome = 0; biome < BIOME_COUNT; biome++)
        json_put_string(&json, NULL, overview_cover_named(lore_land_key((Land)biome))->name);
    json_end_array(&json);
    json_begin_array(&json, "realms");
    for (Realm realm = 0; realm < REALM_COUNT; realm++)
        json_put_string(&json, NULL, plan->lore->realms[realm].name);
    json_end_array(&json);
    json_begin_array(&json, "provinces");
    ARRAY_FOR_EACH (const Province, province, &plan->provinces)
        json_put_string(&json, NULL, province->name);
    json_end_array(&json);
    write_zones(plan->lore, &json);
    write_resources(plan, &json);
    write_places(plan, &json);
    write_grid(&plan->chart, &json);
    json_end_object(&json);
}
