// Maps as PNG files: a whole small one at once, or an atlas a few rows at a time.
#ifndef PAPERDOLL_RESULT_MAP_PNG_H
#define PAPERDOLL_RESULT_MAP_PNG_H

#include "base/buffer.h"
#include "base/error.h"
#include "paperdoll/digest.h"
#include "paperdoll/draw/maps.h"

typedef struct MapShape {
    int width, height;
    MapFormat format;
} MapShape;

static inline size_t map_shape_row_size(MapShape shape)
{
    return (size_t)shape.width * maps_pixel_size(shape.format);
}

typedef struct MapEncoder MapEncoder; // scratch memory; one for each thread

MapEncoder *map_encoder_create(void);
void map_encoder_destroy(MapEncoder *encoder); // accepts NULL

// The bytes last until the next call. With more than one frame, which lie one after another in
// `pixels`, it is an animated PNG that loops.
const Buffer *map_encoder_encode(MapEncoder *encoder, MapShape shape, const uint8_t *pixels,
                                 int frames, int fps);

typedef struct MapWriter MapWriter;

MapWriter *map_writer_open(const char *path, MapShape shape, Error *err); // NULL on failure
bool map_writer_put(MapWriter *writer, const uint8_t *rows, int count);   // close says why not
bool map_writer_close(MapWriter *writer, Digest *digest, Error *err); // fails if rows are lacking

typedef struct MapReader MapReader;

// Borrows the bytes. NULL unless the PNG has exactly that shape.
MapReader *map_reader_open(const Buffer *file, MapShape shape, Error *err);
void map_reader_close(MapReader *reader); // accepts NULL

// Reads the next rows, each `stride` bytes after the last; or with NULL, passes over them.
bool map_reader_take(MapReader *reader, uint8_t *rows, size_t stride, int count, Error *err);

#endif
