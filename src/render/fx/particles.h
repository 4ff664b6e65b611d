// Works out where the particles of an effect are. It needs no graphics driver.
#ifndef RENDER_FX_PARTICLES_H
#define RENDER_FX_PARTICLES_H

#include "pack/pack.h"
#include "render/fx/easel.h"
#include "render/fx/fx.h"

enum {
    FX_PARTICLES_A_FRAME = 40000, // that are looked at, alive or not
    FX_TEXELS_A_FRAME = 2000000,  // see Easel.work
};

// What the effects of one frame share. Those that come after a budget is spent do not show.
typedef struct FxPainter {
    Easel *easel;
    Air *air;
    Pack *pack;
    int particles; // spent
} FxPainter;

// Paints on the easel, and puts haze, lights and stains in the air.
void fx_paint(FxPainter *painter, const Fx *fx);

#endif
