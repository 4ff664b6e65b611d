// Writes a short piece in a mood: two tunes over their chords, in the form A A' B A'.
#ifndef AUDIO_COMPOSER_H
#define AUDIO_COMPOSER_H

#include "audio/score.h"
#include "base/rng.h"

typedef struct MusicNote {
    MusicRole role;
    int pitch;
    float at, seconds;
    float gain;
} MusicNote;

typedef ARRAY(MusicNote) MusicNotes;

// Replaces the notes with those of a new piece, in order of time.
void composer_write(const Mood *mood, Rng *rng, MusicNotes *notes);

#endif
