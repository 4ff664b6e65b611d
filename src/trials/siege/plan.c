#include "trials/siege/plan.h"

#include "base/hash.h"
#include "base/text.h"
#include "catalog/builder.h"
#include "content/record.h"
#include "world/draft.h"
#include "world/props.h"

#define SCRIPT "scenarios/siege/field.lua"

enum {
    WORLD_SIZE = 4 * REGION_TILES,
    REACH = 100,
};

typedef struct WorkRecord {
    Host host;
    char key[KEY_SIZE], way[KEY_SIZE];
    PlanBox at;
    int32_t colour;
} WorkRecord;

// A prop, or else a terrain.
typedef struct SceneryRecord {
    char key[KEY_SIZE];
    int32_t x, y;
} SceneryRecord;

static const char *const HOSTS[HOST_COUNT] = {"attack", "defence"};
static const char *const DUTIES[DUTY_COUNT] = {"lord",   "foot",    "archer", "crew",
                                               "sapper", "climber", "raider"};

static const SchemaField BOX_FIELDS[] = {
    {FIELD_INT(PlanBox, x, -REACH, REACH)},
    {FIELD_INT(PlanBox, y, -REACH, REACH)},
    {FIELD_INT(PlanBox, level, 0, PLACE_MAX_LEVEL), .optional = true},
    {FIELD_INT(PlanBox, width, 0, REGION_TILES), .optional = true},
    {FIELD_INT(PlanBox, depth, 0, REGION_TILES), .optional = true},
};
static const Schema BOX = {SCHEMA_OF(PlanBox, "box", BOX_FIELDS)};

static const SchemaField HOLDING_FIELDS[] = {
    {FIELD_CHOICE(Holding, host, HOSTS)},
    {FIELD_NAME(Holding, name)},
    {FIELD_NAME(Holding, realm)},
    {FIELD_NAME(Holding, lord)},
    {FIELD_KEY(Holding, dye), .refers_to = SECTION_DYES},
    {FIELD_GROUP(Holding, stone, &BOX)},
    {FIELD_GROUP(Holding, tower, &BOX), .optional = true},
};
static const Schema HOLDING = {SCHEMA_OF(Holding, "holding", HOLDING_FIELDS)};

static const SchemaField WORK_FIELDS[] = {
    {FIELD_CHOICE(WorkRecord, host, HOSTS)},
    {FIELD_KEY(WorkRecord, key), .refers_to = SECTION_PIECES},
    {FIELD_KEY(WorkRecord, way), .optional = true},
    {FIELD_GROUP(WorkRecord, at, &BOX)},
    {FIELD_INT(WorkRecord, colour, 0, PROTO_COLOUR_MAX), .optional = true},
};
static const Schema WORK = {SCHEMA_OF(WorkRecord, "work", WORK_FIELDS)};

static const SchemaField SQUAD_FIELDS[] = {
    {FIELD_CHOICE(Squad, host, HOSTS)},
    {FIELD_CHOICE(Squad, duty, DUTIES)},
    {FIELD_INT(Squad, count, 0, 100), .optional = true},
    {FIELD_KEY(Squad, build), .refers_to = SECTION_BUILDS},
    {FIELD_KEY(Squad, kit), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_GROUP(Squad, post, &BOX)},
    {FIELD_GROUP(Squad, mark, &BOX), .optional = true},
};
static const Schema SQUAD = {SCHEMA_OF(Squad, "squad", SQUAD_FIELDS)};

static const SchemaField SCENERY_FIELDS[] = {
    {FIELD_KEY(SceneryRecord, key)},
    {FIELD_INT(SceneryRecord, x, -REACH, REACH)},
    {FIELD_INT(SceneryRecord, y, -REACH, REACH)},
};
static const Schema SCENERY = {SCHEMA_OF(SceneryRecord, "scenery", SCENERY_FIELDS)};

typedef struct Loader {
    SiegePlan *plan;
    const Catalog *catalog;
    Draft *draft;
} Loader;

Place plan_corner(PlanBox box)
{
    return (Place){PLAN_STONE.x + box.x, PLAN_STONE.y + box.y, box.level};
}

