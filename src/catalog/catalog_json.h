// The catalog as the JSON document that a shard serves to its clients.
#ifndef CATALOG_CATALOG_JSON_H
#define CATALOG_CATALOG_JSON_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "catalog/catalog.h"

enum {
    CATALOG_FORMAT = 1,
    CATALOG_MAX_JSON_BYTES = 8 << 20
};

// Appends the document. Equal catalogs give equal bytes.
void catalog_encode(const Catalog *catalog, Buffer *out);

// Checks the document as strictly as content is checked, since the shard may be hostile. Fields
// that a newer shard added are skipped. On failure returns NULL and fills err.
Catalog *catalog_decode(const char *json, size_t size, Error *err);

// The hash of the encoded document.
uint64_t catalog_hash(const Catalog *catalog);

#endif
