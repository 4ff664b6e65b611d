// One sound being played, inside the mixer.
#ifndef AUDIO_VOICE_H
#define AUDIO_VOICE_H

#include <stdbool.h>

#include "audio/mixer.h"

enum {
    VOICE_BLOCK = 128 // frames that are mixed at a time
};

typedef struct Block {
    float frames[VOICE_BLOCK][2];
} Block;

typedef struct Voice {
    VoiceId id; // 0 while it is free
    const Sound *sound;
    const SoundTake *take;
    Placement placement; // what it is easing towards

    double position, step; // in the take's samples
    int64_t age;           // in frames; negative until it begins
    int64_t released_at;   // the age at which it starts to die away
    float fade, fade_step; // the first falls from 1 by the second each block, once released
    float gains[2], muffle;
    float smoothed[2];
} Voice;

Voice voice_start(VoiceId id, const Playing *playing);
void voice_release(Voice *voice, float seconds);
bool voice_is_released(const Voice *voice);

// Adds the next block of it, and frees the voice when it has ended.
void voice_mix(Voice *voice, float volume, Block *block);

#endif
