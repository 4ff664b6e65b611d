#include <string.h>

#include <assimp/material.h>

#include "base/files.h"
#include "base/text.h"
#include "import/foreign/foreign.h"

static const char *base_name(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\')
            name = at + 1;
    return name;
}

static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *path)
{
    int64_t index;
    if (path[0] == '*' && text_parse_int(path + 1, 0, (int64_t)scene->mNumTextures - 1, &index))
        return scene->mTextures[index];
    for (unsigned i = 0; i < scene->mNumTextures; i++)
        if (text_equal(base_name(scene->mTextures[i]->mFilename.data), base_name(path)))
            return scene->mTextures[i];
    return NULL;
}

static int32_t embed(Foreign *foreign, const struct aiTexture *texture)
{
    Asset *asset = foreign->asset;
    for (size_t i = 0; i < asset->files.count; i++) {
        const Buffer *known = &asset->files.items[i].bytes;
        if (known->size == texture->mWidth &&
            memcmp(known->bytes, texture->pcData, known->size) == 0)
            return (int32_t)i;
    }
    return asset_embed_file(asset, texture->pcData, texture->mWidth, foreign->err);
}

// Exporters store paths on their own machines, so a texture is also looked for by its name alone.
static int32_t read_texture(Foreign *foreign, const char *path)
{
    const struct aiTexture *embedded = find_embedded(foreign->scene, path);
    if (embedded && embedded->mHeight == 0 && embedded->mWidth > 0)
        return embed(foreign, embedded);
    FilePath tries[] = {files_path("%s", path), files_path("textures/%s", base_name(path)),
                        files_path("%s", base_name(path))};
    for (char *at = tries[0].text; (at = strchr(at, '\\'));)
        *at = '/';
    int32_t file = ASSET_NONE;
    for (size_t i = 0; i < sizeof tries / sizeof *tries && file == ASSET_NONE; i++)
        file = asset_read_file(foreign->asset, foreign->folder, tries[i].text, foreign->err);
    if (file == ASSET_NONE)
        error_prefix(foreign->err, "its texture must lie beside it");
    return file;
}

static AssetWrap wrap_of(enum aiTextureMapMode mode)
{
    return mode == aiTextureMapMode_Mirror ? ASSET_MIRROR
           : mode == aiTextureMapMode_Wrap ? ASSET_REPEAT
                                           : ASSET_CLAMP;
}

bool foreign_read_materials(Foreign *foreign)
{
    const struct aiScene *scene = foreign->scene;
    if (scene->mNumMaterials > ASSET_MAX_MATERIALS)
        return error_set(foreign->err, "it has more than %d materials", ASSET_MAX_MATERIALS);
    for (unsigned i = 0; i < scene->mNumMaterials; i++) {
        // Neither format says which side is seen.
        AssetMaterial material = {{{1, 1, 1, 1}}, ASSET_NONE, .double_sided = true};
        struct aiString path;
        struct aiColor4D colour;
        enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
        if (aiGetMaterialTexture(scene->mMaterials[i], aiTextureType_DIFFUSE, 0, &path, NULL, NULL,
                                 NULL, NULL, modes, NULL) == aiReturn_SUCCESS) {
            material.texture = read_texture(foreign, path.data); // in place of the colour
            if (material.texture == ASSET_NONE)
                return false;
            material.wraps[0] = wrap_of(modes[0]);
            material.wraps[1] = wrap_of(modes[1]);
            material.cutoff = 0.5f;
        } else if (aiGetMaterialColor(scene->mMaterials[i], AI_MATKEY_COLOR_DIFFUSE, &colour) ==
                   aiReturn_SUCCESS) {
            material.colour = (vec4s){{colour.r, colour.g, colour.b, 1}};
        }
        ARRAY_PUSH(&foreign->asset->materials, material);
    }
    return true;
}
