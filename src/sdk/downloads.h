// Fetches what a shard serves over HTTP, through the disk cache: its description, its catalog, and
// the regions and art chunks that are wanted. A broken link only delays them; a shard that keeps
// serving something unusable is a failure.
#ifndef SDK_DOWNLOADS_H
#define SDK_DOWNLOADS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"
#include "catalog/catalog.h"
#include "pack/pack.h"
#include "proto/shard_info.h"
#include "sdk/transport.h"
#include "world/manifest.h"
#include "world/map.h"

typedef struct Downloads Downloads;

typedef struct DownloadsDesc {
    Transport transport;
    Clock clock;
    const char *cache_folder; // NULL for none
    bool wants_art;
} DownloadsDesc;

// Each is NULL until it has arrived, then stays until the downloads are destroyed.
typedef struct ShardData {
    ProtoShardInfo *info;
    Catalog *catalog;
    WorldManifest *world;
    Pack *art;
    WorldMap *map; // never NULL; regions come and go
} ShardData;

Downloads *downloads_create(const DownloadsDesc *desc);
void downloads_destroy(Downloads *downloads); // accepts NULL

// Fetches the regions that touch any of the boxes, and forgets those far from them all.
void downloads_want_tiles(Downloads *downloads, const TileBox *boxes, size_t count);

// After a lost link: fails if the shard came back with another world, catalog or art.
void downloads_check_shard(Downloads *downloads);

void downloads_update(Downloads *downloads);

const ShardData *downloads_data(const Downloads *downloads);
size_t downloads_pending(const Downloads *downloads);
size_t downloads_finished(const Downloads *downloads);
const char *downloads_failure(const Downloads *downloads); // NULL while all is well

#endif