TileBox plan_tiles(PlanBox box)
{
    Place corner = plan_corner(box);
    return (TileBox){corner.x, corner.y, MAX(box.width, 1), MAX(box.depth, 1)};
}

static bool add_work(Loader *loader, const WorkRecord *work, Error *err)
{
    Place at = plan_corner(work->at);
    ProtoBuild order = {.x = at.x,
                        .y = at.y,
                        .level = at.level,
                        .width = work->at.width,
                        .depth = work->at.depth,
                        .colour = work->colour};
    TEXT_COPY(order.key, work->key);
    if (work->way[0] && !direction_parse(work->way, &order.way))
        return error_set(err, "way: \"%s\" is no direction", work->way);
    ARRAY_PUSH(&loader->plan->works[work->host], order);
    return true;
}

static bool add_scenery(Loader *loader, const SceneryRecord *scenery, Error *err)
{
    Place at = plan_corner((PlanBox){scenery->x, scenery->y});
    const PropDef *prop = catalog_prop(loader->catalog, scenery->key);
    Terrain terrain;
    if (terrain_from_key(scenery->key, &terrain))
        draft_paint(loader->draft, (TileBox){at.x, at.y, 1, 1}, terrain);
    else if (prop)
        draft_add(loader->draft, &(DraftStatic){prop_static_kind(prop), at,
                                                .variant = (uint8_t)hash_cell(at.x, at.y, 0)});
    else
        return error_set(err, "there is no prop or terrain \"%s\"", scenery->key);
    return true;
}

static bool accept(const Declaration *declaration, const void *record, Error *err)
{
    Loader *loader = declaration->context;
    if (!catalog_check_references(loader->catalog, declaration->schema, record, err))
        return false;
    if (declaration->schema == &WORK)
        return add_work(loader, record, err);
    if (declaration->schema == &SCENERY)
        return add_scenery(loader, record, err);
    if (declaration->schema == &SQUAD)
        ARRAY_PUSH(&loader->plan->squads, *(const Squad *)record);
    else
        loader->plan->holdings[((const Holding *)record)->host] = *(const Holding *)record;
    return true;
}

static bool check_host(const SiegePlan *plan, Host host, Error *err)
{
    const Squad *first = NULL;
    bool shares = false;
    ARRAY_FOR_EACH (const Squad, squad, &plan->squads) {
        first = !first && squad->host == host ? squad : first;
        shares |= squad->host == host && !squad->count;
    }
    return (plan->holdings[host].name[0] && first && first->duty == DUTY_LORD && shares) ||
           error_set(err,
                     SCRIPT ":1: the %s needs a holding, a lord first, and a squad with no count",
                     HOSTS[host]);
}

bool siege_plan_load(SiegePlan *plan, const char *content_folder, const Catalog *catalog,
                     Error *err)
{
    static const Schema *const schemas[] = {&HOLDING, &WORK, &SQUAD, &SCENERY};
    *plan = (SiegePlan){0};
    Loader loader = {plan, catalog, draft_create((TileBox){0, 0, WORLD_SIZE, WORLD_SIZE})};
    Script *script = script_create(&(ScriptDesc){.root = content_folder, .seed = 1});
    for (size_t i = 0; i < COUNT_OF(schemas); i++)
        record_declare(script, &(Declaration){schemas[i], accept, &loader});
    loader.draft->name = plan->holdings[HOST_DEFENCE].name;
    if (script_run_file(script, SCRIPT, 0, err) && check_host(plan, HOST_ATTACK, err) &&
        check_host(plan, HOST_DEFENCE, err))
        plan->world = draft_to_world(loader.draft, plan_corner((PlanBox){-REACH / 2}), err);
    script_destroy(script);
    draft_destroy(loader.draft);
    return plan->world != NULL;
}

void siege_plan_free(SiegePlan *plan)
{
    for (Host host = 0; host < HOST_COUNT; host++)
        ARRAY_FREE(&plan->works[host]);
    ARRAY_FREE(&plan->squads);
    baked_world_destroy(plan->world);
    plan->world = NULL;
}
