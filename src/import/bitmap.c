#include "import/bitmap.h"

#include <limits.h>
#include <string.h>

#include <png.h>
#include <stb_image.h>

#include "base/memory.h"

static bool make_room(Bitmap *out, int64_t width, int64_t height, int max_side, Error *err)
{
    if (width < 1 || height < 1 || width > max_side || height > max_side)
        return error_set(err, "it is %lld by %lld pixels, and the limit is %d a side",
                         (long long)width, (long long)height, max_side);
    *out = (Bitmap){(int)width, (int)height};
    out->rgba = memory_alloc(bitmap_size(out), 1);
    return true;
}

static bool decode_png(const void *bytes, size_t size, int max_side, Bitmap *out, Error *err)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes, size))
        return error_set(err, "it is a damaged PNG: %s", image.message);
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    bool ok = make_room(out, image.width, image.height, max_side, err) &&
              (png_image_finish_read(&image, NULL, out->rgba, 0, NULL) ||
               error_set(err, "it is a damaged PNG: %s", image.message));
    png_image_free(&image);
    return ok;
}

static bool decode_jpeg(const void *bytes, int size, int max_side, Bitmap *out, Error *err)
{
    int width, height, channels;
    if (!stbi_info_from_memory(bytes, size, &width, &height, &channels))
        return error_set(err, "it is a damaged JPEG");
    if (!make_room(out, width, height, max_side, err))
        return false;
    uint8_t *rgba = stbi_load_from_memory(bytes, size, &width, &height, &channels, 4);
    bool ok = rgba && width == out->width && height == out->height;
    if (ok)
        memcpy(out->rgba, rgba, bitmap_size(out));
    stbi_image_free(rgba);
    return ok || error_set(err, "it is a damaged JPEG");
}

bool bitmap_decode(const void *bytes, size_t size, int max_side, Bitmap *out, Error *err)
{
    *out = (Bitmap){0};
    bool ok;
    if (size >= 8 && memcmp(bytes, "\x89PNG", 4) == 0)
        ok = decode_png(bytes, size, max_side, out, err);
    else if (size >= 8 && size <= INT_MAX && memcmp(bytes, "\xFF\xD8\xFF", 3) == 0)
        ok = decode_jpeg(bytes, (int)size, max_side, out, err);
    else
        ok = error_set(err, "it is neither a PNG nor a JPEG");
    if (!ok)
        bitmap_free(out);
    for (size_t i = 3; ok && i < bitmap_size(out) && !out->has_alpha; i += 4)
        out->has_alpha = out->rgba[i] != UINT8_MAX;
    return ok;
}

void bitmap_free(Bitmap *bitmap)
{
    free(bitmap->rgba);
    *bitmap = (Bitmap){0};
}
