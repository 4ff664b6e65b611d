#include "atlas/dungeons/style.h"

#include "base/text.h"
#include "content/record.h"

#define KINDS_FILE "dungeons/kinds.lua"

static const char *const DIGGINGS[DIGGING_COUNT] = {"halls", "caverns"};
static const char *const SPOTS[SPOT_COUNT] = {"anywhere", "back",    "edge",
                                              "middle",   "corners", "rows"};

// What the generator puts down whatever the style.
static const char *const COMMON_PROPS[] = {
    "ladder_up", "ladder_down", "ruin_wall", "ruin_wall_low", "rubble", "column", "column_broken"};

static const SchemaField DRESSING_FIELDS[] = {
    {FIELD_KEY(RoomProp, key)},
    {FIELD_CHOICE(RoomProp, spot, SPOTS)},
    {FIELD_INT(RoomProp, least, 0, 30), .optional = true, .fallback = 1},
    {FIELD_INT(RoomProp, most, 0, 30), .optional = true},
};
static const Schema DRESSING = {SCHEMA_OF(RoomProp, "prop", DRESSING_FIELDS)};

static const SchemaField CHAMBER_FIELDS[] = {{FIELD_LIST(Chamber, props, &DRESSING)}};
static const Schema CHAMBER = {SCHEMA_OF(Chamber, "chamber", CHAMBER_FIELDS)};

static const SchemaField YARD_FIELDS[] = {
    {FIELD_KEY(YardProp, key)},
    {FIELD_INT(YardProp, x, -7, 7)},
    {FIELD_INT(YardProp, y, -7, 7)},
};
static const Schema YARD = {SCHEMA_OF(YardProp, "prop", YARD_FIELDS)};

static const SchemaField STYLE_FIELDS[] = {
    {FIELD_KEY(DungeonStyle, key)},
    {FIELD_CHOICE(DungeonStyle, digging, DIGGINGS)},
    // Deeper than this, a region could pass its limit of spawns.
    {FIELD_INT(DungeonStyle, floors, 1, 4)},
    {FIELD_INT(DungeonStyle, rooms, 6, 60)},
    {FIELD_KEY(DungeonStyle, wall)},
    {FIELD_KEY(DungeonStyle, floor)},
    {FIELD_KEY(DungeonStyle, door), .optional = true},
    {FIELD_KEY(DungeonStyle, leaves), .optional = true},
    {FIELD_KEY(DungeonStyle, trap)},
    {FIELD_KEY(DungeonStyle, lamp)},
    {FIELD_KEY(DungeonStyle, mouth)},
    {FIELD_CHOICE(DungeonStyle, ground, TERRAIN_KEYS)},
    {FIELD_BOOL(DungeonStyle, ruins)},
    {FIELD_LIST(DungeonStyle, yard, &YARD), .optional = true},
    {FIELD_GROUP(DungeonStyle, every_room, &CHAMBER)},
    {FIELD_GROUP(DungeonStyle, lair, &CHAMBER)},
    {FIELD_LIST(DungeonStyle, chambers, &CHAMBER)},
    {FIELD_LIST(DungeonStyle, dwellers, &PARTY_SCHEMA), .optional = true},
    {FIELD_GROUP(DungeonStyle, boss, &PARTY_SCHEMA), .optional = true},
};
static const Schema STYLE = {SCHEMA_OF(DungeonStyle, "dungeon_style", STYLE_FIELDS)};

typedef struct Loading {
    DungeonStyles *styles;
    const Catalog *catalog;
} Loading;

const DungeonStyle *dungeon_style_find(const DungeonStyles *styles, const char *key)
{
    ARRAY_FOR_EACH (const DungeonStyle, style, styles)
        if (text_equal(style->key, key))
            return style;
    return NULL;
}

const PropDef *dungeon_prop(const Catalog *catalog, const char *stem, const char *suffix)
{
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s%s", stem, suffix);
    const PropDef *prop = catalog_prop(catalog, key);
    return prop ? prop : catalog_prop(catalog, stem);
}

