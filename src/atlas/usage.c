#include "atlas/usage.h"

#include <string.h>

#include "base/hash.h"
#include "base/idmap.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/harvests.h"
#include "content/script.h"

enum {
    MAX_DEPTH = 8,
    MAX_LISTED = 6,
};

static void note(IdMap *named, const char *key)
{
    idmap_put(named, hash_text(key), named);
}

// Every string in the value on top of the stack, but for a declaration's own key and name.
static void note_strings(lua_State *lua, IdMap *named, int depth) // NOLINT(misc-no-recursion)
{
    if (lua_type(lua, -1) == LUA_TSTRING)
        note(named, lua_tostring(lua, -1));
    if (!lua_istable(lua, -1) || depth == MAX_DEPTH || !lua_checkstack(lua, 2))
        return;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const char *field = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        if (depth > 0 || (!text_equal(field, "key") && !text_equal(field, "name")))
            note_strings(lua, named, depth + 1);
    }
}

static int declare_anything(lua_State *lua)
{
    lua_settop(lua, 1);
    note_strings(lua, lua_touserdata(lua, lua_upvalueindex(1)), 0);
    return 0;
}

static int find_declaration(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

// The real loaders have passed these scripts, so here any unknown global is a declaration.
static Script *create_listener(const char *content_folder, IdMap *named)
{
    Script *script = script_create(&(ScriptDesc){.root = content_folder});
    lua_State *lua = script_lua(script);
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    lua_pushlightuserdata(lua, named);
    lua_pushcclosure(lua, declare_anything, 1);
    lua_pushcclosure(lua, find_declaration, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
    return script;
}

static bool note_declared(const char *content_folder, IdMap *named, Error *err)
{
    static const char *const FOLDERS[] = {"atlas", "dressing", "towns", "buildings", "dungeons"};
    Script *script = create_listener(content_folder, named);
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(FOLDERS); i++)
        ok = script_run_folder(script, FOLDERS[i], err);
    script_destroy(script);
    return ok;
}

static bool note_standing(const BakedWorld *world, IdMap *named, Error *err)
{
    int32_t side = world_regions_per_side(baked_world_manifest(world));
    for (int32_t i = 0; i < side * side; i++) {
        Region *region = baked_world_region(world, region_id_at(i % side, i / side), err);
        if (!region)
            return false;
        ARRAY_FOR_EACH (const StaticKind, kind, &region->kinds)
            note(named, kind->key);
        region_destroy(region);
    }
    return true;
}

static bool is_named(const IdMap *named, const char *key)
{
    static const char *const SUFFIXES[] = {"_s", "_e", "_x", "_y", "_low"};
    char stem[KEY_SIZE];
    TEXT_COPY(stem, key);
    for (size_t i = 0; i < COUNT_OF(SUFFIXES); i++)
        if (text_ends_with(key, SUFFIXES[i]))
            stem[strlen(key) - strlen(SUFFIXES[i])] = '\0';
    // One twin stands for both, since plans are mirrored and dungeons lower their near walls.
    bool found = idmap_get(named, hash_text(stem));
    for (size_t i = 0; !text_equal(stem, key) && i < COUNT_OF(SUFFIXES); i++) {
        char twin[KEY_SIZE];
        found |= TEXT_FORMAT(twin, "%s%s", stem, SUFFIXES[i]) && idmap_get(named, hash_text(twin));
    }
    return found;
}

static void note_conjured(const Catalog *catalog, IdMap *named)
{
    for (const PowerDef *power = catalog->powers; power < catalog->powers + catalog->power_count;
         power++)
        for (int32_t i = 0; i < power->effects_count; i++)
            note(named, power->effects[i].prop);
    for (size_t i = 0; i < catalog->harvest_count; i++)
        note(named, catalog->harvests[i].leaves);
    for (size_t i = 0; i < catalog->fuel_count; i++)
        note(named, catalog->fuels[i].prop);
    note(named, SIEGE_FIRED_SAP);
    note(named, catalog->ruleset.land.stone_prop);
    note(named, catalog->ruleset.land.plot_prop);
}

bool usage_check(const char *content_folder, const Catalog *catalog, const BakedWorld *world,
                 Error *err)
{
    IdMap named = {0};
    bool ok = note_declared(content_folder, &named, err) && note_standing(world, &named, err);
    note_conjured(catalog, &named);
    Buffer list = {0};
    size_t unplaced = 0;
    for (const PropDef *prop = catalog->props; ok && prop < catalog->props + catalog->prop_count;
         prop++)
        if (prop->role == PROP_ROLE_OBJECT && !is_named(&named, prop->key) &&
            unplaced++ < MAX_LISTED)
            buffer_printf(&list, "%s\"%s\"", list.size ? ", " : "", prop->key);
    if (unplaced > MAX_LISTED)
        buffer_printf(&list, " and %zu more", unplaced - MAX_LISTED);
    if (unplaced > 0)
        ok = error_set(err, "nothing places the prop %s; add each to a script in dressing/",
                       buffer_text(&list));
    buffer_free(&list);
    idmap_free(&named);
    return ok;
}
