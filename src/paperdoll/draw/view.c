#include <string.h>

#include <cglm/struct.h>

#include "base/maths.h"
#include "base/memory.h"
#include "import/srgb.h"
#include "paperdoll/draw/view_state.h"

ViewPainter *view_painter_create(void)
{
    ViewPainter *painter = MEMORY_NEW(ViewPainter);
    painter->tiler = tiler_create();
    for (int i = 0; i <= UINT8_MAX; i++)
        painter->linear[i] = srgb_decode((uint8_t)i);
    return painter;
}

void view_painter_destroy(ViewPainter *painter)
{
    if (!painter)
        return;
    tiler_destroy(painter->tiler);
    ARRAY_FREE(&painter->corners);
    free(painter);
}

static const vec3s *project_layer(ViewPainter *painter, const TableauLayer *layer)
{
    const Lens *lens = painter->desc->lens;
    size_t first = painter->corners.count;
    ARRAY_RESERVE(&painter->corners, first + layer->pose.points.count + 1);
    ARRAY_FOR_EACH (const MeshPoint, point, &layer->pose.points) {
        vec3s at = lens_project(lens, &painter->view, point->position);
        painter->report.cropped |=
            at.x < 0 || at.y < 0 || at.x > (float)lens->width || at.y > (float)lens->height;
        painter->corners.items[painter->corners.count++] =
            (vec3s){{at.x * VIEW_SAMPLES, at.y * VIEW_SAMPLES, at.z}};
    }
    return painter->corners.items + first;
}

static bool has_holes(const Asset *asset, const AssetTriangle *triangle)
{
    const AssetMaterial *material = &asset->materials.items[triangle->material];
    if (material->cutoff <= 0)
        return false;
    bool faint =
        material->texture != ASSET_NONE && asset->files.items[material->texture].bitmap.has_alpha;
    for (int i = 0; i < 3; i++)
        faint |= asset->vertices.items[triangle->corners[i]].colour.w * material->colour.w <
                 material->cutoff;
    return faint;
}

static void add_layer(ViewPainter *painter, const TableauLayer *layer, int32_t first_id)
{
    const Asset *asset = layer->asset;
    const vec3s *projected = project_layer(painter, layer);
    for (size_t i = 0; i < asset->triangles.count; i++) {
        const AssetTriangle *triangle = &asset->triangles.items[i];
        vec3s a = projected[triangle->corners[0]], b = projected[triangle->corners[1]];
        vec3s c = projected[triangle->corners[2]];
        // y runs down the picture, so a front face has a negative area.
        bool shows_back = ((b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x)) !=
                          layer->pose.mirrored.items[triangle->corners[0]];
        if (!shows_back || asset->materials.items[triangle->material].double_sided)
            tiler_add(painter->tiler, (vec3s[]){a, b, c}, first_id + (int32_t)i,
                      has_holes(asset, triangle));
    }
}

static void clear(ViewPainter *painter, const ViewDesc *desc)
{
    size_t samples =
        (size_t)desc->lens->width * (size_t)desc->lens->height * VIEW_SAMPLES * VIEW_SAMPLES;
    uint8_t *const pictures[] = {desc->albedo, desc->detail, desc->lit};
    for (size_t i = 0; i < COUNT_OF(pictures); i++)
        if (pictures[i])
            memset(pictures[i], 0, 4 * samples);
    for (MapKind kind = 0; desc->maps && kind < MAP_KIND_COUNT; kind++)
        memset(desc->maps->pixels[kind], 0, maps_size(desc->maps, kind));
    for (size_t i = 0; i < FACET_SLOTS; i++)
        painter->facets[i].id = TILER_NOTHING;
    painter->corners.count = 0;
    painter->report = (ViewReport){0};
}

ViewReport view_painter_draw(ViewPainter *painter, const ViewDesc *desc)
{
    int width = desc->lens->width * VIEW_SAMPLES, height = desc->lens->height * VIEW_SAMPLES;
    painter->desc = desc;
    painter->view = lens_view(desc->pitch, desc->yaw);
    clear(painter, desc);
    tiler_begin(painter->tiler,
                &(TilerDesc){width, height, desc->portable, view_is_solid, painter});
    int32_t first_id = 0;
    ARRAY_FOR_EACH (const TableauLayer, layer, &desc->tableau->layers) {
        add_layer(painter, layer, first_id);
        first_id += (int32_t)layer->asset->triangles.count;
    }

    for (int top = 0; top < height; top += TILER_SIDE) {
        for (int left = 0; left < width; left += TILER_SIDE) {
            if (!tiler_draw(painter->tiler, left / TILER_SIDE, top / TILER_SIDE, &painter->tile))
                continue;
            view_shade_tile(painter);
            for (int y = 0; y < MIN(TILER_SIDE, height - top); y += VIEW_SAMPLES)
                for (int x = 0; x < MIN(TILER_SIDE, width - left); x += VIEW_SAMPLES)
                    view_resolve_pixel(painter, x + 1, y + 1);
        }
    }
    return painter->report;
}
