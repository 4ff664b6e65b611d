#include "base/png.h"

#include <png.h>

#include "base/files.h"
#include "base/memory.h"

enum {
    MAX_SIDE = 16384
};

bool png_save(const char *path, const uint8_t *rgba, int width, int height, Error *err)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = memory_alloc(size, 1);
    bool saved = png_image_write_to_memory(&image, bytes, &size, 0, rgba, 0, NULL)
                     ? files_write(path, bytes, size, FILE_WRITE_CACHE, err)
                     : error_set(err, "cannot encode %s: %s", path, image.message);
    free(bytes);
    return saved;
}

uint8_t *png_load(const char *path, int *width, int *height, Error *err)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path)) {
        error_set(err, "cannot read %s: %s", path, image.message);
        return NULL;
    }
    if (image.width > MAX_SIDE || image.height > MAX_SIDE) {
        error_set(err, "%s is larger than %d pixels on a side", path, MAX_SIDE);
        png_image_free(&image);
        return NULL;
    }
    image.format = PNG_FORMAT_RGBA;
    uint8_t *rgba = memory_alloc((size_t)image.width * image.height, 4);
    if (!png_image_finish_read(&image, NULL, rgba, 0, NULL)) {
        error_set(err, "cannot read %s: %s", path, image.message);
        free(rgba);
        return NULL;
    }
    *width = (int)image.width;
    *height = (int)image.height;
    return rgba;
}
