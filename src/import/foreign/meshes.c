#include <string.h>

#include <cglm/struct.h>

#include "base/hash.h"
#include "base/memory.h"
#include "import/foreign/foreign.h"

// Compared as bytes, so it starts zeroed.
typedef struct Corner {
    AssetVertex vertex;
    AssetInfluence influences[ASSET_MAX_INFLUENCES];
    uint32_t count;
} Corner;

static vec3s vector_of(const struct aiVector3D *vectors, unsigned index)
{
    return vectors ? (vec3s){{vectors[index].x, vectors[index].y, vectors[index].z}}
                   : glms_vec3_zero();
}

static void read_corner(const struct aiMesh *mesh, unsigned index, bool textured, Corner *corner)
{
    vec3s uv = vector_of(mesh->mTextureCoords[0], index);
    corner->vertex.rest =
        (MeshPoint){vector_of(mesh->mVertices, index), vector_of(mesh->mNormals, index)};
    corner->vertex.uv = (vec2s){{uv.x, 1 - uv.y}};
    corner->vertex.colour = glms_vec4_one();
    // Beside a texture, vertex colours are usually a mask for some engine's shader.
    if (mesh->mColors[0] && !textured) {
        struct aiColor4D colour = mesh->mColors[0][index];
        corner->vertex.colour = (vec4s){{colour.r, colour.g, colour.b, 1}};
    }
}

static bool read_bones(Foreign *foreign, const struct aiMesh *mesh, Corner *corners)
{
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        int32_t node = foreign_find_node(foreign, &bone->mName, 0);
        if (node == ASSET_NONE || foreign_find_node(foreign, &bone->mName, 1) != ASSET_NONE)
            return error_set(foreign->err,
                             "it has no one node for the bone \"%.100s\"; export as GLB",
                             bone->mName.data);
        foreign->asset->nodes.items[node].is_joint = true;
        uint32_t binding =
            asset_add_binding(foreign->asset, node, foreign_matrix(&bone->mOffsetMatrix));
        for (unsigned k = 0; k < bone->mNumWeights; k++) {
            struct aiVertexWeight weight = bone->mWeights[k];
            if (weight.mVertexId >= mesh->mNumVertices || !(weight.mWeight > 0))
                continue;
            Corner *corner = &corners[weight.mVertexId];
            if (corner->count == ASSET_MAX_INFLUENCES)
                return error_set(foreign->err, "a vertex follows more than %d bones",
                                 ASSET_MAX_INFLUENCES);
            corner->influences[corner->count++] = (AssetInfluence){binding, weight.mWeight};
        }
    }
    return true;
}

// assimp gives every corner of every face a vertex, so those that are alike are joined here,
// unless morphs might part them. `places` gets the vertex of each corner.
static void add_vertices(Asset *asset, const struct aiMesh *mesh, const Corner *corners,
                         uint32_t own_binding, uint32_t *places)
{
    size_t slots = 2 * (size_t)mesh->mNumVertices + 1;
    uint32_t *table = MEMORY_NEW_ARRAY(uint32_t, slots); // a corner's index and one, or 0
    for (uint32_t i = 0; i < mesh->mNumVertices; i++) {
        const void *bytes = &corners[i];
        size_t slot = hash_bytes(bytes, sizeof *corners, 0) % slots;
        while (table[slot] &&
               memcmp((const void *)&corners[table[slot] - 1], bytes, sizeof *corners) != 0)
            slot = (slot + 1) % slots;
        if (table[slot] && mesh->mNumAnimMeshes == 0) {
            places[i] = places[table[slot] - 1];
            continue;
        }
        table[slot] = i + 1;
        places[i] = (uint32_t)asset->vertices.count;
        asset_add_vertex(asset, corners[i].vertex, corners[i].influences, corners[i].count,
                         own_binding);
    }
    free(table);
}

