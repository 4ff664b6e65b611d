// A region as it is stored and sent. docs/world.md gives the layout.
#ifndef WORLD_REGION_BLOB_H
#define WORLD_REGION_BLOB_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "world/region.h"

enum {
    REGION_BLOB_MAX_SIZE = 1 << 20
};

// Safe on any bytes. Fails unless they are the region `id`, whole and in this version's format.
Region *region_decode(RegionId id, const void *bytes, size_t size, Error *err);

// Appends the region, without its patches. Fails if it is past a limit. Not in the browser.
bool region_encode(const Region *region, Buffer *out, Error *err);

#endif
