#include "catalog/field_tables.h"

enum {
    LONGEST_MS = 600000
};

static const SchemaField ENGINE_FIELDS[] = {
    {FIELD_INT(EngineDef, crew, 1, 8)}, {FIELD_INT(EngineDef, reload_ms, 250, LONGEST_MS)},
    {FIELD_BOOL(EngineDef, rolls)},     {FIELD_BOOL(EngineDef, light)},
    {FIELD_BOOL(EngineDef, at_will)},
};
const Schema engine_schema = {SCHEMA_OF(EngineDef, "engine", ENGINE_FIELDS)};

static const SchemaField SIEGE_FIELDS[] = {
    {FIELD_INT(SiegeDef, high_ground_percent, 0, 200)},
    {FIELD_INT(SiegeDef, engines_each, 1, 20)},
    {FIELD_INT(SiegeDef, climb_ms, 250, LONGEST_MS)},
    {FIELD_INT(SiegeDef, sap_rounds, 1, 100)},
    {FIELD_INT(SiegeDef, sap_round_ms, 250, LONGEST_MS)},
    {FIELD_INT(SiegeDef, sap_fuse_ms, 250, LONGEST_MS)},
    {FIELD_INT(SiegeDef, hold_seconds, 1, 3600)},
    {FIELD_INT(SiegeDef, hold_reach, 1, 12)},
    {FIELD_INT(SiegeDef, standard_min, 0, REGION_TILES - 4)},
    {FIELD_INT(SiegeDef, standard_max, 1, REGION_TILES - 4)},
    {FIELD_INT(SiegeDef, wave_seconds, 1, 600)},
};
const Schema siege_schema = {SCHEMA_OF(SiegeDef, "siege", SIEGE_FIELDS)};
