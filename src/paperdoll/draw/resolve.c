// From 64 samples to a pixel. Its alpha is the share that is covered, and the rest comes from its
// front surface alone, where a sample on an edge counts up to five times: so thin things and seams
// survive, and no colour is mixed with the empty background.
#include <float.h>
#include <string.h>

#include <cglm/struct.h>

#include "base/maths.h"
#include "import/srgb.h"
#include "paperdoll/draw/view_state.h"

// Each difference counts by its square, and a sum of 1 is a full edge.
#define COLOUR_EDGE 0.25f
#define NORMAL_EDGE 0.7f
#define EDGE_WEIGHT 4.0f

// The front surface is as deep as the greater of these.
#define FRONT_OF_RANGE 0.0025f
#define FRONT_PIXELS 2.0f

enum {
    N = VIEW_SAMPLES
};

static inline float edge_between(const ViewPainter *painter, int x, int y, int other_x, int other_y,
                                 float per_depth)
{
    float one = painter->tile.depths[y][x], other = painter->tile.depths[other_y][other_x];
    if (one == FLT_MAX || other == FLT_MAX)
        return 1;
    const Sample *a = &painter->samples[y][x], *b = &painter->samples[other_y][other_x];
    vec4s colour = glms_vec4_scale(glms_vec4_sub(a->colour, b->colour), 1 / COLOUR_EDGE);
    vec4s normal = glms_vec4_scale(glms_vec4_sub(a->normal, b->normal), 1 / NORMAL_EDGE);
    vec4s squares = glms_vec4_muladd(colour, colour, glms_vec4_mul(normal, normal));
    float depth = (one - other) * per_depth;
    float edge = (squares.x + squares.z) + (squares.y + squares.w) + depth * depth;
    return edge < 1 ? edge : 1;
}

// Each sample's greatest difference from the four beside it.
static void find_detail(const ViewPainter *painter, int column, int row, float front,
                        float detail[N][N])
{
    float across[N][N + 1], down[N + 1][N], per_depth = 1 / front;
    for (int line = 0; line < N; line++) {
        for (int gap = 0; gap <= N; gap++) {
            across[line][gap] = edge_between(painter, column + gap - 1, row + line, column + gap,
                                             row + line, per_depth);
            down[gap][line] = edge_between(painter, column + line, row + gap - 1, column + line,
                                           row + gap, per_depth);
        }
    }
    for (int y = 0; y < N; y++)
        for (int x = 0; x < N; x++)
            detail[y][x] =
                MAX(MAX(across[y][x], across[y][x + 1]), MAX(down[y][x], down[y + 1][x]));
}

static void put_rgba(uint8_t *out, uint8_t red, uint8_t green, uint8_t blue, uint8_t alpha)
{
    memcpy(out, (uint8_t[]){red, green, blue, alpha}, 4);
}

static void show_sample(const ViewDesc *desc, const Sample *sample, float detail, size_t at)
{
    vec4s colour = sample->colour;
    if (desc->albedo)
        put_rgba(desc->albedo + at, srgb_encode(colour.x), srgb_encode(colour.y),
                 srgb_encode(colour.z), UINT8_MAX);
    uint8_t grey = srgb_byte(detail);
    if (desc->detail)
        put_rgba(desc->detail + at, grey, grey, grey, UINT8_MAX);
    if (!desc->lit)
        return;
    const vec4s light = {{-0.40f, 0.55f, 0.73f}}, halfway = {{-0.21f, 0.30f, 0.93f}};
    vec4s normal = glms_vec4_normalize(sample->normal);
    float gleam = colour.w > 0 ? colour.w * powf(fmaxf(glms_vec4_dot(normal, halfway), 0), 24) : 0;
    colour = glms_vec4_adds(
        glms_vec4_scale(colour, 0.3f + 0.85f * fmaxf(glms_vec4_dot(normal, light), 0)), gleam);
    put_rgba(desc->lit + at, srgb_encode(colour.x), srgb_encode(colour.y), srgb_encode(colour.z),
             UINT8_MAX);
}

