#include "pack/palette.h"

#include "base/maths.h"
#include "base/text.h"

uint8_t palette_find(const Palette *palette, const char *name)
{
    for (int ramp = PALETTE_NO_RAMP + 1; ramp < palette->count; ramp++)
        if (text_equal(palette->ramps[ramp].name, name))
            return (uint8_t)ramp;
    return PALETTE_NO_RAMP;
}

void palette_colour(const Palette *palette, uint8_t ramp, float tone, float rgb[3])
{
    const Ramp *from = &palette->ramps[ramp < PALETTE_MAX_RAMPS ? ramp : PALETTE_NO_RAMP];
    tone = maths_clampf(tone, 0, PALETTE_TONES - 1);
    int below = maths_clamp((int)tone, 0, PALETTE_TONES - 2);
    for (int channel = 0; channel < 3; channel++) {
        float dark = from->colours[below][channel], light = from->colours[below + 1][channel];
        rgb[channel] = maths_lerp(dark, light, tone - (float)below) / UINT8_MAX;
    }
}
