// Every name comes from one Lua function: see content/atlas/lore/names.lua.
#include "atlas/realms/politics.h"
#include "base/text.h"
#include "content/script.h"

#define NAMES_FILE "atlas/lore/names.lua"

typedef struct Namer {
    const Plan *plan;
    Script *script; // the function is on top of its stack
    bool failed;
    Error *err;
} Namer;

static void name(Namer *namer, char out[WORLD_NAME_SIZE], const char *kind, Place place,
                 const char *after)
{
    if (namer->failed || out[0])
        return;
    const Plan *plan = namer->plan;
    Realm realm = chart_cell_at(&plan->chart, place.x, place.y)->realm;
    lua_State *lua = script_lua(namer->script);
    lua_pushvalue(lua, -1);
    lua_pushstring(lua, kind);
    lua_pushstring(lua, lore_culture_key(plan->lore->realms[realm].culture));
    lua_pushstring(lua, after);
    namer->failed = !script_call(namer->script, 3, 1, namer->err);
    if (namer->failed)
        return;
    size_t size = 0;
    const char *text = lua_type(lua, -1) == LUA_TSTRING ? lua_tolstring(lua, -1, &size) : NULL;
    if (!text || size == 0 || size >= NAME_SIZE || !text_is_utf8(text, size))
        namer->failed =
            !error_set(namer->err, NAMES_FILE ":1: the name of a %s must be 1 to %d bytes of UTF-8",
                       kind, NAME_SIZE - 1);
    else
        text_copy(out, WORLD_NAME_SIZE, text);
    lua_pop(lua, 1);
}

static const char *town_at(const Plan *plan, Place place)
{
    uint16_t town = chart_cell_at(&plan->chart, place.x, place.y)->town;
    return town ? plan->towns.items[town - 1].name : NULL;
}

static const char *province_kind(const Plan *plan, const Province *province)
{
    const ChartCell *seat = chart_cell_at(&plan->chart, province->seat.x, province->seat.y);
    if (province->realm == REALM_ISLES)
        return seat->chain == plan->chart.fire_chain ? "fire_isles" : "isles";
    if (province->realm == REALM_WILDS)
        return seat->biome == BIOME_FEN ? "fens" : "wastes";
    return province->realm == REALM_MARCH ? "march" : "province";
}

static void name_places(Namer *namer, Plan *plan)
{
    ARRAY_FOR_EACH (Town, town, &plan->towns)
        name(namer, town->name, town->port ? "port" : tier_key(town->tier), town->centre, NULL);
    ARRAY_FOR_EACH (Province, province, &plan->provinces)
        name(namer, province->name, province_kind(plan, province), province->seat,
             town_at(plan, province->seat));
    ARRAY_FOR_EACH (Dungeon, dungeon, &plan->dungeons)
        name(namer, dungeon->name, dungeon->kind->key, dungeon->mouth, NULL);
    ARRAY_FOR_EACH (Landing, landing, &plan->landings)
        name(namer, landing->name, "landing", landing->inland, town_at(plan, landing->inland));
    ARRAY_FOR_EACH (Site, site, &plan->sites)
        name(namer, site->name, site->kind->key,
             (Place){maths_floor(site->outline.x), maths_floor(site->outline.y), 0}, NULL);
}

bool politics_name_all(Plan *plan, Error *err)
{
    ScriptDesc desc = {.root = plan->content_folder, .seed = chart_seed(&plan->chart, "names")};
    Namer namer = {plan, script_create(&desc), .err = err};
    namer.failed = !script_run_file(namer.script, NAMES_FILE, 1, err);
    name_places(&namer, plan);
    script_destroy(namer.script);
    return !namer.failed;
}
