#include "raster/figure.h"

#include <string.h>

#include <cglm/struct.h>

#include "base/array.h"
#include "base/maths.h"
#include "base/memory.h"
#include "raster/figure_bones.h"
#include "raster/raster.h"

#define LINE_DEPTH 0.08f // metres: less would draw a line at every hem
#define WEAVE_SHADE 1.2f
#define STAMP_MIN_FACING 0.2f // the cosine below which a stamp has turned away

enum {
    PARTS_PER_LAYER = UINT8_MAX + 1,
    WEAVE_SIDE = 4
};

struct FigureRaster {
    Raster *raster;
    const Figure *figure;
    vec2s weave_origin;        // on the screen
    ARRAY(RasterPaint) paints; // the figure's, and then all again for each tinted layer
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
    ARRAY_FREE(&raster->paints);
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
        .patterned = paint->weave != 0,
        .glow = paint->glows ? SPRITE_GLOW_FIRE : SPRITE_GLOW_NONE,
    };
}

// `dye` is that of the tinted paints, or 0 to leave them plain. Returns the index of the first.
static size_t add_paints(FigureRaster *raster, size_t dye)
{
    const Figure *figure = raster->figure;
    size_t first = raster->paints.count;
    for (size_t i = 0; i < figure->paint_count; i++) {
        ARRAY_PUSH(&raster->paints, undyed_paint(&figure->paints[i]));
        if (dye && figure->paints[i].tinted)
            ARRAY_LAST(&raster->paints)->ramp = (uint8_t)(FIGURE_FIRST_DYE + dye);
    }
    return first;
}

// Mail is finer than a texel, so it is drawn as a pixel artist would: on the screen's own grid.
static void draw_weave(void *context, const RasterSurface *surface, uint8_t *ramp, float *tone)
{
    (void)ramp;
    const FigureRaster *raster = context;
    const Figure *figure = raster->figure;
    vec2s at = glms_vec2_sub(figure_project(figure, surface->position), raster->weave_origin);
    unsigned x = (unsigned)maths_floor(at.x) % WEAVE_SIDE;
    unsigned y = (unsigned)maths_floor(at.y) % WEAVE_SIDE;
    if (figure->paints[surface->paint % figure->paint_count].weave >> (y * WEAVE_SIDE + x) & 1)
        *tone -= WEAVE_SHADE;
}

// A weave moves with the first snapped bone, or it would crawl as the body bobs.
static vec2s weave_origin(const Figure *figure, const mat4s *placed)
{
    for (size_t i = 0; i < figure->skeleton.bone_count; i++)
        if (figure->joints[i].snapped)
            return figure_project(figure, glms_vec3(placed[i].col[3]));
    return glms_vec2_zero();
}

static void add_mesh(FigureRaster *raster, const FigureLayer *layer, size_t first_part,
                     size_t first_paint, const mat4s *skin)
{
    const Mesh *mesh = &layer->mesh;
    uint32_t first = (uint32_t)raster->vertices.count;
    ARRAY_RESERVE(&raster->vertices, first + mesh->vertex_count);
    ARRAY_RESERVE(&raster->triangles, raster->triangles.count + mesh->triangle_count);

    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const FigureSurface *surface = &layer->surfaces[i];
        bool glows = raster->figure->paints[surface->paint].glows;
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
            .paint = (uint16_t)(first_paint + surface->paint),
            .part = (uint16_t)(first_part + surface->part),
        };
    }
}

// A bone that a clip hides has no size, so its stamps have no normal and are left out too.
static void add_stamps(FigureRaster *raster, const FigureLayer *layer, size_t first_paint,
                       const mat4s *skin)
{
    vec3s view_ray = figure_view_ray(raster->figure);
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
                                        .paint = (uint16_t)(first_paint + stamp->paint),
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

    raster->figure = figure;
    raster->weave_origin = weave_origin(figure, placed);
    raster->paints.count = raster->vertices.count = 0;
    raster->triangles.count = raster->stamps.count = 0;
    add_paints(raster, 0);
    for (size_t i = 0, shown = 0, tints = 0; i < figure->layer_count; i++) {
        const FigureLayer *layer = &figure->layers[i];
        if (!layer_set_has(&pose->look.layers, i))
            continue;
        bool tinted = layer->tinted && tints < FIGURE_MAX_TINTS;
        size_t first_paint = tinted ? add_paints(raster, FIGURE_MAX_TRAITS + tints++) : 0;
        add_mesh(raster, layer, shown++ * PARTS_PER_LAYER, first_paint, skin);
        add_stamps(raster, layer, first_paint, skin);
    }
    return (RasterScene){
        .paints = raster->paints.items,
        .paint_count = raster->paints.count,
        .pattern = draw_weave,
        .pattern_context = raster,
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
        dyes.colours[i] = figure_colour(choice->ramp, choice->shade);
    }
    memcpy(dyes.colours + FIGURE_MAX_TRAITS, look->tints, sizeof look->tints);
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
        int dye = texel->ramp - FIGURE_FIRST_DYE;
        if (dye < 0)
            continue;
        texel->ramp = dyes.colours[dye].ramp;
        texel->tone = (uint8_t)maths_clamp(texel->tone + dyes.colours[dye].shade, 0,
                                           (PALETTE_TONES - 1) * SPRITE_TONE_STEPS);
    }
    return true;
}
