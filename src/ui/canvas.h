// Flat shapes and images over the picture. A frame's shapes are gathered, ordered by layer and
// drawn at its end. The edges of boxes are snapped to whole pixels.
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include "base/error.h"
#include "ui/geometry.h"

enum {
    CANVAS_MAX_IMAGE_SIDE = 512
};

typedef struct Canvas Canvas;

// An image in the canvas's texture. It may be gone by the next frame: keep its key instead.
typedef struct CanvasImage {
    int width, height;
    int left, top; // its offset from the point it is drawn at, in its own pixels
    int u, v;
    uint32_t serial; // differs for each image ever added
} CanvasImage;

Canvas *canvas_create(Error *err);   // needs a current GL context
void canvas_destroy(Canvas *canvas); // accepts NULL

// Framebuffer 0 is `width` by `height` pixels, at `scale` pixels to a point. Only canvas_end
// touches it, so the world may be drawn in between.
void canvas_begin(Canvas *canvas, int width, int height, float scale);
void canvas_end(Canvas *canvas);
float canvas_scale(const Canvas *canvas);

// Higher layers cover lower ones; within a layer, later shapes cover earlier ones.
void canvas_set_layer(Canvas *canvas, int layer);

// Cuts boxes and images to a rectangle. A line or an arc is only left out where it is wholly
// outside.
void canvas_clip(Canvas *canvas, Rect rect);

// Neither side is ever thinner than a pixel.
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_shade_down(Canvas *canvas, Rect rect, Colour top, Colour bottom);
void canvas_shade_across(Canvas *canvas, Rect rect, Colour left, Colour right);
void canvas_outline(Canvas *canvas, Rect rect, Colour colour);

// These are smoothed. An arc runs clockwise, in turns from straight up, and `radius` is its outer
// edge: as wide as that, it is a disc.
void canvas_line(Canvas *canvas, Point from, Point to, float width, Colour colour);
void canvas_arc(Canvas *canvas, Point centre, float radius, float width, float from, float to,
                Colour colour);

// Covers the last `share` of a box, as the hand of a clock would sweep it.
void canvas_sweep(Canvas *canvas, Rect rect, float share, Colour colour);

const CanvasImage *canvas_find_image(const Canvas *canvas, uint64_t key); // NULL if absent

// Copies `shape.width` by `shape.height` premultiplied pixels, over any image with that key. NULL
// if the image is too large, or if this frame has filled the texture; the next then starts with an
// empty one.
const CanvasImage *canvas_add_image(Canvas *canvas, uint64_t key, CanvasImage shape,
                                    const Colour *pixels);

// Each pixel of the image covers `zoom` pixels of the screen. Accepts a NULL image.
void canvas_image(Canvas *canvas, const CanvasImage *image, Point at, float zoom, Colour tint);

#endif
