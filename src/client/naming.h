// What things are called on screen, and in which colour.
#ifndef CLIENT_NAMING_H
#define CLIENT_NAMING_H

#include "catalog/catalog.h"
#include "proto/entity.h"
#include "ui/canvas.h"

typedef struct Name {
    char text[128];
} Name;

// A key that the catalog lacks is shown as it is.
Name naming_item(const Catalog *catalog, const char *key, int64_t amount);  // "apples"
Name naming_stack(const Catalog *catalog, const char *key, int64_t amount); // "3 apples"
Name naming_entity(const Catalog *catalog, const ProtoEntity *entity);
Name naming_capitalised(Name name);

Colour naming_colour(const ProtoEntity *entity);

#endif
