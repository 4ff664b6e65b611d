#include "base/zlib.h"

#include <libdeflate.h>

enum {
    COMPRESSION_LEVEL = 6
};

void zlib_compress(const void *bytes, size_t size, Buffer *out)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    ASSERT(compressor);
    size_t start = out->size;
    size_t room = libdeflate_zlib_compress_bound(compressor, size);
    size_t used = libdeflate_zlib_compress(compressor, bytes, size, buffer_extend(out, room), room);
    buffer_truncate(out, start + used);
    libdeflate_free_compressor(compressor);
}

bool zlib_expand(const void *bytes, size_t size, void *out, size_t out_size)
{
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    ASSERT(decompressor);
    enum libdeflate_result result =
        libdeflate_zlib_decompress(decompressor, bytes, size, out, out_size, NULL);
    libdeflate_free_decompressor(decompressor);
    return result == LIBDEFLATE_SUCCESS;
}
