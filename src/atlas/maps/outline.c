#include "atlas/maps/outline.h"

#include "base/memory.h"

typedef struct Tracing {
    const OutlineGrid *grid;
    int32_t columns, rows; // of corners, which are one more than the tested cells
    uint8_t *exits;        // a bit for each Direction in which an edge leaves a corner
} Tracing;

// Every edge has the inside on its right.
static bool find_edges(Tracing *tracing, OutlineTest test, int32_t value)
{
    const OutlineGrid *grid = tracing->grid;
    int32_t columns = tracing->columns;
    bool *inside = MEMORY_NEW_ARRAY(bool, (size_t)columns *(size_t)(tracing->rows + 1));
    bool any = false;
    for (int32_t i = 0; i < columns * tracing->rows; i++) {
        int32_t x = i % columns, y = i / columns;
        int32_t index = (grid->cells.y + y * grid->stride) * grid->chart->side + grid->cells.x +
                        x * grid->stride;
        inside[i] = x < columns - 1 && y < tracing->rows - 1 && test(grid, index, value);
        bool west = x > 0 && inside[i - 1], north = y > 0 && inside[i - columns];
        if (inside[i] != north)
            tracing->exits[inside[i] ? i : i + 1] |= 1 << (inside[i] ? DIRECTION_E : DIRECTION_W);
        if (inside[i] != west)
            tracing->exits[west ? i : i + columns] |= 1 << (west ? DIRECTION_S : DIRECTION_N);
        any |= inside[i];
    }
    free(inside);
    return any;
}

static Direction first_exit(uint8_t exits)
{
    return (Direction)__builtin_ctz(exits);
}

// Averaging the corners rounds off the staircase, and every second one is then enough.
static void write_loop(const Tracing *tracing, const ChartIndices *corners, Buffer *svg)
{
    static const int32_t WEIGHTS[] = {1, 2, 2, 2, 1};
    const OutlineGrid *grid = tracing->grid;
    for (size_t i = 0; i<corners->count; i += corners->count> 12 ? 2 : 1) {
        int32_t x = 0, y = 0, tiles = grid->stride * CHART_CELL_TILES;
        for (size_t n = 0; n < COUNT_OF(WEIGHTS); n++) {
            int32_t corner =
                corners->items[(i + (corners->count > 6 ? n : n / 3)) % corners->count];
            x += corner % tracing->columns * WEIGHTS[n];
            y += corner / tracing->columns * WEIGHTS[n];
        }
        buffer_printf(svg, "%c%d %d", i ? ' ' : 'M',
                      grid->cells.x * CHART_CELL_TILES + x * tiles / 8,
                      grid->cells.y * CHART_CELL_TILES + y * tiles / 8);
    }
    buffer_append_text(svg, "Z");
}

void outline_write(const OutlineGrid *grid, OutlineTest test, int32_t value, const char *attributes,
                   Buffer *svg)
{
    Tracing tracing = {grid, grid->cells.width / grid->stride + 1,
                       grid->cells.depth / grid->stride + 1};
    tracing.exits = MEMORY_NEW_ARRAY(uint8_t, (size_t)tracing.columns * (size_t)tracing.rows);
    if (find_edges(&tracing, test, value)) {
        ChartIndices corners = {0};
        buffer_printf(svg, "<path %s d=\"", attributes);
        for (int32_t start = 0; start < tracing.columns * tracing.rows; start++) {
            corners.count = 0;
            for (int32_t at = start; tracing.exits[at];) {
                Direction way = first_exit(tracing.exits[at]);
                tracing.exits[at] &= (uint8_t) ~(1 << way);
                ARRAY_PUSH(&corners, at);
                at += direction_dx(way) + direction_dy(way) * tracing.columns;
            }
            if (corners.count > 0)
                write_loop(&tracing, &corners, svg);
        }
        buffer_append_text(svg, "\"/>\n");
        ARRAY_FREE(&corners);
    }
    free(tracing.exits);
}
