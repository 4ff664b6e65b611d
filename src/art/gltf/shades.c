#include "art/gltf/shades.h"

#include <cglm/struct.h>

#include "base/array.h"
#include "base/memory.h"
#include "import/srgb.h"

#define HUE_WEIGHT 1.5f   // a wrong hue shows more than a wrong tone, which light moves anyway
#define NEAR_ENOUGH 0.02f // in Oklab
#define LEAST_GAIN 2e-5f  // in the mean squared miss, for which another ramp is taken

enum {
    MOST_RAMPS = 12,
    DARKEST = 1, // half tones: the ends of a ramp are left for shade and light
    LIGHTEST = 10,
};

// A colour that the model has, and the best that each ramp can do for it.
typedef struct Match {
    int bin;
    float share; // of the area
    float least; // miss among the ramps taken so far
    float misses[PALETTE_MAX_RAMPS];
    uint8_t half_tones[PALETTE_MAX_RAMPS];
} Match;

typedef ARRAY(Match) Matches;

int shades_bin(vec3s light)
{
    return srgb_encode(light.x) >> 3 << 10 | srgb_encode(light.y) >> 3 << 5 |
           srgb_encode(light.z) >> 3;
}

static vec3s place_of(const uint8_t rgb[3])
{
    vec3s light = {{srgb_decode(rgb[0]), srgb_decode(rgb[1]), srgb_decode(rgb[2])}};
    return glms_vec3_mul(srgb_oklab(light), (vec3s){{1, HUE_WEIGHT, HUE_WEIGHT}});
}

static void measure_ramp(Matches *matches, const vec3s *places, const Palette *palette, int ramp)
{
    for (int half_tones = DARKEST; half_tones <= LIGHTEST; half_tones++) {
        float rgb[3];
        palette_colour(palette, (uint8_t)ramp, (float)half_tones / 2, rgb);
        vec3s place =
            place_of((uint8_t[]){srgb_byte(rgb[0]), srgb_byte(rgb[1]), srgb_byte(rgb[2])});
        ARRAY_FOR_EACH (Match, match, matches) {
            float miss = glms_vec3_distance(place, places[match->bin]);
            if (half_tones == DARKEST || miss < match->misses[ramp]) {
                match->misses[ramp] = miss;
                match->half_tones[ramp] = (uint8_t)half_tones;
            }
        }
    }
}

static Matches match_colours(const Shades *shades, const Palette *palette)
{
    Matches matches = {0};
    vec3s *places = MEMORY_NEW_ARRAY(vec3s, SHADE_BINS);
    float total = 0;
    for (int bin = 0; bin < SHADE_BINS; bin++)
        total += shades->areas[bin];
    for (int bin = 0; bin < SHADE_BINS; bin++) {
        if (shades->areas[bin] == 0)
            continue;
        uint8_t rgb[3];
        for (int i = 0; i < 3; i++)
            rgb[i] = (uint8_t)((bin >> (10 - 5 * i) & 31) * 8 + 4);
        places[bin] = place_of(rgb);
        ARRAY_PUSH(&matches, (Match){bin, shades->areas[bin] / total, .least = 10});
    }
    for (int ramp = PALETTE_NO_RAMP + 1; ramp < palette->count; ramp++)
        measure_ramp(&matches, places, palette, ramp);
    free(places);
    return matches;
}

static void take_ramp(Shades *shades, Matches *matches, int ramp)
{
    ARRAY_FOR_EACH (Match, match, matches) {
        if (match->misses[ramp] < match->least) {
            match->least = match->misses[ramp];
            shades->chosen[match->bin] = (Shade){(uint8_t)ramp, match->half_tones[ramp]};
        }
    }
}

static float cost_of(float miss)
{
    return miss > NEAR_ENOUGH ? (miss - NEAR_ENOUGH) * (miss - NEAR_ENOUGH) : 0;
}

// The one that would help most, or PALETTE_NO_RAMP if none is worth taking.
static int best_ramp(const Matches *matches, const Palette *palette)
{
    int best = PALETTE_NO_RAMP;
    double most = LEAST_GAIN;
    for (int ramp = PALETTE_NO_RAMP + 1; ramp < palette->count; ramp++) {
        double gain = 0;
        ARRAY_FOR_EACH (const Match, match, matches)
            gain += match->share *
                    fmax(0, (double)cost_of(match->least) - cost_of(match->misses[ramp]));
        best = gain > most ? ramp : best;
        most = fmax(gain, most);
    }
    return best;
}

void shades_choose(Shades *shades, const Palette *palette, uint64_t ramps)
{
    Matches matches = match_colours(shades, palette);
    for (int ramp = PALETTE_NO_RAMP + 1; ramp < palette->count; ramp++)
        if (ramps >> ramp & 1)
            take_ramp(shades, &matches, ramp);
    for (int taken = 0; ramps == 0 && taken < MOST_RAMPS; taken++) {
        int ramp = best_ramp(&matches, palette);
        if (ramp == PALETTE_NO_RAMP)
            break;
        take_ramp(shades, &matches, ramp);
    }
    ARRAY_FREE(&matches);
}
