// The inside of a view painter.
#ifndef PAPERDOLL_DRAW_VIEW_STATE_H
#define PAPERDOLL_DRAW_VIEW_STATE_H

#include "paperdoll/draw/view.h"
#include "raster/tiles/tiler.h"

enum {
    FACET_SLOTS = 2048
};

// Something that changes evenly across a triangle.
typedef struct Slope {
    vec4s value, per_x, per_y;
} Slope;

// A triangle, ready to be sampled. Its slopes start from its first corner.
typedef struct Facet {
    Slope colour, normal, uv;
    vec2s corner;
    int32_t id;
    float specular;
    const AssetMaterial *material;
    const Bitmap *texture, *shiny; // or NULL
} Facet;

typedef struct Sample {
    vec4s colour; // linear, with the specular strength for w
    vec4s normal; // in the view's axes; w is 0
} Sample;

struct ViewPainter {
    const ViewDesc *desc;
    LensView view;
    ViewReport report;
    Tiler *tiler;
    ARRAY(vec3s) corners;      // every layer's vertices, in samples
    float linear[256];         // from sRGB
    Facet facets[FACET_SLOTS]; // those used lately, each in the slot of its id
    TilerTile tile;
    Sample samples[TILER_ROWS][TILER_ROWS]; // only where the tile has a triangle
};

// Triangles are numbered through the layers, in order.
bool view_is_solid(void *painter, int32_t id, int x, int y);
void view_shade_tile(ViewPainter *painter);

// The pixel whose first sample is at that place in the tile.
void view_resolve_pixel(ViewPainter *painter, int column, int row);

#endif
