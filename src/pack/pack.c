#include "pack/pack.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/zlib.h"
#include "pack/index.h"
#include "pack/planes.h"

typedef enum ChunkState {
    CHUNK_ABSENT,
    CHUNK_WANTED,
    CHUNK_FETCHING,
    CHUNK_PRESENT,
} ChunkState;

typedef struct Chunk {
    ChunkState state;
    char hash[PACK_HASH_SIZE];
    uint8_t *content;
} Chunk;

typedef struct DecodedFrame {
    enum {
        FRAME_WAITING,
        FRAME_READY,
        FRAME_MALFORMED
    } state;
    SpriteImage image;
} DecodedFrame;

struct Pack {
    PackIndex index;
    char hash[PACK_HASH_SIZE];
    size_t frame_count;
    Chunk *chunks;
    DecodedFrame *frames;
    Buffer *blobs; // each without memory until it is first read
};

Pack *pack_open(const void *index, size_t size, Error *err)
{
    Pack *pack = MEMORY_NEW(Pack);
    if (!pack_index_decode(index, size, &pack->index, err)) {
        free(pack);
        return NULL;
    }
    hash_format(hash_bytes(index, size, 0), pack->hash);
    ARRAY_FOR_EACH (Sprite, sprite, &pack->index.sprites)
        pack->frame_count += sprite_frame_total(sprite);
    pack->frames = MEMORY_NEW_ARRAY(DecodedFrame, pack->frame_count);
    pack->blobs = MEMORY_NEW_ARRAY(Buffer, pack->index.blobs.count);
    pack->chunks = MEMORY_NEW_ARRAY(Chunk, pack->index.chunks.count);
    for (size_t i = 0; i < pack->index.chunks.count; i++)
        hash_format(pack->index.chunks.items[i].hash, pack->chunks[i].hash);
    return pack;
}

void pack_close(Pack *pack)
{
    if (!pack)
        return;
    for (size_t i = 0; i < pack->index.chunks.count; i++)
        free(pack->chunks[i].content);
    for (size_t i = 0; i < pack->frame_count; i++)
        sprite_image_free(&pack->frames[i].image);
    for (size_t i = 0; i < pack->index.blobs.count; i++)
        buffer_free(&pack->blobs[i]);
    free(pack->chunks);
    free(pack->frames);
    free(pack->blobs);
    pack_index_free(&pack->index);
    free(pack);
}

const char *pack_hash(const Pack *pack)
{
    return pack->hash;
}

const Palette *pack_palette(const Pack *pack)
{
    return &pack->index.palette;
}

// Marks the span's missing chunks as wanted. True if none is missing.
static bool want_span(Pack *pack, PackSpan span)
{
    bool present = true;
    int64_t left = span.size > 0 ? (int64_t)span.offset + span.size : 0;
    for (uint32_t i = span.chunk; left > 0; i++) {
        Chunk *chunk = &pack->chunks[i];
        if (chunk->state == CHUNK_ABSENT)
            chunk->state = CHUNK_WANTED;
        present &= chunk->state == CHUNK_PRESENT;
        left -= pack->index.chunks.items[i].content_size;
    }
    return present;
}

// Afterwards `out` holds memory, even for an empty span.
static void copy_span(const Pack *pack, PackSpan span, Buffer *out)
{
    uint8_t *next = buffer_extend(out, span.size);
    for (; span.size > 0; span.chunk++, span.offset = 0) {
        uint32_t available = pack->index.chunks.items[span.chunk].content_size - span.offset;
        uint32_t size = MIN(span.size, available);
        memcpy(next, pack->chunks[span.chunk].content + span.offset, size);
        next += size;
        span.size -= size;
    }
}

size_t pack_sprite_count(const Pack *pack)
{
    return pack->index.sprites.count;
}

size_t pack_frame_count(const Pack *pack)
{
    return pack->frame_count;
}

const Sprite *pack_sprite_at(const Pack *pack, size_t index)
{
    ASSERT(index < pack->index.sprites.count);
    return &pack->index.sprites.items[index];
}

const Sprite *pack_find_sprite(const Pack *pack, const char *key)
{
    Sprite wanted;
    if (pack->index.sprites.count == 0 || !TEXT_COPY(wanted.key, key))
        return NULL;
    return bsearch(&wanted, pack->index.sprites.items, pack->index.sprites.count, sizeof wanted,
                   pack_index_compare_sprites);
}

