#include "ui/repaint.h"

#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"

enum {
    CELL = 16,
    ROWS_TO_A_CELL_SIZE = 1000
};

void repaint_free(Repaint *repaint)
{
    ARRAY_FREE(&repaint->changed);
    ARRAY_FREE(&repaint->covered);
    ARRAY_FREE(&repaint->bounds);
    free(repaint->now);
    free(repaint->before);
    *repaint = (Repaint){0};
}

static void resize(Repaint *repaint, int width, int height)
{
    repaint_free(repaint);
    int cell = CELL * (1 + height / ROWS_TO_A_CELL_SIZE);
    *repaint = (Repaint){.width = width,
                         .height = height,
                         .cell = cell,
                         .columns = width / cell + 1,
                         .rows = height / cell + 1};
    repaint->now = MEMORY_NEW_ARRAY(uint64_t, (size_t)repaint->columns * repaint->rows);
    repaint->before = MEMORY_NEW_ARRAY(uint64_t, (size_t)repaint->columns * repaint->rows);
}

static Patch bounds_of(const Repaint *repaint, const Quad *quad)
{
    const Vertex *c = quad->corners;
    float width = (float)repaint->width, height = (float)repaint->height;
    float left = MIN(MIN(c[0].x, c[1].x), MIN(c[2].x, c[3].x)),
          right = MAX(MAX(c[0].x, c[1].x), MAX(c[2].x, c[3].x));
    float top = MIN(MIN(c[0].y, c[1].y), MIN(c[2].y, c[3].y)),
          bottom = MAX(MAX(c[0].y, c[1].y), MAX(c[2].y, c[3].y));
    return (Patch){(int)maths_clampf(left, 0, width), (int)maths_clampf(top, 0, height),
                   -maths_floor(-maths_clampf(right, 0, width)),
                   -maths_floor(-maths_clampf(bottom, 0, height))};
}

// A run of cells joins the patch above it if they have the same ends.
static void add_run(const Repaint *repaint, Patches *patches, int row, int from, int to)
{
    int cell = repaint->cell;
    Patch run = {from * cell, row * cell, MIN(to * cell, repaint->width),
                 MIN((row + 1) * cell, repaint->height)};
    ARRAY_FOR_EACH (Patch, above, patches) {
        if (above->bottom == run.top && above->left == run.left && above->right == run.right) {
            above->bottom = run.bottom;
            return;
        }
    }
    ARRAY_PUSH(patches, run);
}

// Lists the cells that differ from `other`, or with NULL those that are not empty.
static void gather(const Repaint *repaint, const uint64_t *other, Patches *patches)
{
    patches->count = 0;
    for (int row = 0; row < repaint->rows; row++) {
        for (int column = 0, from = 0; column <= repaint->columns; column++) {
            int at = row * repaint->columns + column;
            if (column < repaint->columns && repaint->now[at] != (other ? other[at] : 0))
                continue;
            if (column > from)
                add_run(repaint, patches, row, from, column);
            from = column + 1;
        }
    }
}

void repaint_update(Repaint *repaint, const Quad *quads, size_t count, int width, int height)
{
    if (!repaint->now || width != repaint->width || height != repaint->height)
        resize(repaint, width, height);
    uint64_t *cells = repaint->before;
    repaint->before = repaint->now;
    repaint->now = memset(cells, 0, sizeof *cells * repaint->columns * repaint->rows);

    repaint->bounds.count = 0;
    for (const Quad *quad = quads; quad < quads + count; quad++) {
        Patch box = bounds_of(repaint, quad);
        ARRAY_PUSH(&repaint->bounds, box);
        uint64_t hash = hash_bytes(quad, sizeof *quad, 0);
        for (int row = box.top / repaint->cell; row * repaint->cell < box.bottom; row++)
            for (int column = box.left / repaint->cell; column * repaint->cell < box.right;
                 column++)
                cells[row * repaint->columns + column] =
                    cells[row * repaint->columns + column] * 31 + hash;
    }
    gather(repaint, repaint->before, &repaint->changed);
    gather(repaint, NULL, &repaint->covered);
}
