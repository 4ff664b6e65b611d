// From triangles to cells: 4x4 samples to a texel, of which the dominant surface is kept.
#include <float.h>
#include <string.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "base/projection.h"
#include "raster/canvas.h"
#include "raster/scan.h"

enum {
    HALF_COVERED = SAMPLES_PER_TEXEL / 2
};

// An edge along x or y is a diagonal on the screen. Sampling a little off the grid keeps it from
// passing through samples, where rounding would decide and leave it ragged.
static const float SAMPLE_NUDGE = 1.0f / 32;
static const float GROUND_TOLERANCE = 0.25f; // texels
// A cell's position lies this far under its surface, so that a face on the border of a plot or of
// a pattern's cell counts with the solid that it bounds.
static const float SKIN_DEPTH = 0.001f;

// The samples of a texel, nearest its centre first.
static const struct {
    int x, y;
} SAMPLE_ORDER[SAMPLES_PER_TEXEL] = {
    {1, 1}, {2, 2}, {2, 1}, {1, 2}, {1, 0}, {2, 3}, {0, 2}, {3, 1},
    {2, 0}, {1, 3}, {0, 1}, {3, 2}, {0, 0}, {3, 3}, {3, 0}, {0, 3},
};

static vec3s on_sample_grid(const Raster *raster, uint32_t vertex)
{
    vec3s point = raster->projected.items[vertex];
    return (vec3s){{(point.x - (float)raster->left) * SAMPLES_ACROSS,
                    (point.y - (float)raster->top + SAMPLE_NUDGE) * SAMPLES_ACROSS, point.z}};
}

static void sample_triangle(Raster *raster, int32_t index, float lowest)
{
    const uint32_t *corners = raster->scene->triangles[index].corners;
    int columns = raster->width * SAMPLES_ACROSS;
    Scan scan;
    if (!scan_begin(&scan, on_sample_grid(raster, corners[0]), on_sample_grid(raster, corners[1]),
                    on_sample_grid(raster, corners[2]), columns, raster->height * SAMPLES_ACROSS))
        return;
    for (int y = scan.first_row; y < scan.end_row; y++) {
        ScanRow row = scan_row(&scan, y);
        Sample *samples = &raster->samples.items[y * columns];
        for (int x = row.first; x < row.end; x++, row.depth += scan.depth_per_x) {
            Sample *sample = &samples[x];
            sample->back = MIN(sample->back, row.depth);
            if (row.depth > sample->front && row.depth >= lowest) {
                sample->front = row.depth;
                sample->triangle = index;
            }
        }
    }
}

void canvas_sample_triangles(Raster *raster)
{
    const RasterScene *scene = raster->scene;
    size_t count = raster->cells.count * SAMPLES_PER_TEXEL;
    Sample *samples = ARRAY_RESERVE(&raster->samples, count);
    for (size_t i = 0; i < count; i++)
        samples[i] = (Sample){.front = -FLT_MAX, .back = FLT_MAX, .triangle = -1};

    size_t drawn = scene->triangle_count - scene->neighbour_count;
    ARRAY_RESERVE(&raster->facets, drawn);
    float lowest = raster->options->below_ground ? -FLT_MAX : -GROUND_TOLERANCE;
    for (size_t i = 0; i < drawn; i++) {
        raster->facets.items[i].surface = 0;
        if (canvas_shows(raster, scene->triangles[i].paint))
            sample_triangle(raster, (int32_t)i, lowest);
    }
}

static const Facet *facet_of(Raster *raster, int32_t index)
{
    Facet *facet = &raster->facets.items[index];
    if (facet->surface != 0)
        return facet;
    const RasterTriangle *triangle = &raster->scene->triangles[index];
    const RasterVertex *vertices = raster->scene->vertices;
    facet->surface = 1ull << 63 | (uint64_t)triangle->part << 32 | (uint64_t)triangle->paint << 16;
    facet->flat = glms_vec3_norm2(vertices[triangle->corners[0]].normal) == 0;
    if (facet->flat) {
        vec3s first = vertices[triangle->corners[0]].position;
        vec3s normal = glms_vec3_normalize(
            glms_vec3_cross(glms_vec3_sub(vertices[triangle->corners[1]].position, first),
                            glms_vec3_sub(vertices[triangle->corners[2]].position, first)));
        facet->normal = glms_vec3_dot(normal, raster->view) < 0 ? glms_vec3_negate(normal) : normal;
        // Faces that are nearly parallel count as one surface: five bits for each axis.
        for (int axis = 0; axis < 3; axis++)
            facet->surface |= (uint64_t)(maths_round(facet->normal.raw[axis] * 8) + 9) << 5 * axis;
    }
    return facet;
}

