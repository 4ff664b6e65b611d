#include "trials/scenario/scenario.h"

#include <string.h>

#include "atlas/towns/settlement.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "catalog/builder.h"
#include "content/record.h"

// The whole set lies in the middle one of nine regions.
enum {
    WORLD_SIZE = 3 * REGION_TILES,
    MIDDLE = WORLD_SIZE / 2,
    REACH = SETTLEMENT_RADIUS,
};

typedef struct RoomRecord {
    int32_t x, y, width, depth;
} RoomRecord;

typedef struct FoeRecord {
    char species[KEY_SIZE];
    int32_t x, y, count, radius;
} FoeRecord;

static const SchemaField LINE_FIELDS[] = {{FIELD_NAME(ScenarioLine, gm)}};
static const Schema LINE = {SCHEMA_OF(ScenarioLine, "line", LINE_FIELDS)};

static const SchemaField SPOT_FIELDS[] = {
    {FIELD_INT(ScenarioSpot, x, -REACH, REACH)},
    {FIELD_INT(ScenarioSpot, y, -REACH, REACH)},
    {FIELD_KEY(ScenarioSpot, key), .optional = true, .refers_to = SECTION_PROPS},
};
static const Schema SPOT = {SCHEMA_OF(ScenarioSpot, "spot", SPOT_FIELDS)};

static const SchemaField PLAN_FIELDS[] = {
    {FIELD_NAME(ScenarioPlan, title)},
    {FIELD_NAME(ScenarioPlan, text)},
    {FIELD_NAME(ScenarioPlan, hero)},
    {FIELD_KEY(ScenarioPlan, mind)},
    {FIELD_INT(ScenarioPlan, hour, 0, 23)},
    {FIELD_GROUP(ScenarioPlan, start, &SPOT)},
    {FIELD_GROUP(ScenarioPlan, camera, &SPOT)},
    {FIELD_GROUP(ScenarioPlan, door, &SPOT), .optional = true},
    {FIELD_LIST(ScenarioPlan, outfit, &LINE)},
    {FIELD_LIST(ScenarioPlan, opening, &LINE)},
};
static const Schema PLAN = {SCHEMA_OF(ScenarioPlan, "scenario", PLAN_FIELDS)};

static const SchemaField ROOM_FIELDS[] = {
    {FIELD_INT(RoomRecord, x, -REACH, REACH)},
    {FIELD_INT(RoomRecord, y, -REACH, REACH)},
    {FIELD_INT(RoomRecord, width, 1, REACH)},
    {FIELD_INT(RoomRecord, depth, 1, REACH)},
};
static const Schema ROOM = {SCHEMA_OF(RoomRecord, "room", ROOM_FIELDS)};

static const SchemaField FOE_FIELDS[] = {
    {FIELD_KEY(FoeRecord, species), .refers_to = SECTION_SPECIES},
    {FIELD_INT(FoeRecord, x, -REACH, REACH)},
    {FIELD_INT(FoeRecord, y, -REACH, REACH)},
    {FIELD_INT(FoeRecord, count, 1, SPAWN_MAX_COUNT), .optional = true, .fallback = 1},
    {FIELD_INT(FoeRecord, radius, 0, REACH), .optional = true, .fallback = 2},
};
static const Schema FOE = {SCHEMA_OF(FoeRecord, "foe", FOE_FIELDS)};

typedef struct Loader {
    Scenario *scenario;
    Settlement site;
} Loader;

Place scenario_place(ScenarioSpot spot)
{
    return (Place){MIDDLE + spot.x, MIDDLE + spot.y, 0};
}

