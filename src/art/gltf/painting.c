// Each triangle is halved down to the size of a texel, twice over: first to learn its colours, and
// then to shade the pieces. Halves that come out nearly alike are joined again.
#include "art/gltf/miniature.h"

#include <cglm/struct.h>

#include "import/srgb.h"
#include "import/texture.h"

#define FINEST_EDGE 1.4f // texels
#define MOST_WORK 2e5f   // the sum of the longest sides' squares, in squares of the finest edge
#define LEAST_AREA 1e-6f // so that the colour of a sliver is known too

enum {
    HOLE = -1
};

typedef struct Painter {
    const MiniatureDesc *desc;
    Shades *shades;
    bool has_chosen;
    float finest_edge;
    float linear[UINT8_MAX + 1];
    MiniaturePatches patches;
    // Of the triangle in hand.
    const AssetMaterial *material;
    const AssetVertex *vertices[3];
    mat3s positions;
    bool varies;
} Painter;

static void take_triangle(Painter *painter, size_t index)
{
    const Asset *asset = painter->desc->asset;
    const AssetTriangle *triangle = &asset->triangles.items[index];
    painter->material = &asset->materials.items[triangle->material];
    painter->varies = painter->material->texture != ASSET_NONE;
    for (int i = 0; i < 3; i++) {
        painter->vertices[i] = &asset->vertices.items[triangle->corners[i]];
        painter->positions.col[i] =
            painter->desc->pose->points.items[triangle->corners[i]].position;
        painter->varies |=
            !glms_vec4_eqv(painter->vertices[i]->colour, painter->vertices[0]->colour);
    }
}

static vec4s colour_at(const Painter *painter, vec3s shares)
{
    vec4s colour = {0}, uv = {0};
    for (int i = 0; i < 3; i++) {
        const AssetVertex *vertex = painter->vertices[i];
        colour = glms_vec4_muladds(vertex->colour, shares.raw[i], colour);
        uv = glms_vec4_muladds((vec4s){{vertex->uv.x, vertex->uv.y}}, shares.raw[i], uv);
    }
    const AssetMaterial *material = painter->material;
    colour = glms_vec4_mul(colour, material->colour);
    if (material->texture == ASSET_NONE)
        return colour;
    const uint8_t *texel =
        texture_at(&painter->desc->asset->files.items[material->texture].bitmap, material, uv);
    const float *linear = painter->linear;
    return glms_vec4_mul(colour, (vec4s){{linear[texel[0]], linear[texel[1]], linear[texel[2]],
                                          (float)texel[3] / UINT8_MAX}});
}

// The mean of the solid ones among three samples, or HOLE.
static int bin_of(const Painter *painter, const vec3s corners[3])
{
    vec3s middle =
        glms_vec3_divs(glms_vec3_add(corners[0], glms_vec3_add(corners[1], corners[2])), 3);
    vec3s sum = {0};
    int solid = 0;
    for (int i = 0; i < 3; i++) {
        vec4s colour = colour_at(painter, glms_vec3_center(middle, corners[i]));
        if (painter->material->cutoff > 0 && colour.w < painter->material->cutoff)
            continue;
        sum = glms_vec3_add(sum, glms_vec3(colour));
        solid++;
    }
    return solid < 2 ? HOLE : shades_bin(glms_vec3_divs(sum, (float)solid));
}

// Fills in the side that leaves each corner, and returns the longest.
static int measure_sides(const Painter *painter, const MiniaturePatch *patch, vec3s sides[3])
{
    int longest = 0;
    for (int i = 0; i < 3; i++) {
        sides[i] = glms_mat3_mulv(painter->positions,
                                  glms_vec3_sub(patch->corners[(i + 1) % 3], patch->corners[i]));
        longest = glms_vec3_norm2(sides[i]) > glms_vec3_norm2(sides[longest]) ? i : longest;
    }
    return longest;
}

static void paint_patch(Painter *painter, MiniaturePatch patch)
{
    MiniaturePatches *patches = &painter->patches;
    vec3s sides[3];
    int from = measure_sides(painter, &patch, sides), to = (from + 1) % 3;
    if (!painter->varies || glms_vec3_norm(sides[from]) <= painter->finest_edge) {
        int bin = bin_of(painter, patch.corners);
        patch.shade = bin == HOLE ? (Shade){0} : painter->shades->chosen[bin];
        if (painter->has_chosen)
            ARRAY_PUSH(patches, patch);
        else if (bin != HOLE)
            painter->shades->areas[bin] +=
                LEAST_AREA + glms_vec3_norm(glms_vec3_cross(sides[0], sides[1]));
        return;
    }
    size_t first = patches->count;
    MiniaturePatch one = patch, other = patch;
    one.corners[to] = other.corners[from] =
        glms_vec3_center(patch.corners[from], patch.corners[to]);
    paint_patch(painter, one);
    paint_patch(painter, other);
    if (patches->count != first + 2)
        return;
    patch.shade = patches->items[first].shade;
    Shade next = patches->items[first + 1].shade;
    if (patch.shade.ramp == next.ramp && abs(patch.shade.half_tones - next.half_tones) <= 1) {
        patches->count = first;
        ARRAY_PUSH(patches, patch);
    }
}

static MiniaturePatch whole_triangle(Painter *painter, size_t index)
{
    take_triangle(painter, index);
    return (MiniaturePatch){
        {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}, (uint32_t)index, painter->desc->parts[index]};
}

// Coarser than a texel only where the model is so vast that the work would be too.
static float find_finest_edge(Painter *painter)
{
    double work = 0;
    for (size_t i = 0; i < painter->desc->asset->triangles.count; i++) {
        MiniaturePatch patch = whole_triangle(painter, i);
        vec3s sides[3];
        int longest = measure_sides(painter, &patch, sides);
        if (patch.part != MINIATURE_LEFT_OUT && painter->varies)
            work += glms_vec3_norm2(sides[longest]);
    }
    return fmaxf(FINEST_EDGE, (float)sqrt(work / MOST_WORK));
}

static void paint_all(Painter *painter)
{
    for (size_t i = 0; i < painter->desc->asset->triangles.count; i++)
        if (painter->desc->parts[i] != MINIATURE_LEFT_OUT)
            paint_patch(painter, whole_triangle(painter, i));
}

MiniaturePatches miniature_paint(const MiniatureDesc *desc)
{
    Painter painter = {desc, MEMORY_NEW(Shades)};
    for (int byte = 0; byte <= UINT8_MAX; byte++)
        painter.linear[byte] = srgb_decode((uint8_t)byte);
    painter.finest_edge = find_finest_edge(&painter);
    paint_all(&painter);
    shades_choose(painter.shades, desc->palette, desc->ramps);
    painter.has_chosen = true;
    paint_all(&painter);
    free(painter.shades);
    return painter.patches;
}
