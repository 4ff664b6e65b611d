#include "render/scene/backdrop.h"

#include <limits.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "render/scene/compose.h"

enum {
    LOOKAHEAD = PAGE_SIDE, // texels around the view that are drawn before they are needed
    // A frame draws one of those pages, and one more for every so many along the window's two
    // sides.
    PAGES_PER_EARLY_PAGE = 32,
};

// What a page keeps between frames. Painting the ground is the slow part, and it seldom changes.
// Peepholes move in every frame, so they are cut in a copy of the rest.
struct KeptPage {
    bool painted;
    TexelRect rect;
    TileBox tiles;      // that the ground was painted from
    uint64_t hash;      // of those tiles at the time
    uint64_t peepholes; // the hash of those in the texture
    TexelRect water;    // around all of it
    SceneTexel ground[PAGE_TEXELS], whole[PAGE_TEXELS];
};

void backdrop_free(Backdrop *backdrop)
{
    page_grid_free(&backdrop->grid);
    texture_free(&backdrop->texture);
    free(backdrop->kept);
}

static KeptPage *kept_of(const Backdrop *backdrop, const Page *page)
{
    return &backdrop->kept[page - backdrop->grid.pages];
}

static bool is_painted(const KeptPage *kept, const Page *page, const Scenery *scenery)
{
    return kept->painted && kept->rect.left == page->rect.left &&
           kept->rect.top == page->rect.top &&
           kept->hash == scenery_ground_hash(scenery, kept->tiles);
}

static TexelRect find_water(TexelRect page, const SceneTexel *texels)
{
    TexelRect water = {0};
    for (int i = 0; i < PAGE_TEXELS; i++) {
        int x = page.left + i % PAGE_SIDE, y = page.top + i / PAGE_SIDE;
        if (texel_kind(&texels[i]) == TEXEL_WATER)
            water = texel_rect_joined(water, (TexelRect){x, y, x + 1, y + 1});
    }
    return water;
}

static void paint_ground(const Backdrop *backdrop, const Scenery *scenery, const Page *page)
{
    KeptPage *kept = kept_of(backdrop, page);
    kept->rect = page->rect;
    kept->painted = backdrop->has_ground;
    if (backdrop->has_ground && scenery->depth == 0) {
        kept->tiles = ground_paint(backdrop->ground, scenery->map, page->rect, scenery->lowest,
                                   scenery->highest, kept->ground);
    } else {
        kept->tiles = (TileBox){0};
        for (int i = 0; i < PAGE_TEXELS; i++)
            kept->ground[i] = (SceneTexel){.height = INT16_MIN, .flags = TEXEL_GROUND};
    }
    kept->hash = scenery_ground_hash(scenery, kept->tiles);
    kept->water = find_water(page->rect, kept->ground);
}

// 0 if none touches the rectangle.
static uint64_t hash_peepholes(const Scenery *scenery, TexelRect rect)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < scenery->peephole_count; i++) {
        const Peephole *hole = &scenery->peepholes[i];
        if (texel_rects_overlap(peephole_rect(hole), rect))
            hash += hash_bytes(hole, sizeof *hole, 0);
    }
    return hash;
}

static void refresh_page(const Backdrop *backdrop, const Scenery *scenery,
                         const RenderSettings *settings, Page *page)
{
    KeptPage *kept = kept_of(backdrop, page);
    bool painted = is_painted(kept, page, scenery);
    uint64_t peepholes = hash_peepholes(scenery, page->rect);
    if (!painted)
        paint_ground(backdrop, scenery, page);
    if (!painted || page_is_stale(page)) {
        memcpy(kept->whole, kept->ground, sizeof kept->whole);
        compose_page(scenery, settings, page->rect, kept->whole);
        page->drawn_signature = page->signature;
    } else if (peepholes == kept->peepholes) {
        return;
    }
    SceneTexel texels[PAGE_TEXELS];
    memcpy(texels, kept->whole, sizeof texels);
    compose_peepholes(scenery, settings, page->rect, kept->ground, texels);
    kept->peepholes = peepholes;
    texture_write(&backdrop->texture, page->texture_x, page->texture_y, PAGE_SIDE, PAGE_SIDE,
                  texels);
}

