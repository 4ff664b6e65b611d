// Flat shapes and images over the picture, batched into one draw call from one texture.
// Positions are in points from the top left; edges are snapped to whole pixels.
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

enum { CANVAS_MAX_IMAGE_SIDE = 512 };

typedef struct Canvas Canvas;

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

typedef struct Point {
    float x, y;
} Point;

typedef struct Rect {
    float x, y, width, height;
} Rect;

// An image in the canvas's texture. Adding another image may evict it: keep its key instead.
typedef struct CanvasImage {
    int width, height;
    int left, top; // its offset from the point it is drawn at, in its own pixels
    int u, v;
} CanvasImage;

Canvas *canvas_create(Error *err);   // needs a current GL context
void canvas_destroy(Canvas *canvas); // accepts NULL

// Draws into framebuffer 0, which is `width` by `height` pixels, at `scale` pixels to a point.
void canvas_begin(Canvas *canvas, int width, int height, float scale);
void canvas_end(Canvas *canvas);
float canvas_scale(const Canvas *canvas);

// Cuts fills and images to a rectangle from now on; NULL lifts the limit.
void canvas_clip(Canvas *canvas, const Rect *rect);

// Neither side is ever thinner than a pixel.
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_shade_down(Canvas *canvas, Rect rect, Colour top, Colour bottom);
void canvas_shade_across(Canvas *canvas, Rect rect, Colour left, Colour right);
void canvas_outline(Canvas *canvas, Rect rect, Colour colour);
void canvas_line(Canvas *canvas, Point from, Point to, float width, Colour colour);

const CanvasImage *canvas_find_image(const Canvas *canvas, uint64_t key); // NULL if absent

// Copies `shape.width` by `shape.height` premultiplied pixels.
const CanvasImage *canvas_add_image(Canvas *canvas, uint64_t key, CanvasImage shape,
                                    const Colour *pixels);

// Each pixel of the image covers `zoom` pixels of the screen.
void canvas_image(Canvas *canvas, const CanvasImage *image, Point at, float zoom, Colour tint);

static inline Colour colour_faded(Colour colour, float opacity)
{
    colour.a = (uint8_t)((float)colour.a * (opacity < 0 ? 0 : opacity > 1 ? 1 : opacity));
    return colour;
}

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width &&
           point.y < rect.y + rect.height;
}

static inline Rect rect_inset(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

// Layout by cutting: each takes a strip off one side of `rect` and returns it.
static inline Rect rect_cut_top(Rect *rect, float height)
{
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

static inline Rect rect_cut_bottom(Rect *rect, float height)
{
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

static inline Rect rect_cut_left(Rect *rect, float width)
{
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect rect_cut_right(Rect *rect, float width)
{
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

#endif
