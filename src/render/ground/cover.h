// Scatters tufts, flowers and grit over a page of ground.
#ifndef RENDER_GROUND_COVER_H
#define RENDER_GROUND_COVER_H

#include "pack/pack.h"
#include "render/ground/survey.h"
#include "render/pages.h"

enum {
    COVER_REACH = 16 // texels from its root beyond which a cover's sprite may be cut off
};

// Asks for the sprites of a material's covers. True once they have all come.
bool cover_prepare(Pack *pack, const GroundMaterial *material);

void cover_scatter(const Pack *pack, const WorldMap *map, const Survey *survey,
                   const PageArea *area);

#endif
