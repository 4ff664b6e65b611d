// Occlusion for vertices: the surfaces are drawn into a coarse grid of cells, and rays are marched
// through it from each vertex towards the sky.
#include "art/figure.h"

#include <math.h>
#include <string.h>

#include <cglm/struct.h>

#include "base/memory.h"
#include "base/projection.h"

enum {
    GRID_SIDE = 64,
    SKY_RAYS = 24,
    RAY_CELLS = 12
};

#define GOLDEN_ANGLE 2.39996f
#define START_CELLS 1.8f // off the surface, to clear the cells that the vertex itself lies in
#define OPEN_SKY 0.88f   // the share of the sky above which nothing is lost
#define TONES_LOST 1.0f

typedef struct Grid {
    vec3s corner;
    float cell_size;
    vec3s rays[SKY_RAYS];
    bool solid[GRID_SIDE][GRID_SIDE][GRID_SIDE];
} Grid;

static bool shades(const Figure *figure, size_t other, size_t layer)
{
    return other == layer || (layer_set_has(&figure->always, other) &&
                              !layer_set_has(&figure->layers[layer].hides, other));
}

static void fit_grid(Grid *grid, const Figure *figure)
{
    vec3s low = {{0, 0, 0}}, high = {{0, 0, 0}};
    for (size_t layer = 0; layer < figure->layer_count; layer++) {
        const Mesh *mesh = &figure->layers[layer].mesh;
        for (size_t i = 0; i < mesh->vertex_count; i++) {
            low = glms_vec3_minv(low, mesh->vertices[i].rest.position);
            high = glms_vec3_maxv(high, mesh->vertices[i].rest.position);
        }
    }
    grid->corner = low;
    grid->cell_size =
        fmaxf(1 / TEXELS_PER_METRE, glms_vec3_max(glms_vec3_sub(high, low)) / (GRID_SIDE - 1));
}

static vec3s in_cells(const Grid *grid, vec3s position)
{
    return glms_vec3_divs(glms_vec3_sub(position, grid->corner), grid->cell_size);
}

// NULL outside the grid.
static bool *cell_at(Grid *grid, vec3s cells)
{
    if (glms_vec3_min(cells) < 0 || glms_vec3_max(cells) >= GRID_SIDE)
        return NULL;
    return &grid->solid[(int)cells.x][(int)cells.y][(int)cells.z];
}

static void fill_triangle(Grid *grid, const Mesh *mesh, const uint32_t corners[3])
{
    vec3s a = in_cells(grid, mesh->vertices[corners[0]].rest.position);
    vec3s ab = glms_vec3_sub(in_cells(grid, mesh->vertices[corners[1]].rest.position), a);
    vec3s ac = glms_vec3_sub(in_cells(grid, mesh->vertices[corners[2]].rest.position), a);
    int steps = 1 + (int)(1.5f * fmaxf(glms_vec3_norm(ab), glms_vec3_norm(ac)));
    for (int i = 0; i <= steps; i++) {
        vec3s start = glms_vec3_muladds(ab, (float)i / (float)steps, a);
        for (int j = 0; i + j <= steps; j++) {
            bool *cell = cell_at(grid, glms_vec3_muladds(ac, (float)j / (float)steps, start));
            if (cell)
                *cell = true;
        }
    }
}

static bool reaches_sky(Grid *grid, vec3s from, vec3s direction)
{
    for (int step = 1; step <= RAY_CELLS; step++) {
        const bool *cell = cell_at(grid, glms_vec3_muladds(direction, (float)step, from));
        if (cell && *cell)
            return false;
    }
    return true;
}

static float occlusion_at(Grid *grid, const MeshPoint *point)
{
    vec3s from = glms_vec3_muladds(point->normal, START_CELLS, in_cells(grid, point->position));
    // Not from zero: an underside faces hardly any ray, and one blocked ray would blacken it.
    float seen = 0.2f, possible = 0.2f;
    for (int ray = 0; ray < SKY_RAYS; ray++) {
        vec3s direction = grid->rays[ray];
        float weight = glms_vec3_dot(direction, point->normal);
        if (weight <= 0)
            continue;
        possible += weight;
        seen += reaches_sky(grid, from, direction) ? weight : 0;
    }
    return fmaxf(0, OPEN_SKY - seen / possible) * TONES_LOST;
}

static void occlude_layer(Grid *grid, Figure *figure, size_t index)
{
    memset(grid->solid, 0, sizeof grid->solid);
    for (size_t other = 0; other < figure->layer_count; other++) {
        if (!shades(figure, other, index))
            continue;
        const Mesh *mesh = &figure->layers[other].mesh;
        for (size_t i = 0; i < mesh->triangle_count; i++)
            fill_triangle(grid, mesh, mesh->triangles[i].corners);
    }
    FigureLayer *layer = &figure->layers[index];
    for (size_t i = 0; i < layer->mesh.vertex_count; i++)
        layer->surfaces[i].occlusion = occlusion_at(grid, &layer->mesh.vertices[i].rest);
}

void art_figure_occlude(Figure *figure)
{
    Grid *grid = MEMORY_NEW(Grid);
    fit_grid(grid, figure);
    for (int ray = 0; ray < SKY_RAYS; ray++) {
        float z = ((float)ray + 0.5f) / SKY_RAYS, spread = sqrtf(1 - z * z);
        float angle = (float)ray * GOLDEN_ANGLE;
        grid->rays[ray] = (vec3s){{spread * cosf(angle), spread * sinf(angle), z}};
    }
    for (size_t i = 0; i < figure->layer_count; i++)
        occlude_layer(grid, figure, i);
    free(grid);
}
