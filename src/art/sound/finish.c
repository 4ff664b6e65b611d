#include "art/sound/finish.h"

#include <math.h>

#include "base/maths.h"
#include "base/memory.h"

enum {
    ECHO_LINES = 8,
    LONGEST_LINE = 2687,
    CLOSING_SAMPLES = SOUND_RATE / 100,
};

#define LOUDNESS_SECONDS 0.1f
#define HIGHEST_PEAK 0.9f
#define HEADROOM 0.98f      // for the encoder's error
#define TAIL_LEVEL 0.002f   // of the peak; what stays below it is cut
#define OFFSET_DECAY 0.995f // passes what lies above 25 Hz
#define ECHO_DAMPING 0.3f

// In samples, and prime, so that the echoes never line up.
static const size_t LINE_LENGTHS[ECHO_LINES] = {601,  797,  1009, 1277,
                                                1543, 1889, 2243, LONGEST_LINE};

static void remove_offset(Wave *wave)
{
    float last_in = 0, out = 0;
    ARRAY_FOR_EACH (float, sample, wave) {
        out = *sample - last_in + OFFSET_DECAY * out;
        last_in = *sample;
        *sample = out;
    }
}

// Delay lines that all feed one another, each losing its highs as it goes.
static void add_echo(Wave *wave, const Finish *finish)
{
    float *lines = MEMORY_NEW_ARRAY(float, (size_t)ECHO_LINES *LONGEST_LINE);
    float losses[ECHO_LINES], heard[ECHO_LINES] = {0};
    size_t heads[ECHO_LINES] = {0};
    for (int line = 0; line < ECHO_LINES; line++)
        losses[line] = wave_decibels_to_gain(-60 * (float)LINE_LENGTHS[line] / SOUND_RATE /
                                             finish->echo_seconds);
    float gain = wave_decibels_to_gain(finish->echo_gain) / sqrtf(ECHO_LINES);
    if (!finish->loops)
        wave_extend(wave, wave->count + (size_t)(finish->echo_seconds * SOUND_RATE));
    ARRAY_FOR_EACH (float, sample, wave) {
        float sum = 0, echo = 0;
        for (size_t line = 0; line < ECHO_LINES; line++) {
            float oldest = lines[line * LONGEST_LINE + heads[line]] * losses[line];
            heard[line] = maths_lerp(oldest, heard[line], ECHO_DAMPING);
            sum += heard[line];
            echo += line % 2 ? heard[line] : -heard[line];
        }
        for (size_t line = 0; line < ECHO_LINES; line++) {
            lines[line * LONGEST_LINE + heads[line]] = *sample + heard[line] - sum * 2 / ECHO_LINES;
            heads[line] = heads[line] + 1 == LINE_LENGTHS[line] ? 0 : heads[line] + 1;
        }
        *sample += echo * gain;
    }
    free(lines);
}

// The two ends are unrelated, so it is their powers that must add up to one.
static void close_loop(Wave *wave)
{
    size_t overlap = (size_t)(FINISH_OVERLAP_SECONDS * SOUND_RATE);
    wave->count -= overlap;
    for (size_t i = 0; i < overlap; i++) {
        float angle = MATHS_PI / 2 * (float)i / (float)overlap;
        wave->items[i] = wave->items[i] * sinf(angle) + wave->items[wave->count + i] * cosf(angle);
    }
}

static float find_peak(const Wave *wave)
{
    float peak = 0;
    ARRAY_FOR_EACH (const float, sample, wave)
        peak = fmaxf(peak, fabsf(*sample));
    return peak;
}

static void trim_tail(Wave *wave)
{
    float quiet = find_peak(wave) * TAIL_LEVEL;
    wave->count = MIN(wave->count, (size_t)SOUND_MAX_SECONDS * SOUND_RATE - CLOSING_SAMPLES);
    while (wave->count > 0 && fabsf(*ARRAY_LAST(wave)) < quiet)
        wave->count--;
    wave_extend(wave, MAX(wave->count, 2 * (size_t)CLOSING_SAMPLES));
    for (size_t i = 0; i < CLOSING_SAMPLES; i++)
        wave->items[wave->count - 1 - i] *= (float)i / CLOSING_SAMPLES;
}

bool finish_take(Wave *wave, const Finish *finish, SoundTake *take)
{
    remove_offset(wave);
    if (finish->echo_seconds > 0)
        add_echo(wave, finish);
    if (finish->loops)
        close_loop(wave);
    else
        trim_tail(wave);
    float peak = find_peak(wave);
    if (!isnormal(peak))
        return false;

    float wanted = wave_decibels_to_gain(finish->loudness) / wave_loudest(wave, LOUDNESS_SECONDS);
    *take = (SoundTake){
        .samples = MEMORY_NEW_ARRAY(int16_t, wave->count),
        .count = (uint32_t)wave->count,
        .gain = fminf(peak * wanted, HIGHEST_PEAK) / HEADROOM,
    };
    for (size_t i = 0; i < wave->count; i++)
        take->samples[i] = (int16_t)maths_round(wave->items[i] / peak * HEADROOM * INT16_MAX);
    return true;
}