// What the samples of one texel hold.
typedef struct Poll {
    int covered, votes; // for the winner
    const Sample *winner;
    float x, y; // where the winning sample lies in the texel
    float back;
} Poll;

static Poll poll_texel(Raster *raster, int x, int y)
{
    struct {
        uint64_t surface;
        int votes, first;
    } tally[SAMPLES_PER_TEXEL];
    int surfaces = 0, columns = raster->width * SAMPLES_ACROSS;
    const Sample *corner = &raster->samples.items[(y * columns + x) * SAMPLES_ACROSS];
    Poll poll = {.back = FLT_MAX};
    for (int i = 0; i < SAMPLES_PER_TEXEL; i++) {
        const Sample *sample = &corner[SAMPLE_ORDER[i].y * columns + SAMPLE_ORDER[i].x];
        if (sample->triangle < 0)
            continue;
        poll.covered++;
        poll.back = MIN(poll.back, sample->back);
        uint64_t surface = facet_of(raster, sample->triangle)->surface;
        int entry = 0;
        while (entry < surfaces && tally[entry].surface != surface)
            entry++;
        if (entry == surfaces) {
            tally[surfaces].surface = surface;
            tally[surfaces].votes = 0;
            tally[surfaces++].first = i;
        }
        tally[entry].votes++;
    }
    for (int entry = 0; entry < surfaces; entry++) {
        if (tally[entry].votes <= poll.votes)
            continue;
        int across = SAMPLE_ORDER[tally[entry].first].x, down = SAMPLE_ORDER[tally[entry].first].y;
        poll.votes = tally[entry].votes;
        poll.winner = &corner[down * columns + across];
        poll.x = ((float)across + 0.5f) / SAMPLES_ACROSS;
        poll.y = ((float)down + 0.5f) / SAMPLES_ACROSS;
    }
    return poll;
}

// How much each corner of a triangle counts at a point of the screen, which may lie outside it.
static vec3s weights_at(const vec3s corners[3], float x, float y)
{
    vec3s b = glms_vec3_sub(corners[1], corners[0]), c = glms_vec3_sub(corners[2], corners[0]);
    float area = b.x * c.y - b.y * c.x;
    x -= corners[0].x;
    y -= corners[0].y + SAMPLE_NUDGE;
    float second = (x * c.y - y * c.x) / area, third = (y * b.x - x * b.y) / area;
    return (vec3s){{1 - second - third, second, third}};
}

// At the texel's centre, so that patterns are regular; at the winning sample where the surface is
// so steep or so curved that the centre would be far off it.
static vec3s weights_for(const Raster *raster, const Poll *poll, int x, int y, float *front)
{
    const float max_height_error = 2, max_overshoot = 0.5f;
    int32_t index = poll->winner->triangle;
    vec3s corners[3], heights;
    for (int i = 0; i < 3; i++) {
        corners[i] = raster->projected.items[raster->scene->triangles[index].corners[i]];
        heights.raw[i] = corners[i].z;
    }
    float left = (float)(raster->left + x), top = (float)(raster->top + y);
    vec3s weights = weights_at(corners, left + 0.5f, top + 0.5f);
    *front = glms_vec3_dot(weights, heights);
    if (fabsf(*front - poll->winner->front) < max_height_error &&
        (raster->facets.items[index].flat || glms_vec3_min(weights) > -max_overshoot))
        return weights;
    *front = poll->winner->front;
    return weights_at(corners, left + poll->x, top + poll->y);
}

