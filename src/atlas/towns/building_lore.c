#include "atlas/towns/building_lore.h"

#include <string.h>

#include "base/text.h"
#include "content/record.h"
#include "world/props.h"

static const char *const FILES[] = {"buildings/rooms.lua", "buildings/trades.lua",
                                    "buildings/kinds.lua", "buildings/styles.lua"};
static const char *const NEEDED_ROOMS[] = {"corridor", "bay", "terrace", "battlements", "court"};

static const char *const SHAPES[BUILDING_SHAPE_COUNT] = {"i", "l", "t",     "u",
                                                         "h", "z", "cross", "courtyard"};
static const char *const GRADES[BUILDING_GRADE_COUNT] = {"humble", "common", "grand", "martial"};
static const char *const SITES[FURNITURE_SITE_COUNT] = {"wall", "head",   "hung", "counter", "rows",
                                                        "edge", "middle", "rug",  "aisle"};

static const SchemaField FURNITURE_FIELDS[] = {
    {FIELD_KEY(Furniture, prop)},
    {FIELD_CHOICE(Furniture, at, SITES)},
    {FIELD_INT(Furniture, count, 1, 32), .optional = true, .fallback = 1},
    {FIELD_INT(Furniture, per, 1, 500), .optional = true, .fallback = 1},
    {FIELD_INT(Furniture, chance, 1, 100), .optional = true, .fallback = 100},
    {FIELD_KEY(Furniture, seat), .optional = true},
    {FIELD_BOOL(Furniture, tall)},
    {FIELD_BOOL(Furniture, flue)},
};
static const Schema FURNITURE = {SCHEMA_OF(Furniture, "furniture", FURNITURE_FIELDS)};

static const SchemaField ROOM_FIELDS[] = {
    {FIELD_KEY(RoomKind, key)},
    {FIELD_KEY(RoomKind, floor), .optional = true},
    {FIELD_BOOL(RoomKind, secluded)},
    {FIELD_LIST(RoomKind, furniture, &FURNITURE)},
};
static const Schema ROOM = {SCHEMA_OF(RoomKind, "room", ROOM_FIELDS)};

static const SchemaField ROOM_CHOICE_FIELDS[] = {
    {FIELD_KEY(RoomChoice, room)},
    {FIELD_BOOL(RoomChoice, repeats)},
};
static const Schema ROOM_CHOICE = {SCHEMA_OF(RoomChoice, "room", ROOM_CHOICE_FIELDS)};

static const SchemaField SHAPE_FIELDS[] = {
    {FIELD_CHOICE(ShapeChoice, shape, SHAPES)},
    {FIELD_INT(ShapeChoice, weight, 1, 1000)},
};
static const Schema SHAPE = {SCHEMA_OF(ShapeChoice, "shape", SHAPE_FIELDS)};

static const SchemaField KIND_FIELDS[] = {
    {FIELD_KEY(BuildingKind, key)},
    {FIELD_NAME(BuildingKind, name)},
    {FIELD_CHOICE(BuildingKind, grade, GRADES)},
    {FIELD_INT(BuildingKind, min_frontage, BUILDING_MIN_SIDE, BUILDING_MAX_SIDE)},
    {FIELD_INT(BuildingKind, max_frontage, BUILDING_MIN_SIDE, BUILDING_MAX_SIDE)},
    {FIELD_INT(BuildingKind, min_depth, BUILDING_MIN_SIDE, BUILDING_MAX_SIDE)},
    {FIELD_INT(BuildingKind, max_depth, BUILDING_MIN_SIDE, BUILDING_MAX_SIDE)},
    {FIELD_INT(BuildingKind, min_storeys, 1, BUILDING_MAX_STOREYS)},
    {FIELD_INT(BuildingKind, max_storeys, 1, BUILDING_MAX_STOREYS)},
    {FIELD_INT(BuildingKind, room_tiles, 9, 500)},
    {FIELD_INT(BuildingKind, main_share, 1, 20)},
    {FIELD_BOOL(BuildingKind, corridor)},
    {FIELD_BOOL(BuildingKind, tower)},
    {FIELD_LIST(BuildingKind, shapes, &SHAPE)},
    {FIELD_LIST(BuildingKind, ground, &ROOM_CHOICE)},
    {FIELD_LIST(BuildingKind, upstairs, &ROOM_CHOICE), .optional = true},
};
static const Schema KIND = {SCHEMA_OF(BuildingKind, "building", KIND_FIELDS)};

