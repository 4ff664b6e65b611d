#include "render/light/shadow.h"

#include <math.h>

#include "base/memory.h"
#include "base/noise.h"
#include "base/projection.h"

enum {
    THICK = 12,         // texels; of sprites thicker than this, every second texel is enough
    DAPPLE_HEIGHT = 56, // texels; foliage above this lets flecks of sun through
    DAPPLE_SEED = 51,
    MAX_HEIGHT = SPRITE_MAX_SIDE, // bounds the size of a shadow, whatever the image claims
};

// The part of a texel's view ray that throws a shadow, in texels of height.
typedef struct Stretch {
    float back, front;
} Stretch;

Sun sun_of(const Daylight *light)
{
    const float radians = MATHS_PI / 180;
    int azimuth = maths_round(light->azimuth);
    int elevation = maths_round(light->elevation);
    float level = cosf((float)elevation * radians);
    vec3s toward = {{cosf((float)azimuth * radians) * level, sinf((float)azimuth * radians) * level,
                     sinf((float)elevation * radians)}};
    float scale = HALF_TILE_TEXELS / TEXELS_PER_METRE / toward.z;
    return (Sun){
        .step = (uint32_t)(azimuth * 90 + elevation),
        .toward = toward,
        .slide_x = (toward.y - toward.x) * scale,
        .slide_y = 1 - (toward.x + toward.y) * scale,
    };
}

static bool casts(const SpriteTexel *texel)
{
    return texel->ramp != 0 && sprite_texel_kind(texel) != SPRITE_TUFT &&
           sprite_texel_glow(texel) < SPRITE_GLOW_LAMP;
}

static Stretch stretch_of(const SpriteTexel *texel)
{
    const float skin = 1.3f; // keeps a surface from shading itself
    float front = sprite_texel_front(texel) - skin;
    float back = sprite_texel_back(texel);
    // Figures are modelled flat along the view, and would throw slivers.
    if (sprite_texel_kind(texel) == SPRITE_FIGURE) {
        front += (float)texel->thickness / 4;
        back = MAX(back - (float)texel->thickness / 4, 0);
    }
    front = maths_clampf(front, -MAX_HEIGHT, MAX_HEIGHT);
    return (Stretch){maths_clampf(back, -MAX_HEIGHT, front), front};
}

static TexelRect measure(const SpriteImage *image, const Sun *sun)
{
    float left = INFINITY;
    float top = INFINITY;
    float right = -INFINITY;
    float bottom = -INFINITY;
    const SpriteTexel *texel = image->texels;
    for (int y = image->top; y < image->top + image->height; y++) {
        for (int x = image->left; x < image->left + image->width; x++, texel++) {
            if (!casts(texel))
                continue;
            Stretch stretch = stretch_of(texel);
            float back_x = (float)x + stretch.back * sun->slide_x;
            float back_y = (float)y + stretch.back * sun->slide_y;
            float front_x = (float)x + stretch.front * sun->slide_x;
            float front_y = (float)y + stretch.front * sun->slide_y;
            left = MIN(left, MIN(back_x, front_x));
            right = MAX(right, MAX(back_x, front_x));
            top = MIN(top, MIN(back_y, front_y));
            bottom = MAX(bottom, MAX(back_y, front_y));
        }
    }
    if (left > right)
        return (TexelRect){0};
    TexelRect rect = {maths_floor(left), maths_floor(top), maths_floor(right), maths_floor(bottom)};
    return (TexelRect){rect.left - 1, rect.top - 1, rect.right + 3, rect.bottom + 3};
}

static void splat(Shadow *shadow, const Sun *sun, int x, int y, Stretch stretch)
{
    const float cells_per_splat = 1.8f;
    int width = shadow->rect.right - shadow->rect.left;
    float length = stretch.front - stretch.back;
    int steps = (int)(length * MAX(sun->slide_x, sun->slide_y) / cells_per_splat) + 1;
    for (int step = 0; step <= steps; step++) {
        float height = stretch.back + length * (float)step / (float)steps;
        int column = (int)((float)(x - shadow->rect.left) + height * sun->slide_x);
        int row = (int)((float)(y - shadow->rect.top) + height * sun->slide_y);
        int16_t value = (int16_t)(height * SPRITE_HEIGHT_STEPS);
        int16_t *cell = &shadow->heights[row * width + column];
        cell[0] = MAX(cell[0], value);
        cell[1] = MAX(cell[1], value);
        cell[width] = MAX(cell[width], value);
        cell[width + 1] = MAX(cell[width + 1], value);
    }
}

static void dapple(Shadow *shadow)
{
    const float gap_above = 0.8f;
    int16_t *cell = shadow->heights;
    for (int y = shadow->rect.top; y < shadow->rect.bottom; y++) {
        for (int x = shadow->rect.left; x < shadow->rect.right; x++, cell++) {
            if (*cell > DAPPLE_HEIGHT * SPRITE_HEIGHT_STEPS &&
                noise_value((float)x / 11, (float)y / 7, DAPPLE_SEED) > gap_above)
                *cell = SHADOW_NONE;
        }
    }
}

Shadow shadow_cast(const SpriteImage *image, const Sun *sun)
{
    Shadow shadow = {.step = sun->step, .rect = measure(image, sun)};
    size_t cells = (size_t)(shadow.rect.right - shadow.rect.left) *
                   (size_t)(shadow.rect.bottom - shadow.rect.top);
    shadow.heights = MEMORY_NEW_ARRAY(int16_t, cells + 1);
    for (size_t i = 0; i < cells; i++)
        shadow.heights[i] = SHADOW_NONE;

    bool leafy = false;
    const SpriteTexel *texel = image->texels;
    for (int y = image->top; y < image->top + image->height; y++) {
        for (int x = image->left; x < image->left + image->width; x++, texel++) {
            if (!casts(texel) || (texel->thickness > THICK && (x % 2 != 0 || y % 2 != 0)))
                continue;
            leafy = leafy || (sprite_texel_kind(texel) == SPRITE_LEAF &&
                              sprite_texel_front(texel) > 2 * DAPPLE_HEIGHT);
            splat(&shadow, sun, x, y, stretch_of(texel));
        }
    }
    if (leafy)
        dapple(&shadow);
    return shadow;
}

void shadow_free(Shadow *shadow)
{
    free(shadow->heights);
    *shadow = (Shadow){0};
}
