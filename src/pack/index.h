// The index of a pack, for the reader and the baker. docs/art.md gives its layout.
#ifndef PACK_INDEX_H
#define PACK_INDEX_H

#include "base/array.h"
#include "base/buffer.h"
#include "pack/pack.h"

enum {
    // Before compression, which adds a little to bytes that it cannot shrink.
    PACK_MAX_CHUNK_CONTENT = PACK_MAX_CHUNK_SIZE - 1024,
    // These bound the memory that a hostile index can make its reader spend.
    PACK_MAX_CHUNKS = 2048,
    PACK_MAX_TEXELS = 64 << 20,
    PACK_MAX_BLOB_BYTES = 64 << 20,
};

typedef struct PackChunk {
    uint64_t hash;         // of the compressed bytes
    uint32_t content_size; // before compression
} PackChunk;

// Owns its sprites' frames, and their anchors and lights. A zeroed index is empty.
typedef struct PackIndex {
    Palette palette;
    ARRAY(PackChunk) chunks;
    ARRAY(Sprite) sprites;
    ARRAY(PackBlob) blobs;
} PackIndex;

void pack_index_free(PackIndex *index);

// The order in which an index must hold its sprites and blobs.
int pack_index_compare_sprites(const void *a, const void *b);
int pack_index_compare_blobs(const void *a, const void *b);

// Moves everything but the palette from `from` to the end of `into`.
void pack_index_move(PackIndex *into, PackIndex *from);

// Sorts the index and appends its bytes.
void pack_index_encode(PackIndex *index, Buffer *out);

// Fills a zeroed index, which is zeroed again on failure.
bool pack_index_decode(const void *bytes, size_t size, PackIndex *index, Error *err);

// Lower-case letters, digits and underscores, shorter than KEY_SIZE.
bool pack_key_is_valid(const char *key);

// Frames lie in order of variant, then facing; the bare twins follow in the same order.
size_t sprite_frame_total(const Sprite *sprite);
void sprite_free_frames(Sprite *sprite);

#endif