static bool check_prop(const Catalog *catalog, const char *stem, const char *suffix, Error *err)
{
    return dungeon_prop(catalog, stem, suffix) ||
           error_set(err, "there is no prop \"%s%s\"", stem, suffix);
}

static bool check_turning_prop(const Catalog *catalog, const char *stem, Error *err)
{
    return check_prop(catalog, stem, "_s", err) && check_prop(catalog, stem, "_e", err);
}

static bool check_chamber(const Catalog *catalog, const Chamber *chamber, Error *err)
{
    for (int32_t i = 0; i < chamber->props_count; i++)
        if (!check_turning_prop(catalog, chamber->props[i].key, err))
            return false;
    return true;
}

static bool check_fabric(const Catalog *catalog, const DungeonStyle *style, Error *err)
{
    if (!check_prop(catalog, style->wall, "", err) || !check_prop(catalog, style->floor, "", err) ||
        !check_prop(catalog, style->trap, "", err) || !check_prop(catalog, style->mouth, "", err) ||
        !check_turning_prop(catalog, style->lamp, err))
        return false;
    if (catalog_prop(catalog, style->floor)->role != PROP_ROLE_FLOOR)
        return error_set(err, "the prop \"%s\" is not a floor", style->floor);
    if (!terrain_is_walkable(style->ground))
        return error_set(err, "nobody can walk on %s", terrain_key(style->ground));
    static const char *const LEAVES[] = {"_left_x", "_right_x", "_left_y", "_right_y"};
    for (size_t i = 0; style->leaves[0] && i < COUNT_OF(LEAVES); i++)
        if (!check_prop(catalog, style->leaves, LEAVES[i], err))
            return false;
    return !style->door[0] || (check_prop(catalog, style->door, "_x", err) &&
                               check_prop(catalog, style->door, "_y", err));
}

static bool accept(const Declaration *declaration, const void *record, Error *err)
{
    const Loading *loading = declaration->context;
    const Catalog *catalog = loading->catalog;
    const DungeonStyle *style = record;
    if (dungeon_style_find(loading->styles, style->key))
        return error_set(err, "\"%s\" already has a style", style->key);
    if (style->chambers_count == 0)
        return error_set(err, "there must be at least one chamber");
    bool ok = check_fabric(catalog, style, err) &&
              check_chamber(catalog, &style->every_room, err) &&
              check_chamber(catalog, &style->lair, err) &&
              (!style->boss.members_count || party_check(&style->boss, catalog, err));
    for (int32_t i = 0; ok && i < style->dwellers_count; i++)
        ok = party_check(&style->dwellers[i], catalog, err);
    for (int32_t i = 0; ok && i < style->chambers_count; i++)
        ok = check_chamber(catalog, &style->chambers[i], err);
    for (int32_t i = 0; ok && i < style->yard_count; i++)
        ok = check_prop(catalog, style->yard[i].key, "", err);
    if (ok)
        ARRAY_PUSH(loading->styles, *style);
    return ok;
}

bool dungeon_styles_load(DungeonStyles *styles, const char *content_folder, const Catalog *catalog,
                         const Lore *lore, Error *err)
{
    Loading loading = {styles, catalog};
    Script *script = script_create(&(ScriptDesc){.root = content_folder});
    record_declare(script, &(Declaration){.schema = &STYLE, .accept = accept, .context = &loading});
    bool ok = script_run_file(script, KINDS_FILE, 0, err);
    script_destroy(script);
    if (!ok)
        return false;
    ARRAY_FOR_EACH (const DungeonKind, kind, &lore->dungeons)
        if (!dungeon_style_find(styles, kind->key))
            return error_set(err, KINDS_FILE ":1: the dungeon \"%s\" has no style", kind->key);
    for (size_t i = 0; i < COUNT_OF(COMMON_PROPS); i++)
        if (!catalog_prop(catalog, COMMON_PROPS[i]))
            return error_set(err, "dungeons need the prop \"%s\", which is not in %s/props",
                             COMMON_PROPS[i], content_folder);
    return true;
}