const SpriteFrame *sprite_frame(const Sprite *sprite, uint32_t variant, uint32_t facing)
{
    return &sprite->frames[variant % sprite->variants * sprite->facings + facing % sprite->facings];
}

const SpriteImage *pack_image(Pack *pack, const SpriteFrame *frame)
{
    DecodedFrame *decoded = &pack->frames[frame->id];
    if (decoded->state == FRAME_WAITING && want_span(pack, frame->span)) {
        Buffer planes = {0};
        copy_span(pack, frame->span, &planes);
        decoded->image = sprite_image_make(frame->left, frame->top, frame->width, frame->height);
        bool sound = planes_decode(planes.bytes, planes.size, pack_palette(pack), &decoded->image);
        decoded->state = sound ? FRAME_READY : FRAME_MALFORMED;
        buffer_free(&planes);
    }
    return pack_ready_image(pack, frame);
}

const SpriteImage *pack_ready_image(const Pack *pack, const SpriteFrame *frame)
{
    const DecodedFrame *decoded = &pack->frames[frame->id];
    return decoded->state == FRAME_READY ? &decoded->image : NULL;
}

size_t pack_blob_count(const Pack *pack)
{
    return pack->index.blobs.count;
}

const PackBlob *pack_blob_at(const Pack *pack, size_t index)
{
    ASSERT(index < pack->index.blobs.count);
    return &pack->index.blobs.items[index];
}

const PackBlob *pack_find_blob(const Pack *pack, PackBlobType type, const char *key)
{
    PackBlob wanted = {.type = type};
    if (pack->index.blobs.count == 0 || !TEXT_COPY(wanted.key, key))
        return NULL;
    return bsearch(&wanted, pack->index.blobs.items, pack->index.blobs.count, sizeof wanted,
                   pack_index_compare_blobs);
}

const uint8_t *pack_blob_bytes(Pack *pack, const PackBlob *blob)
{
    Buffer *copy = &pack->blobs[blob - pack->index.blobs.items];
    if (!copy->bytes && want_span(pack, blob->span))
        copy_span(pack, blob->span, copy);
    return copy->bytes;
}

void pack_want_all(Pack *pack)
{
    for (size_t i = 0; i < pack->index.chunks.count; i++)
        if (pack->chunks[i].state == CHUNK_ABSENT)
            pack->chunks[i].state = CHUNK_WANTED;
}

bool pack_next_wanted(Pack *pack, uint32_t *chunk)
{
    for (uint32_t i = 0; i < pack->index.chunks.count; i++) {
        if (pack->chunks[i].state == CHUNK_WANTED) {
            pack->chunks[i].state = CHUNK_FETCHING;
            *chunk = i;
            return true;
        }
    }
    return false;
}

const char *pack_chunk_hash(const Pack *pack, uint32_t chunk)
{
    ASSERT(chunk < pack->index.chunks.count);
    return pack->chunks[chunk].hash;
}

bool pack_give_chunk(Pack *pack, uint32_t chunk, const void *bytes, size_t size, Error *err)
{
    ASSERT(chunk < pack->index.chunks.count);
    Chunk *held = &pack->chunks[chunk];
    const PackChunk *listed = &pack->index.chunks.items[chunk];
    if (held->state == CHUNK_PRESENT)
        return true;
    held->state = CHUNK_ABSENT;
    if (size > PACK_MAX_CHUNK_SIZE || hash_bytes(bytes, size, 0) != listed->hash)
        return error_set(err, "art chunk %s is damaged: it does not match its hash", held->hash);
    uint8_t *content = MEMORY_NEW_ARRAY(uint8_t, listed->content_size);
    if (!zlib_expand(bytes, size, content, listed->content_size)) {
        free(content);
        return error_set(err, "art chunk %s does not hold what the index says", held->hash);
    }
    held->content = content;
    held->state = CHUNK_PRESENT;
    return true;
}

void pack_fail_chunk(Pack *pack, uint32_t chunk)
{
    ASSERT(chunk < pack->index.chunks.count);
    if (pack->chunks[chunk].state != CHUNK_PRESENT)
        pack->chunks[chunk].state = CHUNK_ABSENT;
}

size_t pack_pending_chunks(const Pack *pack)
{
    size_t pending = 0;
    for (size_t i = 0; i < pack->index.chunks.count; i++)
        pending += pack->chunks[i].state == CHUNK_WANTED || pack->chunks[i].state == CHUNK_FETCHING;
    return pending;
}
