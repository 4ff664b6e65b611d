// The four pictures of a view, with their pixels as a PNG stores them.
#ifndef PAPERDOLL_DRAW_MAPS_H
#define PAPERDOLL_DRAW_MAPS_H

#include "paperdoll/settings.h"

typedef enum MapKind {
    MAP_DIFFUSE,
    MAP_DEPTH,
    MAP_NORMAL,
    MAP_SPECULAR,
    MAP_KIND_COUNT
} MapKind;

extern const char *const MAP_KIND_NAMES[MAP_KIND_COUNT];

// The last channel is alpha. Sixteen bits are big-endian.
typedef struct MapFormat {
    int channels, bits;
    bool is_srgb;
} MapFormat;

// A pixel that nothing covers is zero in all four.
typedef struct Maps {
    int width, height;
    DepthFormat depth;
    uint8_t *pixels[MAP_KIND_COUNT];
} Maps;

MapFormat maps_format(MapKind kind, DepthFormat depth);

static inline size_t maps_pixel_size(MapFormat format)
{
    return (size_t)(format.channels * format.bits / 8);
}

Maps maps_create(int width, int height, DepthFormat depth);
void maps_free(Maps *maps); // accepts a zeroed one
size_t maps_size(const Maps *maps, MapKind kind);
uint8_t *maps_at(const Maps *maps, MapKind kind, int x, int y);

// `share` is 0 at the near plane and 1 at the far one.
void maps_encode_depth(DepthFormat format, double share, double alpha, uint8_t *pixel);
double maps_decode_depth(DepthFormat format, const uint8_t *pixel);

// A pixel as it is stored, rounded to RGBA bytes.
void maps_show_pixel(MapFormat format, const uint8_t *pixel, uint8_t rgba[4]);

#endif