// What has been put within it so far, and the walls just beyond its south and east, are its parts.
static void enclose(Draft *draft, const RoomRecord *room)
{
    TileBox box = {MIDDLE + room->x, MIDDLE + room->y, room->width, room->depth};
    TileBox shell = {box.x, box.y, box.width + 1, box.depth + 1};
    uint32_t id = (uint32_t)draft->buildings.count + 1;
    draft_add_building(draft, (Building){.id = id, .box = box, .storeys = 1});
    ARRAY_FOR_EACH (DraftStatic, piece, &draft->statics)
        if (tile_box_contains(piece->kind.traits & STATIC_WALL ? shell : box, piece->place.x,
                              piece->place.y))
            piece->building = id;
}

static bool accept(const Declaration *declaration, const void *record, Error *err)
{
    Loader *loader = declaration->context;
    if (!catalog_check_references(loader->site.catalog, declaration->schema, record, err))
        return false;
    if (declaration->schema == &PLAN) {
        loader->scenario->plan = *(const ScenarioPlan *)record;
    } else if (declaration->schema == &ROOM) {
        enclose(loader->site.draft, record);
    } else {
        const FoeRecord *foe = record;
        Spawn spawn = {.place = {MIDDLE + foe->x, MIDDLE + foe->y, 0},
                       .count = (uint8_t)foe->count,
                       .radius = (uint8_t)foe->radius};
        TEXT_COPY(spawn.species, foe->species);
        draft_add_spawn(loader->site.draft, spawn);
    }
    return true;
}

static bool run_script(Loader *loader, const char *path, Error *err)
{
    static const Schema *const schemas[] = {&PLAN, &ROOM, &FOE};
    Script *script = script_create(
        &(ScriptDesc){.root = loader->site.content_folder, .seed = loader->site.seed});
    village_declare_layout(&loader->site, script);
    for (size_t i = 0; i < COUNT_OF(schemas); i++)
        record_declare(script, &(Declaration){schemas[i], accept, loader});
    bool ran = script_run_file(script, path, 0, err);
    script_destroy(script);
    const ScenarioPlan *plan = &loader->scenario->plan;
    if (ran && !plan->title[0])
        return error_set(err, "%s:1: there is no scenario { ... }", path);
    if (ran && !catalog_build(loader->site.catalog, plan->mind))
        return error_set(err, "%s:1: there is no build \"%s\" to be the mind", path, plan->mind);
    return ran;
}

bool scenario_load(Scenario *scenario, const char *content_folder, const char *name,
                   const Catalog *catalog, Error *err)
{
    *scenario = (Scenario){0};
    FilePath path = files_path("scenarios/%s.lua", name);
    if (!static_key_is_valid(name) ||
        !files_exists(files_path("%s/%s", content_folder, path.text).text))
        return error_set(err, "there is no scenario \"%s\": try cabin, camp or siege", name);
    Loader loader = {scenario,
                     {hash_text(name),
                      content_folder,
                      catalog,
                      {MIDDLE, MIDDLE, 0},
                      draft_create((TileBox){0, 0, WORLD_SIZE, WORLD_SIZE})}};
    loader.site.draft->name = scenario->plan.title;
    if (run_script(&loader, path.text, err))
        scenario->world =
            draft_to_world(loader.site.draft, scenario_place(scenario->plan.start), err);
    draft_destroy(loader.site.draft);
    return scenario->world != NULL;
}

bool scenario_check_all(const char *content_folder, const Catalog *catalog, Error *err)
{
    FilePath folder = files_path("%s/scenarios", content_folder);
    FilePaths names = {0};
    bool ok = !files_exists(folder.text) || files_list(folder.text, &names, err);
    for (size_t i = 0; ok && i < names.count; i++) {
        char *name = names.items[i].text, *dot = strrchr(name, '.');
        if (!dot || !text_equal(dot, ".lua"))
            continue;
        *dot = '\0';
        Scenario scenario;
        ok = scenario_load(&scenario, content_folder, name, catalog, err);
        scenario_free(&scenario);
    }
    ARRAY_FREE(&names);
    return ok;
}

void scenario_free(Scenario *scenario)
{
    baked_world_destroy(scenario->world);
    scenario->world = NULL;
}
