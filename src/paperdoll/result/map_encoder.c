// libpng spends longer starting zlib than on a small picture, so these are put together here.
#include <string.h>

#include <libdeflate.h>

#include "base/memory.h"
#include "paperdoll/result/map_png.h"

enum {
    LEVEL = 1,
    GREY_ALPHA = 4,
    RGB_ALPHA = 6,
};

struct MapEncoder {
    struct libdeflate_compressor *compressor;
    Buffer rows, chunk, file;
};

MapEncoder *map_encoder_create(void)
{
    MapEncoder *encoder = MEMORY_NEW(MapEncoder);
    encoder->compressor = libdeflate_alloc_compressor(LEVEL);
    ASSERT(encoder->compressor);
    return encoder;
}

void map_encoder_destroy(MapEncoder *encoder)
{
    if (!encoder)
        return;
    libdeflate_free_compressor(encoder->compressor);
    buffer_free(&encoder->rows);
    buffer_free(&encoder->chunk);
    buffer_free(&encoder->file);
    free(encoder);
}

static void put_big_endian(Buffer *out, uint32_t value)
{
    buffer_put_u32(out, __builtin_bswap32(value));
}

// `words` come first in the chunk's data.
static void begin_chunk(MapEncoder *encoder, const char *type, const uint32_t *words, size_t count)
{
    buffer_clear(&encoder->chunk);
    buffer_append_text(&encoder->chunk, type);
    for (size_t i = 0; i < count; i++)
        put_big_endian(&encoder->chunk, words[i]);
}

static void end_chunk(MapEncoder *encoder)
{
    const Buffer *chunk = &encoder->chunk;
    put_big_endian(&encoder->file, (uint32_t)chunk->size - 4);
    buffer_append(&encoder->file, chunk->bytes, chunk->size);
    put_big_endian(&encoder->file, libdeflate_crc32(0, chunk->bytes, chunk->size));
}

static void put_pixels(MapEncoder *encoder, MapShape shape, const uint8_t *pixels)
{
    Buffer *rows = &encoder->rows, *chunk = &encoder->chunk;
    size_t row_size = map_shape_row_size(shape);
    buffer_clear(rows);
    for (int y = 0; y < shape.height; y++) {
        buffer_put_u8(rows, 0); // no filter
        buffer_append(rows, pixels + (size_t)y * row_size, row_size);
    }
    size_t start = chunk->size,
           room = libdeflate_zlib_compress_bound(encoder->compressor, rows->size);
    size_t used = libdeflate_zlib_compress(encoder->compressor, rows->bytes, rows->size,
                                           buffer_extend(chunk, room), room);
    buffer_truncate(chunk, start + used);
}

const Buffer *map_encoder_encode(MapEncoder *encoder, MapShape shape, const uint8_t *pixels,
                                 int frames, int fps)
{
    uint32_t width = (uint32_t)shape.width, height = (uint32_t)shape.height, sequence = 0;
    buffer_clear(&encoder->file);
    buffer_append_text(&encoder->file, "\x89PNG\r\n\x1a\n");
    begin_chunk(encoder, "IHDR", (uint32_t[]){width, height}, 2);
    uint8_t kind[5] = {(uint8_t)shape.format.bits,
                       shape.format.channels == 2 ? GREY_ALPHA : RGB_ALPHA};
    buffer_append(&encoder->chunk, kind, sizeof kind);
    end_chunk(encoder);
    if (shape.format.is_srgb) {
        begin_chunk(encoder, "sRGB", NULL, 0);
        buffer_put_u8(&encoder->chunk, 0);
        end_chunk(encoder);
    }
    if (frames > 1) {
        begin_chunk(encoder, "acTL", (uint32_t[]){(uint32_t)frames, 0}, 2);
        end_chunk(encoder);
    }
    for (int frame = 0; frame < frames; frame++) {
        if (frames > 1) { // the whole picture, for 1 / fps of a second, in place of the last
            begin_chunk(encoder, "fcTL",
                        (uint32_t[]){sequence++, width, height, 0, 0, 1u << 16 | (uint32_t)fps}, 6);
            buffer_put_u16(&encoder->chunk, 0);
            end_chunk(encoder);
        }
        if (frame == 0)
            begin_chunk(encoder, "IDAT", NULL, 0);
        else
            begin_chunk(encoder, "fdAT", (uint32_t[]){sequence++}, 1);
        put_pixels(encoder, shape, pixels + (size_t)frame * height * map_shape_row_size(shape));
        end_chunk(encoder);
    }
    begin_chunk(encoder, "IEND", NULL, 0);
    end_chunk(encoder);
    return &encoder->file;
}
