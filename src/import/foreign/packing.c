#include <string.h>

#include "base/memory.h"
#include "import/foreign/foreign.h"

#define PLAIN_ARRAYS(X) \
    X(nodes)            \
    X(bindings) X(influences) X(vertices) X(triangles) X(materials) X(weights) X(morphs) X(deltas)

static void pack_clip(const Clip *clip, Buffer *out)
{
    buffer_put_varuint(out, clip->channel_count);
    for (size_t i = 0; i < clip->channel_count; i++) {
        const Channel *channel = &clip->channels[i];
        buffer_put_varuint(out, channel->bone);
        buffer_put_u8(out, (uint8_t)channel->target);
        buffer_put_blob(out, channel->keys, channel->key_count * sizeof *channel->keys);
    }
}

void foreign_pack(const Asset *asset, Buffer *out)
{
#define PACK(name) \
    buffer_put_blob(out, asset->name.items, asset->name.count * sizeof *asset->name.items);
    PLAIN_ARRAYS(PACK)
    buffer_put_varuint(out, asset->clips.count);
    ARRAY_FOR_EACH (const AssetClip, clip, &asset->clips) {
        buffer_put_string(out, clip->name);
        buffer_put_f32(out, clip->duration);
        pack_clip(&clip->nodes, out);
        pack_clip(&clip->morphs, out);
    }
    buffer_put_varuint(out, asset->files.count);
    ARRAY_FOR_EACH (const AssetFile, file, &asset->files) {
        buffer_put_string(out, file->name);
        buffer_put_u8(out, file->embedded);
        buffer_put_blob(out, file->bytes.bytes, file->bytes.size);
    }
    buffer_put_blob(out, asset->notes.bytes, asset->notes.size);
}

static void *unpack_items(Reader *in, size_t item_size, size_t *count)
{
    Reader blob = reader_blob(in);
    *count = blob.left / item_size;
    return *count > 0 ? memory_copy(blob.next, blob.left) : NULL;
}

static void unpack_bytes(Reader *in, Buffer *out)
{
    Reader blob = reader_blob(in);
    buffer_append(out, blob.next, blob.left);
}

static Clip unpack_clip(Reader *in)
{
    Clip clip = {.channel_count = reader_count(in)};
    clip.channels = MEMORY_NEW_ARRAY(Channel, clip.channel_count + 1);
    for (size_t i = 0; i < clip.channel_count; i++) {
        Channel *channel = &clip.channels[i];
        channel->bone = reader_varuint(in);
        channel->target = (ChannelTarget)(reader_u8(in) % CHANNEL_TARGET_COUNT);
        channel->interpolation = INTERPOLATION_LINEAR;
        channel->keys = unpack_items(in, sizeof *channel->keys, &channel->key_count);
    }
    return clip;
}

bool foreign_unpack(const Buffer *packed, Asset *asset)
{
    Reader in = reader_over(packed->bytes, packed->size);
#define UNPACK(name)                                                                      \
    asset->name.items = unpack_items(&in, sizeof *asset->name.items, &asset->name.count); \
    asset->name.capacity = asset->name.count;
    PLAIN_ARRAYS(UNPACK)
    for (size_t left = reader_count(&in); left > 0; left--) {
        AssetClip clip = {0};
        reader_string(&in, clip.name, sizeof clip.name);
        clip.duration = reader_f32(&in);
        clip.nodes = unpack_clip(&in);
        clip.morphs = unpack_clip(&in);
        ARRAY_PUSH(&asset->clips, clip);
    }
    for (size_t left = reader_count(&in); left > 0; left--) {
        AssetFile file = {0};
        reader_string(&in, file.name, sizeof file.name);
        file.embedded = reader_u8(&in);
        unpack_bytes(&in, &file.bytes);
        ARRAY_PUSH(&asset->files, file);
    }
    unpack_bytes(&in, &asset->notes);
    return reader_finished(&in) && asset->files.count > 0;
}