static const SchemaField FABRIC_FIELDS[] = {
    {FIELD_CHOICE(Fabric, grade, GRADES)},
    {FIELD_KEY(Fabric, ground)},
    {FIELD_KEY(Fabric, upper)},
    {FIELD_KEY(Fabric, inner)},
    {FIELD_KEY(Fabric, roof)},
    {FIELD_KEY(Fabric, floor)},
    {FIELD_KEY(Fabric, stair)},
    {FIELD_KEY(Fabric, door)},
    {FIELD_BOOL(Fabric, plinth)},
};
static const Schema FABRIC = {SCHEMA_OF(Fabric, "fabric", FABRIC_FIELDS)};

static const SchemaField STYLE_FIELDS[] = {
    {FIELD_KEY(BuildingStyle, key)},
    {FIELD_INT(BuildingStyle, cut_corners, 0, 100)},
    {FIELD_INT(BuildingStyle, bays, 0, 100)},
    {FIELD_INT(BuildingStyle, terraces, 0, 100)},
    {FIELD_INT(BuildingStyle, ivy, 0, 100)},
    {FIELD_INT(BuildingStyle, window_spacing, 2, 8)},
    {FIELD_LIST(BuildingStyle, fabrics, &FABRIC)},
};
static const Schema STYLE = {SCHEMA_OF(BuildingStyle, "building_style", STYLE_FIELDS)};

static bool has_prop(const BuildingLore *lore, const char *prefix, const char *stem,
                     const char *suffix, Error *err)
{
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s%s%s", prefix, stem, suffix);
    return building_prop(lore, key) || error_set(err, "there is no prop \"%s\"", key);
}

// As one prop, or as twins that face south and east.
static bool has_furniture(const BuildingLore *lore, const char *stem, Error *err)
{
    return building_prop(lore, stem) ||
           (has_prop(lore, "", stem, "_s", err) && has_prop(lore, "", stem, "_e", err));
}

static bool add_room(BuildingLore *lore, const RoomKind *room, Error *err)
{
    if (building_room(lore, room->key))
        return error_set(err, "the room \"%s\" is already defined", room->key);
    for (const Furniture *piece = room->furniture; piece < room->furniture + room->furniture_count;
         piece++) {
        bool exists = piece->at == FURNITURE_AISLE ? has_prop(lore, "", piece->prop, "_y", err)
                                                   : has_furniture(lore, piece->prop, err);
        if (!exists || (piece->seat[0] && !has_furniture(lore, piece->seat, err)))
            return false;
    }
    ARRAY_PUSH(&lore->rooms, *room);
    return !room->floor[0] || has_prop(lore, "", room->floor, "", err);
}

static bool check_program(const BuildingLore *lore, const char *field, const RoomChoice *program,
                          int32_t count, Error *err)
{
    bool repeats = false;
    for (int32_t i = 0; i < count; i++) {
        if (!building_room(lore, program[i].room))
            return error_set(err, "there is no room \"%s\"", program[i].room);
        repeats |= program[i].repeats;
    }
    return repeats || error_set(err, "\"%s\" needs a room that repeats", field);
}

