#include "art/sound/synth.h"

#include <math.h>
#include <string.h>

#include "base/maths.h"
#include "base/noise.h"
#include "pack/sound.h"

enum {
    CONTROL_SAMPLES = 16, // curves are read once for so many
    CLOSING_SAMPLES = SOUND_RATE / 200,
};

#define TURN (2 * MATHS_PI)
#define HIGHEST_HZ (0.47f * SOUND_RATE)
#define FLAT_Q 0.7071f
#define FALL_OF_DECAY 6.908f // the logarithm of 60 dB
#define MOMENT_SECONDS 0.03f

// A state-variable filter, which stays stable however fast it is swept.
typedef struct Filter {
    float hz, g, k, scale;
    float band_state, low_state;
    float low, band, high; // of the last sample
} Filter;

typedef struct Rendering {
    const SynthLayer *layer;
    Rng *rng;
    uint64_t salt; // of the random wobbles
    float phase, turns_a_sample;
    Filter bands[SYNTH_MAX_BANDS], low, high;
    float band_gains[SYNTH_MAX_BANDS];
} Rendering;

float wave_decibels_to_gain(float decibels)
{
    return powf(10, decibels / 20);
}

void wave_extend(Wave *wave, size_t count)
{
    if (count <= wave->count)
        return;
    ARRAY_RESERVE(wave, count);
    memset(wave->items + wave->count, 0, (count - wave->count) * sizeof(float));
    wave->count = count;
}

float wave_loudest(const Wave *wave, float seconds)
{
    size_t window = (size_t)(seconds * SOUND_RATE);
    double sum = 0, most = 0;
    for (size_t i = 0; i < wave->count; i++) {
        double leaving = i >= window ? wave->items[i - window] : 0;
        sum += (double)wave->items[i] * wave->items[i] - leaving * leaving;
        most = MAX(most, sum);
    }
    return (float)sqrt(most / (double)window);
}

static float curve_at(const Curve *curve, float share)
{
    float position = share * (float)(curve->count - 1);
    int index = MIN((int)position, curve->count - 1), next = MIN(index + 1, curve->count - 1);
    return maths_lerp(curve->points[index], curve->points[next], position - (float)index);
}

static void tune_filter(Filter *filter, float hz, float q)
{
    if (hz == filter->hz)
        return;
    filter->hz = hz;
    filter->g = tanf(MATHS_PI * fminf(hz, HIGHEST_HZ) / SOUND_RATE);
    filter->k = 1 / q;
    filter->scale = 1 / (1 + filter->g * (filter->g + filter->k));
}

static const Filter *run_filter(Filter *filter, float in)
{
    const float floor = 1e-15f; // keeps a dying ring out of the slow, denormal numbers
    filter->high = (in + floor - (filter->g + filter->k) * filter->band_state - filter->low_state) *
                   filter->scale;
    filter->band = filter->g * filter->high + filter->band_state;
    filter->low = filter->g * filter->band + filter->low_state;
    filter->band_state = filter->band + filter->g * filter->high;
    filter->low_state = filter->low + filter->g * filter->band;
    return filter;
}

// These two swing between -depth and depth.
static float steady_wobble(Wobble wobble, float seconds)
{
    return wobble.depth == 0 ? 0 : wobble.depth * sinf(TURN * wobble.hz * seconds);
}

static float random_wobble(Wobble wobble, float seconds, uint64_t salt)
{
    return wobble.depth == 0 ? 0
                             : wobble.depth * (2 * noise_value(wobble.hz * seconds, 0, salt) - 1);
}

static void tune(Rendering *rendering, float seconds)
{
    const SynthLayer *layer = rendering->layer;
    float share = seconds / layer->seconds;
    if (layer->hz.count > 0) {
        float semitones = steady_wobble(layer->vibrato, seconds) +
                          random_wobble(layer->jitter, seconds, rendering->salt);
        float hz = curve_at(&layer->hz, share) * exp2f(semitones / 12);
        rendering->turns_a_sample = fminf(hz, HIGHEST_HZ) / SOUND_RATE;
    }
    for (int i = 0; i < layer->band_count; i++)
        tune_filter(&rendering->bands[i], curve_at(&layer->bands[i].hz, share), layer->bands[i].q);
    if (layer->low.count > 0)
        tune_filter(&rendering->low, curve_at(&layer->low, share), FLAT_Q);
    if (layer->high.count > 0)
        tune_filter(&rendering->high, curve_at(&layer->high, share), FLAT_Q);
}

