// A region as it is stored and sent. docs/world.md gives the layout.
#ifndef WORLD_REGION_BLOB_H
#define WORLD_REGION_BLOB_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "world/kind_table.h"
#include "world/region.h"

enum {
    REGION_BLOB_MAX_SIZE = 1 << 20,
    REGION_BLOB_HEADER_SIZE = 4 + 2 + 8 + 4, // magic, format, checksum, region
};

#define REGION_BLOB_MAGIC "FREG"

// `shared` is the world's table of kinds, or NULL if it has none.

// Safe on any bytes. Fails unless they are the region `id`, whole and in this version's format.
Region *region_decode(RegionId id, const KindTable *shared, const void *bytes, size_t size,
                      Error *err);

// Appends the region, without its patches. Fails if it is past a limit. Not in the browser.
bool region_encode(const Region *region, const KindTable *shared, Buffer *out, Error *err);

// Appends the header and the body: the last stage of region_encode.
void region_blob_seal(RegionId id, const Buffer *body, Buffer *out);

#endif
