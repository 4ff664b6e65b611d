// The texel that a material shows at a place.
#ifndef IMPORT_TEXTURE_H
#define IMPORT_TEXTURE_H

#include "base/maths.h"
#include "base/memory.h"
#include "import/asset.h"

#define TEXTURE_MAX_REPEATS 65536.0f

static inline int texture_wrap(float place, int size, AssetWrap mode)
{
    if (place >= 0 && place < 1)
        return MIN((int)(place * (float)size), size - 1);
    int texel = fabsf(place) < TEXTURE_MAX_REPEATS ? maths_floor(place * (float)size) : 0;
    if (mode == ASSET_CLAMP)
        return maths_clamp(texel, 0, size - 1);
    texel = maths_wrap(texel, mode == ASSET_MIRROR ? 2 * size : size);
    return texel < size ? texel : 2 * size - 1 - texel;
}

static inline const uint8_t *texture_at(const Bitmap *bitmap, const AssetMaterial *material,
                                        vec4s uv)
{
    size_t row = (size_t)texture_wrap(uv.y, bitmap->height, material->wraps[1]);
    size_t column = (size_t)texture_wrap(uv.x, bitmap->width, material->wraps[0]);
    return bitmap->rgba + 4 * (row * (size_t)bitmap->width + column);
}

#endif