static float envelope_at(const Rendering *rendering, float seconds)
{
    const SynthLayer *layer = rendering->layer;
    float level = maths_smoothstep(0, layer->attack, seconds);
    if (layer->decay > 0)
        level *= expf(-FALL_OF_DECAY * fmaxf(seconds - layer->attack, 0) / layer->decay);
    if (layer->level.count > 0)
        level *= curve_at(&layer->level, fminf(seconds / layer->seconds, 1));
    return level * (1 + steady_wobble(layer->tremolo, seconds)) *
           (1 + random_wobble(layer->flutter, seconds, rendering->salt + 1));
}

// Rounds off a saw's jump, whose overtones would otherwise fold back as whistles.
static float saw_at(float phase, float step)
{
    float after = fmaxf(1 - phase / step, 0), before = fmaxf(1 - (1 - phase) / step, 0);
    return 2 * phase - 1 + after * after - before * before;
}

static float next_source(Rendering *rendering)
{
    float step = rendering->turns_a_sample;
    rendering->phase += step;
    bool wrapped = rendering->phase >= 1;
    rendering->phase -= wrapped;
    switch (rendering->layer->source) {
    case SYNTH_NOISE:
        break;
    case SYNTH_CRACKLE: {
        if (rng_float(rendering->rng, 0, 1) >= step)
            return 0;
        float size = rng_float(rendering->rng, -1, 1);
        return size * fabsf(size); // many small and a few large
    }
    case SYNTH_SINE:
        return sinf(TURN * rendering->phase);
    case SYNTH_SAW:
        return saw_at(rendering->phase, step);
    case SYNTH_PULSES:
        return wrapped;
    }
    return rng_float(rendering->rng, -1, 1);
}

static float next_sample(Rendering *rendering)
{
    const SynthLayer *layer = rendering->layer;
    float sample = next_source(rendering);
    if (layer->breath > 0)
        sample = maths_lerp(sample, rng_float(rendering->rng, -2, 2), layer->breath);
    if (layer->drive > 0)
        sample = tanhf(sample * (1 + layer->drive));
    float rung = 0;
    for (int i = 0; i < layer->band_count; i++)
        rung += run_filter(&rendering->bands[i], sample)->band * rendering->band_gains[i];
    sample = layer->band_count > 0 ? rung : sample;
    if (layer->low.count > 0)
        sample = run_filter(&rendering->low, sample)->low;
    return layer->high.count > 0 ? run_filter(&rendering->high, sample)->high : sample;
}

static void render(const SynthLayer *layer, Rng *rng, Wave *wave)
{
    Rendering rendering = {.layer = layer, .rng = rng, .salt = rng_next(rng)};
    rendering.phase = layer->source == SYNTH_PULSES ? 1 : 0; // the first click comes at once
    for (int i = 0; i < layer->band_count; i++)
        rendering.band_gains[i] = wave_decibels_to_gain(layer->bands[i].gain) / layer->bands[i].q;

    float level = 0;
    for (size_t start = 0; start < wave->count; start += CONTROL_SAMPLES) {
        tune(&rendering, (float)start / SOUND_RATE);
        float next = envelope_at(&rendering, (float)(start + CONTROL_SAMPLES) / SOUND_RATE);
        for (size_t i = start; i < MIN(start + CONTROL_SAMPLES, wave->count); i++) {
            float closing = (float)MIN(wave->count - 1 - i, CLOSING_SAMPLES) / CLOSING_SAMPLES;
            wave->items[i] = next_sample(&rendering) * closing *
                             maths_lerp(level, next, (float)(i - start) / CONTROL_SAMPLES);
        }
        level = next;
    }
}

void synth_add_layer(Wave *wave, const SynthLayer *layer, Rng *rng)
{
    const float silence = 1e-9f;
    Wave alone = {0};
    wave_extend(&alone, (size_t)(layer->seconds * SOUND_RATE));
    render(layer, rng, &alone);
    float loudest = wave_loudest(&alone, MOMENT_SECONDS);
    float gain = loudest > silence ? wave_decibels_to_gain(layer->gain) / loudest : 0;
    size_t start = (size_t)(layer->at * SOUND_RATE);
    wave_extend(wave, start + alone.count);
    for (size_t i = 0; i < alone.count; i++)
        wave->items[start + i] += alone.items[i] * gain;
    ARRAY_FREE(&alone);
}
