// FBX and OBJ, through assimp. It runs in a child process, since it trusts its input.
#ifndef IMPORT_FOREIGN_FOREIGN_H
#define IMPORT_FOREIGN_FOREIGN_H

#include <assimp/scene.h>

#include "import/loading.h"

typedef struct Foreign {
    const struct aiScene *scene;
    const struct aiScene *pivoted; // the same with its pivots as nodes, if it has a skin
    Asset *asset;
    const char *folder;
    Error *err;
    ARRAY(const struct aiNode *) sources; // of each of the asset's nodes
    ARRAY(int32_t) first_weights;         // of each node's morphs, or ASSET_NONE
} Foreign;

// The asset has its first file. NULL on failure.
const struct aiScene *foreign_open(Asset *asset, const char *folder, bool keep_pivots, Error *err);

mat4s foreign_matrix(const struct aiMatrix4x4 *matrix);

// An FBX may move a mesh within its node. Under a skin, assimp gets that wrong.
bool foreign_has_geometric_transform(const Foreign *foreign, size_t node);

// The first node at or under that one with the name, or NULL.
const struct aiNode *foreign_search(const struct aiNode *node, const struct aiString *name);

// The `nth` node with that name, or ASSET_NONE.
int32_t foreign_find_node(const Foreign *foreign, const struct aiString *name, int nth);

// In this order.
bool foreign_read_nodes(Foreign *foreign);
bool foreign_read_materials(Foreign *foreign);
bool foreign_read_meshes(Foreign *foreign);
bool foreign_read_clips(Foreign *foreign);

// An asset without its bitmaps, from the child to its parent. Both are this same program.
void foreign_pack(const Asset *asset, Buffer *out);
bool foreign_unpack(const Buffer *packed, Asset *asset);

#endif
