// Gathers definitions in any order, then checks them against one another and makes a Catalog.
#ifndef CATALOG_BUILDER_H
#define CATALOG_BUILDER_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "catalog/catalog.h"
#include "catalog/schema.h"

enum {
    CATALOG_MAX_DEFINITIONS = 16384 // in each list
};

// A zeroed builder is empty.
typedef struct CatalogBuilder {
    Ruleset ruleset;
    Buffer sections[SECTION_COUNT];
} CatalogBuilder;

// The definition that an error is about. The ruleset has SECTION_NONE and no key.
typedef struct Culprit {
    Section section;
    char key[KEY_SIZE];
} Culprit;

void catalog_builder_free(CatalogBuilder *builder);

// Copies a record that its section's schema has accepted. Fails if the list is full.
bool catalog_builder_add(CatalogBuilder *builder, Section section, const void *record, Error *err);

// Refuses a key that is defined twice or not at all, and a kit or loot that cannot be made.
Catalog *catalog_builder_finish(const CatalogBuilder *builder, Culprit *culprit, Error *err);

// Whether every key that a record refers to is defined.
bool catalog_check_references(const Catalog *catalog, const Schema *schema, const void *record,
                              Error *err);

#endif
