// A window onto the picture's plane, cut into square pages that wrap round a texture. As the view
// scrolls, only pages that enter the window, or whose contents change, are drawn again.
//
// Nobody reports changes. Each frame, everything on a page adds its hash to the page's signature,
// and a page whose signature differs from the one it was drawn with is stale.
#ifndef RENDER_PAGES_H
#define RENDER_PAGES_H

#include <stdbool.h>
#include <stdint.h>

#include "render/texel.h"

enum {
    PAGE_SIDE = 64,
    PAGE_TEXELS = PAGE_SIDE * PAGE_SIDE,
};

typedef struct Page {
    TexelRect rect;
    int texture_x, texture_y;
    uint64_t signature, drawn_signature;
} Page;

// Part of a page, and all of that page's texels.
typedef struct PageArea {
    TexelRect page, rect;
    SceneTexel *texels;
} PageArea;

typedef struct PageGrid {
    int columns, rows;
    Page *pages;
    TexelRect window; // whole pages
} PageGrid;

// The whole pages that cover a rectangle.
TexelRect page_window(TexelRect covered);

// Makes room for a window of this many texels, wherever it lies. True if the grid had to change,
// which forgets all that was drawn.
bool page_grid_reserve(PageGrid *grid, int width, int height);
void page_grid_free(PageGrid *grid);

// Moves the window over a rectangle that fits, and starts the signatures afresh from a seed.
void page_grid_begin(PageGrid *grid, TexelRect covered, uint64_t seed);
void page_grid_sign(PageGrid *grid, TexelRect rect, uint64_t hash);

// The page with this texel, which must lie in the window.
Page *page_grid_at(const PageGrid *grid, int x, int y);

static inline bool page_is_stale(const Page *page)
{
    return page->signature != page->drawn_signature;
}

// Where a texel of a page lies among the page's PAGE_TEXELS.
static inline int page_index(TexelRect page, int x, int y)
{
    return (y - page.top) * PAGE_SIDE + x - page.left;
}

static inline SceneTexel *page_area_at(const PageArea *area, int x, int y)
{
    return &area->texels[page_index(area->page, x, y)];
}

// Fills the area from another set of the page's texels.
void page_area_copy(const PageArea *area, const SceneTexel from[PAGE_TEXELS]);

#endif
