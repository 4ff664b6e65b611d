// The work in progress that the rasteriser's passes share. Not for use outside this folder.
#ifndef RASTER_CANVAS_H
#define RASTER_CANVAS_H

#include "base/array.h"
#include "raster/raster.h"

enum {
    SAMPLES_ACROSS = 4,
    SAMPLES_PER_TEXEL = SAMPLES_ACROSS * SAMPLES_ACROSS,
    // Empty texels round the picture, so that no pass has to check for the canvas's edge.
    CANVAS_MARGIN = 1,
};

// A texel before it is packed. Heights are in texels.
typedef struct Cell {
    vec3s position, normal; // in the scene's own space
    float front, back, tone;
    uint16_t paint, part;
    uint8_t ramp;
    bool covered;
    bool stamped;
    bool open_to_sky; // takes no occlusion
} Cell;

// A point of a triangle nearest the viewer, and the furthest point of any, on one view ray.
typedef struct Sample {
    float front, back;
    int32_t triangle; // negative where there is none
} Sample;

typedef struct Facet {
    vec3s normal; // towards the viewer; only for a flat triangle
    bool flat;
    uint64_t surface; // equal for triangles that may share a texel without an edge; 0 until known
} Facet;

struct Raster {
    const RasterScene *scene;
    const RasterOptions *options;
    vec3s view; // towards the viewer, in the scene's own space
    int left, top, width, height;
    ARRAY(vec3s) projected; // each vertex as screen x, screen y and height
    ARRAY(Facet) facets;
    ARRAY(Sample) samples;
    ARRAY(Cell) cells;
    ARRAY(float) scratch;
    RasterCrispness crispness;
};

// Screen x, screen y and height, in texels from the origin.
vec3s canvas_project(const Raster *raster, vec3s position);

// False for what a bare twin leaves out.
bool canvas_shows(const Raster *raster, uint16_t paint);

// Zeroed, and good until the next call.
float *canvas_scratch(Raster *raster, size_t count);

// The passes, in order.
void canvas_sample_triangles(Raster *raster);
void canvas_resolve(Raster *raster);
void canvas_draw_lines(Raster *raster);
void canvas_draw_stamps(Raster *raster);
void canvas_tidy_foliage(Raster *raster);
void canvas_occlude(Raster *raster);

// The texels that a stamp covers, from the origin.
typedef struct StampBox {
    int left, top, width, height;
} StampBox;

StampBox canvas_stamp_box(const Raster *raster, const RasterStamp *stamp);

#endif
