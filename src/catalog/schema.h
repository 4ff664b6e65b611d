// Describes a struct of plain data field by field, so that one table drives reading it from Lua
// (content/record.h), writing it as JSON and reading it back.
#ifndef CATALOG_SCHEMA_H
#define CATALOG_SCHEMA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/memory.h"

typedef enum SchemaType {
    SCHEMA_INT,    // int32_t
    SCHEMA_BOOL,   // bool
    SCHEMA_KEY,    // char[KEY_SIZE], in lower-case snake
    SCHEMA_NAME,   // char[max], text for players
    SCHEMA_CHOICE, // an enum, written as one of `choices`
    SCHEMA_GROUP,  // a struct
    SCHEMA_LIST,   // an array of structs, and an int32_t that counts those in use
} SchemaType;

// The lists of a catalog.
typedef enum Section {
    SECTION_NONE,
    SECTION_SKILLS,
    SECTION_ITEMS,
    SECTION_SPECIES,
    SECTION_DANGERS,
    SECTION_BUILDS,
    SECTION_PROPS,
    SECTION_HARVESTS,
    SECTION_CHARTS,
    SECTION_FUELS,
    SECTION_EARTHWORKS,
    SECTION_PIECES,
    SECTION_PEOPLES,
    SECTION_KEEPERS,
    SECTION_STAPLES,
    SECTION_PHRASES,
    SECTION_MATERIALS,
    SECTION_DYES,
    SECTION_QUALITIES,
    SECTION_AFFIXES,
    SECTION_POWERS,
    SECTION_STATUSES,
    SECTION_NATURES,
    SECTION_SCHOOLS,
    SECTION_CRAFTS,
    SECTION_RECIPES,
    SECTION_RITES,
    SECTION_FINDS,
    SECTION_QUESTS,
    SECTION_ORDERS,
    SECTION_CALLINGS,
    SECTION_COUNT
} Section;

typedef struct Schema Schema;

typedef struct SchemaField {
    const char *name;
    size_t offset;
    size_t count_offset;  // of a list
    const Schema *schema; // of a group, or of a list's elements
    const char *const *choices;
    SchemaType type;
    Section refers_to;          // where a key must be defined
    int32_t min, max, fallback; // for a list or a choice, `max` is how many there may be
    bool optional;              // if it is left out, a number is `fallback` and all else is zeros
} SchemaField;

struct Schema {
    const char *name;
    size_t size;
    const SchemaField *fields;
    size_t field_count;
    bool (*check)(const void *record, Error *err); // optional: what must hold between fields
};

// Each of these begins a row of a field table:
//
//     {FIELD_INT(ItemDef, armour, 0, 1000), .optional = true},
//
// A field has the name of its member, and a list `loot` is counted by `loot_count`.
#define FIELD_OF(Type, member, kind) \
    .name = #member, .type = (kind), .offset = offsetof(Type, member)
#define FIELD_INT(Type, member, low, high) \
    FIELD_OF(Type, member, SCHEMA_INT), .min = (low), .max = (high)
#define FIELD_BOOL(Type, member) FIELD_OF(Type, member, SCHEMA_BOOL), .optional = true
#define FIELD_KEY(Type, member) FIELD_OF(Type, member, SCHEMA_KEY)
#define FIELD_NAME(Type, member) \
    FIELD_OF(Type, member, SCHEMA_NAME), .max = (int32_t)sizeof(((Type *)0)->member)
#define FIELD_CHOICE(Type, member, names) \
    FIELD_OF(Type, member, SCHEMA_CHOICE), .choices = (names), .max = (int32_t)COUNT_OF(names)
#define FIELD_GROUP(Type, member, of) FIELD_OF(Type, member, SCHEMA_GROUP), .schema = (of)
#define FIELD_LIST(Type, member, of)                                                    \
    FIELD_OF(Type, member, SCHEMA_LIST), .schema = (of),                                \
                                         .max = (int32_t)COUNT_OF(((Type *)0)->member), \
                                         .count_offset = offsetof(Type, member##_count)

// Begins a Schema's initialiser.
#define SCHEMA_OF(Type, word, table) \
    .name = (word), .size = sizeof(Type), .fields = (table), .field_count = COUNT_OF(table)

// Where a field lies in a record; for a list, where its element `index` lies.
void *schema_member(const SchemaField *field, void *record, int32_t index);
const void *schema_const_member(const SchemaField *field, const void *record, int32_t index);

// A number, a choice, or the length of a list.
int32_t schema_get_int(const SchemaField *field, const void *record);
void schema_set_int(const SchemaField *field, void *record, int32_t value);

// Stores a key or a name, unless it is malformed or too long.
bool schema_set_text(const SchemaField *field, void *record, const char *text, size_t size,
                     Error *err);

// Whether an optional field holds what leaving it out would give.
bool schema_is_default(const SchemaField *field, const void *record);

#endif
