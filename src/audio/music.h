// Plays one new piece after another, with long silences between them.
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "audio/composer.h"
#include "audio/surround.h"

// Start it zeroed. Times are in seconds.
typedef struct Music {
    Rng rng;
    const Mood *mood; // NULL between pieces
    MusicNotes notes;
    size_t played;
    double begins_at;
} Music;

void music_free(Music *music);
void music_update(Music *music, const Score *score, const Situation *situation, Mixer *mixer,
                  Pack *pack, double now);

#endif
