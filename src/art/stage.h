// Lights sprite images on the CPU, for previews and exports: the renderer's bands, shadows, lamps
// and outlines, on flat ground.
#ifndef ART_STAGE_H
#define ART_STAGE_H

#include "base/error.h"
#include "pack/sprite.h"

typedef struct StageProp {
    SpriteImage image;
    int x, y; // where its origin lies, in texels from the picture's top left
} StageProp;

typedef struct StageDesc {
    const Palette *palette;
    const StageProp *props;
    size_t prop_count;
    int width, height; // in texels
    int zoom;          // pixels to a texel
    bool night;
    bool transparent; // no ground
} StageDesc;

bool stage_write_png(const StageDesc *desc, const char *path, Error *err);

#endif
