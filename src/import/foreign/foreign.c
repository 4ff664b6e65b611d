#include "import/foreign/foreign.h"

#include <string.h>

#include "base/isolate.h"
#include "base/text.h"

enum {
    CPU_SECONDS = 30
};

#define EXTRA_BYTES ((size_t)3 << 30)

typedef struct Order {
    Asset *asset;
    const char *folder;
} Order;

static bool has_skin(const struct aiScene *scene)
{
    for (unsigned i = 0; i < scene->mNumMeshes; i++)
        if (scene->mMeshes[i]->mNumBones > 0)
            return true;
    return false;
}

static bool channels_find_nodes(const struct aiScene *scene)
{
    for (unsigned i = 0; i < scene->mNumAnimations; i++)
        for (unsigned k = 0; k < scene->mAnimations[i]->mNumChannels; k++)
            if (!foreign_search(scene->mRootNode, &scene->mAnimations[i]->mChannels[k]->mNodeName))
                return false;
    return true;
}

// It runs in the child, whose memory goes with it.
static bool convert(void *context, Buffer *out, Error *err)
{
    const Order *order = context;
    Foreign foreign = {.asset = order->asset, .folder = order->folder, .err = err};
    foreign.scene = foreign_open(order->asset, order->folder, false, err);
    if (!foreign.scene)
        return false;
    // With pivots folded into their nodes, assimp may still animate the helpers that it left out.
    bool needs_pivots = !channels_find_nodes(foreign.scene);
    if (needs_pivots || has_skin(foreign.scene)) {
        foreign.pivoted = foreign_open(order->asset, order->folder, true, err);
        if (!foreign.pivoted)
            return false;
        foreign.scene = needs_pivots ? foreign.pivoted : foreign.scene;
    }
    bool ok = foreign_read_nodes(&foreign) && foreign_read_materials(&foreign) &&
              foreign_read_meshes(&foreign) && foreign_read_clips(&foreign);
    if (ok)
        foreign_pack(order->asset, out);
    return ok;
}

static bool read_foreign(Asset *asset, const char *folder, Error *err)
{
    IsolateDesc desc = {convert, &(Order){asset, folder}, "assimp", CPU_SECONDS, EXTRA_BYTES};
    Buffer packed = {0};
    bool ok = isolate_run(&desc, &packed, err);
    asset_free(asset);
    ok = ok && (foreign_unpack(&packed, asset) || error_set(err, "assimp made nonsense of it"));
    buffer_free(&packed);
    return ok;
}

static bool ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && text_equal_ignoring_case(dot + 1, ending);
}

bool asset_load(const char *path, Asset *asset, Error *err)
{
    if (ends_in(path, "gltf") || ends_in(path, "glb"))
        return asset_load_gltf(path, asset, err);
    if (ends_in(path, "fbx") || ends_in(path, "obj"))
        return asset_load_with(read_foreign, path, asset, err);
    *asset = (Asset){0};
    return error_set(err, "%s: only .gltf, .glb, .fbx and .obj files are read", path);
}