// All the meshes of a node are parts of one shape, and share its weights.
static bool add_morphs(Foreign *foreign, const struct aiMesh *mesh, size_t node, uint32_t first)
{
    Asset *asset = foreign->asset;
    int32_t *first_weight = &foreign->first_weights.items[node];
    if (asset->deltas.count + (size_t)mesh->mNumAnimMeshes * mesh->mNumVertices > ASSET_MAX_DELTAS)
        return error_set(foreign->err, "its morphs move more than %d vertices", ASSET_MAX_DELTAS);
    if (mesh->mNumAnimMeshes > 0 && *first_weight == ASSET_NONE)
        *first_weight = (int32_t)asset->weights.count;
    for (unsigned i = 0; i < mesh->mNumAnimMeshes; i++) {
        const struct aiAnimMesh *shape = mesh->mAnimMeshes[i];
        uint32_t weight = (uint32_t)*first_weight + i;
        if (weight == asset->weights.count)
            ARRAY_PUSH(&asset->weights, shape->mWeight);
        if (shape->mNumVertices != mesh->mNumVertices || !shape->mVertices)
            continue;
        ARRAY_PUSH(&asset->morphs,
                   (AssetMorph){weight, first, (uint32_t)asset->deltas.count, mesh->mNumVertices});
        for (unsigned k = 0; k < mesh->mNumVertices; k++) {
            MeshPoint delta = {
                glms_vec3_sub(vector_of(shape->mVertices, k), vector_of(mesh->mVertices, k))};
            if (shape->mNormals && mesh->mNormals)
                delta.normal =
                    glms_vec3_sub(vector_of(shape->mNormals, k), vector_of(mesh->mNormals, k));
            ARRAY_PUSH(&asset->deltas, delta);
        }
    }
    return true;
}

static void add_triangles(Asset *asset, const struct aiMesh *mesh, const uint32_t *places)
{
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        if (face->mNumIndices != 3) {
            asset_note(asset, "Points and lines are left out.");
            continue;
        }
        AssetTriangle triangle = {.material = mesh->mMaterialIndex};
        for (int k = 0; k < 3; k++)
            triangle.corners[k] =
                face->mIndices[k] < mesh->mNumVertices ? places[face->mIndices[k]] : UINT32_MAX;
        ARRAY_PUSH(&asset->triangles, triangle);
    }
}

static bool add_mesh(Foreign *foreign, const struct aiMesh *mesh, size_t node)
{
    Asset *asset = foreign->asset;
    if (asset->triangles.count + mesh->mNumFaces > ASSET_MAX_TRIANGLES ||
        mesh->mNumVertices > 3 * ASSET_MAX_TRIANGLES)
        return error_set(foreign->err, "it has more than %d triangles", ASSET_MAX_TRIANGLES);
    if (mesh->mNumBones > 0 && foreign_has_geometric_transform(foreign, node))
        return error_set(foreign->err,
                         "the skinned mesh \"%s\" has a geometric transform, which assimp "
                         "would pose wrongly; export as GLB",
                         asset->nodes.items[node].name);
    bool textured = mesh->mMaterialIndex < asset->materials.count &&
                    asset->materials.items[mesh->mMaterialIndex].texture != ASSET_NONE;
    Corner *corners = MEMORY_NEW_ARRAY(Corner, (size_t)mesh->mNumVertices + 1);
    uint32_t *places = MEMORY_NEW_ARRAY(uint32_t, (size_t)mesh->mNumVertices + 1);
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        read_corner(mesh, i, textured, &corners[i]);
    bool ok = read_bones(foreign, mesh, corners);
    if (ok) {
        uint32_t first = (uint32_t)asset->vertices.count;
        uint32_t own = asset_add_binding(asset, (int32_t)node, glms_mat4_identity());
        add_vertices(asset, mesh, corners, own, places);
        add_triangles(asset, mesh, places);
        ok = add_morphs(foreign, mesh, node, first);
    }
    free(corners);
    free(places);
    return ok;
}

bool foreign_read_meshes(Foreign *foreign)
{
    for (size_t node = 0; node < foreign->sources.count; node++) {
        const struct aiNode *source = foreign->sources.items[node];
        for (unsigned i = 0; i < source->mNumMeshes; i++)
            if (source->mMeshes[i] < foreign->scene->mNumMeshes &&
                !add_mesh(foreign, foreign->scene->mMeshes[source->mMeshes[i]], node))
                return false;
    }
    return true;
}
