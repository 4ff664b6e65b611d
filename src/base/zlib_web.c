#include "base/zlib.h"

#include <limits.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb/stb_image.h>

bool zlib_expand(const void *bytes, size_t size, void *out, size_t out_size)
{
    if (size > INT_MAX || out_size > INT_MAX)
        return false;
    return stbi_zlib_decode_buffer(out, (int)out_size, bytes, (int)size) == (int)out_size;
}
