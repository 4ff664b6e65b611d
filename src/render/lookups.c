#include "render/lookups.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/noise.h"

enum {
    TONE_COLUMNS = 16,
    PALETTE_WIDTH = (PALETTE_TONES - 1) * TONE_COLUMNS + 1,
    NOISE_PERIOD = 256,
    NOISE_SIDE = NOISE_PERIOD + 1,
    CHANNELS = 4,
};

static uint8_t to_byte(float value)
{
    return (uint8_t)maths_round(maths_clampf(value, 0, 1) * UINT8_MAX);
}

static Texture upload(TextureFormat format, int width, int height, uint8_t *pixels)
{
    Texture texture = {0};
    texture_reserve(&texture, format, width, height);
    texture_write(&texture, 0, 0, width, height, pixels);
    free(pixels);
    return texture;
}

Texture lookup_palette(const Palette *palette)
{
    uint8_t *pixels =
        MEMORY_NEW_ARRAY(uint8_t, (size_t)PALETTE_WIDTH * PALETTE_MAX_RAMPS * CHANNELS);
    uint8_t *pixel = pixels;
    for (int ramp = 0; ramp < PALETTE_MAX_RAMPS; ramp++) {
        for (int column = 0; column < PALETTE_WIDTH; column++, pixel += CHANNELS) {
            float rgb[3];
            palette_colour(palette, (uint8_t)ramp, (float)column / TONE_COLUMNS, rgb);
            for (int channel = 0; channel < 3; channel++)
                pixel[channel] = to_byte(rgb[channel]);
        }
    }
    return upload(TEXTURE_COLOUR, PALETTE_WIDTH, PALETTE_MAX_RAMPS, pixels);
}

// Smooth noise with features of a size that divides NOISE_PERIOD, so that it tiles.
static float tiling_noise(int x, int y, int width, int height, uint64_t seed)
{
    int columns = NOISE_PERIOD / width;
    int rows = NOISE_PERIOD / height;
    int left = x / width % columns;
    int top = y / height % rows;
    int right = (left + 1) % columns;
    int bottom = (top + 1) % rows;
    float across = maths_smoothstep(0, (float)width, (float)(x % width));
    float down = maths_smoothstep(0, (float)height, (float)(y % height));
    return maths_lerp(
        maths_lerp(noise_cell(left, top, seed), noise_cell(right, top, seed), across),
        maths_lerp(noise_cell(left, bottom, seed), noise_cell(right, bottom, seed), across), down);
}

Texture lookup_noise(void)
{
    uint8_t *pixels = MEMORY_NEW_ARRAY(uint8_t, (size_t)NOISE_SIDE * NOISE_SIDE * CHANNELS);
    uint8_t *pixel = pixels;
    for (int y = 0; y < NOISE_SIDE; y++) {
        for (int x = 0; x < NOISE_SIDE; x++, pixel += CHANNELS) {
            float swell = tiling_noise(x, y, 32, 32, 3);
            pixel[0] = to_byte(tiling_noise(x, y, 8, 4, 1));
            pixel[1] = to_byte(tiling_noise(x, y, 8, 1, 2) *
                               (0.85f + 0.15f * tiling_noise(x, y, 32, 16, 7)));
            pixel[2] = to_byte(swell);
            pixel[3] =
                to_byte(tiling_noise(x, y, 32, 16, 4) * 0.6f + tiling_noise(x, y, 8, 8, 5) * 0.3f +
                        tiling_noise(x, y, 4, 2, 6) * 0.1f);
        }
    }
    return upload(TEXTURE_SMOOTH_COLOUR, NOISE_SIDE, NOISE_SIDE, pixels);
}
