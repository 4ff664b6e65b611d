#include "atlas/land/chart.h"

#include <math.h>

#include "base/jobs.h"
#include "base/memory.h"
#include "base/noise.h"

Chart chart_create(uint64_t seed, int32_t size)
{
    Chart chart = {.seed = seed,
                   .size = size,
                   .side = (size + CHART_CELL_TILES - 1) / CHART_CELL_TILES,
                   .grand = size >= CHART_GRAND_SIZE,
                   .sunder_mouth = CHART_NO_CELL};
    chart.count = chart.side * chart.side;
    chart.cells = MEMORY_NEW_ARRAY(ChartCell, (size_t)chart.count);
    return chart;
}

void chart_free(Chart *chart)
{
    free(chart->cells);
    ARRAY_FREE(&chart->drainage);
    ARRAY_FREE(&chart->landmasses);
}

uint64_t chart_seed(const Chart *chart, const char *purpose)
{
    return hash_mix(hash_mix(chart->seed) ^ hash_text(purpose));
}

// Value noise lines its features up with its axes, so each octave is turned from the last, and the
// first from the tile grid and the screen.
float chart_wave(uint64_t seed, float x, float y, float width, int octaves)
{
    const float cosine = 0.906f, sine = 0.423f, finer = 2.07f;
    float sum = 0, total = 0, weight = 1;
    x /= width;
    y /= width;
    for (int octave = 0; octave < octaves; octave++) {
        float across = x * cosine - y * sine, down = x * sine + y * cosine;
        sum += weight * noise_value(across, down, seed + (uint64_t)octave);
        total += weight;
        weight *= 0.52f;
        x = across * finer;
        y = down * finer;
    }
    return 2 * sum / total - 1;
}

int chart_octaves(const Chart *chart, float width)
{
    int octaves = 1;
    for (int32_t cells = (int32_t)(width * (float)chart->side); cells >= 4; cells /= 2)
        octaves++;
    return octaves;
}

int32_t chart_scaled(const Chart *chart, int32_t full)
{
    float side = (float)chart->size / CHART_FULL_SIZE;
    return chart->grand ? maths_round((float)full * side * sqrtf(side)) : 0;
}

int32_t chart_index_at(const Chart *chart, int32_t x, int32_t y)
{
    return maths_clamp(y / CHART_CELL_TILES, 0, chart->side - 1) * chart->side +
           maths_clamp(x / CHART_CELL_TILES, 0, chart->side - 1);
}

const ChartCell *chart_cell_at(const Chart *chart, int32_t x, int32_t y)
{
    return &chart->cells[chart_index_at(chart, x, y)];
}

Place chart_centre(const Chart *chart, int32_t index)
{
    return (Place){index % chart->side * CHART_CELL_TILES + CHART_CELL_TILES / 2,
                   index / chart->side * CHART_CELL_TILES + CHART_CELL_TILES / 2, 0};
}

ChartPoint chart_point(const Chart *chart, int32_t index)
{
    Place centre = chart_centre(chart, index);
    return (ChartPoint){(float)centre.x / (float)chart->size, (float)centre.y / (float)chart->size};
}

float chart_tiles_apart(const Chart *chart, int32_t a, int32_t b)
{
    int32_t across = a % chart->side - b % chart->side, down = a / chart->side - b / chart->side;
    return sqrtf((float)(across * across + down * down)) * CHART_CELL_TILES;
}

TileBox chart_span(const Chart *chart, Place centre, int32_t radius)
{
    int32_t first = chart_index_at(chart, centre.x - radius, centre.y - radius);
    int32_t last = chart_index_at(chart, centre.x + radius, centre.y + radius);
    int32_t column = first % chart->side, row = first / chart->side;
    return (TileBox){column, row, last % chart->side - column + 1, last / chart->side - row + 1};
}

typedef struct Rows {
    Chart *chart;
    ChartWork work;
    const void *context;
} Rows;

static void work_on_row(void *context, size_t row)
{
    const Rows *rows = context;
    for (int32_t column = 0; column < rows->chart->side; column++)
        rows->work(rows->chart, (int32_t)row * rows->chart->side + column, rows->context);
}

void chart_for_each(Chart *chart, ChartWork work, const void *context)
{
    jobs_run((size_t)chart->side, work_on_row, &(Rows){chart, work, context});
}

// Knight's moves keep the contours round, where eight neighbours would make octagons.
static void sweep(const Chart *chart, float *distances, int32_t way)
{
    static const struct {
        int32_t dx, dy;
        float cells;
    } BEHIND[] = {{-1, 0, 1},       {0, -1, 1},       {-1, -1, 1.414f}, {1, -1, 1.414f},
                  {-2, -1, 2.236f}, {-1, -2, 2.236f}, {1, -2, 2.236f},  {2, -1, 2.236f}};
    int32_t side = chart->side;
    for (int32_t step = 0; step < chart->count; step++) {
        int32_t index = way > 0 ? step : chart->count - 1 - step;
        int32_t column = index % side, row = index / side;
        for (size_t i = 0; i < COUNT_OF(BEHIND); i++) {
            int32_t x = column + BEHIND[i].dx * way, y = row + BEHIND[i].dy * way;
            if (x >= 0 && y >= 0 && x < side && y < side)
                distances[index] = MIN(distances[index], distances[y * side + x] +
                                                             BEHIND[i].cells * CHART_CELL_TILES);
        }
    }
}

void chart_spread_distances(const Chart *chart, float *distances)
{
    sweep(chart, distances, 1);
    sweep(chart, distances, -1);
}

float *chart_distances(const Chart *chart, ChartTest is_source)
{
    float *distances = MEMORY_NEW_ARRAY(float, (size_t)chart->count);
    for (int32_t i = 0; i < chart->count; i++)
        distances[i] = is_source(chart, i) ? 0 : 2.0f * (float)chart->size;
    chart_spread_distances(chart, distances);
    return distances;
}
