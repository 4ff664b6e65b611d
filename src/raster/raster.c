#include "raster/raster.h"

#include <float.h>
#include <string.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/projection.h"
#include "pack/palette.h"
#include "raster/canvas.h"

enum {
    MAX_METRES = 64,                       // from the origin, along any axis
    MAX_CANVAS_SIDE = 2 * SPRITE_MAX_SIDE, // a slice may be cut from something larger
};

// Tones are rounded to these steps, so that a surface falls into flat clusters of texels.
static const float TONE_STEP = 0.5f;
static const float LEAF_TONE_STEP = 2.0f / 3;

Raster *raster_create(void)
{
    return MEMORY_NEW(Raster);
}

void raster_destroy(Raster *raster)
{
    if (!raster)
        return;
    ARRAY_FREE(&raster->projected);
    ARRAY_FREE(&raster->facets);
    ARRAY_FREE(&raster->samples);
    ARRAY_FREE(&raster->cells);
    ARRAY_FREE(&raster->scratch);
    free(raster);
}

RasterCrispness raster_crispness(const Raster *raster)
{
    return raster->crispness;
}

static vec3s turned(vec3s vector, float angle)
{
    if (angle == 0)
        return vector;
    float cosine = cosf(angle), sine = sinf(angle);
    return (vec3s){
        {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine, vector.z}};
}

static float squash_of(const RasterOptions *options)
{
    return options->squash > 0 ? options->squash : 1;
}

vec3s raster_place(const RasterOptions *options, vec3s position)
{
    position = turned(position, options->turn);
    float shortened = (position.x + position.y) * 0.5f * (1 - squash_of(options));
    return (vec3s){{position.x - shortened, position.y - shortened, position.z}};
}

vec3s canvas_project(const Raster *raster, vec3s position)
{
    vec3s placed = raster_place(raster->options, position);
    float height = placed.z * TEXELS_PER_METRE;
    return (vec3s){{projection_screen_x(placed.x, placed.y),
                    projection_screen_y(placed.x, placed.y, height), height}};
}

bool canvas_shows(const Raster *raster, uint16_t paint)
{
    return !(raster->options->bare && raster->scene->paints[paint].vanishes);
}

float *canvas_scratch(Raster *raster, size_t count)
{
    ARRAY_RESERVE(&raster->scratch, count);
    return memset(raster->scratch.items, 0, count * sizeof(float));
}

// False for NaN too.
static bool is_near(vec3s position)
{
    return fabsf(position.x) <= MAX_METRES && fabsf(position.y) <= MAX_METRES &&
           fabsf(position.z) <= MAX_METRES;
}

static bool check_scene(const RasterScene *scene, Error *err)
{
    bool near = true, linked = scene->neighbour_count <= scene->triangle_count;
    for (size_t i = 0; i < scene->vertex_count; i++)
        near &= is_near(scene->vertices[i].position);
    for (size_t i = 0; i < scene->triangle_count; i++) {
        const RasterTriangle *triangle = &scene->triangles[i];
        linked &= triangle->paint < scene->paint_count;
        for (int corner = 0; corner < 3; corner++)
            linked &= triangle->corners[corner] < scene->vertex_count;
    }
    for (size_t i = 0; i < scene->stamp_count; i++) {
        near &= is_near(scene->stamps[i].position);
        linked &= scene->stamps[i].paint < scene->paint_count;
    }
    if (!near)
        return error_set(err, "a point is not a number, or is over %d metres from the origin",
                         MAX_METRES);
    return linked || error_set(err, "a triangle or stamp names a vertex or paint that is missing");
}

typedef struct Bounds {
    int left, top, right, bottom; // the last two are exclusive
} Bounds;

static const Bounds NO_BOUNDS = {INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN};

static void bounds_add(Bounds *bounds, int left, int top, int width, int height)
{
    bounds->left = MIN(bounds->left, left);
    bounds->top = MIN(bounds->top, top);
    bounds->right = MAX(bounds->right, left + width);
    bounds->bottom = MAX(bounds->bottom, top + height);
}

