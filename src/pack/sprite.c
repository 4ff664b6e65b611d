#include "pack/sprite.h"

#include <assert.h>
#include <math.h>

#include "base/maths.h"
#include "base/memory.h"

static_assert(sizeof(SpriteTexel) == 8, "images are uploaded as they are");

SpriteImage sprite_image_make(int left, int top, int width, int height)
{
    return (SpriteImage){
        .width = width,
        .height = height,
        .left = left,
        .top = top,
        .texels = MEMORY_NEW_ARRAY(SpriteTexel, (size_t)width * (size_t)height),
    };
}

void sprite_image_free(SpriteImage *image)
{
    free(image->texels);
    *image = (SpriteImage){0};
}

const SpriteTexel *sprite_image_at(const SpriteImage *image, int x, int y)
{
    int column = x - image->left, row = y - image->top;
    if (column < 0 || row < 0 || column >= image->width || row >= image->height)
        return NULL;
    const SpriteTexel *texel = &image->texels[row * image->width + column];
    return texel->ramp == PALETTE_NO_RAMP ? NULL : texel;
}

// Swaps the lower half of the octahedron with the corners of its square. Its own inverse.
static void fold(float *x, float *y)
{
    float folded_x = copysignf(1 - fabsf(*y), *x);
    *y = copysignf(1 - fabsf(*x), *y);
    *x = folded_x;
}

vec3s sprite_texel_normal(const SpriteTexel *texel)
{
    float x = (float)texel->normal[0] / INT8_MAX, y = (float)texel->normal[1] / INT8_MAX;
    float z = 1 - fabsf(x) - fabsf(y);
    if (z < 0)
        fold(&x, &y);
    float length = sqrtf(x * x + y * y + z * z);
    return (vec3s){{x / length, y / length, z / length}};
}

void sprite_texel_set_normal(SpriteTexel *texel, vec3s normal)
{
    float sum = fabsf(normal.x) + fabsf(normal.y) + fabsf(normal.z);
    bool usable = isnormal(sum);
    float x = usable ? normal.x / sum : 0, y = usable ? normal.y / sum : 0;
    if (usable && normal.z < 0)
        fold(&x, &y);
    texel->normal[0] = (int8_t)maths_round(x * INT8_MAX);
    texel->normal[1] = (int8_t)maths_round(y * INT8_MAX);
}
