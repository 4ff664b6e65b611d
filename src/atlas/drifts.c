#include "atlas/drifts.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/noise.h"

// Stretched across the screen, where a drift reads best.
#define DRIFT_WIDTH 13.0f
#define DRIFT_DEPTH 8.5f

// A row of tiles crosses the sheet at a slant, so each square block is kept in one line of the
// cache.
static void lay_out(Drifts *drifts)
{
    const uint32_t block = 8; // a side
    for (uint32_t i = 0; i < DRIFTS_PERIOD; i++) {
        uint32_t along = i < DRIFTS_SIDE ? i : DRIFTS_PERIOD - 1 - i, within = along % block;
        drifts->across[i] = (along - within) * block + within;
        drifts->down[i] = (along - within) * DRIFTS_SIDE + within * block;
    }
}

Drifts *drifts_create(void)
{
    Drifts *drifts = MEMORY_NEW(Drifts);
    lay_out(drifts);
    for (int down = 0; down < DRIFTS_SIDE; down++) {
        for (int across = 0; across < DRIFTS_SIDE; across++) {
            // Noise bunches about its middle, and this spreads it.
            float noise =
                noise_fractal((float)across / DRIFT_WIDTH, (float)down / DRIFT_DEPTH, 2, 0);
            drifts->levels[drifts->across[across] + drifts->down[down]] =
                (uint8_t)(maths_smoothstep(0.1f, 0.9f, noise) * UINT8_MAX);
        }
    }
    return drifts;
}
