// The patterns that ground recipes are made of. Each is a function of position alone, so pages
// painted at different times meet without a seam.
#ifndef RENDER_GROUND_PATTERN_H
#define RENDER_GROUND_PATTERN_H

#include <stdbool.h>
#include <stdint.h>

#include "pack/ground.h"

typedef struct GroundPaint {
    uint8_t ramp;
    float tone;
    bool glows;
} GroundPaint;

// Two layers of smooth noise, from 0 to 1.
float pattern_clouds(float x, float y, uint64_t seed);

// Upright blades of 1 by 3 texels, or an ordered dither: from -0.5 to 0.5.
float pattern_grain(const GroundMaterial *material, int x, int y);

// From 0 outside a drift to 1 in its thick.
float pattern_drift(GroundDrift drift, float x, float y, uint64_t seed);

// A material's own colour at a texel, with all its patterns.
GroundPaint pattern_paint(const GroundMaterial *material, int x, int y);

// The same tone with the broad patches alone.
float pattern_broad_tone(const GroundMaterial *material, int x, int y);

#endif
