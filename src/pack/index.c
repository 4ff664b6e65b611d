#include "pack/index.h"

#include <string.h>

#include "base/memory.h"

static const char MAGIC[8] = "FELUCART";

enum {
    CHECKSUM_SIZE = 8,
    MAX_FRAME_OFFSET = 4096, // texels from the origin
    MAX_REACH = 256,         // of an anchor or a light, in metres; also the greatest power
};

bool pack_key_is_valid(const char *key)
{
    size_t length = strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 && length < KEY_SIZE && key[length] == '\0';
}

size_t sprite_frame_total(const Sprite *sprite)
{
    return (size_t)sprite->variants * sprite->facings * (sprite->has_bare ? 2 : 1);
}

void sprite_free_frames(Sprite *sprite)
{
    for (size_t i = 0; sprite->frames && i < sprite_frame_total(sprite); i++) {
        free(sprite->frames[i].anchors);
        free(sprite->frames[i].lights);
    }
    free(sprite->frames);
    sprite->frames = NULL;
}

void pack_index_free(PackIndex *index)
{
    ARRAY_FOR_EACH (Sprite, sprite, &index->sprites)
        sprite_free_frames(sprite);
    ARRAY_FREE(&index->chunks);
    ARRAY_FREE(&index->sprites);
    ARRAY_FREE(&index->blobs);
    *index = (PackIndex){0};
}

int pack_index_compare_sprites(const void *a, const void *b)
{
    return strcmp(((const Sprite *)a)->key, ((const Sprite *)b)->key);
}

int pack_index_compare_blobs(const void *a, const void *b)
{
    const PackBlob *first = a, *second = b;
    if (first->type != second->type)
        return first->type < second->type ? -1 : 1;
    return strcmp(first->key, second->key);
}

void pack_index_move(PackIndex *into, PackIndex *from)
{
    uint32_t first_chunk = (uint32_t)into->chunks.count;
    ARRAY_FOR_EACH (PackChunk, chunk, &from->chunks)
        ARRAY_PUSH(&into->chunks, *chunk);
    ARRAY_FOR_EACH (Sprite, sprite, &from->sprites) {
        for (size_t i = 0; i < sprite_frame_total(sprite); i++)
            sprite->frames[i].span.chunk += first_chunk;
        ARRAY_PUSH(&into->sprites, *sprite);
    }
    ARRAY_FOR_EACH (PackBlob, blob, &from->blobs) {
        blob->span.chunk += first_chunk;
        ARRAY_PUSH(&into->blobs, *blob);
    }
    from->sprites.count = 0;
    pack_index_free(from);
}

static void put_span(Buffer *out, PackSpan span)
{
    buffer_put_varuint(out, span.chunk);
    buffer_put_varuint(out, span.offset);
    buffer_put_varuint(out, span.size);
}

static void put_position(Buffer *out, vec3s position)
{
    for (int axis = 0; axis < 3; axis++)
        buffer_put_f32(out, position.raw[axis]);
}

static void put_frame(Buffer *out, const SpriteFrame *frame)
{
    buffer_put_varint(out, frame->left);
    buffer_put_varint(out, frame->top);
    buffer_put_varuint(out, (uint64_t)frame->width);
    buffer_put_varuint(out, (uint64_t)frame->height);
    put_span(out, frame->span);
    buffer_put_varuint(out, frame->anchor_count);
    for (uint32_t i = 0; i < frame->anchor_count; i++) {
        buffer_put_string(out, frame->anchors[i].name);
        put_position(out, frame->anchors[i].position);
    }
    buffer_put_varuint(out, frame->light_count);
    for (uint32_t i = 0; i < frame->light_count; i++) {
        const SpriteLight *light = &frame->lights[i];
        put_position(out, light->position);
        buffer_put_f32(out, light->radius);
        buffer_put_f32(out, light->power);
        buffer_put_varuint(out, light->glow);
        buffer_put_varuint(out, light->ramp);
    }
}

static void put_sprite(Buffer *out, const Sprite *sprite)
{
    buffer_put_string(out, sprite->key);
    buffer_put_string(out, sprite->group);
    buffer_put_varuint(out, sprite->variants);
    buffer_put_varuint(out, sprite->facings);
    buffer_put_varuint(out, sprite->has_bare);
    for (size_t i = 0; i < sprite_frame_total(sprite); i++)
        put_frame(out, &sprite->frames[i]);
}

