// The tree of nodes, which of them the scene shows, and the skins over them.
#include <string.h>

#include <cglm/struct.h>

#include "base/memory.h"
#include "import/gltf/gltf.h"

typedef struct Visit {
    int32_t node, parent; // as the file numbers them
} Visit;

static Transform read_transform(Document *doc, json_t *node)
{
    float numbers[16];
    if (document_floats(doc, node, "matrix", numbers, 16)) {
        mat4s matrix;
        memcpy(&matrix, numbers, sizeof numbers);
        return transform_from_matrix(matrix);
    }
    Transform transform = transform_identity();
    document_floats(doc, node, "translation", transform.translation.raw, 3);
    document_floats(doc, node, "rotation", transform.rotation.raw, 4);
    document_floats(doc, node, "scale", transform.scale.raw, 3);
    transform.rotation = glms_quat_normalize(transform.rotation);
    return transform;
}

static json_t *children_of(Gltf *gltf, size_t node)
{
    return document_array(&gltf->doc, gltf_entry(gltf, "nodes", node), "children", ASSET_MAX_NODES);
}

static int32_t node_at(Gltf *gltf, json_t *list, size_t index, const char *what)
{
    return (int32_t)document_int_at(&gltf->doc, list, index, 0, (int64_t)gltf->nodes.count - 1,
                                    what);
}

// With no scene at all, every node is shown.
static void mark_roots_of_scene(Gltf *gltf)
{
    Document *doc = &gltf->doc;
    json_t *scene = gltf_follow(gltf, doc->root, "scene", "scenes");
    if (!scene && gltf_count(gltf, "scenes") > 0)
        scene = gltf_entry(gltf, "scenes", 0);
    ARRAY_FOR_EACH (GltfNode, node, &gltf->nodes)
        node->shown = !scene;
    json_t *roots = document_array(doc, scene, "nodes", ASSET_MAX_NODES);
    for (size_t i = 0; i < json_array_size(roots); i++) {
        int32_t root = node_at(gltf, roots, i, "nodes");
        if (!doc->failed)
            gltf->nodes.items[root].shown = true;
    }
}

static void add_tree(Gltf *gltf, int32_t root)
{
    ARRAY(Visit) stack = {0};
    ARRAY_PUSH(&stack, (Visit){root, ASSET_NONE});
    while (stack.count > 0 && !gltf->doc.failed) {
        Visit visit = stack.items[--stack.count];
        json_t *source = gltf_entry(gltf, "nodes", (size_t)visit.node);
        GltfNode *own = &gltf->nodes.items[visit.node];
        AssetNode node = {.parent = ASSET_NONE, .rest = read_transform(&gltf->doc, source)};
        asset_copy_name(node.name, document_text(&gltf->doc, source, "name", ""));
        if (visit.parent != ASSET_NONE) {
            node.parent = gltf->nodes.items[visit.parent].index;
            own->shown |= gltf->nodes.items[visit.parent].shown;
        }
        own->index = (int32_t)gltf->asset->nodes.count;
        ARRAY_PUSH(&gltf->asset->nodes, node);
        json_t *children = children_of(gltf, (size_t)visit.node);
        for (size_t i = json_array_size(children); i-- > 0;)
            ARRAY_PUSH(&stack, (Visit){node_at(gltf, children, i, "children"), visit.node});
    }
    ARRAY_FREE(&stack);
}

void gltf_read_nodes(Gltf *gltf)
{
    Document *doc = &gltf->doc;
    size_t count = json_array_size(document_array(doc, doc->root, "nodes", ASSET_MAX_NODES));
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(&gltf->nodes, (GltfNode){.index = ASSET_NONE});
    mark_roots_of_scene(gltf);

    bool *is_child = MEMORY_NEW_ARRAY(bool, count + 1);
    for (size_t i = 0; i < count && !doc->failed; i++) {
        json_t *children = children_of(gltf, i);
        for (size_t k = 0; k < json_array_size(children); k++) {
            int32_t child = node_at(gltf, children, k, "children");
            if (is_child[child])
                document_fail(doc, "node %d has two parents", child);
            is_child[child] = true;
        }
    }
    for (size_t i = 0; i < count && !doc->failed; i++)
        if (!is_child[i])
            add_tree(gltf, (int32_t)i);
    free(is_child);
    if (gltf->asset->nodes.count != count)
        document_fail(doc, "its nodes form a loop");
}

static void read_skin(Gltf *gltf, json_t *skin)
{
    Document *doc = &gltf->doc;
    Asset *asset = gltf->asset;
    json_t *joints = document_array(doc, skin, "joints", ASSET_MAX_NODES);
    size_t count = json_array_size(joints);
    GltfValues binds = gltf_values(gltf, skin, "inverseBindMatrices", 16, 16, 0);
    if (count == 0 || (binds.numbers && binds.count < count))
        document_fail(doc, "a skin has no joints, or too few bind matrices");
    if (asset->bindings.count + count > ASSET_MAX_BINDINGS)
        document_fail(doc, "its skins have more than %d joints", ASSET_MAX_BINDINGS);
    ARRAY_PUSH(&gltf->skins, (GltfSkin){(uint32_t)asset->bindings.count, (uint32_t)count});
    for (size_t i = 0; i < count; i++) {
        int32_t joint = node_at(gltf, joints, i, "joints");
        if (doc->failed)
            break;
        mat4s bind = glms_mat4_identity();
        if (binds.numbers)
            memcpy(&bind, binds.numbers + 16 * i, sizeof bind);
        asset->nodes.items[gltf->nodes.items[joint].index].is_joint = true;
        asset_add_binding(asset, gltf->nodes.items[joint].index, bind);
    }
    free(binds.numbers);
}

void gltf_read_skins(Gltf *gltf)
{
    for (size_t i = 0; i < gltf_count(gltf, "skins") && !gltf->doc.failed; i++)
        read_skin(gltf, gltf_entry(gltf, "skins", i));
}
