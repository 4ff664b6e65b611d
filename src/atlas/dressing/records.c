#include "atlas/dressing/records.h"

enum {
    MAX_WEIGHT = 1000,
    USUAL_WEIGHT = 10,
};

const char *const SETTING_KEYS[SETTING_COUNT] = {
    [SETTING_OPEN] = "open",         [SETTING_FOREST] = "forest",   [SETTING_EDGE] = "edge",
    [SETTING_ROADSIDE] = "roadside", [SETTING_BANK] = "bank",       [SETTING_BEACH] = "beach",
    [SETTING_CLIFF] = "cliff",       [SETTING_FIELD] = "field",     [SETTING_PADDOCK] = "paddock",
    [SETTING_FORK] = "fork",         [SETTING_LANDING] = "landing",
};

#define FIELD_WEIGHT(Type) \
    FIELD_INT(Type, weight, 1, MAX_WEIGHT), .optional = true, .fallback = USUAL_WEIGHT

static const SchemaField KEY_FIELDS[] = {{FIELD_KEY(KeyRecord, key)}};
static const Schema KEY = {SCHEMA_OF(KeyRecord, "key", KEY_FIELDS)};

static const SchemaField RANGE_FIELDS[] = {
    {FIELD_LIST(RangeRecord, lands, &LORE_LIKING), .optional = true},
    {FIELD_INT(RangeRecord, min_danger, 1, LORE_MAX_DANGER), .optional = true},
    {FIELD_INT(RangeRecord, max_danger, 1, LORE_MAX_DANGER), .optional = true,
     .fallback = LORE_MAX_DANGER},
};
static const Schema RANGE = {SCHEMA_OF(RangeRecord, "range", RANGE_FIELDS)};

static const SchemaField LINE_FIELDS[] = {
    {FIELD_KEY(LineRecord, key)},
    {FIELD_INT(LineRecord, rate, 1, DRESSING_RATE_UNIT)},
};
static const Schema LINE = {SCHEMA_OF(LineRecord, "line", LINE_FIELDS)};

static const SchemaField SCATTER_FIELDS[] = {
    {FIELD_LIST(ScatterRecord, habitats, &KEY)},
    {FIELD_LIST(ScatterRecord, props, &LINE)},
    {FIELD_INT(ScatterRecord, drift, 0, 100), .optional = true},
    {FIELD_GROUP(ScatterRecord, range, &RANGE)},
};
const Schema SCATTER_RECORD = {SCHEMA_OF(ScatterRecord, "scatter", SCATTER_FIELDS)};

static const SchemaField PIECE_FIELDS[] = {
    {FIELD_KEY(PieceRecord, key)},
    {FIELD_INT(PieceRecord, x, 0, SCENE_MAX_SIDE - 1)},
    {FIELD_INT(PieceRecord, y, 0, SCENE_MAX_SIDE - 1)},
    {FIELD_INT(PieceRecord, lift, 0, UINT8_MAX), .optional = true},
    {FIELD_INT(PieceRecord, choice, 0, RECORD_MAX_KEYS - 1)},
    {FIELD_INT(PieceRecord, choices, 1, RECORD_MAX_KEYS)},
};
static const Schema PIECE = {SCHEMA_OF(PieceRecord, "piece", PIECE_FIELDS)};

static const SchemaField ROW_FIELDS[] = {
    {FIELD_INT(RowRecord, tiles, 0, (1 << SCENE_MAX_SIDE) - 1)},
};
static const Schema ROW = {SCHEMA_OF(RowRecord, "row", ROW_FIELDS)};

static const SchemaField SCENE_FIELDS[] = {
    {FIELD_KEY(SceneRecord, key)},
    {FIELD_KEY(SceneRecord, at)},
    {FIELD_WEIGHT(SceneRecord)},
    {FIELD_GROUP(SceneRecord, range, &RANGE)},
    {FIELD_CHOICE(SceneRecord, ground, TERRAIN_KEYS), .optional = true},
    {FIELD_LIST(SceneRecord, trodden, &ROW), .optional = true},
    {FIELD_LIST(SceneRecord, pieces, &PIECE)},
};
const Schema SCENE_RECORD = {SCHEMA_OF(SceneRecord, "scene", SCENE_FIELDS)};

static const SchemaField CROP_FIELDS[] = {
    {FIELD_LIST(CropRecord, stages, &KEY)},
    {FIELD_WEIGHT(CropRecord)},
    {FIELD_GROUP(CropRecord, range, &RANGE)},
};
const Schema CROP_RECORD = {SCHEMA_OF(CropRecord, "crop", CROP_FIELDS)};

static const SchemaField HEDGE_FIELDS[] = {
    {FIELD_KEY(HedgeRecord, along)},
    {FIELD_KEY(HedgeRecord, gate), .optional = true},
    {FIELD_WEIGHT(HedgeRecord)},
    {FIELD_GROUP(HedgeRecord, range, &RANGE)},
};
const Schema HEDGE_RECORD = {SCHEMA_OF(HedgeRecord, "hedge", HEDGE_FIELDS)};

static const SchemaField SETTING_FIELDS[] = {
    {FIELD_CHOICE(SettingRecord, at, SETTING_KEYS)},
    {FIELD_INT(SettingRecord, percent, 0, 100)},
};
const Schema SETTING_RECORD = {SCHEMA_OF(SettingRecord, "setting", SETTING_FIELDS)};
