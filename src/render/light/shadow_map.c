#include "render/light/shadow_map.h"

#include <limits.h>

#include "base/hash.h"
#include "base/memory.h"

enum {
    // Heights, from the camera's ground, of the things that can receive a shadow.
    LOWEST_RECEIVER = -128,
    HIGHEST_RECEIVER = 288,
    CAST_BUDGET = 16000,        // sprite texels turned into shadows in one frame
    APRON_SIDE = PAGE_SIDE + 2, // a page and the cells around it
};

void shadow_map_free(ShadowMap *map)
{
    page_grid_free(&map->grid);
    texture_free(&map->texture);
}

// Makes missing shadows while the budget lasts. True if none is missing afterwards.
static bool cast_shadows(const Scenery *scenery, const Sun *sun, int side, int *budget)
{
    ARRAY_FOR_EACH (Likeness *const, entry, &scenery->likenesses) {
        Likeness *likeness = *entry;
        if (likeness->shadows[side].step == sun->step)
            continue;
        if (*budget <= 0)
            return false;
        *budget -= likeness->image->width * likeness->image->height;
        shadow_free(&likeness->shadows[side]);
        likeness->shadows[side] = shadow_cast(likeness->image, sun);
    }
    return true;
}

// The sun steps only when every shadow is ready for it, so that they all move at once.
static void follow_sun(ShadowMap *map, const Scenery *scenery, Sun sun, bool exhaustive)
{
    int budget = exhaustive ? INT_MAX : CAST_BUDGET;
    if (map->sun.step == 0 || exhaustive) {
        map->sun = sun;
        map->next.step = 0;
    }
    map->complete = cast_shadows(scenery, &map->sun, map->side, &budget);
    if (map->next.step == 0 && sun.step != map->sun.step)
        map->next = sun;
    if (map->next.step != 0 && cast_shadows(scenery, &map->next, !map->side, &budget)) {
        map->sun = map->next;
        map->side = !map->side;
        map->next.step = 0;
        map->complete = true;
    }
}

// Where a piece's shadow lies; empty if it is not made yet.
static TexelRect shadow_rect(const ShadowMap *map, const Piece *piece)
{
    const Shadow *shadow = &piece->likeness->shadows[map->side];
    if (shadow->step != map->sun.step)
        return (TexelRect){0};
    return texel_rect_moved(shadow->rect,
                            piece->x + maths_round((float)piece->height * map->sun.slide_x),
                            piece->y + maths_round((float)piece->height * map->sun.slide_y));
}

static void merge_row(int16_t *restrict cells, const int16_t *restrict source, int count, int base)
{
    for (int i = 0; i < count; i++) {
        int16_t height = source[i] == SHADOW_NONE ? SHADOW_NONE : (int16_t)(source[i] + base);
        cells[i] = MAX(cells[i], height);
    }
}

// A point is in shadow if two of three cells around it are above it, and at a shadow's edge if one
// is. Keeping the middle and the greatest of the three saves the shader two lookups.
static void filter_row(uint32_t *restrict pairs, const int16_t *restrict cells)
{
    for (int x = 0; x < PAGE_SIDE; x++) {
        int16_t a = cells[x - 1], b = cells[x + APRON_SIDE + 1], c = cells[x - APRON_SIDE];
        int16_t lower = MIN(a, b), higher = MAX(a, b);
        int16_t middle = MAX(lower, MIN(higher, c)), greatest = MAX(higher, c);
        pairs[x] = (uint32_t)(uint16_t)middle << 16 | (uint16_t)greatest;
    }
}

static void draw_page(const ShadowMap *map, const Scenery *scenery, const TexelRect *rects,
                      Page *page)
{
    TexelRect apron = texel_rect_grown(page->rect, 1);
    int16_t cells[APRON_SIDE * APRON_SIDE];
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        cells[i] = SHADOW_NONE;
    for (size_t i = 0; i < scenery->pieces.count; i++) {
        if (!texel_rects_overlap(rects[i], apron))
            continue;
        const Piece *piece = &scenery->pieces.items[i];
        const int16_t *heights = piece->likeness->shadows[map->side].heights;
        int width = rects[i].right - rects[i].left;
        TexelRect part = texel_rect_shared(rects[i], apron);
        for (int y = part.top; y < part.bottom; y++) {
            merge_row(&cells[(y - apron.top) * APRON_SIDE + part.left - apron.left],
                      &heights[(y - rects[i].top) * width + part.left - rects[i].left],
                      part.right - part.left, piece->height * SPRITE_HEIGHT_STEPS);
        }
    }
    uint32_t pairs[PAGE_TEXELS];
    for (size_t y = 0; y < PAGE_SIDE; y++)
        filter_row(&pairs[y * PAGE_SIDE], &cells[(y + 1) * APRON_SIDE + 1]);
    texture_write(&map->texture, page->texture_x, page->texture_y, PAGE_SIDE, PAGE_SIDE, pairs);
    page->drawn_signature = page->signature;
}

static TexelRect receivers_rect(const Camera *camera, const Sun *sun)
{
    float low = (float)(camera->ground + LOWEST_RECEIVER);
    TexelRect rect = texel_rect_moved(camera->rect, maths_floor(low * sun->slide_x),
                                      maths_floor(low * sun->slide_y));
    rect.right += (int)((HIGHEST_RECEIVER - LOWEST_RECEIVER) * sun->slide_x);
    rect.bottom += (int)((HIGHEST_RECEIVER - LOWEST_RECEIVER) * MAX(sun->slide_y, 0));
    return rect;
}

static void draw_stale_pages(ShadowMap *map, const Scenery *scenery, TexelRect covered)
{
    TexelRect *rects = MEMORY_NEW_ARRAY(TexelRect, scenery->pieces.count + 1);
    page_grid_begin(&map->grid, covered, map->sun.step);
    for (size_t i = 0; i < scenery->pieces.count; i++) {
        rects[i] = shadow_rect(map, &scenery->pieces.items[i]);
        page_grid_sign(&map->grid, texel_rect_grown(rects[i], 1), scenery->pieces.items[i].id);
    }
    for (int y = map->grid.window.top; y < map->grid.window.bottom; y += PAGE_SIDE) {
        for (int x = map->grid.window.left; x < map->grid.window.right; x += PAGE_SIDE) {
            Page *page = page_grid_at(&map->grid, x, y);
            if (page_is_stale(page))
                draw_page(map, scenery, rects, page);
        }
    }
    free(rects);
}

void shadow_map_update(ShadowMap *map, const Scenery *scenery, const Camera *camera, Sun sun,
                       bool exhaustive)
{
    follow_sun(map, scenery, sun, exhaustive);
    TexelRect covered = receivers_rect(camera, &map->sun);
    bool resized =
        page_grid_reserve(&map->grid, covered.right - covered.left, covered.bottom - covered.top);
    texture_reserve(&map->texture, TEXTURE_HEIGHT_PAIRS, map->grid.columns * PAGE_SIDE,
                    map->grid.rows * PAGE_SIDE);

    TexelRect window = page_window(covered);
    uint64_t inputs =
        hash_bytes(&window, sizeof window, hash_mix(scenery->edition) + map->sun.step);
    if (resized || inputs != map->inputs)
        draw_stale_pages(map, scenery, covered);
    map->inputs = map->complete ? inputs : 0;
}