// Projects the vertices and makes an empty canvas that holds all that will be drawn.
static bool size_canvas(Raster *raster, Error *err)
{
    const RasterScene *scene = raster->scene;
    ARRAY_RESERVE(&raster->projected, scene->vertex_count);
    for (size_t i = 0; i < scene->vertex_count; i++)
        raster->projected.items[i] = canvas_project(raster, scene->vertices[i].position);

    Bounds bounds = NO_BOUNDS;
    for (size_t i = 0; i < scene->triangle_count - scene->neighbour_count; i++) {
        for (int corner = 0; corner < 3; corner++) {
            vec3s point = raster->projected.items[scene->triangles[i].corners[corner]];
            bounds_add(&bounds, maths_floor(point.x), maths_floor(point.y), 1, 1);
        }
    }
    for (size_t i = 0; i < scene->stamp_count; i++) {
        StampBox box = canvas_stamp_box(raster, &scene->stamps[i]);
        bounds_add(&bounds, box.left, box.top, box.width, box.height);
    }
    if (bounds.left > bounds.right)
        bounds = (Bounds){0};

    raster->left = bounds.left - CANVAS_MARGIN;
    raster->top = bounds.top - CANVAS_MARGIN;
    raster->width = bounds.right + CANVAS_MARGIN - raster->left;
    raster->height = bounds.bottom + CANVAS_MARGIN - raster->top;
    if (raster->width > MAX_CANVAS_SIDE || raster->height > MAX_CANVAS_SIDE)
        return error_set(err, "the model spans %d by %d texels; a sprite may have %d a side",
                         raster->width, raster->height, SPRITE_MAX_SIDE);
    raster->cells.count = (size_t)raster->width * (size_t)raster->height;
    ARRAY_RESERVE(&raster->cells, raster->cells.count);
    memset(raster->cells.items, 0, raster->cells.count * sizeof(Cell));
    return true;
}

static void cut_slice(Raster *raster, const RasterPlot *plot)
{
    ARRAY_FOR_EACH (Cell, cell, &raster->cells) {
        vec3s at = cell->position;
        cell->covered &=
            at.x >= plot->west && at.x < plot->east && at.y >= plot->north && at.y < plot->south;
    }
}

static SpriteTexel pack_cell(const Raster *raster, const Cell *cell)
{
    const RasterPaint *paint = &raster->scene->paints[cell->paint];
    float step = paint->kind == SPRITE_LEAF ? LEAF_TONE_STEP : TONE_STEP;
    float tone = isnan(cell->tone) ? 0 : maths_clampf(cell->tone, 0, PALETTE_TONES - 1);
    SpriteTexel texel = {
        .ramp = cell->ramp,
        .tone = (uint8_t)maths_round((float)maths_round(tone / step) * step * SPRITE_TONE_STEPS),
        .front = (int16_t)maths_round(cell->front * SPRITE_HEIGHT_STEPS),
        .thickness = (uint8_t)maths_clamp(maths_round(cell->front - cell->back), 0, UINT8_MAX),
        .flags =
            (uint8_t)(paint->kind | paint->glow << SPRITE_GLOW_SHIFT |
                      (paint->vanishes ? SPRITE_VANISHES : 0) | paint->sway << SPRITE_SWAY_SHIFT),
    };
    sprite_texel_set_normal(&texel, turned(cell->normal, raster->options->turn));
    return texel;
}

static bool trim_image(const Raster *raster, SpriteImage *image, Error *err)
{
    Bounds used = NO_BOUNDS;
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++)
            if (raster->cells.items[y * raster->width + x].covered)
                bounds_add(&used, x, y, 1, 1);
    if (used.left > used.right)
        return true;
    int width = used.right - used.left, height = used.bottom - used.top;
    if (width > SPRITE_MAX_SIDE || height > SPRITE_MAX_SIDE)
        return error_set(err, "the model spans %d by %d texels; a sprite may have %d a side", width,
                         height, SPRITE_MAX_SIDE);

    *image = sprite_image_make(raster->left + used.left, raster->top + used.top, width, height);
    for (int y = 0; y < height; y++) {
        const Cell *row = &raster->cells.items[(used.top + y) * raster->width + used.left];
        for (int x = 0; x < width; x++)
            if (row[x].covered && row[x].ramp != PALETTE_NO_RAMP)
                image->texels[y * width + x] = pack_cell(raster, &row[x]);
    }
    return true;
}

bool raster_draw(Raster *raster, const RasterScene *scene, const RasterOptions *options,
                 SpriteImage *image, Error *err)
{
    *image = (SpriteImage){0};
    raster->scene = scene;
    raster->options = options;
    raster->crispness = (RasterCrispness){0};
    // A view ray rises two tile half-widths for each metre east and south.
    float along = 1 / squash_of(options), rise = 2 * HALF_TILE_TEXELS / TEXELS_PER_METRE;
    raster->view = glms_vec3_normalize(turned((vec3s){{along, along, rise}}, -options->turn));
    if (!check_scene(scene, err) || !size_canvas(raster, err))
        return false;

    canvas_sample_triangles(raster);
    canvas_resolve(raster);
    canvas_draw_lines(raster);
    canvas_draw_stamps(raster);
    canvas_tidy_foliage(raster);
    if (options->keep)
        cut_slice(raster, options->keep);
    if (options->occlusion > 0)
        canvas_occlude(raster);
    return trim_image(raster, image, err);
}
