#include "render/scene/backdrop.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "render/scene/compose.h"

enum {
    LOOKAHEAD = PAGE_SIDE, // texels around the view that are drawn before they are needed
    EARLY_PAGES = 1,       // of those, how many in one frame
};

// Painting the ground is the slow part of a page, and it seldom changes, so it is kept.
struct GroundPage {
    bool painted;
    TexelRect rect;
    TileBox tiles; // that it was painted from
    uint64_t hash; // of their ground at the time
    SceneTexel texels[PAGE_TEXELS];
};

void backdrop_free(Backdrop *backdrop)
{
    page_grid_free(&backdrop->grid);
    texture_free(&backdrop->texture);
    free(backdrop->ground_pages);
}

static GroundPage *ground_page_of(const Backdrop *backdrop, const Page *page)
{
    return &backdrop->ground_pages[page - backdrop->grid.pages];
}

static bool is_current(const GroundPage *ground, const Page *page, const Scenery *scenery)
{
    return ground->painted && ground->rect.left == page->rect.left &&
           ground->rect.top == page->rect.top &&
           ground->hash == scenery_ground_hash(scenery, ground->tiles);
}

static void paint_ground(const Backdrop *backdrop, const Scenery *scenery, const Page *page)
{
    GroundPage *ground = ground_page_of(backdrop, page);
    ground->rect = page->rect;
    ground->painted = backdrop->has_ground;
    if (backdrop->has_ground && scenery->depth == 0) {
        ground->tiles = ground_paint(backdrop->ground, scenery->map, page->rect, scenery->lowest,
                                     scenery->highest, ground->texels);
    } else {
        ground->tiles = (TileBox){0};
        for (int i = 0; i < PAGE_TEXELS; i++)
            ground->texels[i] = (SceneTexel){.height = INT16_MIN, .flags = TEXEL_GROUND};
    }
    ground->hash = scenery_ground_hash(scenery, ground->tiles);
}

// Returns whether there was anything to do.
static bool refresh_page(const Backdrop *backdrop, const Scenery *scenery,
                         const RenderSettings *settings, Page *page)
{
    const GroundPage *ground = ground_page_of(backdrop, page);
    if (!is_current(ground, page, scenery))
        paint_ground(backdrop, scenery, page);
    else if (!page_is_stale(page))
        return false;
    SceneTexel texels[PAGE_TEXELS];
    memcpy(texels, ground->texels, sizeof texels);
    compose_page(scenery, settings, page->rect, texels);
    texture_write(&backdrop->texture, page->texture_x, page->texture_y, PAGE_SIDE, PAGE_SIDE,
                  texels);
    page->drawn_signature = page->signature;
    return true;
}

static uint64_t hash_peephole(const Peephole *hole)
{
    return hash_bytes(hole, sizeof *hole, 0);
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
    for (size_t i = 0; i < scenery->peephole_count; i++)
        inputs += hash_peephole(&scenery->peepholes[i]);
    if (inputs == backdrop->inputs && !resized)
        return;

    backdrop->inputs = inputs;
    page_grid_begin(&backdrop->grid, covered, seed);
    ARRAY_FOR_EACH (const Piece, piece, &scenery->pieces)
        page_grid_sign(&backdrop->grid, piece->rect, piece_hash(piece));
    for (size_t i = 0; i < scenery->peephole_count; i++) {
        const Peephole *hole = &scenery->peepholes[i];
        page_grid_sign(&backdrop->grid, peephole_rect(hole), hash_peephole(hole));
    }
    lamps_sign(&scenery->lamps, &backdrop->grid);
}

static bool reserve(Backdrop *backdrop, TexelRect covered)
{
    PageGrid *grid = &backdrop->grid;
    if (!page_grid_reserve(grid, covered.right - covered.left, covered.bottom - covered.top))
        return false;
    texture_reserve(&backdrop->texture, TEXTURE_TEXELS, grid->columns * PAGE_SIDE,
                    grid->rows * PAGE_SIDE);
    free(backdrop->ground_pages);
    backdrop->ground_pages = MEMORY_NEW_ARRAY(GroundPage, (size_t)grid->columns * (size_t)grid->rows);
    return true;
}

void backdrop_update(Backdrop *backdrop, const Scenery *scenery, const Camera *camera,
                     const RenderFrame *frame)
{
    backdrop->has_ground = ground_prepare(backdrop->ground);
    TexelRect covered = texel_rect_grown(camera->rect, LOOKAHEAD);
    sign_pages(backdrop, scenery, &frame->settings, covered, reserve(backdrop, covered));

    int early = 0;
    TexelRect window = backdrop->grid.window;
    for (int y = window.top; y < window.bottom; y += PAGE_SIDE) {
        for (int x = window.left; x < window.right; x += PAGE_SIDE) {
            Page *page = page_grid_at(&backdrop->grid, x, y);
            if (texel_rects_overlap(page->rect, camera->rect))
                refresh_page(backdrop, scenery, &frame->settings, page);
            else if (early < EARLY_PAGES &&
                     !is_current(ground_page_of(backdrop, page), page, scenery))
                early += refresh_page(backdrop, scenery, &frame->settings, page);
        }
    }
}

SceneTexel backdrop_ground_at(const Backdrop *backdrop, int x, int y)
{
    const Page *page = page_grid_at(&backdrop->grid, x, y);
    return ground_page_of(backdrop, page)->texels[page_index(page->rect, x, y)];
}
