// What the mixer costs with every voice busy.
#include <stdio.h>
#include <stdlib.h>

#include "audio/mixer.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/rng.h"

enum {
    SECONDS = 60,
    FRAMES = 1000,
};

int main(void)
{
    Rng rng = rng_seeded(1);
    SoundTake take = {MEMORY_NEW_ARRAY(int16_t, SOUND_RATE), SOUND_RATE, 0.1f};
    for (uint32_t i = 0; i < take.count; i++)
        take.samples[i] = (int16_t)rng_range(&rng, -INT16_MAX, INT16_MAX);
    Sound noise = {.bus = SOUND_BUS_AMBIENCE, .loops = true, .takes = {take}, .take_count = 1};

    Mixer *mixer = mixer_create();
    for (int i = 0; i < MIXER_VOICES; i++)
        mixer_play(mixer, &(Playing){.sound = &noise,
                                     .placement = {1, rng_float(&rng, -1, 1), 0.3f},
                                     .semitones = rng_float(&rng, -3, 3)});
    int16_t samples[2 * FRAMES];
    double began = clock_cpu_seconds();
    for (int i = 0; i < SECONDS * MIXER_RATE / FRAMES; i++)
        mixer_render(mixer, samples, FRAMES);
    printf("Mixing %d voices: %.1f %% of a core\n", MIXER_VOICES,
           100 * (clock_cpu_seconds() - began) / SECONDS);
    mixer_destroy(mixer);
    sound_free(&noise);
    return EXIT_SUCCESS;
}
