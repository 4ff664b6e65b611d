// Reads Lua tables into structs that a Schema describes.
#ifndef CONTENT_RECORD_H
#define CONTENT_RECORD_H

#include <stdbool.h>

#include "base/error.h"
#include "catalog/schema.h"
#include "content/script.h"

// Fills a zeroed record from the table at `index`. Refuses a field that is unknown, missing, of
// the wrong type or out of range, and names it in err.
bool record_read(lua_State *lua, int index, const Schema *schema, void *record, Error *err);

// A function with the schema's name, by which scripts declare records: `item { key = "bag" }`.
typedef struct Declaration {
    const Schema *schema;
    // Returning false stops the script, with the line of the call before the cause.
    bool (*accept)(const struct Declaration *declaration, const void *record, Error *err);
    void *context; // these two are for `accept`
    int tag;
} Declaration;

void record_declare(Script *script, const Declaration *declaration); // copies the declaration

#endif