static bool add_kind(BuildingLore *lore, const BuildingKind *kind, Error *err)
{
    if (building_kind(lore, kind->key))
        return error_set(err, "the building \"%s\" is already defined", kind->key);
    if (kind->min_frontage > kind->max_frontage || kind->min_depth > kind->max_depth ||
        kind->min_storeys > kind->max_storeys)
        return error_set(err, "the least frontage, depth or storeys is more than the most");
    if (kind->shapes_count == 0)
        return error_set(err, "\"shapes\" is empty");
    ARRAY_PUSH(&lore->kinds, *kind);
    return check_program(lore, "ground", kind->ground, kind->ground_count, err) &&
           (kind->max_storeys == 1 ||
            check_program(lore, "upstairs", kind->upstairs, kind->upstairs_count, err));
}

static bool add_style(BuildingLore *lore, const BuildingStyle *style, Error *err)
{
    if (building_style(lore, style->key))
        return error_set(err, "the style \"%s\" is already defined", style->key);
    unsigned grades = 0;
    for (const Fabric *fabric = style->fabrics; fabric < style->fabrics + style->fabrics_count;
         fabric++) {
        if (!has_prop(lore, "wall_", fabric->ground, "_x", err) ||
            !has_prop(lore, "wall_", fabric->upper, "_x", err) ||
            !has_prop(lore, "wall_", fabric->inner, "_x", err) ||
            !has_prop(lore, "hip_", fabric->roof, "_n", err) ||
            !has_prop(lore, "", fabric->floor, "", err) ||
            !has_prop(lore, "", fabric->stair, "_n", err) ||
            !has_prop(lore, "", fabric->door, "_x", err))
            return false;
        grades |= 1u << fabric->grade;
    }
    for (BuildingGrade grade = BUILDING_HUMBLE; grade < BUILDING_GRADE_COUNT; grade++)
        if (!(grades >> grade & 1))
            return error_set(err, "there is no fabric of the grade \"%s\"", GRADES[grade]);
    ARRAY_PUSH(&lore->styles, *style);
    return true;
}

static bool accept(const Declaration *declaration, const void *record, Error *err)
{
    if (declaration->schema == &ROOM)
        return add_room(declaration->context, record, err);
    return declaration->schema == &KIND ? add_kind(declaration->context, record, err)
                                        : add_style(declaration->context, record, err);
}

static int compare_props(const void *a, const void *b)
{
    return strcmp(((const StaticKind *)a)->key, ((const StaticKind *)b)->key);
}

BuildingLore *building_lore_load(const char *content_folder, const Catalog *catalog, Error *err)
{
    static const Schema *const SCHEMAS[] = {&ROOM, &KIND, &STYLE};
    BuildingLore *lore = MEMORY_NEW(BuildingLore);
    for (size_t i = 0; i < catalog->prop_count; i++)
        ARRAY_PUSH(&lore->props, prop_static_kind(&catalog->props[i]));
    ARRAY_SORT(&lore->props, compare_props);

    Script *script = script_create(&(ScriptDesc){.root = content_folder});
    for (size_t i = 0; i < COUNT_OF(SCHEMAS); i++)
        record_declare(script,
                       &(Declaration){.schema = SCHEMAS[i], .accept = accept, .context = lore});
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(FILES); i++)
        ok = script_run_file(script, FILES[i], 0, err);
    script_destroy(script);
    for (size_t i = 0; ok && i < COUNT_OF(NEEDED_ROOMS); i++)
        ok = building_room(lore, NEEDED_ROOMS[i]) ||
             error_set(err, "%s:1: the room \"%s\" is missing", FILES[0], NEEDED_ROOMS[i]);
    if (ok)
        return lore;
    building_lore_destroy(lore);
    return NULL;
}

void building_lore_destroy(BuildingLore *lore)
{
    if (!lore)
        return;
    ARRAY_FREE(&lore->kinds);
    ARRAY_FREE(&lore->rooms);
    ARRAY_FREE(&lore->styles);
    ARRAY_FREE(&lore->props);
    free(lore);
}
