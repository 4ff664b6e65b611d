#include "render/scene/backdrop.h"

#include <limits.h>

#include "base/hash.h"
#include "base/memory.h"
#include "render/scene/compose.h"

enum {
    LOOKAHEAD = PAGE_SIDE, // texels around the view that are drawn before they are needed
    // A frame draws one such page, and one more for every so many along the window's two sides.
    PAGES_PER_EARLY_PAGE = 32,
    STRIP_WIDTH = 16, // a page is drawn in strips, so that several cores can share it
    STRIPS = PAGE_SIDE / STRIP_WIDTH,
};

typedef struct Strip {
    TileBox tiles;   // that its ground was painted from
    TexelRect water; // around all that it has
    bool cut;        // by a peephole, in the texture
} Strip;

// What a page keeps between frames. Painting the ground is the slow part, and it seldom changes.
// Peepholes move in every frame, so they are cut in a copy of the rest.
struct KeptPage {
    bool painted;
    TexelRect rect;
    TileBox tiles;      // of all its strips
    uint64_t hash;      // of those tiles when they were read
    uint64_t edition;   // of the scenery in which that hash last held
    uint64_t peepholes; // the hash of those in the texture
    Strip strips[STRIPS];
    SceneTexel ground[PAGE_TEXELS], whole[PAGE_TEXELS];
};

// A page that this frame draws.
struct PageOrder {
    Page *page;
    bool paints, composes;
    bool changed[STRIPS];
    SceneTexel *peeped; // owned; NULL if no peephole touches the page
};

void backdrop_free(Backdrop *backdrop)
{
    page_grid_free(&backdrop->grid);
    texture_free(&backdrop->texture);
    free(backdrop->kept);
    ARRAY_FREE(&backdrop->orders);
}

static KeptPage *kept_of(const Backdrop *backdrop, const Page *page)
{
    return &backdrop->kept[page - backdrop->grid.pages];
}

static bool is_painted(const Backdrop *backdrop, const Page *page)
{
    KeptPage *kept = kept_of(backdrop, page);
    const Scenery *scenery = backdrop->scenery;
    kept->painted = kept->painted && kept->rect.left == page->rect.left &&
                    kept->rect.top == page->rect.top &&
                    (kept->edition == scenery->edition ||
                     kept->hash == scenery_ground_hash(scenery, kept->tiles));
    kept->edition = scenery->edition;
    return kept->painted;
}

static Strip paint_ground(const Backdrop *backdrop, const PageArea *area)
{
    const Scenery *scenery = backdrop->scenery;
    bool bare = !backdrop->has_ground || scenery->depth < 0;
    Strip strip = {0};
    if (!bare)
        strip.tiles =
            ground_paint(backdrop->ground, scenery->map, scenery->lowest, scenery->highest, area);
    for (int y = area->rect.top; y < area->rect.bottom; y++) {
        for (int x = area->rect.left; x < area->rect.right; x++) {
            SceneTexel *texel = page_area_at(area, x, y);
            if (bare)
                *texel = (SceneTexel){.height = INT16_MIN, .flags = TEXEL_GROUND};
            else if (texel_kind(texel) == TEXEL_WATER)
                strip.water = texel_rect_joined(strip.water, (TexelRect){x, y, x + 1, y + 1});
        }
    }
    return strip;
}

