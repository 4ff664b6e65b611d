#include "art/output.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/zlib.h"
#include "pack/planes.h"

#define REGISTRY_KEY "felucca.art.output"

enum {
    MAX_CONTENT_SIZE = 32 << 20
};

void art_output_clear(ArtOutput *output)
{
    ARRAY_FOR_EACH (Buffer, chunk, &output->chunks)
        buffer_free(chunk);
    ARRAY_FREE(&output->chunks);
    ARRAY_FREE(&output->sources);
    ARRAY_FREE(&output->entries);
    pack_index_free(&output->index);
    buffer_free(&output->content);
}

FilePath art_output_path(const ArtOutput *output)
{
    const char *parent = text_equal(output->group, ART_SOUND_GROUP) ? "" : "art/";
    return files_path("%s%s/%s.lua", parent, output->group, output->script);
}

ArtOutput *art_output_of(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, REGISTRY_KEY);
    ArtOutput *output = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return output;
}

void art_output_attach(ArtOutput *output, lua_State *lua)
{
    lua_pushlightuserdata(lua, output);
    lua_setfield(lua, LUA_REGISTRYINDEX, REGISTRY_KEY);
}

const Palette *art_output_palette(const ArtOutput *output)
{
    return &output->index.palette;
}

uint64_t art_source_hash(const void *bytes, size_t size)
{
    // Lua's host reports a script without its byte order mark.
    const char mark[] = {'\xEF', '\xBB', '\xBF'};
    size_t skipped = size >= sizeof mark && memcmp(bytes, mark, sizeof mark) == 0 ? sizeof mark : 0;
    return hash_bytes((const uint8_t *)bytes + skipped, size - skipped, 0);
}

void art_output_add_source(ArtOutput *output, const char *path, const void *bytes, size_t size)
{
    ArtSource source = {.path = files_path("%s", path), .hash = art_source_hash(bytes, size)};
    ARRAY_PUSH(&output->sources, source);
}

bool art_check_key(const char *key, Error *err)
{
    return pack_key_is_valid(key) ||
           error_set(err, "'%.64s' is not a key: use 1 to %d lower-case letters, digits and _", key,
                     KEY_SIZE - 1);
}

// The span of what was appended to the content since `start`.
static bool span_from(ArtOutput *output, size_t start, PackSpan *span, Error *err)
{
    if (output->content.size > MAX_CONTENT_SIZE) {
        buffer_truncate(&output->content, start);
        return error_set(err, "one script may bake at most %d MiB", MAX_CONTENT_SIZE >> 20);
    }
    *span = (PackSpan){
        .chunk = (uint32_t)(start / PACK_MAX_CHUNK_CONTENT),
        .offset = (uint32_t)(start % PACK_MAX_CHUNK_CONTENT),
        .size = (uint32_t)(output->content.size - start),
    };
    return true;
}

static void add_entry(ArtOutput *output, const char *key, ArtEntry entry)
{
    TEXT_COPY(entry.key, key);
    TEXT_COPY(entry.group, output->group);
    TEXT_COPY(entry.script, output->script);
    ARRAY_PUSH(&output->entries, entry);
}

bool art_output_add_blob(ArtOutput *output, PackBlobType type, const char *key, const void *bytes,
                         size_t size, Error *err)
{
    if (!art_check_key(key, err))
        return false;
    size_t start = output->content.size;
    buffer_append(&output->content, bytes, size);
    PackBlob blob = {.type = type};
    if (!span_from(output, start, &blob.span, err))
        return false;
    TEXT_COPY(blob.key, key);
    TEXT_COPY(blob.group, output->group);
    ARRAY_PUSH(&output->index.blobs, blob);
    add_entry(output, key, (ArtEntry){0});
    return true;
}

bool art_output_add_image(ArtOutput *output, const SpriteImage *image, SpriteFrame *frame,
                          Error *err)
{
    size_t start = output->content.size;
    planes_encode(image, &output->content);
    frame->left = image->left;
    frame->top = image->top;
    frame->width = image->width;
    frame->height = image->height;
    return span_from(output, start, &frame->span, err);
}

void art_output_add_sprite(ArtOutput *output, Sprite *sprite, RasterCrispness crispness)
{
    TEXT_COPY(sprite->group, output->group);
    ARRAY_PUSH(&output->index.sprites, *sprite);
    add_entry(output, sprite->key, (ArtEntry){.is_sprite = true, .crispness = crispness});
    *sprite = (Sprite){0};
}

void art_output_seal(ArtOutput *output)
{
    for (size_t start = 0; start < output->content.size; start += PACK_MAX_CHUNK_CONTENT) {
        size_t size = MIN(output->content.size - start, PACK_MAX_CHUNK_CONTENT);
        Buffer packed = {0};
        zlib_compress(output->content.bytes + start, size, &packed);
        ASSERT(packed.size <= PACK_MAX_CHUNK_SIZE);
        PackChunk chunk = {hash_bytes(packed.bytes, packed.size, 0), (uint32_t)size};
        ARRAY_PUSH(&output->index.chunks, chunk);
        ARRAY_PUSH(&output->chunks, packed);
    }
    buffer_free(&output->content);
}
