#include "catalog/field_tables.h"

static const SchemaField LAW_FIELDS[] = {
    {FIELD_INT(LawDef, criminal_seconds, 1, 86400)},
    {FIELD_INT(LawDef, murders, 1, 1000)},
    {FIELD_INT(LawDef, murder_minutes, 1, 100000)},
    {FIELD_INT(LawDef, grace_seconds, 0, 86400)},
    // An arena knows of nobody more than 24 tiles into its neighbours.
    {FIELD_INT(LawDef, call_range, 0, 20)},
    {FIELD_INT(LawDef, witness_range, 0, 20)},
    {FIELD_KEY(LawDef, guard), .optional = true, .refers_to = SECTION_SPECIES},
};
const Schema law_schema = {SCHEMA_OF(LawDef, "law", LAW_FIELDS)};