static void draw_strip(void *context, size_t index, size_t hand)
{
    (void)hand;
    const Backdrop *backdrop = context;
    PageOrder *order = &backdrop->orders.items[index / STRIPS];
    KeptPage *kept = kept_of(backdrop, order->page);
    PageArea area = {order->page->rect, order->page->rect, kept->ground};
    area.rect.left += (int)(index % STRIPS) * STRIP_WIDTH;
    area.rect.right = area.rect.left + STRIP_WIDTH;
    Strip *strip = &kept->strips[index % STRIPS];
    bool was_cut = strip->cut;
    strip->cut = false;
    if (order->paints)
        *strip = paint_ground(backdrop, &area);
    if (order->composes) {
        area.texels = kept->whole;
        page_area_copy(&area, kept->ground);
        compose_area(backdrop->scenery, &backdrop->settings, &area);
    }
    if (order->peeped) {
        area.texels = order->peeped;
        page_area_copy(&area, kept->whole);
        strip->cut = compose_peepholes(backdrop->scenery, &backdrop->settings, kept->ground, &area);
    }
    order->changed[index % STRIPS] = order->composes || was_cut || strip->cut;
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

// Orders whatever the page lacks, and counts it as done.
static void order_page(Backdrop *backdrop, Page *page)
{
    KeptPage *kept = kept_of(backdrop, page);
    uint64_t peepholes = hash_peepholes(backdrop->scenery, page->rect);
    PageOrder order = {.page = page, .paints = !is_painted(backdrop, page)};
    order.composes = order.paints || page_is_stale(page);
    if (!order.composes && peepholes == kept->peepholes)
        return;
    order.peeped = peepholes != 0 ? MEMORY_NEW_ARRAY(SceneTexel, PAGE_TEXELS) : NULL;
    ARRAY_PUSH(&backdrop->orders, order);
    kept->rect = page->rect;
    kept->painted = backdrop->has_ground;
    kept->peepholes = peepholes;
    page->drawn_signature = page->signature;
}

static void sign_pages(Backdrop *backdrop, TexelRect covered, bool resized)
{
    const Scenery *scenery = backdrop->scenery;
    const RenderSettings *settings = &backdrop->settings;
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
static Page *most_urgent_page(const Backdrop *backdrop, TexelRect view)
{
    Page *urgent = NULL;
    int least_gap = INT_MAX;
    TexelRect window = backdrop->grid.window;
    for (int y = window.top; y < window.bottom; y += PAGE_SIDE) {
        for (int x = window.left; x < window.right; x += PAGE_SIDE) {
            int gap = MAX(MAX(view.left - x - PAGE_SIDE, x - view.right),
                          MAX(view.top - y - PAGE_SIDE, y - view.bottom));
            Page *page = page_grid_at(&backdrop->grid, x, y);
            if (gap < least_gap && !is_painted(backdrop, page)) {
                least_gap = gap;
                urgent = page;
            }
        }
    }
    return urgent;
}

void backdrop_plan(Backdrop *backdrop, const Camera *camera, const RenderFrame *frame,
                   Chores *chores)
{
    backdrop->settings = frame->settings;
    backdrop->has_ground = ground_prepare(backdrop->ground);
    TexelRect covered = texel_rect_grown(camera->rect, LOOKAHEAD);
    sign_pages(backdrop, covered, reserve(backdrop, covered));

    TexelRect window = page_window(frame->exhaustive ? covered : camera->rect);
    for (int y = window.top; y < window.bottom; y += PAGE_SIDE) {
        for (int x = window.left; x < window.right; x += PAGE_SIDE)
            order_page(backdrop, page_grid_at(&backdrop->grid, x, y));
    }
    int early = 1 + (backdrop->grid.columns + backdrop->grid.rows) / PAGES_PER_EARLY_PAGE;
    for (; backdrop->has_ground && early > 0; early--) {
        Page *page = most_urgent_page(backdrop, camera->rect);
        if (page)
            order_page(backdrop, page);
    }
    chores_add(chores, backdrop->orders.count * STRIPS, draw_strip, backdrop);
}

void backdrop_upload(Backdrop *backdrop)
{
    ARRAY_FOR_EACH (const PageOrder, order, &backdrop->orders) {
        const Page *page = order->page;
        KeptPage *kept = kept_of(backdrop, page);
        bool changed = false;
        kept->tiles = kept->strips[0].tiles;
        for (int i = 0; i < STRIPS; i++) {
            changed = changed || order->changed[i];
            kept->tiles = tile_box_union(kept->tiles, kept->strips[i].tiles);
        }
        kept->hash = scenery_ground_hash(backdrop->scenery, kept->tiles);
        if (changed) {
            texture_write(&backdrop->texture, page->texture_x, page->texture_y, PAGE_SIDE,
                          PAGE_SIDE, order->peeped ? order->peeped : kept->whole);
        }
        free(order->peeped);
    }
    backdrop->orders.count = 0;
}

void backdrop_mark_water(const Backdrop *backdrop, DetailMap *details)
{
    const int swayed = 1; // texels by which the wind can move it
    TexelRect window = page_window(details->view);
    for (int y = window.top; y < window.bottom; y += PAGE_SIDE) {
        for (int x = window.left; x < window.right; x += PAGE_SIDE) {
            const Strip *strips = kept_of(backdrop, page_grid_at(&backdrop->grid, x, y))->strips;
            for (const Strip *strip = strips; strip < strips + STRIPS; strip++) {
                if (strip->water.left < strip->water.right)
                    detail_map_raise(details, texel_rect_grown(strip->water, swayed), DETAIL_FULL);
            }
        }
    }
}

SceneTexel backdrop_ground_at(const Backdrop *backdrop, int x, int y)
{
    const Page *page = page_grid_at(&backdrop->grid, x, y);
    return kept_of(backdrop, page)->ground[page_index(page->rect, x, y)];
}
