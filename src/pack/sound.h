// A sound as the pack holds it: a few takes of one thing, in mono, and how they are to be played.
#ifndef PACK_SOUND_H
#define PACK_SOUND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    SOUND_RATE = 32000, // samples a second
    SOUND_MAX_TAKES = 8,
    SOUND_MAX_SECONDS = 20, // of one take
    SOUND_MAX_PRIORITY = 9,
    SOUND_MAX_REACH = 100,
    SOUND_MAX_SPREAD = 12,
};

// Each has its own volume.
typedef enum SoundBus {
    SOUND_BUS_EFFECTS,
    SOUND_BUS_AMBIENCE,
    SOUND_BUS_MUSIC,
    SOUND_BUS_INTERFACE,
    SOUND_BUS_COUNT
} SoundBus;

// Samples use their whole range, however quiet the sound, and `gain` brings them to its loudness.
typedef struct SoundTake {
    int16_t *samples;
    uint32_t count;
    float gain; // 0 to 1
} SoundTake;

typedef struct Sound {
    SoundBus bus;
    int priority; // when voices run out, the lowest goes first
    bool loops;
    float reach;  // metres at which it has faded to nothing
    float spread; // semitones by which each playing may differ, up or down
    SoundTake takes[SOUND_MAX_TAKES];
    int take_count;
} Sound;

void sound_free(Sound *sound); // its samples

// Lossy: the error stays some 30 dB or more below the signal. Appends to `out`.
void sound_encode(const Sound *sound, Buffer *out);

// Safe on any bytes. Fills a zeroed sound, which is zeroed again on failure.
bool sound_decode(const void *bytes, size_t size, Sound *sound, Error *err);

#endif
