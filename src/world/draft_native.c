#include "world/draft.h"

#include "base/memory.h"
#include "base/text.h"
#include "world/region_blob.h"

BakedWorld *draft_to_world(const Draft *draft, Place start, Error *err)
{
    TileBox box = draft->box;
    if (box.x != 0 || box.y != 0 || box.width != box.depth || box.width < WORLD_MIN_SIZE ||
        box.width > WORLD_MAX_SIZE || !tile_box_contains(box, start.x, start.y)) {
        error_write(err, "a world is a square of %d to %d tiles from (0, 0) that holds its start",
                    WORLD_MIN_SIZE, WORLD_MAX_SIZE);
        return NULL;
    }
    WorldManifest manifest = {
        .size = box.width, .start = start, .roads = draft->roads, .townships = draft->townships};
    TEXT_COPY(manifest.name, draft->name ? draft->name : "Draft");
    int32_t side = world_regions_per_side(&manifest);
    Buffer *blobs = MEMORY_NEW_ARRAY(Buffer, (size_t)side * (size_t)side);
    bool ok = true;
    for (int32_t i = 0; ok && i < side * side; i++) {
        Region *region = draft_cut(draft, region_id_at(i % side, i / side));
        manifest.counts.statics += (int32_t)region->statics.count;
        ok = region_encode(region, NULL, &blobs[i], err);
        region_destroy(region);
    }
    BakedWorld *world = ok ? baked_world_assemble(&manifest, blobs) : NULL;
    for (int32_t i = 0; i < side * side; i++)
        buffer_free(&blobs[i]);
    free(blobs);
    return world;
}