void pack_index_encode(PackIndex *index, Buffer *out)
{
    ARRAY_SORT(&index->sprites, pack_index_compare_sprites);
    ARRAY_SORT(&index->blobs, pack_index_compare_blobs);

    size_t start = out->size;
    buffer_append(out, MAGIC, sizeof MAGIC);
    buffer_put_u32(out, PACK_FORMAT);
    buffer_put_varuint(out, (uint64_t)index->palette.count);
    for (int i = PALETTE_NO_RAMP + 1; i < index->palette.count; i++) {
        const Ramp *ramp = &index->palette.ramps[i];
        buffer_put_string(out, ramp->name);
        buffer_append(out, ramp->colours, sizeof ramp->colours);
    }
    buffer_put_varuint(out, index->chunks.count);
    ARRAY_FOR_EACH (PackChunk, chunk, &index->chunks) {
        buffer_put_u64(out, chunk->hash);
        buffer_put_varuint(out, chunk->content_size);
    }
    buffer_put_varuint(out, index->sprites.count);
    ARRAY_FOR_EACH (Sprite, sprite, &index->sprites)
        put_sprite(out, sprite);
    buffer_put_varuint(out, index->blobs.count);
    ARRAY_FOR_EACH (PackBlob, blob, &index->blobs) {
        buffer_put_varuint(out, blob->type);
        buffer_put_string(out, blob->key);
        buffer_put_string(out, blob->group);
        put_span(out, blob->span);
    }
    buffer_put_u64(out, hash_bytes(out->bytes + start, out->size - start, 0));
}

// Every take_ function marks the reader as failed on a value out of range, and yields a safe one.
typedef struct Decoder {
    Reader reader;
    PackIndex *index;
    uint64_t chunk_starts[PACK_MAX_CHUNKS + 1]; // in the chunks' contents laid end to end
    uint32_t frames;
    uint64_t texels, blob_bytes;
} Decoder;

static void require(Decoder *decoder, bool condition)
{
    if (!condition)
        decoder->reader.failed = true;
}

static uint32_t take_count(Decoder *decoder, uint32_t min, uint32_t max)
{
    uint64_t value = reader_varuint(&decoder->reader);
    require(decoder, value >= min && value <= max);
    return decoder->reader.failed ? min : (uint32_t)value;
}

static int take_offset(Decoder *decoder)
{
    int64_t value = reader_varint(&decoder->reader);
    require(decoder, value >= -MAX_FRAME_OFFSET && value <= MAX_FRAME_OFFSET);
    return decoder->reader.failed ? 0 : (int)value;
}

static float take_number(Decoder *decoder, float min)
{
    float value = reader_f32(&decoder->reader);
    require(decoder, value >= min && value <= MAX_REACH);
    return value;
}

static vec3s take_position(Decoder *decoder)
{
    vec3s position;
    for (int axis = 0; axis < 3; axis++)
        position.raw[axis] = take_number(decoder, -MAX_REACH);
    return position;
}

static void take_key(Decoder *decoder, char key[KEY_SIZE])
{
    reader_string(&decoder->reader, key, KEY_SIZE);
    require(decoder, pack_key_is_valid(key));
}

static PackSpan take_span(Decoder *decoder)
{
    uint32_t chunks = (uint32_t)decoder->index->chunks.count;
    const uint64_t *starts = decoder->chunk_starts;
    PackSpan span;
    span.chunk = take_count(decoder, 0, chunks);
    span.offset = take_count(decoder, 0, PACK_MAX_CHUNK_CONTENT);
    span.size = take_count(decoder, 0, PACK_MAX_BLOB_BYTES);
    uint64_t start = starts[span.chunk] + span.offset;
    require(decoder, start + span.size <= starts[chunks]);
    require(decoder, span.size == 0 || (span.chunk < chunks && start < starts[span.chunk + 1]));
    return span;
}

static void take_palette(Decoder *decoder)
{
    Palette *palette = &decoder->index->palette;
    palette->count = (int)take_count(decoder, 1, PALETTE_MAX_RAMPS);
    for (int i = PALETTE_NO_RAMP + 1; i < palette->count; i++) {
        Ramp *ramp = &palette->ramps[i];
        take_key(decoder, ramp->name);
        const uint8_t *colours = reader_bytes(&decoder->reader, sizeof ramp->colours);
        if (colours)
            memcpy(ramp->colours, colours, sizeof ramp->colours);
    }
}

static void take_chunks(Decoder *decoder)
{
    uint32_t count = take_count(decoder, 0, PACK_MAX_CHUNKS);
    for (uint32_t i = 0; i < count; i++) {
        PackChunk chunk = {.hash = reader_u64(&decoder->reader)};
        chunk.content_size = take_count(decoder, 1, PACK_MAX_CHUNK_CONTENT);
        decoder->chunk_starts[i + 1] = decoder->chunk_starts[i] + chunk.content_size;
        ARRAY_PUSH(&decoder->index->chunks, chunk);
    }
}

