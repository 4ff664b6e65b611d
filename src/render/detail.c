#include "render/detail.h"

#include <GLES3/gl3.h>
#include <string.h>

enum {
    CELL_SIDE = 32
};

void detail_map_free(DetailMap *map)
{
    ARRAY_FREE(&map->cells);
}

void detail_map_begin(DetailMap *map, TexelRect view, Detail least)
{
    map->view = view;
    map->least = least;
    map->columns = (view.right - view.left + CELL_SIDE - 1) / CELL_SIDE;
    map->rows = (view.bottom - view.top + CELL_SIDE - 1) / CELL_SIDE;
    map->cells.count = (size_t)map->columns * (size_t)map->rows;
    memset(ARRAY_RESERVE(&map->cells, map->cells.count), (int)least, map->cells.count);
}

void detail_map_raise(DetailMap *map, TexelRect rect, Detail detail)
{
    if (detail <= map->least || !texel_rects_overlap(rect, map->view))
        return;
    rect = texel_rect_moved(texel_rect_shared(rect, map->view), -map->view.left, -map->view.top);
    for (int row = rect.top / CELL_SIDE; row * CELL_SIDE < rect.bottom; row++) {
        uint8_t *cells = &map->cells.items[row * map->columns];
        for (int column = rect.left / CELL_SIDE; column * CELL_SIDE < rect.right; column++)
            cells[column] = MAX(cells[column], (uint8_t)detail);
    }
}

static void cover_rows(const DetailMap *map, int first_row, int end_row, Detail least, Detail most)
{
    const uint8_t *cells = &map->cells.items[first_row * map->columns];
    for (int column = 0; column < map->columns; column++) {
        int first = column;
        while (column < map->columns && cells[column] >= least && cells[column] <= most)
            column++;
        if (column == first)
            continue;
        glScissor(first * CELL_SIDE, first_row * CELL_SIDE, (column - first) * CELL_SIDE,
                  (end_row - first_row) * CELL_SIDE);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}

void detail_map_cover(const DetailMap *map, Detail least, Detail most)
{
    const uint8_t *cells = map->cells.items;
    size_t columns = (size_t)map->columns;
    glEnable(GL_SCISSOR_TEST);
    for (int row = 0; row < map->rows;) {
        int first = row++;
        while (row < map->rows &&
               memcmp(&cells[first * columns], &cells[row * columns], columns) == 0)
            row++;
        cover_rows(map, first, row, least, most);
    }
    glDisable(GL_SCISSOR_TEST);
}