static RasterVertex blend_vertices(const RasterScene *scene, const RasterTriangle *triangle,
                                   vec3s weights)
{
    RasterVertex blend = {0};
    for (int i = 0; i < 3; i++) {
        const RasterVertex *vertex = &scene->vertices[triangle->corners[i]];
        float weight = weights.raw[i];
        blend.position = glms_vec3_muladds(vertex->position, weight, blend.position);
        blend.normal = glms_vec3_muladds(vertex->normal, weight, blend.normal);
        blend.u += vertex->u * weight;
        blend.v += vertex->v * weight;
        blend.shade += vertex->shade * weight;
    }
    return blend;
}

// Lays u and v over a flat face so that one step of either is one texel on the screen.
static void map_flat_face(RasterSurface *surface)
{
    const float level = 0.95f, upright = 0.2f;
    vec3s at = surface->position, normal = surface->normal;
    if (fabsf(normal.z) > level) {
        surface->u = at.x * HALF_TILE_TEXELS;
        surface->v = at.y * HALF_TILE_TEXELS;
        return;
    }
    bool runs_along_x = fabsf(normal.y) > fabsf(normal.x);
    surface->u = (runs_along_x ? at.x : at.y) * HALF_TILE_TEXELS;
    // Models in texel units stand half a texel up; this puts their texels' centres mid-cell.
    surface->v = at.z * TEXELS_PER_METRE - 0.5f;
    if (normal.z > upright)
        surface->v -= (runs_along_x ? at.y : at.x) * 2 * HALF_TILE_TEXELS;
}

static Cell make_cell(const Raster *raster, const Poll *poll, int x, int y)
{
    const float inside_out = -0.3f;
    const RasterScene *scene = raster->scene;
    const RasterTriangle *triangle = &scene->triangles[poll->winner->triangle];
    const Facet *facet = &raster->facets.items[poll->winner->triangle];
    const RasterPaint *paint = &scene->paints[triangle->paint];
    Cell cell = {
        .back = raster->options->below_ground ? poll->back : MAX(poll->back, 0),
        .paint = triangle->paint,
        .part = triangle->part,
        .ramp = paint->ramp,
        .covered = true,
        .open_to_sky = paint->glow != SPRITE_GLOW_NONE,
    };
    vec3s weights = weights_for(raster, poll, x, y, &cell.front);
    RasterVertex point = blend_vertices(scene, triangle, weights);
    cell.tone = paint->tone + point.shade;
    cell.normal = facet->flat ? facet->normal : glms_vec3_normalize(point.normal);
    if (glms_vec3_dot(cell.normal, raster->view) < inside_out)
        cell.normal = glms_vec3_negate(cell.normal);
    cell.position = glms_vec3_muladds(cell.normal, -SKIN_DEPTH, point.position);

    if (paint->patterned) {
        RasterSurface surface = {.position = cell.position,
                                 .normal = cell.normal,
                                 .u = point.u,
                                 .v = point.v,
                                 .paint = cell.paint,
                                 .part = cell.part};
        if (facet->flat)
            map_flat_face(&surface);
        scene->pattern(scene->pattern_context, &surface, &cell.ramp, &cell.tone);
    }
    return cell;
}

static void count_crispness(RasterCrispness *crispness, const Poll *poll)
{
    if (poll->covered > 0 && poll->covered < SAMPLES_PER_TEXEL) {
        crispness->edges++;
        crispness->unsure += abs(poll->covered - HALF_COVERED) <= 1;
    }
    if (poll->covered >= HALF_COVERED) {
        crispness->texels++;
        crispness->mixed += poll->votes * 4 < poll->covered * 3;
    }
}

void canvas_resolve(Raster *raster)
{
    for (int y = CANVAS_MARGIN; y < raster->height - CANVAS_MARGIN; y++) {
        for (int x = CANVAS_MARGIN; x < raster->width - CANVAS_MARGIN; x++) {
            Poll poll = poll_texel(raster, x, y);
            count_crispness(&raster->crispness, &poll);
            if (poll.winner && poll.covered >= HALF_COVERED)
                raster->cells.items[y * raster->width + x] = make_cell(raster, &poll, x, y);
        }
    }
}
