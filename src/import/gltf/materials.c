// Only a material's base colour is read: the sprites are unlit.
#include <float.h>

#include "base/memory.h"
#include "import/gltf/gltf.h"

enum {
    WRAP_REPEAT = 10497,
    WRAP_CLAMP = 33071,
    WRAP_MIRROR = 33648,
    MAX_UV_SET = 7,
};

enum {
    ALPHA_OPAQUE,
    ALPHA_MASK,
    ALPHA_BLEND
};

static const char *const ALPHA_MODES[] = {"OPAQUE", "MASK", "BLEND"};

static const AssetMaterial PLAIN = {.colour = {{1, 1, 1, 1}}, .texture = ASSET_NONE};
static const GltfMapping UNMOVED = {.scale = {{1, 1}}};

static json_t *extension(Document *doc, json_t *object, const char *name)
{
    return document_object(doc, document_object(doc, object, "extensions"), name);
}

static int32_t read_image(Gltf *gltf, json_t *image)
{
    const char *uri = document_text(&gltf->doc, image, "uri", NULL);
    if (uri)
        return gltf_read_uri(gltf, uri);
    document_require(&gltf->doc, image, "bufferView");
    Reader bytes = gltf_view_bytes(gltf, gltf_follow(gltf, image, "bufferView", "bufferViews"));
    if (gltf->doc.failed)
        return ASSET_NONE;
    Error err;
    int32_t file = asset_embed_file(gltf->asset, bytes.next, bytes.left, &err);
    if (file == ASSET_NONE)
        document_fail(&gltf->doc, "%s", err.text);
    return file;
}

static AssetWrap read_wrap(Document *doc, json_t *sampler, const char *key)
{
    int64_t code = document_int(doc, sampler, key, WRAP_REPEAT, WRAP_MIRROR, WRAP_REPEAT);
    return code == WRAP_CLAMP ? ASSET_CLAMP : code == WRAP_MIRROR ? ASSET_MIRROR : ASSET_REPEAT;
}

// `files` has the file of each image that has been read, and 0 for the others.
static void read_texture(Gltf *gltf, json_t *use, int32_t *files, AssetMaterial *material,
                         GltfMapping *mapping)
{
    Document *doc = &gltf->doc;
    json_t *texture = gltf_follow(gltf, use, "index", "textures");
    int32_t image = gltf_index(gltf, texture, "source", "images");
    if (image == ASSET_NONE) {
        asset_note(gltf->asset, "A texture with no PNG or JPEG is left out.");
        return;
    }
    if (files[image] == 0)
        files[image] = read_image(gltf, gltf_entry(gltf, "images", (size_t)image));
    material->texture = files[image];
    json_t *sampler = gltf_follow(gltf, texture, "sampler", "samplers");
    material->wraps[0] = read_wrap(doc, sampler, "wrapS");
    material->wraps[1] = read_wrap(doc, sampler, "wrapT");

    json_t *transform = extension(doc, use, "KHR_texture_transform");
    int64_t set = document_int(doc, use, "texCoord", 0, MAX_UV_SET, 0);
    mapping->set = (int)document_int(doc, transform, "texCoord", 0, MAX_UV_SET, set);
    mapping->rotation = (float)document_number(doc, transform, "rotation", -FLT_MAX, FLT_MAX, 0);
    document_floats(doc, transform, "offset", mapping->offset.raw, 2);
    document_floats(doc, transform, "scale", mapping->scale.raw, 2);
}

static void read_material(Gltf *gltf, json_t *source, int32_t *files)
{
    Document *doc = &gltf->doc;
    AssetMaterial material = PLAIN;
    GltfMapping mapping = UNMOVED;
    json_t *glossy = extension(doc, source, "KHR_materials_pbrSpecularGlossiness");
    json_t *surface = glossy ? glossy : document_object(doc, source, "pbrMetallicRoughness");
    document_floats(doc, surface, glossy ? "diffuseFactor" : "baseColorFactor", material.colour.raw,
                    4);
    json_t *use = document_object(doc, surface, glossy ? "diffuseTexture" : "baseColorTexture");
    if (use)
        read_texture(gltf, use, files, &material, &mapping);

    material.double_sided = document_bool(doc, source, "doubleSided");
    int mode = document_choice(doc, source, "alphaMode", ALPHA_MODES, COUNT_OF(ALPHA_MODES), 0);
    if (mode == ALPHA_MASK)
        material.cutoff = (float)document_number(doc, source, "alphaCutoff", 0, FLT_MAX, 0.5);
    if (mode == ALPHA_BLEND) {
        material.cutoff = 0.5f;
        asset_note(gltf->asset, "Blended materials are cut out at half alpha.");
    }
    ARRAY_PUSH(&gltf->asset->materials, material);
    ARRAY_PUSH(&gltf->mappings, mapping);
}

void gltf_read_materials(Gltf *gltf)
{
    Document *doc = &gltf->doc;
    json_t *materials = document_array(doc, doc->root, "materials", ASSET_MAX_MATERIALS);
    int32_t *files = MEMORY_NEW_ARRAY(int32_t, gltf_count(gltf, "images") + 1);
    for (size_t i = 0; i < json_array_size(materials) && !doc->failed; i++)
        read_material(gltf, gltf_entry(gltf, "materials", i), files);
    free(files);
    ARRAY_PUSH(&gltf->asset->materials, PLAIN);
    ARRAY_PUSH(&gltf->mappings, UNMOVED);
}
