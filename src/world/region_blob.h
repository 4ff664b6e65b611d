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
    REGION_BLOB_MAX_SIZE = 1 << 20, // both as stored and expanded
    REGION_BLOB_GUARDED = 0x80,     // added to a tile's terrain
    REGION_BLOB_LAWLESS = 0x40,     // and this to every tile's

    // A guessed static is one byte: its kind, and its tiles after the one before. Either may
    // overflow into a number that follows.
    REGION_BLOB_SHORT_KINDS = 32,
    REGION_BLOB_SHORT_GAPS = 8,
};

#define REGION_BLOB_MAGIC "FREG"

// `shared` is the world's table of kinds, or NULL if it has none.

// Safe on any bytes. Fails unless they are the region `id`, whole and in this version's format.
Region *region_decode(RegionId id, const KindTable *shared, const void *bytes, size_t size,
                      Error *err);

// Appends the region, without its patches. Fails if it is past a limit. Not in the browser.
bool region_encode(const Region *region, const KindTable *shared, Buffer *out, Error *err);

// Appends the header and the compressed body: the last stage of region_encode.
void region_blob_seal(RegionId id, const Buffer *body, Buffer *out);

#endif