static void sign_pages(Backdrop *backdrop, const Scenery *scenery, const RenderSettings *settings,
                       TexelRect covered, bool resized)
{
    uint64_t seed = settings->effects[EFFECT_LAMPS] + 2U * settings->effects[EFFECT_REFLECTIONS];
    TexelRect window = page_window(covered);
    uint64_t inputs = hash_bytes(&window, sizeof window, hash_mix(scenery->edition) + seed);
    ARRAY_FOR_EACH (const Piece, piece, &scenery->pieces) {
        if (!piece_is_plain(piece))
            inputs += piece_hash(piece);
    }
    if (inputs == backdrop->inputs && !resized)
        return;

    backdrop->inputs = inputs;
    page_grid_begin(&backdrop->grid, covered, seed);
    ARRAY_FOR_EACH (const Piece, piece, &scenery->pieces)
        page_grid_sign(&backdrop->grid, piece->rect, piece_hash(piece));
    lamps_sign(&scenery->lamps, &backdrop->grid);
}

static bool reserve(Backdrop *backdrop, TexelRect covered)
{
    PageGrid *grid = &backdrop->grid;
    if (!page_grid_reserve(grid, covered.right - covered.left, covered.bottom - covered.top))
        return false;
    texture_reserve(&backdrop->texture, TEXTURE_TEXELS, grid->columns * PAGE_SIDE,
                    grid->rows * PAGE_SIDE);
    free(backdrop->kept);
    backdrop->kept = MEMORY_NEW_ARRAY(KeptPage, (size_t)grid->columns * (size_t)grid->rows);
    return true;
}

// The unpainted page that is closest to a rectangle, or NULL.
static Page *most_urgent_page(const Backdrop *backdrop, const Scenery *scenery, TexelRect view)
{
    Page *urgent = NULL;
    int least_gap = INT_MAX;
    TexelRect window = backdrop->grid.window;
    for (int y = window.top; y < window.bottom; y += PAGE_SIDE) {
        for (int x = window.left; x < window.right; x += PAGE_SIDE) {
            int gap = MAX(MAX(view.left - x - PAGE_SIDE, x - view.right),
                          MAX(view.top - y - PAGE_SIDE, y - view.bottom));
            Page *page = page_grid_at(&backdrop->grid, x, y);
            if (gap < least_gap && !is_painted(kept_of(backdrop, page), page, scenery)) {
                least_gap = gap;
                urgent = page;
            }
        }
    }
    return urgent;
}

void backdrop_update(Backdrop *backdrop, const Scenery *scenery, const Camera *camera,
                     const RenderFrame *frame)
{
    backdrop->has_ground = ground_prepare(backdrop->ground);
    TexelRect covered = texel_rect_grown(camera->rect, LOOKAHEAD);
    sign_pages(backdrop, scenery, &frame->settings, covered, reserve(backdrop, covered));

    TexelRect window = page_window(frame->exhaustive ? covered : camera->rect);
    for (int y = window.top; y < window.bottom; y += PAGE_SIDE) {
        for (int x = window.left; x < window.right; x += PAGE_SIDE)
            refresh_page(backdrop, scenery, &frame->settings, page_grid_at(&backdrop->grid, x, y));
    }
    int early = 1 + (backdrop->grid.columns + backdrop->grid.rows) / PAGES_PER_EARLY_PAGE;
    for (Page *page; early > 0 && (page = most_urgent_page(backdrop, scenery, camera->rect));
         early--)
        refresh_page(backdrop, scenery, &frame->settings, page);
}

void backdrop_mark_water(const Backdrop *backdrop, DetailMap *details)
{
    const int swayed = 1; // texels by which the wind can move it
    TexelRect window = page_window(details->view);
    for (int y = window.top; y < window.bottom; y += PAGE_SIDE) {
        for (int x = window.left; x < window.right; x += PAGE_SIDE) {
            TexelRect water = kept_of(backdrop, page_grid_at(&backdrop->grid, x, y))->water;
            if (water.left < water.right)
                detail_map_raise(details, texel_rect_grown(water, swayed), DETAIL_FULL);
        }
    }
}

SceneTexel backdrop_ground_at(const Backdrop *backdrop, int x, int y)
{
    const Page *page = page_grid_at(&backdrop->grid, x, y);
    return kept_of(backdrop, page)->ground[page_index(page->rect, x, y)];
}
