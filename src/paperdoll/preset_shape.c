#include "paperdoll/preset_shape.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include <cglm/struct.h>

#include "base/memory.h"
#include "import/loading.h"

// Numbers are rounded so that their text is short.
#define FINE 1e6
#define COARSE 1e4

static const char *const WRAPS[ASSET_WRAP_COUNT] = {"repeat", "clamp", "mirror"};

static void append_floats(json_t *array, const float *numbers, size_t count, double steps)
{
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, json_real(round(numbers[i] * steps) / steps));
}

json_t *preset_floats(const float *numbers, size_t count)
{
    json_t *array = json_array();
    append_floats(array, numbers, count, FINE * FINE);
    return array;
}

static json_t *write_mesh(const Asset *asset)
{
    json_t *positions = json_array(), *normals = json_array(), *uvs = json_array();
    json_t *colours = json_array(), *indices = json_array(), *materials = json_array();
    bool coloured = false;
    ARRAY_FOR_EACH (const AssetVertex, vertex, &asset->vertices) {
        append_floats(positions, vertex->rest.position.raw, 3, FINE);
        append_floats(normals, vertex->rest.normal.raw, 3, COARSE);
        append_floats(uvs, vertex->uv.raw, 2, FINE);
        append_floats(colours, vertex->colour.raw, 4, COARSE);
        coloured = coloured || !glms_vec4_eq(vertex->colour, 1);
    }
    ARRAY_FOR_EACH (const AssetTriangle, triangle, &asset->triangles) {
        for (int i = 0; i < 3; i++)
            json_array_append_new(indices, json_integer(triangle->corners[i]));
        json_array_append_new(materials, json_integer(triangle->material));
    }
    json_t *mesh =
        json_pack("{so so so sO* so so}", "positions", positions, "normals", normals, "uvs", uvs,
                  "colors", coloured ? colours : NULL, "indices", indices, "materials", materials);
    json_decref(colours);
    return mesh;
}

static json_t *write_skin(const Asset *asset)
{
    json_t *nodes = json_array(), *joints = json_array(), *weights = json_array();
    ARRAY_FOR_EACH (const AssetNode, node, &asset->nodes)
        json_array_append_new(nodes,
                              json_pack("{ss si}", "name", node->name, "parent", node->parent));
    ARRAY_FOR_EACH (const AssetBinding, binding, &asset->bindings) {
        float matrix[16];
        memcpy(matrix, &binding->inverse_bind, sizeof matrix);
        json_array_append_new(joints, json_pack("{si so}", "node", binding->node, "inverse_bind",
                                                preset_floats(matrix, 16)));
    }
    ARRAY_FOR_EACH (const AssetVertex, vertex, &asset->vertices) {
        json_t *pairs = json_array();
        for (uint32_t i = 0; i < vertex->influence_count; i++) {
            const AssetInfluence *influence = &asset->influences.items[vertex->first_influence + i];
            json_array_append_new(pairs, json_integer(influence->binding));
            append_floats(pairs, &influence->weight, 1, COARSE);
        }
        json_array_append_new(weights, pairs);
    }
    return json_pack("{so so so}", "nodes", nodes, "joints", joints, "weights", weights);
}

void preset_shape_write(const PresetPart *part, const int32_t *numbers, json_t *out)
{
    json_t *materials = json_array();
    ARRAY_FOR_EACH (const AssetMaterial, material, &part->asset.materials) {
        json_t *albedo = material->texture == ASSET_NONE ? json_null()
                                                         : json_integer(numbers[material->texture]);
        json_array_append_new(materials, json_pack("{so so ss ss sf sb}", "diffuse",
                                                   preset_floats(material->colour.raw, 4), "albedo",
                                                   albedo, "wrap_u", WRAPS[material->wraps[0]],
                                                   "wrap_v", WRAPS[material->wraps[1]], "cutoff",
                                                   (double)material->cutoff, "double_sided",
                                                   material->double_sided));
    }
    json_object_set_new(out, "materials", materials);
    json_object_set_new(out, "mesh", write_mesh(&part->asset));
    if (part->skinned)
        json_object_set_new(out, "skin", write_skin(&part->asset));
}

static void read_materials(Document *doc, json_t *list, int64_t first_file, Asset *asset)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *source = document_object_at(doc, list, i, "materials");
        document_require(doc, source, "diffuse");
        document_allow_only(doc, source, "diffuse albedo wrap_u wrap_v cutoff double_sided");
        int64_t end = first_file + (int64_t)asset->files.count;
        AssetMaterial material = {
            .texture = (int32_t)(document_int(doc, source, "albedo", first_file, end - 1,
                                              first_file + ASSET_NONE) -
                                 first_file),
            .wraps = {(AssetWrap)document_choice(doc, source, "wrap_u", WRAPS, ASSET_WRAP_COUNT, 0),
                      (AssetWrap)document_choice(doc, source, "wrap_v", WRAPS, ASSET_WRAP_COUNT,
                                                 0)},
            .cutoff = (float)document_number(doc, source, "cutoff", 0, FLT_MAX, 0),
            .double_sided = document_bool(doc, source, "double_sided"),
        };
        document_floats(doc, source, "diffuse", material.colour.raw, 4);
        ARRAY_PUSH(&asset->materials, material);
    }
}

