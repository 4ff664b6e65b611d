// Welding: all the corners in one cell of a grid that follow the same joint move to the first of
// them, and the patches that are left with no area are dropped.
#include "art/gltf/miniature.h"

#include <string.h>

#include <cglm/struct.h>

#include "base/hash.h"
#include "base/idmap.h"
#include "base/maths.h"
#include "base/memory.h"

#define FINEST_CELL 0.3f // texels
#define COARSEST_CELL 4.0f
#define COARSER 1.2f
#define CREASE 0.9f // normals that round alike at this length share a vertex

typedef struct Welder {
    const MiniatureDesc *desc;
    Miniature *miniature;
    float cell_size;
    ARRAY(MeshVertex) pins; // one for each cell
    // These point into the arrays, which have room for the most that is allowed and never move.
    IdMap pin_of_cell, vertex_of_look;
} Welder;

typedef struct Pull {
    int32_t node;
    float weight;
} Pull;

static void follow_heaviest(MeshVertex *vertex, Pull *pulls, size_t count)
{
    for (int slot = 0; slot < MESH_INFLUENCES; slot++) {
        Pull *heaviest = pulls;
        for (size_t i = 1; i < count; i++)
            heaviest = pulls[i].weight > heaviest->weight ? &pulls[i] : heaviest;
        vertex->bones[slot] = (uint16_t)heaviest->node;
        vertex->weights[slot] = heaviest->weight;
        heaviest->weight = 0;
    }
}

static MeshVertex corner_of(const MiniatureDesc *desc, const MiniaturePatch *patch, int corner)
{
    const Asset *asset = desc->asset;
    const uint32_t *own = asset->triangles.items[patch->triangle].corners;
    const MeshPoint *points = desc->pose->points.items;
    MeshVertex vertex = {0};
    MeshPoint *point = &vertex.rest;
    Pull pulls[3 * ASSET_MAX_INFLUENCES] = {0};
    size_t count = 0;
    for (int i = 0; i < 3; i++) {
        float share = patch->corners[corner].raw[i];
        point->position = glms_vec3_muladds(points[own[i]].position, share, point->position);
        point->normal = glms_vec3_muladds(points[own[i]].normal, share, point->normal);
        const AssetVertex *source = &asset->vertices.items[own[i]];
        for (uint32_t k = 0; k < source->influence_count; k++) {
            const AssetInfluence *influence = &asset->influences.items[source->first_influence + k];
            int32_t node = asset->bindings.items[influence->binding].node;
            size_t at = 0;
            while (at < count && pulls[at].node != node)
                at++;
            count = MAX(count, at + 1);
            pulls[at] = (Pull){node, pulls[at].weight + share * influence->weight};
        }
    }
    follow_heaviest(&vertex, pulls, count);
    if (!(glms_vec3_norm2(point->normal) > 0)) {
        vec3s origin = points[own[0]].position;
        point->normal =
            glms_vec3_scale(glms_vec3_cross(glms_vec3_sub(points[own[1]].position, origin),
                                            glms_vec3_sub(points[own[2]].position, origin)),
                            desc->pose->mirrored.items[own[0]] ? -1 : 1);
    }
    point->normal = glms_vec3_normalize(point->normal);
    return vertex;
}

static uint64_t key_of(vec3s place, float scale, uint64_t seed)
{
    int32_t cell[3];
    for (int axis = 0; axis < 3; axis++)
        cell[axis] = maths_round(place.raw[axis] * scale);
    return hash_bytes(cell, sizeof cell, seed);
}

static const MeshVertex *pin_of(Welder *welder, const MeshVertex *corner, uint8_t part)
{
    uint64_t key = key_of(corner->rest.position, 1 / welder->cell_size,
                          (uint64_t)corner->bones[0] << 8 | part);
    if (!idmap_get(&welder->pin_of_cell, key)) {
        ARRAY_PUSH(&welder->pins, *corner);
        idmap_put(&welder->pin_of_cell, key, ARRAY_LAST(&welder->pins));
    }
    return idmap_get(&welder->pin_of_cell, key);
}

