// Each node of the scene gets its own copy of its mesh's vertices.
#include <math.h>

#include <cglm/struct.h>

#include "base/memory.h"
#include "base/text.h"
#include "import/gltf/gltf.h"

enum {
    MODE_TRIANGLES = 4,
    MODE_STRIP,
    MODE_FAN,
    WEIGHT_SETS = ASSET_MAX_INFLUENCES / 4,
    MAX_TARGETS = 1024,
    MAX_PRIMITIVES = 4096,          // of one mesh
    MAX_PRIMITIVES_SHOWN = 1 << 18, // by all nodes together
};

// One use of a mesh.
typedef struct Instance {
    const GltfNode *node;
    GltfSkin skin; // with no joints, its first binding is the node's own
} Instance;

typedef struct Attributes {
    GltfValues positions, normals, uvs, colours, joints[WEIGHT_SETS], weights[WEIGHT_SETS];
} Attributes;

static vec3s vector_at(const GltfValues *values, size_t index)
{
    if (!values->numbers)
        return glms_vec3_zero();
    const float *at = values->numbers + index * (size_t)values->width;
    return (vec3s){{at[0], at[1], at[2]}};
}

static GltfValues numbered(Gltf *gltf, json_t *source, const char *stem, int set, int width,
                           size_t count)
{
    char key[32];
    TEXT_FORMAT(key, "%s_%d", stem, set);
    return gltf_values(gltf, source, key, width, width, count);
}

static Attributes read_attributes(Gltf *gltf, json_t *source, int uv_set, bool skinned)
{
    Attributes read = {.positions = gltf_values(gltf, source, "POSITION", 3, 3, 0)};
    size_t count = read.positions.count;
    read.normals = gltf_values(gltf, source, "NORMAL", 3, 3, count);
    read.uvs = numbered(gltf, source, "TEXCOORD", uv_set, 2, count);
    read.colours = gltf_values(gltf, source, "COLOR_0", 3, 4, count);
    for (int set = 0; skinned && set < WEIGHT_SETS; set++) {
        read.joints[set] = numbered(gltf, source, "JOINTS", set, 4, count);
        read.weights[set] = numbered(gltf, source, "WEIGHTS", set, 4, count);
        if (!read.joints[set].numbers != !read.weights[set].numbers)
            document_fail(&gltf->doc, "JOINTS_%d and WEIGHTS_%d must come together", set, set);
    }
    return read;
}

static void free_attributes(Attributes *read)
{
    free(read->positions.numbers);
    free(read->normals.numbers);
    free(read->uvs.numbers);
    free(read->colours.numbers);
    for (int set = 0; set < WEIGHT_SETS; set++) {
        free(read->joints[set].numbers);
        free(read->weights[set].numbers);
    }
}

static vec2s map_uv(const GltfMapping *mapping, const float *uv)
{
    float u = uv[0] * mapping->scale.x, v = uv[1] * mapping->scale.y;
    float cosine = cosf(mapping->rotation), sine = sinf(mapping->rotation);
    return glms_vec2_add(mapping->offset, (vec2s){{cosine * u + sine * v, cosine * v - sine * u}});
}

static void add_vertex(Gltf *gltf, const Attributes *read, size_t index, const GltfMapping *mapping,
                       GltfSkin skin)
{
    AssetVertex vertex = {
        .rest = {vector_at(&read->positions, index), vector_at(&read->normals, index)},
        .colour = {{1, 1, 1, 1}},
    };
    if (read->uvs.numbers)
        vertex.uv = map_uv(mapping, read->uvs.numbers + 2 * index);
    for (int i = 0; i < read->colours.width; i++)
        vertex.colour.raw[i] = read->colours.numbers[index * (size_t)read->colours.width + i];

    AssetInfluence influences[ASSET_MAX_INFLUENCES];
    size_t count = 0;
    for (int i = 0; i < ASSET_MAX_INFLUENCES && read->joints[i / 4].numbers; i++) {
        float joint = read->joints[i / 4].numbers[4 * index + i % 4];
        float weight = read->weights[i / 4].numbers[4 * index + i % 4];
        if (weight > 0 && (joint < 0 || joint >= (float)skin.joint_count))
            document_fail(&gltf->doc, "a vertex follows joint %g, which its skin lacks", joint);
        else if (weight > 0)
            influences[count++] = (AssetInfluence){skin.first_binding + (uint32_t)joint, weight};
    }
    asset_add_vertex(gltf->asset, vertex, influences, count, skin.first_binding);
}

static void add_triangles(Gltf *gltf, json_t *primitive, int mode, uint32_t material,
                          uint32_t first)
{
    size_t vertices = gltf->asset->vertices.count - first;
    GltfValues indices = gltf_values(gltf, primitive, "indices", 1, 1, 0);
    size_t count = indices.numbers ? indices.count : vertices;
    for (size_t i = 0; i + 2 < count && !gltf->doc.failed; i += mode == MODE_TRIANGLES ? 3 : 1) {
        size_t swapped = mode == MODE_STRIP ? i % 2 : 0;
        size_t places[3] = {mode == MODE_FAN ? 0 : i, i + 1 + swapped, i + 2 - swapped};
        AssetTriangle triangle = {.material = material};
        for (int k = 0; k < 3; k++) {
            float index = indices.numbers ? indices.numbers[places[k]] : (float)places[k];
            if (index >= 0 && index < (float)vertices)
                triangle.corners[k] = first + (uint32_t)index;
            else
                document_fail(&gltf->doc, "a triangle names vertex %.0f of %zu", index, vertices);
        }
        if (gltf->asset->triangles.count == ASSET_MAX_TRIANGLES)
            document_fail(&gltf->doc, "it has more than %d triangles", ASSET_MAX_TRIANGLES);
        ARRAY_PUSH(&gltf->asset->triangles, triangle);
    }
    free(indices.numbers);
}

