#include "atlas/drifts.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/noise.h"

// Stretched across the screen, where a drift reads best.
#define DRIFT_WIDTH 13.0f
#define DRIFT_DEPTH 8.5f

Drifts *drifts_create(void)
{
    Drifts *drifts = MEMORY_NEW(Drifts);
    for (int down = 0; down < DRIFTS_SIDE; down++) {
        for (int across = 0; across < DRIFTS_SIDE; across++) {
            // Noise bunches about its middle, and this spreads it.
            float noise =
                noise_fractal((float)across / DRIFT_WIDTH, (float)down / DRIFT_DEPTH, 2, 0);
            drifts->levels[drifts_index((uint32_t)across, (uint32_t)down)] =
                (uint8_t)(maths_smoothstep(0.1f, 0.9f, noise) * UINT8_MAX);
        }
    }
    return drifts;
}
