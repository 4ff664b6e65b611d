// Mixes sounds into stereo. One thread gives the orders and one, which may be another, calls
// mixer_render; neither ever waits for the other.
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include <stddef.h>
#include <stdint.h>

#include "pack/pack.h"
#include "pack/sound.h"

enum {
    MIXER_RATE = 48000, // frames a second
    MIXER_VOICES = 40,
    MIXER_COPIES = 6, // of one effect at once, so that a crowd does not drown all else
};

typedef struct Mixer Mixer;

// Names one playing of a sound. Orders for one that has ended, or for 0, do nothing.
typedef uint32_t VoiceId;

typedef struct Placement {
    float gain;
    float pan;    // -1 is left and 1 is right
    float muffle; // 0 is clear and 1 is as through a wall
} Placement;

typedef struct Playing {
    const Sound *sound; // must outlive the mixer
    int take;
    Placement placement;
    float semitones;
    float delay;   // seconds before it begins
    float seconds; // after which it dies away; 0 lets it run
    float offset;  // the share of a loop that is skipped
} Playing;

Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer); // once nothing renders it; accepts NULL

// The pack's sound, which the mixer keeps. NULL if there is none, or it is damaged, or it has yet
// to arrive: asking makes the pack fetch it.
const Sound *mixer_find_sound(Mixer *mixer, Pack *pack, const char *key);

// With every voice taken, it replaces the least important one, by priority and then by loudness, or
// is dropped if it matters even less. Every change is eased, so nothing clicks.
VoiceId mixer_play(Mixer *mixer, const Playing *playing);
void mixer_move(Mixer *mixer, VoiceId voice, Placement placement);
void mixer_stop(Mixer *mixer, VoiceId voice);
void mixer_stop_all(Mixer *mixer);

void mixer_set_volume(Mixer *mixer, SoundBus bus, float gain); // each starts at 1

// Writes left and right samples in turn. What would clip is turned down instead.
void mixer_render(Mixer *mixer, int16_t *samples, size_t frames);

#endif
