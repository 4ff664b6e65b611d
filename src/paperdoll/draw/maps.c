#include "paperdoll/draw/maps.h"

#include <math.h>

#include "base/maths.h"
#include "base/memory.h"

const char *const MAP_KIND_NAMES[MAP_KIND_COUNT] = {"diffuse", "depth", "normal", "specular"};

MapFormat maps_format(MapKind kind, DepthFormat depth)
{
    if (kind == MAP_DEPTH)
        return (MapFormat){depth.encoding == DEPTH_GRAY ? 2 : 4, depth.bits};
    return (MapFormat){4, 8, kind == MAP_DIFFUSE};
}

Maps maps_create(int width, int height, DepthFormat depth)
{
    Maps maps = {width, height, depth};
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++)
        maps.pixels[kind] = memory_alloc(maps_size(&maps, kind), 1);
    return maps;
}

void maps_free(Maps *maps)
{
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++)
        free(maps->pixels[kind]);
    *maps = (Maps){0};
}

size_t maps_size(const Maps *maps, MapKind kind)
{
    return (size_t)maps->width * (size_t)maps->height *
           maps_pixel_size(maps_format(kind, maps->depth));
}

uint8_t *maps_at(const Maps *maps, MapKind kind, int x, int y)
{
    size_t index = (size_t)y * (size_t)maps->width + (size_t)x;
    return maps->pixels[kind] + index * maps_pixel_size(maps_format(kind, maps->depth));
}

static int64_t channel_at(const uint8_t *pixel, int bits, int index)
{
    return bits == 8 ? pixel[index] : pixel[2 * index] << 8 | pixel[2 * index + 1];
}

// The value that stands for the far plane.
static int64_t farthest(DepthFormat format)
{
    int64_t most = (1 << format.bits) - 1;
    return format.encoding == DEPTH_GRAY        ? most
           : format.encoding == DEPTH_RGB_BANDS ? 3 * most
                                                : ((int64_t)1 << 3 * format.bits) - 1;
}

void maps_encode_depth(DepthFormat format, double share, double alpha, uint8_t *pixel)
{
    int64_t most = (1 << format.bits) - 1;
    int64_t value = llround(fmin(fmax(share, 0), 1) * (double)farthest(format));
    int colours = format.encoding == DEPTH_GRAY ? 1 : 3;
    for (int i = 0; i <= colours; i++) {
        int64_t channel = i == colours ? llround(alpha * (double)most)
                          : format.encoding == DEPTH_RGB_PACKED
                              ? value >> (2 - i) * format.bits & most
                              : MIN(MAX(value - i * most, 0), most);
        if (format.bits == 16)
            *pixel++ = (uint8_t)(channel >> 8);
        *pixel++ = (uint8_t)channel;
    }
}

double maps_decode_depth(DepthFormat format, const uint8_t *pixel)
{
    int64_t value = 0;
    for (int i = 0; i < (format.encoding == DEPTH_GRAY ? 1 : 3); i++)
        value = (format.encoding == DEPTH_RGB_PACKED ? value << format.bits : value) +
                channel_at(pixel, format.bits, i);
    return (double)value / (double)farthest(format);
}

void maps_show_pixel(MapFormat format, const uint8_t *pixel, uint8_t rgba[4])
{
    for (int i = 0; i < 4; i++) {
        int64_t channel = channel_at(pixel, format.bits, format.channels == 4 ? i : i / 3);
        rgba[i] = (uint8_t)(format.bits == 8 ? channel : (channel + 128) / 257);
    }
}
