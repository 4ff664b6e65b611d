// Turns triangles and stamps into a sprite image. Triangles are sampled 4x4 to a texel and each
// texel takes its dominant part, so nothing is blended; then come patterns, inner lines, stamps
// and occlusion. Positions are metres from the sprite's origin: x east, y south, z up.
#ifndef RASTER_RASTER_H
#define RASTER_RASTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "pack/sprite.h"

typedef struct RasterPaint {
    uint8_t ramp;
    uint8_t accent; // the ramp of the letters in a stamp
    float tone;
    bool patterned; // the scene's pattern is asked about each of its texels
    SpriteKind kind;
    SpriteGlow glow;
    bool vanishes; // left out of a bare twin
    uint8_t sway;  // up to SPRITE_MAX_SWAY
} RasterPaint;

typedef struct RasterVertex {
    vec3s position;
    vec3s normal; // zero on a flat face, whose normal and u, v then follow from its plane
    float u, v;   // texels across and up the surface, for the pattern
    float shade;  // added to the tone
} RasterVertex;

// Both sides are drawn, so the winding does not matter.
typedef struct RasterTriangle {
    uint32_t corners[3];
    uint16_t paint;
    uint16_t part; // a texel takes one part, and inner lines fall between parts
} RasterTriangle;

typedef enum RasterStampStyle {
    RASTER_STAMP_LEAF,    // centred; takes and gives occlusion
    RASTER_STAMP_UPRIGHT, // stands on its bottom row
    RASTER_STAMP_DECAL,   // centred, and a little in front of the surface that it lies on
    RASTER_STAMP_FLAT,    // centred, and lying level
} RasterStampStyle;

// A small bitmap pinned to a point and drawn one cell to a texel, with one normal. Rows are parted
// by '/'. '.' is empty; '5' is the paint's tone and each digit from it half a tone; 'a' to 'g' are
// tones 0 to 6 of the paint's accent.
typedef struct RasterStamp {
    vec3s position, normal;
    const char *rows;
    float shade; // added to the tone
    uint16_t paint;
    RasterStampStyle style;
} RasterStamp;

// The centre of one texel, in the scene's own space: neither turned nor squashed.
typedef struct RasterSurface {
    vec3s position, normal;
    float u, v;
    uint16_t paint, part;
} RasterSurface;

// May change the ramp and the tone, which start as the paint's.
typedef void RasterPattern(void *context, const RasterSurface *surface, uint8_t *ramp, float *tone);

typedef struct RasterScene {
    const RasterPaint *paints;
    const RasterVertex *vertices;
    const RasterTriangle *triangles;
    const RasterStamp *stamps;
    size_t paint_count, vertex_count, triangle_count, stamp_count;
    // The last this many triangles stand for the things around this one: they only give occlusion.
    size_t neighbour_count;
    RasterPattern *pattern; // needed if a paint is patterned
    void *pattern_context;
} RasterScene;

// A half-open box on the ground, in the scene's own space.
typedef struct RasterPlot {
    float west, north, east, south;
} RasterPlot;

// Zero selects each default.
typedef struct RasterOptions {
    float turn;        // radians clockwise about the origin, applied first
    float squash;      // scale along the ground direction (1, 1), keeping normals; 0 selects 1
    float occlusion;   // tones lost where no sky is seen; 0 skips the work
    float line_depth;  // metres by which a part must be nearer to draw an inner line; 0: 0.075
    bool bare;         // leave out what vanishes
    bool below_ground; // keep what lies under z = 0
    // Keeps only the texels above this plot. Slices cut from one long wall or roof meet without a
    // seam, because lines and occlusion were worked out on the whole.
    const RasterPlot *keep;
} RasterOptions;

// The texels that did not resolve cleanly.
typedef struct RasterCrispness {
    uint32_t texels; // covered by triangles
    uint32_t mixed;  // of those, the ones whose dominant part has under 3/4 of the samples
    uint32_t edges;  // partly covered
    uint32_t unsure; // of those, the ones within a sample of half covered
} RasterCrispness;

// Scratch memory, kept between draws. One for each thread.
typedef struct Raster Raster;

Raster *raster_create(void);
void raster_destroy(Raster *raster); // accepts NULL

// Makes a trimmed image, which the caller frees; it is 0 by 0 if nothing shows. Fails if an index
// is out of range, a position is not finite or a side would pass SPRITE_MAX_SIDE.
bool raster_draw(Raster *raster, const RasterScene *scene, const RasterOptions *options,
                 SpriteImage *image, Error *err);

// Of the latest draw.
RasterCrispness raster_crispness(const Raster *raster);

// Where a point of the scene ends up once turned and squashed.
vec3s raster_place(const RasterOptions *options, vec3s position);

#endif
