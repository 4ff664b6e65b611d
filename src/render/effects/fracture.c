#include "render/effects/fracture.h"

#include <limits.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "base/memory.h"

enum {
    SLICE_TEXELS = 2,
    // A sprite knows only its frontmost and hindmost surface. Further in than this, it is as likely
    // to be air between two branches as wood.
    MAX_DEPTH = 10,
};

static const float BROKEN_FACE_TONES = -0.8f;

// The part of one texel's view ray that lies in one cell.
typedef struct Splinter {
    uint64_t cell;
    int x, y;
    SpriteTexel texel;
} Splinter;

typedef ARRAY(Splinter) Splinters;

// Rubble has outlines, and neither glows nor sways.
static SpriteTexel as_rubble(SpriteTexel texel, int depth)
{
    texel.flags = SPRITE_SOLID;
    texel.thickness = 0;
    if (depth > 0) {
        int tone = texel.tone + maths_round(BROKEN_FACE_TONES * SPRITE_TONE_STEPS);
        texel.tone = (uint8_t)MAX(tone, 0);
        texel.front = (int16_t)(texel.front - depth * SPRITE_HEIGHT_STEPS);
    }
    return texel;
}

static void cut_ray(Splinters *splinters, const CrackPattern *pattern, int x, int y,
                    const SpriteTexel *texel)
{
    for (int depth = 0; depth <= MIN(texel->thickness, MAX_DEPTH); depth += SLICE_TEXELS) {
        uint64_t cell = crack_cell(pattern, x, y, sprite_texel_front(texel) - (float)depth);
        if (depth == 0 || ARRAY_LAST(splinters)->cell != cell)
            ARRAY_PUSH(splinters, (Splinter){cell, x, y, as_rubble(*texel, depth)});
        ARRAY_LAST(splinters)->texel.thickness += SLICE_TEXELS;
    }
}

// By cell, and the frontmost last.
static int compare_splinters(const void *a, const void *b)
{
    const Splinter *first = a, *second = b;
    if (first->cell != second->cell)
        return first->cell < second->cell ? -1 : 1;
    return first->texel.front - second->texel.front;
}

static Shard join_splinters(const Splinter *splinters, size_t count)
{
    int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
    float heights = 0;
    for (size_t i = 0; i < count; i++) {
        left = MIN(left, splinters[i].x);
        top = MIN(top, splinters[i].y);
        right = MAX(right, splinters[i].x + 1);
        bottom = MAX(bottom, splinters[i].y + 1);
        heights += sprite_texel_front(&splinters[i].texel);
    }
    int width = right - left, height = bottom - top;
    Shard shard = {
        .image = sprite_image_make(-(width / 2), -(height / 2), width, height),
        .x = left + width / 2,
        .y = top + height / 2,
        .height = maths_round(heights / (float)count),
    };
    for (size_t i = 0; i < count; i++) {
        SpriteTexel texel = splinters[i].texel;
        texel.front = (int16_t)(texel.front - shard.height * SPRITE_HEIGHT_STEPS);
        shard.image.texels[(splinters[i].y - top) * width + splinters[i].x - left] = texel;
    }
    return shard;
}

Shards fracture_image(const SpriteImage *image, const CrackPattern *pattern)
{
    Splinters splinters = {0};
    for (int i = 0; i < image->width * image->height; i++) {
        if (crack_texel_is_solid(&image->texels[i]))
            cut_ray(&splinters, pattern, image->left + i % image->width,
                    image->top + i / image->width, &image->texels[i]);
    }
    ARRAY_SORT(&splinters, compare_splinters);

    Shards shards = {0};
    for (size_t first = 0, end = 0; first < splinters.count; first = end) {
        while (end < splinters.count && splinters.items[end].cell == splinters.items[first].cell)
            end++;
        ARRAY_PUSH(&shards, join_splinters(&splinters.items[first], end - first));
    }
    ARRAY_FREE(&splinters);
    return shards;
}

static vec3s turned_normal(vec3s normal)
{
    // A quarter turn about the view ray takes the screen's up to its right.
    const vec3s ray = {{0.5f, 0.5f, 0.70710678f}};
    return glms_vec3_muladds(ray, glms_vec3_dot(normal, ray), glms_vec3_cross(ray, normal));
}

SpriteImage fracture_turned(const SpriteImage *image)
{
    SpriteImage turned =
        sprite_image_make(-image->top - image->height, image->left, image->height, image->width);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            SpriteTexel texel = image->texels[y * image->width + x];
            if (texel.ramp == 0)
                continue;
            // A surface square to the view gains half a texel of height for each row up.
            int rows_risen = (image->top + y) - (turned.top + x);
            texel.front = (int16_t)(texel.front + rows_risen * SPRITE_HEIGHT_STEPS / 2);
            sprite_texel_set_normal(&texel, turned_normal(sprite_texel_normal(&texel)));
            turned.texels[x * turned.width + image->height - 1 - y] = texel;
        }
    }
    return turned;
}
