#include "raster/figure.h"

#include <cglm/struct.h>

#include "base/array.h"
#include "base/maths.h"
#include "base/memory.h"
#include "raster/figure_bones.h"
#include "raster/raster.h"

#define LINE_DEPTH 0.08f      // metres: less would draw a line at every hem
#define STAMP_MIN_FACING 0.2f // the cosine below which a stamp has turned away

enum {
    PARTS_PER_LAYER = UINT8_MAX + 1
};

struct FigureRaster {
    Raster *raster;
    RasterPaint paints[FIGURE_MAX_PAINTS];
    ARRAY(RasterVertex) vertices;
    ARRAY(RasterTriangle) triangles;
    ARRAY(RasterStamp) stamps;
};

FigureRaster *figure_raster_create(void)
{
    FigureRaster *raster = MEMORY_NEW(FigureRaster);
    raster->raster = raster_create();
    return raster;
}

void figure_raster_destroy(FigureRaster *raster)
{
    if (!raster)
        return;
    raster_destroy(raster->raster);
    ARRAY_FREE(&raster->vertices);
    ARRAY_FREE(&raster->triangles);
    ARRAY_FREE(&raster->stamps);
    free(raster);
}

static RasterPaint undyed_paint(const FigurePaint *paint)
{
    uint8_t ramp = paint->trait == FIGURE_NO_TRAIT ? paint->ramp : FIGURE_FIRST_DYE + paint->trait;
    return (RasterPaint){
        .ramp = ramp,
        .accent = paint->accent,
        .kind = paint->kind,
        .glow = paint->glows ? SPRITE_GLOW_FIRE : SPRITE_GLOW_NONE,
    };
}

static void add_mesh(FigureRaster *raster, const FigureLayer *layer, size_t first_part,
                     const mat4s *skin)
{
    const Mesh *mesh = &layer->mesh;
    uint32_t first = (uint32_t)raster->vertices.count;
    ARRAY_RESERVE(&raster->vertices, first + mesh->vertex_count);
    ARRAY_RESERVE(&raster->triangles, raster->triangles.count + mesh->triangle_count);

    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const FigureSurface *surface = &layer->surfaces[i];
        bool glows = raster->paints[surface->paint].glow != SPRITE_GLOW_NONE;
        MeshPoint point = mesh_skin(&mesh->vertices[i], skin);
        raster->vertices.items[raster->vertices.count++] = (RasterVertex){
            .position = point.position,
            .normal = point.normal,
            .shade = surface->tone - (glows ? 0 : surface->occlusion),
        };
    }
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const uint32_t *corners = mesh->triangles[i].corners;
        const FigureSurface *surface = &layer->surfaces[corners[0]];
        raster->triangles.items[raster->triangles.count++] = (RasterTriangle){
            .corners = {first + corners[0], first + corners[1], first + corners[2]},
            .paint = surface->paint,
            .part = (uint16_t)(first_part + surface->part),
        };
    }
}

// A bone that a clip hides has no size, so its stamps have no normal and are left out too.
static void add_stamps(FigureRaster *raster, const FigureLayer *layer, vec3s view_ray,
                       const mat4s *skin)
{
    for (size_t i = 0; i < layer->stamp_count; i++) {
        const FigureStamp *stamp = &layer->stamps[i];
        MeshVertex pin = {.rest = stamp->rest, .bones = {stamp->bone}, .weights = {1}};
        MeshPoint point = mesh_skin(&pin, skin);
        if (glms_vec3_dot(point.normal, view_ray) < STAMP_MIN_FACING)
            continue;
        ARRAY_PUSH(&raster->stamps, (RasterStamp){
                                        .position = point.position,
                                        .normal = point.normal,
                                        .rows = stamp->rows,
                                        .shade = stamp->tone,
                                        .paint = stamp->paint,
                                        .style = RASTER_STAMP_DECAL,
                                    });
    }
}

static RasterScene build_scene(FigureRaster *raster, const FigurePose *pose)
{
    const Figure *figure = pose->figure;
    mat4s placed[FIGURE_MAX_BONES], skin[FIGURE_MAX_BONES];
    figure_place_bones(pose, placed);
    skeleton_skin(&figure->skeleton, placed, skin);

    for (size_t i = 0; i < figure->paint_count; i++)
        raster->paints[i] = undyed_paint(&figure->paints[i]);

    raster->vertices.count = raster->triangles.count = raster->stamps.count = 0;
    for (size_t i = 0; i < figure->layer_count; i++) {
        if (!layer_set_has(&pose->look.layers, i))
            continue;
        add_mesh(raster, &figure->layers[i], i * PARTS_PER_LAYER, skin);
        add_stamps(raster, &figure->layers[i], figure_view_ray(figure), skin);
    }
    return (RasterScene){
        .paints = raster->paints,
        .paint_count = figure->paint_count,
        .vertices = raster->vertices.items,
        .vertex_count = raster->vertices.count,
        .triangles = raster->triangles.items,
        .triangle_count = raster->triangles.count,
        .stamps = raster->stamps.items,
        .stamp_count = raster->stamps.count,
    };
}

bool figure_raster_draw_undyed(FigureRaster *raster, const FigurePose *pose, SpriteImage *image,
                               Error *err)
{
    const Figure *figure = pose->figure;
    if (pose->clip < 0 || (size_t)pose->clip >= figure->clip_count)
        return error_set(err, "the figure has no clip %d", pose->clip);
    const FigureClip *clip = &figure->clips[pose->clip];
    if (pose->frame < 0 || pose->frame >= clip->frame_count)
        return error_set(err, "the clip \"%s\" has no frame %d", clip->clip.name, pose->frame);

    RasterScene scene = build_scene(raster, pose);
    RasterOptions options = {.squash = figure->squash, .line_depth = LINE_DEPTH};
    return raster_draw(raster->raster, &scene, &options, image, err);
}

FigureDyes figure_dyes(const Figure *figure, const FigureLook *look)
{
    FigureDyes dyes = {0};
    for (size_t i = 0; i < figure->trait_count; i++) {
        const FigureTrait *trait = &figure->traits[i];
        const FigureChoice *choice = &trait->choices[look->choices[i] % trait->choice_count];
        dyes.traits[i].ramp = choice->ramp;
        dyes.traits[i].shade = (int8_t)maths_round(
            maths_clampf(choice->shade * SPRITE_TONE_STEPS, INT8_MIN, INT8_MAX));
    }
    return dyes;
}

bool figure_raster_draw(FigureRaster *raster, const FigurePose *pose, SpriteImage *image,
                        Error *err)
{
    if (!figure_raster_draw_undyed(raster, pose, image, err))
        return false;
    FigureDyes dyes = figure_dyes(pose->figure, &pose->look);
    for (int i = 0; i < image->width * image->height; i++) {
        SpriteTexel *texel = &image->texels[i];
        int trait = texel->ramp - FIGURE_FIRST_DYE;
        if (trait < 0)
            continue;
        texel->ramp = dyes.traits[trait].ramp;
        texel->tone = (uint8_t)maths_clamp(texel->tone + dyes.traits[trait].shade, 0,
                                           (PALETTE_TONES - 1) * SPRITE_TONE_STEPS);
    }
    return true;
}
