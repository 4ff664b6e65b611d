#include "render/pages.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

static int page_start(int coordinate)
{
    return maths_floor_div(coordinate, PAGE_SIDE) * PAGE_SIDE;
}

TexelRect page_window(TexelRect covered)
{
    return (TexelRect){page_start(covered.left), page_start(covered.top),
                       page_start(covered.right - 1) + PAGE_SIDE,
                       page_start(covered.bottom - 1) + PAGE_SIDE};
}

bool page_grid_reserve(PageGrid *grid, int width, int height)
{
    int columns = width / PAGE_SIDE + 2;
    int rows = height / PAGE_SIDE + 2;
    if (columns == grid->columns && rows == grid->rows)
        return false;
    page_grid_free(grid);
    grid->columns = columns;
    grid->rows = rows;
    grid->pages = MEMORY_NEW_ARRAY(Page, (size_t)columns * (size_t)rows);
    return true;
}

void page_grid_free(PageGrid *grid)
{
    free(grid->pages);
    *grid = (PageGrid){0};
}

Page *page_grid_at(const PageGrid *grid, int x, int y)
{
    int column = maths_wrap(maths_floor_div(x, PAGE_SIDE), grid->columns);
    int row = maths_wrap(maths_floor_div(y, PAGE_SIDE), grid->rows);
    return &grid->pages[row * grid->columns + column];
}

void page_grid_begin(PageGrid *grid, TexelRect covered, uint64_t seed)
{
    grid->window = page_window(covered);
    for (int y = grid->window.top; y < grid->window.bottom; y += PAGE_SIDE) {
        for (int x = grid->window.left; x < grid->window.right; x += PAGE_SIDE) {
            Page *page = page_grid_at(grid, x, y);
            page->rect = (TexelRect){x, y, x + PAGE_SIDE, y + PAGE_SIDE};
            page->texture_x = maths_wrap(x, grid->columns * PAGE_SIDE);
            page->texture_y = maths_wrap(y, grid->rows * PAGE_SIDE);
            page->signature = hash_mix(hash_mix(seed) + hash_cell(x, y, 0));
        }
    }
}

void page_grid_sign(PageGrid *grid, TexelRect rect, uint64_t hash)
{
    if (!texel_rects_overlap(rect, grid->window))
        return;
    rect = texel_rect_shared(rect, grid->window);
    for (int y = page_start(rect.top); y < rect.bottom; y += PAGE_SIDE) {
        for (int x = page_start(rect.left); x < rect.right; x += PAGE_SIDE)
            page_grid_at(grid, x, y)->signature += hash;
    }
}

void page_area_copy(const PageArea *area, const SceneTexel from[PAGE_TEXELS])
{
    size_t size = (size_t)(area->rect.right - area->rect.left) * sizeof *from;
    for (int y = area->rect.top; y < area->rect.bottom; y++) {
        int first = page_index(area->page, area->rect.left, y);
        memcpy(&area->texels[first], &from[first], size);
    }
}
