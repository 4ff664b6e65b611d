// Poses a figure and resolves it into the same kind of image as a baked sprite.
#ifndef RASTER_FIGURE_H
#define RASTER_FIGURE_H

#include <stdbool.h>

#include "base/error.h"
#include "base/place.h"
#include "pack/figure.h"
#include "pack/palette.h"
#include "pack/sprite.h"

// All that a picture of a figure depends on.
typedef struct FigurePose {
    const Figure *figure;
    FigureLook look;
    int clip, frame;
    Direction facing;
} FigurePose;

// Scratch memory, kept between draws. One for each thread.
typedef struct FigureRaster FigureRaster;

FigureRaster *figure_raster_create(void);
void figure_raster_destroy(FigureRaster *raster); // accepts NULL

// Makes an image, which the caller frees, with its origin between the feet. Fails if the figure
// has no such clip or frame, or if the pose is too large for a sprite.
bool figure_raster_draw(FigureRaster *raster, const FigurePose *pose, SpriteImage *image,
                        Error *err);

// The same, but whatever follows a trait or is tinted has the ramp FIGURE_FIRST_DYE plus its place
// in FigureDyes. So the image depends on the look's layers alone, and a crowd can share it.
bool figure_raster_draw_undyed(FigureRaster *raster, const FigurePose *pose, SpriteImage *image,
                               Error *err);

enum {
    FIGURE_FIRST_DYE = PALETTE_MAX_RAMPS
};

typedef struct FigureDyes {
    FigureColour colours[FIGURE_MAX_TRAITS + FIGURE_MAX_TINTS]; // the traits', then the tints
} FigureDyes;

FigureDyes figure_dyes(const Figure *figure, const FigureLook *look);

#endif