static void show_samples(const ViewPainter *painter, int column, int row, float detail[N][N])
{
    const TilerTile *tile = &painter->tile;
    size_t width = (size_t)painter->desc->lens->width * N;
    for (int y = row; y < row + N; y++)
        for (int x = column; x < column + N; x++)
            if (tile->ids[y][x] != TILER_NOTHING)
                show_sample(painter->desc, &painter->samples[y][x], detail[y - row][x - column],
                            4 * ((size_t)(tile->top + y) * width + (size_t)(tile->left + x)));
}

static void write_pixel(ViewPainter *painter, int x, int y, Sample mean, float depth, float alpha)
{
    const ViewDesc *desc = painter->desc;
    Maps *maps = desc->maps;
    uint8_t cover = srgb_byte(alpha), shine = srgb_byte(mean.colour.w);
    uint8_t *diffuse = maps_at(maps, MAP_DIFFUSE, x, y);
    put_rgba(diffuse, srgb_encode(mean.colour.x), srgb_encode(mean.colour.y),
             srgb_encode(mean.colour.z), cover);
    if (desc->swatches)
        memcpy(diffuse, swatches_nearest(desc->swatches, glms_vec3(mean.colour)), 3);

    float length = glms_vec4_norm(mean.normal);
    vec4s normal = length > 1e-4f ? glms_vec4_divs(mean.normal, length) : (vec4s){{0, 0, 1}};
    normal = glms_vec4_adds(glms_vec4_scale(normal, 0.5f), 0.5f);
    put_rgba(maps_at(maps, MAP_NORMAL, x, y), srgb_byte(normal.x), srgb_byte(normal.y),
             srgb_byte(normal.z), cover);
    put_rgba(maps_at(maps, MAP_SPECULAR, x, y), shine, shine, shine, cover);

    double near = lens_near(desc->lens), share = (depth - near) / (lens_far(desc->lens) - near);
    painter->report.clamped += share < 0 || share > 1;
    maps_encode_depth(maps->depth, share, alpha, maps_at(maps, MAP_DEPTH, x, y));
}

void view_resolve_pixel(ViewPainter *painter, int column, int row)
{
    const TilerTile *tile = &painter->tile;
    const ViewDesc *desc = painter->desc;
    if (row >= tile->end_row || row + N <= tile->first_row)
        return;
    float lanes[N], nearest = FLT_MAX; // column by column, so that it vectorises
    memcpy(lanes, &tile->depths[row][column], sizeof lanes);
    for (int y = row + 1; y < row + N; y++)
        for (int x = 0; x < N; x++)
            lanes[x] = MIN(lanes[x], tile->depths[y][column + x]);
    for (int x = 0; x < N; x++)
        nearest = MIN(nearest, lanes[x]);
    if (nearest == FLT_MAX)
        return;

    const Lens *lens = desc->lens;
    float front = fmaxf(FRONT_OF_RANGE * (float)lens->depth_mm,
                        FRONT_PIXELS * (float)lens->height_mm / (float)lens->height) /
                  1000;
    float detail[N][N], total = 0;
    find_detail(painter, column, row, front, detail);
    if (desc->albedo || desc->detail || desc->lit)
        show_samples(painter, column, row, detail);

    Sample sum = {0};
    int covered = 0;
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            float depth = tile->depths[row + y][column + x];
            covered += depth != FLT_MAX;
            if (depth - nearest > front)
                continue;
            const Sample *sample = &painter->samples[row + y][column + x];
            float weight = 1 + EDGE_WEIGHT * detail[y][x];
            sum.colour = glms_vec4_muladds(sample->colour, weight, sum.colour);
            sum.normal = glms_vec4_muladds(sample->normal, weight, sum.normal);
            total += weight;
        }
    }
    if (!desc->maps || (desc->hard_alpha && 2 * covered < N * N))
        return;
    Sample mean = {glms_vec4_divs(sum.colour, total), glms_vec4_divs(sum.normal, total)};
    write_pixel(painter, (tile->left + column) / N, (tile->top + row) / N, mean, nearest,
                desc->hard_alpha ? 1 : (float)covered / (N * N));
}
