// Turns the sum of a sound's layers into a take.
#ifndef ART_SOUND_FINISH_H
#define ART_SOUND_FINISH_H

#include <stdbool.h>

#include "art/sound/synth.h"
#include "pack/sound.h"

#define FINISH_OVERLAP_SECONDS 0.5f // of a loop's end, faded into its start

typedef struct Finish {
    float loudness;                // of the loudest tenth of a second, in decibels below full scale
    float echo_seconds, echo_gain; // a reverberation; the gain is in decibels
    bool loops;                    // the wave must then last for three overlaps
} Finish;

// Takes out any offset, adds the echo, closes the loop or trims the tail, and sets the loudness,
// or as near as the peaks allow. Spoils the wave. False if it is silent.
bool finish_take(Wave *wave, const Finish *finish, SoundTake *take);

#endif