static void add_morphs(Gltf *gltf, json_t *primitive, const GltfNode *node, uint32_t first)
{
    Document *doc = &gltf->doc;
    Asset *asset = gltf->asset;
    uint32_t count = (uint32_t)asset->vertices.count - first;
    json_t *targets = document_array(doc, primitive, "targets", node->weight_count);
    for (uint32_t i = 0; i < json_array_size(targets) && !doc->failed; i++) {
        json_t *target = document_object_at(doc, targets, i, "targets");
        GltfValues positions = gltf_values(gltf, target, "POSITION", 3, 3, count);
        GltfValues normals = gltf_values(gltf, target, "NORMAL", 3, 3, count);
        if (asset->deltas.count + count > ASSET_MAX_DELTAS)
            document_fail(doc, "its morph targets move more than %d vertices", ASSET_MAX_DELTAS);
        ARRAY_PUSH(&asset->morphs, (AssetMorph){node->first_weight + i, first,
                                                (uint32_t)asset->deltas.count, count});
        for (uint32_t k = 0; k < count && !doc->failed; k++)
            ARRAY_PUSH(&asset->deltas,
                       (MeshPoint){vector_at(&positions, k), vector_at(&normals, k)});
        free(positions.numbers);
        free(normals.numbers);
    }
}

static void add_primitive(Gltf *gltf, json_t *primitive, const Instance *instance)
{
    Document *doc = &gltf->doc;
    int mode = (int)document_int(doc, primitive, "mode", 0, MODE_FAN, MODE_TRIANGLES);
    json_t *source = document_object(doc, primitive, "attributes");
    if (mode < MODE_TRIANGLES || !document_has(source, "POSITION")) {
        asset_note(gltf->asset, "Points and lines are left out.");
        return;
    }
    int32_t named = gltf_index(gltf, primitive, "material", "materials");
    uint32_t material = named == ASSET_NONE ? (uint32_t)gltf->mappings.count - 1 : (uint32_t)named;
    const GltfMapping *mapping = &gltf->mappings.items[material];
    Attributes read = read_attributes(gltf, source, mapping->set, instance->skin.joint_count > 0);
    uint32_t first = (uint32_t)gltf->asset->vertices.count;
    if (first + read.positions.count > ASSET_MAX_VERTICES)
        document_fail(doc, "it has more than %d vertices", ASSET_MAX_VERTICES);
    for (size_t i = 0; i < read.positions.count && !doc->failed; i++)
        add_vertex(gltf, &read, i, mapping, instance->skin);
    free_attributes(&read);
    add_triangles(gltf, primitive, mode, material, first);
    add_morphs(gltf, primitive, instance->node, first);
}

static void add_weights(Gltf *gltf, json_t *source, json_t *mesh, json_t *primitive, GltfNode *node)
{
    Document *doc = &gltf->doc;
    float weights[MAX_TARGETS] = {0};
    size_t count = json_array_size(document_array(doc, primitive, "targets", MAX_TARGETS));
    if (count > 0 && !document_floats(doc, source, "weights", weights, count))
        document_floats(doc, mesh, "weights", weights, count);
    node->first_weight = (uint32_t)gltf->asset->weights.count;
    node->weight_count = (uint32_t)count;
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(&gltf->asset->weights, weights[i]);
}

void gltf_read_meshes(Gltf *gltf)
{
    Document *doc = &gltf->doc;
    size_t shown = 0;
    for (size_t i = 0; i < gltf->nodes.count && !doc->failed; i++) {
        GltfNode *node = &gltf->nodes.items[i];
        json_t *source = gltf_entry(gltf, "nodes", i);
        json_t *mesh = gltf_follow(gltf, source, "mesh", "meshes");
        json_t *primitives = document_array(doc, mesh, "primitives", MAX_PRIMITIVES);
        if (!node->shown || json_array_size(primitives) == 0)
            continue;
        shown += json_array_size(primitives);
        if (shown > MAX_PRIMITIVES_SHOWN)
            document_fail(doc, "its scene has more than %d primitives", MAX_PRIMITIVES_SHOWN);
        add_weights(gltf, source, mesh, json_array_get(primitives, 0), node);
        // A skinned mesh goes where its joints are, wherever its node may be.
        int32_t skin = gltf_index(gltf, source, "skin", "skins");
        Instance instance = {node};
        if (skin != ASSET_NONE)
            instance.skin = gltf->skins.items[skin];
        else
            instance.skin.first_binding =
                asset_add_binding(gltf->asset, node->index, glms_mat4_identity());
        AssetNode *own = &gltf->asset->nodes.items[node->index];
        own->first_triangle = (uint32_t)gltf->asset->triangles.count;
        for (size_t k = 0; k < json_array_size(primitives) && !doc->failed; k++)
            add_primitive(gltf, document_object_at(doc, primitives, k, "primitives"), &instance);
        own->triangle_count = (uint32_t)gltf->asset->triangles.count - own->first_triangle;
    }
}
