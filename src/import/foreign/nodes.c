#include <string.h>

#include <cglm/struct.h>

#include "base/text.h"
#include "import/foreign/foreign.h"

enum {
    MAX_DEPTH = 1024,
    INHERIT_NO_SCALE = 2, // FBX's eInheritRrs, which is Maya's "segment scale compensate"
};

mat4s foreign_matrix(const struct aiMatrix4x4 *m)
{
    return (mat4s){{{m->a1, m->b1, m->c1, m->d1},
                    {m->a2, m->b2, m->c2, m->d2},
                    {m->a3, m->b3, m->c3, m->d3},
                    {m->a4, m->b4, m->c4, m->d4}}};
}

static int32_t property(const struct aiMetadata *metadata, const char *key, int32_t fallback)
{
    for (unsigned i = 0; metadata && i < metadata->mNumProperties; i++)
        if (text_equal(metadata->mKeys[i].data, key) && metadata->mValues[i].mType == AI_INT32)
            return *(const int32_t *)metadata->mValues[i].mData;
    return fallback;
}

// An FBX names its own axes, and assimp only passes that on.
static Transform turn_upright(const struct aiMetadata *metadata)
{
    static const char *const AXES[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    mat4s turn = {0};
    turn.m33 = 1;
    for (int ours = 0; ours < 3; ours++) {
        int32_t theirs = property(metadata, AXES[ours][0], ours);
        if (theirs >= 0 && theirs < 3)
            turn.col[theirs].raw[ours] = property(metadata, AXES[ours][1], 1) < 0 ? -1 : 1;
    }
    return glms_mat4_det(turn) == 0 ? transform_identity() : transform_from_matrix(turn);
}

static bool add_tree(Foreign *foreign, const struct aiNode *source, int32_t parent, int depth)
{
    Asset *asset = foreign->asset;
    if (depth > MAX_DEPTH || asset->nodes.count == ASSET_MAX_NODES)
        return error_set(foreign->err, "it has more than %d nodes, or they are over %d deep",
                         ASSET_MAX_NODES, MAX_DEPTH);
    AssetNode node = {
        .parent = parent,
        .rest = transform_from_matrix(foreign_matrix(&source->mTransformation)),
        .keeps_size = property(source->mMetaData, "InheritType", 0) == INHERIT_NO_SCALE,
    };
    asset_copy_name(node.name, depth == 0 ? "scene" : source->mName.data);
    int32_t index = (int32_t)asset->nodes.count;
    ARRAY_PUSH(&asset->nodes, node);
    ARRAY_PUSH(&foreign->sources, source);
    ARRAY_PUSH(&foreign->first_weights, ASSET_NONE);
    for (unsigned i = 0; i < source->mNumChildren; i++)
        if (!add_tree(foreign, source->mChildren[i], index, depth + 1))
            return false;
    return true;
}

bool foreign_read_nodes(Foreign *foreign)
{
    if (!add_tree(foreign, foreign->scene->mRootNode, ASSET_NONE, 0))
        return false;
    Transform upright = turn_upright(foreign->scene->mMetaData);
    Transform *root = &foreign->asset->nodes.items[0].rest;
    *root =
        transform_from_matrix(glms_mat4_mul(transform_matrix(&upright), transform_matrix(root)));
    return true;
}

int32_t foreign_find_node(const Foreign *foreign, const struct aiString *name, int nth)
{
    for (size_t i = 1; i < foreign->sources.count; i++)
        if (text_equal(foreign->sources.items[i]->mName.data, name->data) && nth-- == 0)
            return (int32_t)i;
    return ASSET_NONE;
}

const struct aiNode *foreign_search(const struct aiNode *node, const struct aiString *name)
{
    const struct aiNode *found = text_equal(node->mName.data, name->data) ? node : NULL;
    for (unsigned i = 0; i < node->mNumChildren && !found; i++)
        found = foreign_search(node->mChildren[i], name);
    return found;
}

bool foreign_has_geometric_transform(const Foreign *foreign, size_t node)
{
    const struct aiString *name = &foreign->sources.items[node]->mName;
    const struct aiNode *own =
        foreign->pivoted ? foreign_search(foreign->pivoted->mRootNode, name) : NULL;
    const char *above = own && own->mParent ? own->mParent->mName.data : "";
    return strstr(above, "_$AssimpFbx$_Geometric") && !text_ends_with(above, "Inverse");
}