static void read_rig(Document *doc, json_t *skin, Asset *asset)
{
    document_require(doc, skin, "nodes joints weights");
    document_allow_only(doc, skin, "nodes joints weights");
    json_t *nodes = document_array(doc, skin, "nodes", ASSET_MAX_NODES);
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        json_t *source = document_object_at(doc, nodes, i, "nodes");
        document_allow_only(doc, source, "name parent");
        AssetNode node = {.rest = transform_identity()};
        node.parent =
            (int32_t)document_int(doc, source, "parent", ASSET_NONE, (int64_t)i - 1, ASSET_NONE);
        asset_copy_name(node.name, document_text(doc, source, "name", ""));
        ARRAY_PUSH(&asset->nodes, node);
    }
    json_t *joints = document_array(doc, skin, "joints", ASSET_MAX_NODES);
    for (size_t i = 0; i < json_array_size(joints); i++) {
        json_t *source = document_object_at(doc, joints, i, "joints");
        document_require(doc, source, "node inverse_bind");
        document_allow_only(doc, source, "node inverse_bind");
        int32_t node =
            (int32_t)document_int(doc, source, "node", 0, (int64_t)asset->nodes.count - 1, 0);
        float numbers[16] = {0};
        document_floats(doc, source, "inverse_bind", numbers, 16);
        if (doc->failed)
            return;
        mat4s bind;
        memcpy(&bind, numbers, sizeof bind);
        asset->nodes.items[node].is_joint = true;
        asset_add_binding(asset, node, bind);
    }
}

static float *read_column(Document *doc, json_t *mesh, const char *key, size_t count,
                          float fallback)
{
    float *numbers = MEMORY_NEW_ARRAY(float, count + 1);
    if (!document_floats(doc, mesh, key, numbers, count))
        for (size_t i = 0; i < count; i++)
            numbers[i] = fallback;
    return numbers;
}

static void read_vertices(Document *doc, json_t *mesh, json_t *weights, Asset *asset)
{
    size_t count =
        json_array_size(document_array(doc, mesh, "positions", 3 * PRESET_MAX_VERTICES)) / 3;
    if (weights && json_array_size(weights) != count)
        document_fail(doc, "\"weights\" must have an entry for each vertex");
    float *positions = read_column(doc, mesh, "positions", 3 * count, 0);
    float *normals = read_column(doc, mesh, "normals", 3 * count, 0);
    float *uvs = read_column(doc, mesh, "uvs", 2 * count, 0);
    float *colours = read_column(doc, mesh, "colors", 4 * count, 1);
    for (size_t i = 0; i < count && !doc->failed; i++) {
        AssetVertex vertex = {0};
        memcpy(&vertex.rest.position, positions + 3 * i, sizeof(vec3s));
        memcpy(&vertex.rest.normal, normals + 3 * i, sizeof(vec3s));
        memcpy(&vertex.uv, uvs + 2 * i, sizeof(vec2s));
        memcpy(&vertex.colour, colours + 4 * i, sizeof(vec4s));
        AssetInfluence influences[ASSET_MAX_INFLUENCES];
        json_t *pairs = json_array_get(weights, i);
        size_t used = 0;
        for (; used < ASSET_MAX_INFLUENCES && 2 * used + 1 < json_array_size(pairs); used++)
            influences[used] = (AssetInfluence){
                (uint32_t)document_int_at(doc, pairs, 2 * used, 0, ASSET_MAX_NODES, "weights"),
                (float)fmin(json_number_value(json_array_get(pairs, 2 * used + 1)), 1)};
        asset_add_vertex(asset, vertex, influences, used, 0);
    }
    free(positions);
    free(normals);
    free(uvs);
    free(colours);
}

static void read_triangles(Document *doc, json_t *mesh, Asset *asset)
{
    json_t *materials = document_array(doc, mesh, "materials", PRESET_MAX_TRIANGLES);
    json_t *indices = document_array(doc, mesh, "indices", 3 * json_array_size(materials));
    for (size_t i = 0; i < json_array_size(materials) && !doc->failed; i++) {
        AssetTriangle triangle = {.material = (uint32_t)document_int_at(
                                      doc, materials, i, 0, ASSET_MAX_MATERIALS, "materials")};
        for (size_t k = 0; k < 3; k++)
            triangle.corners[k] = (uint32_t)document_int_at(doc, indices, 3 * i + k, 0,
                                                            PRESET_MAX_VERTICES, "indices");
        ARRAY_PUSH(&asset->triangles, triangle);
    }
}

void preset_shape_read(Document *doc, json_t *source, size_t first_file, PresetPart *part)
{
    Asset *asset = &part->asset;
    read_materials(doc, document_array(doc, source, "materials", ASSET_MAX_MATERIALS + 1),
                   (int64_t)first_file, asset);
    json_t *skin = document_object(doc, source, "skin"),
           *mesh = document_object(doc, source, "mesh");
    part->skinned = skin != NULL;
    if (skin) {
        read_rig(doc, skin, asset);
    } else {
        ARRAY_PUSH(&asset->nodes, (AssetNode){.parent = ASSET_NONE, .rest = transform_identity()});
        asset_add_binding(asset, 0, glms_mat4_identity());
    }
    document_require(doc, mesh, "positions normals uvs indices materials");
    document_allow_only(doc, mesh, "positions normals uvs colors indices materials");
    read_vertices(doc, mesh, document_array(doc, skin, "weights", PRESET_MAX_VERTICES), asset);
    read_triangles(doc, mesh, asset);
}
