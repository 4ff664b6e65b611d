// Puts the canvas's quads on the screen with OpenGL ES 3.0. It keeps their picture in a texture and
// draws again only what has changed, which is what makes the interface cheap without a GPU.
#ifndef UI_PAINTER_H
#define UI_PAINTER_H

#include <stddef.h>

#include "ui/canvas.h"

enum {
    PAINTER_TEXTURE_SIDE = 2048
};

typedef struct Painter Painter;

typedef struct Vertex {
    float x, y, u, v; // in pixels and texels
    Colour colour;
} Vertex;

typedef struct Quad {
    Vertex corners[4]; // in order round its edge
    uint32_t serial;   // of its image
} Quad;

Painter *painter_create(Error *err);
void painter_destroy(Painter *painter); // accepts NULL

void painter_upload(Painter *painter, const CanvasImage *image, const Colour *pixels);

// Blends the quads, in order, over framebuffer 0.
void painter_draw(Painter *painter, const Quad *quads, size_t count, int width, int height);

#endif
