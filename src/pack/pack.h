// Reads an art pack: an index and the hashed zlib chunks that it lists. The reader does no I/O.
// Asking for an image or a blob marks its chunks as wanted; the owner fetches those and hands them
// over. Any bytes are safe to hand it. A pack belongs to one thread.
#ifndef PACK_PACK_H
#define PACK_PACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/place.h"
#include "pack/palette.h"
#include "pack/sprite.h"

enum {
    PACK_FORMAT = 1,
    PACK_HASH_SIZE = HASH_TEXT_SIZE,
    PACK_MAX_INDEX_SIZE = 4 << 20,
    PACK_MAX_CHUNK_SIZE = 256 << 10,
    PACK_MAX_VARIANTS = 32,
    PACK_MAX_FACINGS = 8,
    PACK_MAX_ANCHORS = 16, // in one frame
    PACK_MAX_LIGHTS = 16,
};

typedef struct Pack Pack;

// Where an image or a blob lies: `size` bytes from `offset` in a chunk, running on into the next.
typedef struct PackSpan {
    uint32_t chunk, offset, size;
} PackSpan;

// A named point of a frame, such as "smoke" or "fire".
typedef struct SpriteAnchor {
    char name[KEY_SIZE];
    vec3s position; // metres from the origin, in world axes
} SpriteAnchor;

// The light that one patch of glowing texels gives.
typedef struct SpriteLight {
    vec3s position; // metres from the origin, in world axes
    float radius;   // metres
    float power;
    SpriteGlow glow;
    uint8_t ramp; // its colour
} SpriteLight;

// What the index knows of one image, before any chunk has arrived.
typedef struct SpriteFrame {
    uint32_t id; // from 0 to pack_frame_count() - 1, for tables beside the pack
    int left, top, width, height;
    const struct SpriteFrame *bare; // the same tree without its leaves, or NULL
    SpriteAnchor *anchors;
    SpriteLight *lights;
    uint32_t anchor_count, light_count;
    PackSpan span;
} SpriteFrame;

typedef struct Sprite {
    char key[KEY_SIZE];
    char group[KEY_SIZE]; // its script's folder under content/art
    uint32_t variants;
    uint32_t facings; // 1, 2, 4 or 8; each turns the model clockwise, by 90 degrees (45 with 8)
    bool has_bare;
    SpriteFrame *frames; // use sprite_frame
} Sprite;

typedef enum PackBlobType {
    PACK_BLOB_FIGURE,
    PACK_BLOB_FONT,    // TrueType or OpenType: "serif", "mono", "fallback"
    PACK_BLOB_LICENCE, // text, under its font's key
    PACK_BLOB_DATA,
    PACK_BLOB_SOUND, // see pack/sound.h
    PACK_BLOB_TYPE_COUNT,
} PackBlobType;

typedef struct PackBlob {
    char key[KEY_SIZE];
    char group[KEY_SIZE];
    PackBlobType type;
    PackSpan span; // span.size is the blob's length
} PackBlob;

// Keeps no pointer into `index`. Everything that a pack returns lives until it is closed.
Pack *pack_open(const void *index, size_t size, Error *err);
void pack_close(Pack *pack); // accepts NULL

// The hash of the index, which covers every chunk.
const char *pack_hash(const Pack *pack);
const Palette *pack_palette(const Pack *pack);

// Sprites are in order of key.
size_t pack_sprite_count(const Pack *pack);
size_t pack_frame_count(const Pack *pack);
const Sprite *pack_sprite_at(const Pack *pack, size_t index);
const Sprite *pack_find_sprite(const Pack *pack, const char *key); // NULL if there is none

// Variant and facing wrap round, so any number will do.
const SpriteFrame *sprite_frame(const Sprite *sprite, uint32_t variant, uint32_t facing);

// NULL until the frame's chunks have arrived, and for good if the image in them is malformed.
const SpriteImage *pack_image(Pack *pack, const SpriteFrame *frame);

// NULL unless pack_image has given the image before. Several threads may call it at once.
const SpriteImage *pack_ready_image(const Pack *pack, const SpriteFrame *frame);

// Blobs are in order of type, then key.
size_t pack_blob_count(const Pack *pack);
const PackBlob *pack_blob_at(const Pack *pack, size_t index);
const PackBlob *pack_find_blob(const Pack *pack, PackBlobType type, const char *key);

// NULL until the blob's chunks have arrived.
const uint8_t *pack_blob_bytes(Pack *pack, const PackBlob *blob);

// Marks every chunk as wanted.
void pack_want_all(Pack *pack);

// Takes the next wanted chunk, which then counts as being fetched. False if there is none.
bool pack_next_wanted(Pack *pack, uint32_t *chunk);
const char *pack_chunk_hash(const Pack *pack, uint32_t chunk);

// Hands over a chunk as stored. Bytes that fail their hash are refused, and count as a failed
// fetch.
bool pack_give_chunk(Pack *pack, uint32_t chunk, const void *bytes, size_t size, Error *err);

// Reports a failed fetch. The chunk is wanted again when something in it is next asked for.
void pack_fail_chunk(Pack *pack, uint32_t chunk);

// How many chunks are wanted or being fetched.
size_t pack_pending_chunks(const Pack *pack);

#endif
