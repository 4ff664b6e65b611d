// The field tables of the catalog's definitions.
#ifndef CATALOG_FIELDS_H
#define CATALOG_FIELDS_H

#include <stddef.h>

#include "catalog/catalog.h"
#include "catalog/schema.h"

// One of a catalog's lists, for code that treats them all alike. A record begins with its key.
typedef struct SectionView {
    const char *name; // "items"
    const Schema *schema;
    const void *records;
    size_t count;
} SectionView;

SectionView catalog_section(const Catalog *catalog, Section section);
const void *section_record(SectionView view, size_t index);
const void *section_find(SectionView view, const char *key); // NULL if there is none

const Schema *section_schema(Section section);
const Schema *ruleset_schema(void);

#endif