static void take_frame(Decoder *decoder, SpriteFrame *frame)
{
    frame->id = decoder->frames++;
    frame->left = take_offset(decoder);
    frame->top = take_offset(decoder);
    frame->width = (int)take_count(decoder, 0, SPRITE_MAX_SIDE);
    frame->height = (int)take_count(decoder, 0, SPRITE_MAX_SIDE);
    frame->span = take_span(decoder);
    uint64_t area = (uint64_t)frame->width * (uint64_t)frame->height;
    require(decoder, frame->span.size >= area && frame->span.size <= area * sizeof(SpriteTexel));
    decoder->texels += area;

    frame->anchor_count = take_count(decoder, 0, PACK_MAX_ANCHORS);
    if (frame->anchor_count > 0)
        frame->anchors = MEMORY_NEW_ARRAY(SpriteAnchor, frame->anchor_count);
    for (uint32_t i = 0; i < frame->anchor_count; i++) {
        take_key(decoder, frame->anchors[i].name);
        frame->anchors[i].position = take_position(decoder);
    }
    frame->light_count = take_count(decoder, 0, PACK_MAX_LIGHTS);
    if (frame->light_count > 0)
        frame->lights = MEMORY_NEW_ARRAY(SpriteLight, frame->light_count);
    for (uint32_t i = 0; i < frame->light_count; i++) {
        SpriteLight *light = &frame->lights[i];
        light->position = take_position(decoder);
        light->radius = take_number(decoder, 0);
        light->power = take_number(decoder, 0);
        light->glow = take_count(decoder, SPRITE_GLOW_NONE + 1, SPRITE_GLOW_COUNT - 1);
        light->ramp = (uint8_t)take_count(decoder, 1, (uint32_t)decoder->index->palette.count - 1);
    }
}

static void take_sprite(Decoder *decoder)
{
    PackIndex *index = decoder->index;
    Sprite sprite = {0};
    take_key(decoder, sprite.key);
    take_key(decoder, sprite.group);
    sprite.variants = take_count(decoder, 1, PACK_MAX_VARIANTS);
    sprite.facings = take_count(decoder, 1, PACK_MAX_FACINGS);
    sprite.has_bare = take_count(decoder, 0, 1);
    require(decoder, PACK_MAX_FACINGS % sprite.facings == 0);
    if (index->sprites.count > 0)
        require(decoder, pack_index_compare_sprites(ARRAY_LAST(&index->sprites), &sprite) < 0);

    size_t total = sprite_frame_total(&sprite);
    sprite.frames = MEMORY_NEW_ARRAY(SpriteFrame, total);
    for (size_t i = 0; i < total; i++) {
        take_frame(decoder, &sprite.frames[i]);
        if (sprite.has_bare && i < total / 2)
            sprite.frames[i].bare = &sprite.frames[i + total / 2];
    }
    ARRAY_PUSH(&index->sprites, sprite);
}

static void take_blob(Decoder *decoder)
{
    PackIndex *index = decoder->index;
    PackBlob blob = {.type = take_count(decoder, 0, PACK_BLOB_TYPE_COUNT - 1)};
    take_key(decoder, blob.key);
    take_key(decoder, blob.group);
    blob.span = take_span(decoder);
    if (index->blobs.count > 0)
        require(decoder, pack_index_compare_blobs(ARRAY_LAST(&index->blobs), &blob) < 0);
    decoder->blob_bytes += blob.span.size;
    ARRAY_PUSH(&index->blobs, blob);
}

// Leaves the reader over what lies between the version and the checksum.
static bool open_envelope(const uint8_t *bytes, size_t size, Reader *reader, Error *err)
{
    if (size > PACK_MAX_INDEX_SIZE)
        return error_set(err, "the art index is larger than %d bytes", PACK_MAX_INDEX_SIZE);
    *reader = reader_over(bytes, size);
    const uint8_t *magic = reader_bytes(reader, sizeof MAGIC);
    uint32_t format = reader_u32(reader);
    if (reader->failed || reader->left < CHECKSUM_SIZE || memcmp(magic, MAGIC, sizeof MAGIC) != 0)
        return error_set(err, "this is not the index of an art pack");
    if (format != PACK_FORMAT)
        return error_set(err, "the art pack has format %u, but this program reads format %d",
                         format, PACK_FORMAT);
    Reader checksum = reader_over(bytes + size - CHECKSUM_SIZE, CHECKSUM_SIZE);
    if (reader_u64(&checksum) != hash_bytes(bytes, size - CHECKSUM_SIZE, 0))
        return error_set(err, "the art index is damaged: its checksum is wrong");
    reader->left -= CHECKSUM_SIZE;
    return true;
}

bool pack_index_decode(const void *bytes, size_t size, PackIndex *index, Error *err)
{
    Decoder decoder = {.index = index};
    Reader *reader = &decoder.reader;
    if (!open_envelope(bytes, size, reader, err))
        return false;
    take_palette(&decoder);
    take_chunks(&decoder);
    for (size_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        take_sprite(&decoder);
    for (size_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        take_blob(&decoder);

    bool fits = decoder.texels <= PACK_MAX_TEXELS && decoder.blob_bytes <= PACK_MAX_BLOB_BYTES;
    if (reader_finished(reader) && fits)
        return true;
    pack_index_free(index);
    if (!fits)
        return error_set(err, "the art pack holds more than %d texels or %d bytes of blobs",
                         PACK_MAX_TEXELS, PACK_MAX_BLOB_BYTES);
    return error_set(err, "the art index is malformed: an entry is out of range or out of order");
}
