#include "import/gltf/gltf.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum {
    GLB_MAGIC = 0x46546C67,
    GLB_JSON = 0x4E4F534A,
    GLB_BINARY = 0x004E4942,
    MAX_JSON_BYTES = 96 << 20,
    MAX_ENTRIES = 1 << 20,
    MAX_NUMBERS = 96 << 20,
};

static const char *const EXTENSIONS[] = {
    "KHR_texture_transform",
    "KHR_mesh_quantization",
    "KHR_materials_unlit",
    "KHR_materials_pbrSpecularGlossiness",
};

static json_t *list_of(Gltf *gltf, const char *list)
{
    return document_array(&gltf->doc, gltf->doc.root, list, MAX_ENTRIES);
}

size_t gltf_count(Gltf *gltf, const char *list)
{
    return json_array_size(list_of(gltf, list));
}

json_t *gltf_entry(Gltf *gltf, const char *list, size_t index)
{
    return document_object_at(&gltf->doc, list_of(gltf, list), index, list);
}

int32_t gltf_index(Gltf *gltf, json_t *object, const char *key, const char *list)
{
    int64_t last = (int64_t)gltf_count(gltf, list) - 1;
    return (int32_t)document_int(&gltf->doc, object, key, 0, last, ASSET_NONE);
}

json_t *gltf_follow(Gltf *gltf, json_t *object, const char *key, const char *list)
{
    int32_t index = gltf_index(gltf, object, key, list);
    return index == ASSET_NONE ? NULL : gltf_entry(gltf, list, (size_t)index);
}

// Leaves a file that is not a GLB whole in `json`.
static bool split_chunks(const Buffer *file, Reader *json, Reader *binary, Error *err)
{
    Reader in = reader_over(file->bytes, file->size);
    *json = in;
    if (reader_u32(&in) != GLB_MAGIC)
        return true;
    uint32_t version = reader_u32(&in), length = reader_u32(&in);
    if (!in.failed && version != 2)
        return error_set(err, "it is GLB version %u, and only version 2 is read", version);
    if (in.failed || length > file->size)
        return error_set(err, "it is cut short, at %zu bytes", file->size);
    for (int index = 0; index < 2 && (index == 0 || in.left > file->size - length); index++) {
        uint32_t size = reader_u32(&in), type = reader_u32(&in);
        const uint8_t *bytes = reader_bytes(&in, size);
        if (in.failed || (index == 0 && type != GLB_JSON))
            return error_set(err, "its chunk %d is damaged", index);
        if (index == 0 || type == GLB_BINARY)
            *(index == 0 ? json : binary) = reader_over(bytes, size);
    }
    while (json->left > 0 && json->next[json->left - 1] == 0) // padding that should be spaces
        json->left--;
    return true;
}

static void check_needs(Gltf *gltf)
{
    Document *doc = &gltf->doc;
    const char *version =
        document_text(doc, document_object(doc, doc->root, "asset"), "version", "");
    if (!text_starts_with(version, "2."))
        document_fail(doc, "it is not glTF 2: its version is \"%.20s\"", version);
    json_t *required = list_of(gltf, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = document_text_at(doc, required, i, "extensionsRequired");
        bool known = false;
        for (size_t k = 0; k < COUNT_OF(EXTENSIONS); k++)
            known = known || text_equal(name, EXTENSIONS[k]);
        if (!known)
            document_fail(doc, "it requires the extension %.80s; export it without that", name);
    }
}

static bool read_gltf(Asset *asset, const char *folder, Error *err)
{
    Gltf gltf = {.asset = asset, .folder = folder, .numbers_left = MAX_NUMBERS};
    Reader json;
    if (!split_chunks(&asset->files.items[0].bytes, &json, &gltf.chunk, err))
        return false;
    if (json.left > MAX_JSON_BYTES)
        return error_set(err, "it has more than %d MiB of JSON", MAX_JSON_BYTES >> 20);
    gltf.doc = document_parse(json.next, json.left, err);

    void (*const steps[])(Gltf *) = {
        check_needs,     gltf_read_buffers, gltf_read_materials,  gltf_read_nodes,
        gltf_read_skins, gltf_read_meshes,  gltf_read_animations,
    };
    for (size_t i = 0; i < COUNT_OF(steps) && !gltf.doc.failed; i++)
        steps[i](&gltf);

    document_free(&gltf.doc);
    ARRAY_FREE(&gltf.buffers);
    ARRAY_FREE(&gltf.nodes);
    ARRAY_FREE(&gltf.skins);
    ARRAY_FREE(&gltf.mappings);
    return !gltf.doc.failed;
}

bool asset_load_gltf(const char *path, Asset *asset, Error *err)
{
    return asset_load_with(read_gltf, path, asset, err);
}
