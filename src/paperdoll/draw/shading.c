// What a triangle is like at a sample: its unlit colour, its normal and how shiny it is.
#include <cglm/struct.h>

#include "import/texture.h"
#include "paperdoll/draw/view_state.h"

#define MIN_AREA 0.25f // twice the samples of a triangle that is worth sloping

typedef struct Spread {
    vec2s to_b, to_c; // from the first corner
    float area;
} Spread;

static Slope slope_through(const Spread *spread, const vec4s values[3])
{
    if (fabsf(spread->area) < MIN_AREA)
        return (Slope){values[0]};
    vec4s b = glms_vec4_divs(glms_vec4_sub(values[1], values[0]), spread->area);
    vec4s c = glms_vec4_divs(glms_vec4_sub(values[2], values[0]), spread->area);
    return (Slope){
        values[0],
        glms_vec4_sub(glms_vec4_scale(b, spread->to_c.y), glms_vec4_scale(c, spread->to_b.y)),
        glms_vec4_sub(glms_vec4_scale(c, spread->to_b.x), glms_vec4_scale(b, spread->to_c.x)),
    };
}

static inline vec4s slope_at(const Slope *slope, float x, float y)
{
    return glms_vec4_muladds(slope->per_x, x, glms_vec4_muladds(slope->per_y, y, slope->value));
}

static Facet make_facet(const ViewPainter *painter, const TableauLayer *layer,
                        const AssetTriangle *triangle, const vec3s *projected)
{
    const Asset *asset = layer->asset;
    const AssetMaterial *material = &asset->materials.items[triangle->material];
    const uint32_t *corners = triangle->corners;
    const MeshPoint *points = layer->pose.points.items;
    vec2s first = glms_vec2(projected[corners[0]]);
    Spread spread = {glms_vec2_sub(glms_vec2(projected[corners[1]]), first),
                     glms_vec2_sub(glms_vec2(projected[corners[2]]), first)};
    spread.area = spread.to_b.x * spread.to_c.y - spread.to_b.y * spread.to_c.x;
    bool shows_back = (spread.area > 0) != layer->pose.mirrored.items[corners[0]];

    vec4s colours[3], normals[3], uvs[3];
    for (int i = 0; i < 3; i++) {
        const AssetVertex *vertex = &asset->vertices.items[corners[i]];
        vec3s normal = glms_vec3_scale(points[corners[i]].normal, shows_back ? -1 : 1);
        if (glms_vec3_norm2(normal) == 0) {
            vec3s origin = points[corners[0]].position;
            normal = glms_vec3_crossn(glms_vec3_sub(points[corners[1]].position, origin),
                                      glms_vec3_sub(points[corners[2]].position, origin));
            normal = spread.area > 0 ? glms_vec3_negate(normal) : normal;
        }
        const LensView *view = &painter->view;
        normals[i] = (vec4s){{glms_vec3_dot(normal, view->right), glms_vec3_dot(normal, view->up),
                              glms_vec3_dot(normal, view->back)}};
        colours[i] = glms_vec4_mul(vertex->colour, material->colour);
        uvs[i] = (vec4s){{vertex->uv.x, vertex->uv.y}};
    }
    const PresetPart *part = layer->part;
    return (Facet){
        .colour = slope_through(&spread, colours),
        .normal = slope_through(&spread, normals),
        .uv = slope_through(&spread, uvs),
        .corner = first,
        .specular = part ? part->specular : 0,
        .material = material,
        .texture =
            material->texture == ASSET_NONE ? NULL : &asset->files.items[material->texture].bitmap,
        .shiny = part && part->shiny.bitmap.rgba ? &part->shiny.bitmap : NULL,
    };
}

static const Facet *facet_of(ViewPainter *painter, int32_t id)
{
    Facet *facet = &painter->facets[(uint32_t)id % FACET_SLOTS];
    if (facet->id == id)
        return facet;
    const TableauLayer *layer = painter->desc->tableau->layers.items;
    const vec3s *projected = painter->corners.items;
    size_t index = (size_t)id;
    for (; index >= layer->asset->triangles.count; layer++) {
        index -= layer->asset->triangles.count;
        projected += layer->asset->vertices.count;
    }
    *facet = make_facet(painter, layer, &layer->asset->triangles.items[index], projected);
    facet->id = id;
    return facet;
}

bool view_is_solid(void *painter, int32_t id, int x, int y)
{
    const Facet *facet = facet_of(painter, id);
    float across = (float)x + 0.5f - facet->corner.x, down = (float)y + 0.5f - facet->corner.y;
    float alpha = slope_at(&facet->colour, across, down).w;
    if (facet->texture)
        alpha *= (float)texture_at(facet->texture, facet->material,
                                   slope_at(&facet->uv, across, down))[3] /
                 255;
    return alpha >= facet->material->cutoff;
}

static inline Sample sample_facet(const Facet *facet, const float *linear, float x, float y)
{
    vec4s tint = {{1, 1, 1, 0}};
    float specular = facet->specular;
    if (facet->texture || facet->shiny) {
        vec4s uv = slope_at(&facet->uv, x, y);
        if (facet->texture) {
            const uint8_t *texel = texture_at(facet->texture, facet->material, uv);
            tint = (vec4s){{linear[texel[0]], linear[texel[1]], linear[texel[2]], 0}};
        }
        if (facet->shiny) {
            const uint8_t *texel = texture_at(facet->shiny, facet->material, uv);
            specular *= (0.2126f * texel[0] + 0.7152f * texel[1] + 0.0722f * texel[2]) / 255;
        }
    }
    return (Sample){
        glms_vec4_muladd(slope_at(&facet->colour, x, y), tint, (vec4s){{0, 0, 0, specular}}),
        slope_at(&facet->normal, x, y),
    };
}

void view_shade_tile(ViewPainter *painter)
{
    const TilerTile *tile = &painter->tile;
    for (int row = tile->first_row; row < tile->end_row; row++) {
        const int32_t *ids = tile->ids[row];
        for (int column = 0; column < TILER_ROWS;) {
            int32_t id = ids[column];
            if (id == TILER_NOTHING) {
                column++;
                continue;
            }
            const Facet *facet = facet_of(painter, id);
            float x = (float)tile->left + 0.5f - facet->corner.x;
            float y = (float)(tile->top + row) + 0.5f - facet->corner.y;
            for (; column < TILER_ROWS && ids[column] == id; column++)
                painter->samples[row][column] =
                    sample_facet(facet, painter->linear, x + (float)column, y);
        }
    }
}