// Only a triangle's first corner must have its very tone, so the others may share one a step
// darker.
static uint32_t vertex_of(Welder *welder, const MiniaturePatch *patch, const MeshVertex *pin,
                          vec3s normal, bool is_first)
{
    Miniature *miniature = welder->miniature;
    uint64_t look = (uint64_t)(pin - welder->pins.items) << 16 | (uint64_t)patch->shade.ramp << 8 |
                    patch->shade.half_tones;
    uint64_t key = key_of(normal, CREASE, look);
    MiniatureVertex *vertex = idmap_get(&welder->vertex_of_look, key);
    if (!vertex && !is_first)
        vertex = idmap_get(&welder->vertex_of_look, key_of(normal, CREASE, look - 1));
    if (vertex) {
        vertex->mesh.rest.normal = glms_vec3_add(vertex->mesh.rest.normal, normal);
    } else {
        ARRAY_PUSH(&miniature->vertices, (MiniatureVertex){*pin, patch->part, patch->shade});
        vertex = ARRAY_LAST(&miniature->vertices);
        vertex->mesh.rest.normal = normal;
        idmap_put(&welder->vertex_of_look, key, vertex);
    }
    return (uint32_t)(vertex - miniature->vertices.items);
}

static void add_patch(Welder *welder, const MiniaturePatch *patch)
{
    MeshVertex corners[3];
    const MeshVertex *pins[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = corner_of(welder->desc, patch, i);
        pins[i] = pin_of(welder, &corners[i], patch->part);
    }
    if (pins[0] == pins[1] || pins[1] == pins[2] || pins[2] == pins[0])
        return;
    MeshTriangle triangle;
    for (int i = 0; i < 3; i++)
        triangle.corners[i] = vertex_of(welder, patch, pins[i], corners[i].rest.normal, i == 0);
    ARRAY_PUSH(&welder->miniature->triangles, triangle);
}

// False if too much is left.
static bool weld(Welder *welder, const MiniaturePatches *patches)
{
    Miniature *miniature = welder->miniature;
    size_t most = welder->desc->most_vertices;
    ARRAY_RESERVE(&welder->pins, most + 3);
    ARRAY_RESERVE(&miniature->vertices, most + 3);
    welder->pins.count = miniature->vertices.count = miniature->triangles.count = 0;
    idmap_clear(&welder->pin_of_cell);
    idmap_clear(&welder->vertex_of_look);
    ARRAY_FOR_EACH (const MiniaturePatch, patch, patches) {
        if (patch->shade.ramp != PALETTE_NO_RAMP)
            add_patch(welder, patch);
        if (welder->pins.count > most || miniature->vertices.count > most ||
            miniature->triangles.count > 2 * most)
            return false;
    }
    return true;
}

static uint64_t rank_of(const MiniaturePatch *patch)
{
    return (uint64_t)patch->part << 48 | (uint64_t)patch->shade.ramp << 40 |
           (uint64_t)patch->shade.half_tones << 32 | patch->triangle;
}

// No two are equal, so every C library gives the same order.
static int compare_patches(const void *a, const void *b)
{
    uint64_t first = rank_of(a), second = rank_of(b);
    return first != second ? (first > second) - (first < second) : memcmp(a, b, 3 * sizeof(vec3s));
}

bool miniature_make(const MiniatureDesc *desc, Miniature *miniature, Error *err)
{
    MiniaturePatches patches = miniature_paint(desc);
    ARRAY_SORT(&patches, compare_patches);
    Welder welder = {desc, miniature, FINEST_CELL};
    while (welder.cell_size <= COARSEST_CELL && !weld(&welder, &patches))
        welder.cell_size *= COARSER;
    ARRAY_FREE(&patches);
    ARRAY_FREE(&welder.pins);
    idmap_free(&welder.pin_of_cell);
    idmap_free(&welder.vertex_of_look);
    if (welder.cell_size > COARSEST_CELL)
        return error_set(err, "at this size it cannot be made of %zu vertices",
                         desc->most_vertices);
    return miniature->triangles.count > 0 ||
           error_set(err, "nothing of it is as large as a texel; give it a greater height");
}

void miniature_free(Miniature *miniature)
{
    ARRAY_FREE(&miniature->vertices);
    ARRAY_FREE(&miniature->triangles);
}
