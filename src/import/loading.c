#include "import/loading.h"

#include <string.h>

#include "base/disk.h"
#include "base/text.h"

enum {
    MAX_NOTES_SIZE = 4096
};

static size_t bytes_left(const Asset *asset)
{
    size_t used = 0;
    ARRAY_FOR_EACH (const AssetFile, file, &asset->files)
        used += file->bytes.size;
    return used < ASSET_MAX_BYTES ? ASSET_MAX_BYTES - used : 0;
}

static int32_t add_file(Asset *asset, AssetFile *file, Error *err)
{
    if (asset->files.count == ASSET_MAX_FILES) {
        error_set(err, "it uses more than %d files", ASSET_MAX_FILES);
        buffer_free(&file->bytes);
        return ASSET_NONE;
    }
    ARRAY_PUSH(&asset->files, *file);
    return (int32_t)asset->files.count - 1;
}

int32_t asset_read_file(Asset *asset, const char *folder, const char *name, Error *err)
{
    while (text_starts_with(name, "./"))
        name += 2;
    AssetFile file = {0};
    if (!TEXT_COPY(file.name, name) || !text_is_utf8(name, strlen(name)) ||
        !disk_path_is_portable(name)) {
        error_set(err, "\"%.100s\" is not a plain path within the model's folder", name);
        return ASSET_NONE;
    }
    for (size_t i = 0; i < asset->files.count; i++)
        if (!asset->files.items[i].embedded && text_equal(asset->files.items[i].name, name))
            return (int32_t)i;
    if (disk_read_within(folder, name, bytes_left(asset), &file.bytes, err))
        return add_file(asset, &file, err);
    buffer_free(&file.bytes);
    return ASSET_NONE;
}

int32_t asset_embed_file(Asset *asset, const void *bytes, size_t size, Error *err)
{
    if (size > bytes_left(asset)) {
        error_set(err, "with what it holds, it comes to more than %d MiB", ASSET_MAX_BYTES >> 20);
        return ASSET_NONE;
    }
    AssetFile file = {.embedded = true};
    TEXT_FORMAT(file.name, "embedded-%zu", asset->files.count);
    buffer_append(&file.bytes, bytes, size);
    return add_file(asset, &file, err);
}

bool asset_load_with(AssetReader *read, const char *path, Asset *asset, Error *err)
{
    *asset = (Asset){0};
    // The model itself may be a link: what it names lies beside the real file.
    FilePath real;
    if (!disk_resolve(path, &real, err))
        return false;
    FilePath folder = files_parent(real.text);
    const char *name = strrchr(real.text, '/') + 1;
    AssetFile own = {0};
    asset_copy_name(own.name, name);
    bool ok = disk_read_within(folder.text, name, ASSET_MAX_BYTES, &own.bytes, err);
    ARRAY_PUSH(&asset->files, own);
    if (ok &&
        !((own.bytes.size > 0 || error_set(err, "it is empty")) && read(asset, folder.text, err) &&
          asset_finish(asset, ASSET_MAX_TEXTURE_SIDE, ASSET_MAX_TEXTURE_BYTES, err)))
        ok = error_prefix(err, "%s", path);
    if (!ok)
        asset_free(asset);
    return ok;
}

void asset_add_vertex(Asset *asset, AssetVertex vertex, const AssetInfluence *influences,
                      size_t count, uint32_t otherwise)
{
    float total = 0;
    for (size_t i = 0; i < count; i++)
        total += influences[i].weight > 0 ? influences[i].weight : 0;
    vertex.first_influence = (uint32_t)asset->influences.count;
    for (size_t i = 0; i < count; i++)
        if (influences[i].weight > 0)
            ARRAY_PUSH(&asset->influences,
                       (AssetInfluence){influences[i].binding, influences[i].weight / total});
    if (asset->influences.count == vertex.first_influence)
        ARRAY_PUSH(&asset->influences, (AssetInfluence){otherwise, 1});
    vertex.influence_count = (uint32_t)asset->influences.count - vertex.first_influence;
    ARRAY_PUSH(&asset->vertices, vertex);
}

uint32_t asset_add_binding(Asset *asset, int32_t node, mat4s inverse_bind)
{
    ARRAY_PUSH(&asset->bindings, (AssetBinding){inverse_bind, node});
    return (uint32_t)asset->bindings.count - 1;
}

void asset_note(Asset *asset, const char *format, ...)
{
    char line[400];
    va_list args;
    va_start(args, format);
    text_format_list(line, sizeof line, format, args);
    va_end(args);
    if (asset->notes.size < MAX_NOTES_SIZE && !strstr(buffer_text(&asset->notes), line))
        buffer_printf(&asset->notes, "%s\n", line);
}

void asset_copy_name(char out[ASSET_NAME_SIZE], const char *name)
{
    size_t size = 0;
    for (uint32_t code; (code = text_next_character(&name)) != 0;) {
        if (size + TEXT_MAX_CHARACTER_SIZE >= ASSET_NAME_SIZE)
            break;
        bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
        size += text_encode_character(is_control ? ' ' : code, out + size);
    }
    out[size] = '\0';
}
