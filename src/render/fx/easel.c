#include "render/fx/easel.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/noise.h"
#include "base/projection.h"

enum {
    NOISE_FEATURE = 8,
    NOISE_CELLS = EASEL_NOISE_SIDE / NOISE_FEATURE,
    HIGHEST_FRONT = 8000, // in SPRITE_HEIGHT_STEPS from a page's base
};

void easel_free(Easel *easel)
{
    for (size_t i = 0; i < easel->pages.count; i++)
        free(easel->pages.items[i]);
    ARRAY_FREE(&easel->pages);
    ARRAY_FREE(&easel->cells);
}

void easel_begin(Easel *easel, TexelRect view)
{
    easel->view = view;
    easel->cells.count = easel->used = easel->work = 0;
}

static float lattice(int x, int y)
{
    return noise_cell(x % NOISE_CELLS, y % NOISE_CELLS, 5);
}

static void make_noise(Easel *easel)
{
    for (int i = 0; i < EASEL_NOISE_SIDE * EASEL_NOISE_SIDE; i++) {
        int x = i % EASEL_NOISE_SIDE, y = i / EASEL_NOISE_SIDE;
        int left = x / NOISE_FEATURE, top = y / NOISE_FEATURE;
        float across = maths_smoothstep(0, NOISE_FEATURE, (float)(x % NOISE_FEATURE));
        float down = maths_smoothstep(0, NOISE_FEATURE, (float)(y % NOISE_FEATURE));
        easel->noise[i] = maths_lerp(
            maths_lerp(lattice(left, top), lattice(left + 1, top), across),
            maths_lerp(lattice(left, top + 1), lattice(left + 1, top + 1), across), down);
    }
    easel->has_noise = true;
}

void easel_move_to(Easel *easel, WorldPoint origin)
{
    if (!easel->has_noise)
        make_noise(easel);
    if (easel->cells.count == 0) {
        easel->columns = (easel->view.right - easel->view.left) / EASEL_SIDE + 1;
        int rows = (easel->view.bottom - easel->view.top) / EASEL_SIDE + 1;
        easel->cells.count = (size_t)easel->columns * (size_t)rows;
        memset((void *)ARRAY_RESERVE(&easel->cells, easel->cells.count), 0,
               easel->cells.count * sizeof(EaselPage *));
    }
    easel->origin = origin;
    easel->corner = camera_project(origin);
    easel->clip = texel_rect_moved(easel->view, -easel->corner.x, -easel->corner.y);
}

static EaselPage *open_page(Easel *easel, int column, int row)
{
    if (easel->used == EASEL_MAX_PAGES)
        return NULL;
    if (easel->used == easel->pages.count)
        ARRAY_PUSH(&easel->pages, MEMORY_NEW(EaselPage));
    EaselPage *page = easel->pages.items[easel->used++];
    memset(page->texels, 0, sizeof page->texels);
    page->image = (SpriteImage){EASEL_SIDE, EASEL_SIDE, easel->clip.left + column * EASEL_SIDE,
                                easel->clip.top + row * EASEL_SIDE, page->texels};
    page->position = easel->origin;
    page->base = maths_round(easel->origin.height * SPRITE_HEIGHT_STEPS);
    return page;
}

void easel_put(Easel *easel, int x, int y, float height, const Ink *ink, float shade)
{
    easel->work++;
    if (!texel_rect_contains(easel->clip, x, y) ||
        (float)texel_dither(x, y) + 0.5f < ink->fade * TEXEL_DITHER_LEVELS)
        return;
    x -= easel->clip.left;
    y -= easel->clip.top;
    EaselPage **cell = &easel->cells.items[y / EASEL_SIDE * easel->columns + x / EASEL_SIDE];
    EaselPage *page = *cell ? *cell : (*cell = open_page(easel, x / EASEL_SIDE, y / EASEL_SIDE));
    if (!page)
        return;
    SpriteTexel *texel = &page->texels[y % EASEL_SIDE * EASEL_SIDE + x % EASEL_SIDE];
    float steps = (easel->origin.height + height) * SPRITE_HEIGHT_STEPS - (float)page->base;
    int front = (int)maths_clampf(steps, -HIGHEST_FRONT, HIGHEST_FRONT);
    if (texel->ramp != PALETTE_NO_RAMP && texel->front > front)
        return;
    // Metal that burns does not flicker; a tuft is lit evenly, and has no outline.
    int flags = ink->glows      ? SPRITE_METAL | SPRITE_GLOW_FIRE << SPRITE_GLOW_SHIFT
                : ink->outlined ? SPRITE_SOLID
                                : SPRITE_TUFT;
    int tone = maths_clamp(maths_round(ink->tone + shade), 0, PALETTE_TONES - 1);
    *texel = (SpriteTexel){.ramp = ink->ramp,
                           .tone = (uint8_t)(tone * SPRITE_TONE_STEPS),
                           .front = (int16_t)front,
                           .flags = (uint8_t)flags};
}

vec3s easel_from_world(const Easel *easel, WorldPoint point)
{
    float east = (float)(point.x - easel->origin.x), south = (float)(point.y - easel->origin.y);
    return (vec3s){{projection_screen_x(east, south), projection_screen_y(east, south, 0),
                    point.height - easel->origin.height}};
}

WorldPoint easel_to_world(const Easel *easel, vec3s point)
{
    return (WorldPoint){easel->origin.x + (double)projection_world_x(point.x, point.y, 0),
                        easel->origin.y + (double)projection_world_y(point.x, point.y, 0),
                        easel->origin.height + point.z};
}

void easel_show(const Easel *easel, Air *air)
{
    for (size_t i = 0; i < easel->used; i++) {
        const EaselPage *page = easel->pages.items[i];
        StageSprite sprite = {&page->image, STAGE_FRESH_IMAGE, page->position,
                              .object = TEXEL_OBJECT_MASK};
        ARRAY_PUSH(&air->sprites, sprite);
    }
}
