#include "paperdoll/result/map_png.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include <png.h>

#include "base/files.h"
#include "base/memory.h"

enum {
    ATLAS_LEVEL = 2
};

struct MapWriter {
    png_structp png;
    png_infop info;
    FILE *file;
    FilePath path;
    MapShape shape;
    int rows_left;
    struct sha256_ctx state;
    Error problem; // empty unless it has failed
};

struct MapReader {
    png_structp png;
    png_infop info;
    Reader bytes;
    Error problem;
};

static void on_error(png_structp png, png_const_charp message)
{
    error_write(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static int colour_type(MapFormat format)
{
    return format.channels == 2 ? PNG_COLOR_TYPE_GRAY_ALPHA : PNG_COLOR_TYPE_RGB_ALPHA;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    MapWriter *writer = png_get_io_ptr(png);
    sha256_update(&writer->state, size, bytes);
    if (fwrite(bytes, 1, size, writer->file) != size)
        png_error(png, strerror(errno));
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void write_header(MapWriter *writer)
{
    if (setjmp(png_jmpbuf(writer->png)))
        return;
    MapShape shape = writer->shape;
    png_set_write_fn(writer->png, writer, write_bytes, flush_nothing);
    png_set_compression_level(writer->png, ATLAS_LEVEL);
    png_set_filter(writer->png, 0, PNG_FILTER_NONE);
    png_set_IHDR(writer->png, writer->info, (png_uint_32)shape.width, (png_uint_32)shape.height,
                 shape.format.bits, colour_type(shape.format), PNG_INTERLACE_NONE, 0, 0);
    if (shape.format.is_srgb)
        png_set_sRGB(writer->png, writer->info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(writer->png, writer->info);
}

MapWriter *map_writer_open(const char *path, MapShape shape, Error *err)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        error_set(err, "cannot write %s: %s", path, strerror(errno));
        return NULL;
    }
    MapWriter *writer = MEMORY_NEW(MapWriter);
    *writer = (MapWriter){
        .file = file, .path = files_path("%s", path), .shape = shape, .rows_left = shape.height};
    writer->png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, &writer->problem, on_error, on_warning);
    writer->info = png_create_info_struct(writer->png);
    ASSERT(writer->info);
    sha256_init(&writer->state);
    write_header(writer);
    return writer;
}

bool map_writer_put(MapWriter *writer, const uint8_t *rows, int count)
{
    if (writer->problem.text[0])
        return false;
    if (setjmp(png_jmpbuf(writer->png)))
        return false;
    for (int i = 0; i < count; i++, writer->rows_left--)
        png_write_row(writer->png, rows + (size_t)i * map_shape_row_size(writer->shape));
    if (writer->rows_left == 0)
        png_write_end(writer->png, NULL);
    return true;
}

bool map_writer_close(MapWriter *writer, Digest *digest, Error *err)
{
    if (fclose(writer->file) != 0 && !writer->problem.text[0])
        error_set(&writer->problem, "%s", strerror(errno));
    bool ok = (!writer->problem.text[0] && writer->rows_left == 0) ||
              error_set(err, "cannot write %s: %s", writer->path.text, writer->problem.text);
    *digest = digest_finish(&writer->state);
    png_destroy_write_struct(&writer->png, &writer->info);
    free(writer);
    return ok;
}

static void read_bytes(png_structp png, png_bytep out, size_t size)
{
    const uint8_t *bytes = reader_bytes(png_get_io_ptr(png), size);
    if (!bytes)
        png_error(png, "it is cut short");
    memcpy(out, bytes, size);
}

static bool read_header(MapReader *reader, const MapShape *shape, Error *err)
{
    if (setjmp(png_jmpbuf(reader->png)))
        return error_set(err, "it is a damaged PNG: %s", reader->problem.text);
    png_set_read_fn(reader->png, &reader->bytes, read_bytes);
    png_set_keep_unknown_chunks(reader->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(reader->png, reader->info);
    png_uint_32 width, height;
    int bits, type, interlace;
    png_get_IHDR(reader->png, reader->info, &width, &height, &bits, &type, &interlace, NULL, NULL);
    if (width == (png_uint_32)shape->width && height == (png_uint_32)shape->height &&
        bits == shape->format.bits && type == colour_type(shape->format) &&
        interlace == PNG_INTERLACE_NONE)
        return true;
    return error_set(err, "it should be %d by %d pixels, with %d channels of %d bits", shape->width,
                     shape->height, shape->format.channels, shape->format.bits);
}

MapReader *map_reader_open(const Buffer *file, MapShape shape, Error *err)
{
    MapReader *reader = MEMORY_NEW(MapReader);
    reader->bytes = reader_over(file->bytes, file->size);
    reader->png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader->problem, on_error, on_warning);
    reader->info = png_create_info_struct(reader->png);
    ASSERT(reader->info);
    if (read_header(reader, &shape, err))
        return reader;
    map_reader_close(reader);
    return NULL;
}

void map_reader_close(MapReader *reader)
{
    if (!reader)
        return;
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
    free(reader);
}

bool map_reader_take(MapReader *reader, uint8_t *rows, size_t stride, int count, Error *err)
{
    if (setjmp(png_jmpbuf(reader->png)))
        return error_set(err, "it is a damaged PNG: %s", reader->problem.text);
    for (int i = 0; i < count; i++)
        png_read_row(reader->png, rows ? rows + (size_t)i * stride : NULL, NULL);
    return true;
}
