// What plays by itself, and when: the ambience and the music, as sounds/kit/score.lua writes them.
#ifndef AUDIO_SCORE_H
#define AUDIO_SCORE_H

#include <stdbool.h>

#include "base/array.h"
#include "base/error.h"
#include "base/place.h"
#include "world/terrain.h"

#define SCORE_BLOB_KEY "score"

enum {
    SCORE_MAX_AMBIENTS = 128,
    SCORE_MAX_MOODS = 32,
    AMBIENT_MAX_PROPS = 8,
    MOOD_SCALE_SIZE = 7,
};

typedef enum AmbientSky {
    AMBIENT_FAIR,
    AMBIENT_RAIN,
    AMBIENT_SNOW,
    AMBIENT_FOG,
    AMBIENT_SKY_COUNT
} AmbientSky;

// From one hour to another, through midnight if need be.
typedef struct Hours {
    float from, to;
} Hours;

// A loop that runs, or a call that comes now and then, as loud or as often as its conditions hold.
typedef struct Ambient {
    char sound[KEY_SIZE];
    float every; // mean seconds between calls; 0 for a loop
    Hours hours;
    bool underground;
    float skies[AMBIENT_SKY_COUNT];
    float terrains[TERRAIN_COUNT];           // what a view of nothing else would give it
    char props[AMBIENT_MAX_PROPS][KEY_SIZE]; // if any, it comes from the nearest of them
    int prop_count;
} Ambient;

typedef enum MusicRole {
    MUSIC_MELODY,
    MUSIC_ARPEGGIO,
    MUSIC_CHORDS,
    MUSIC_BASS,
    MUSIC_ROLE_COUNT
} MusicRole;

// Notes are numbered as in MIDI: 60 is middle C.
typedef struct Instrument {
    char sound[KEY_SIZE]; // empty if nothing has the role
    int note;             // that the sound has
    bool held;            // it stops with its note, and does not ring on
} Instrument;

typedef struct Mood {
    Hours hours;
    bool underground;
    int tempo, beats; // in a minute, and in a bar
    int root;
    int scale[MOOD_SCALE_SIZE]; // semitones above the root
    Instrument instruments[MUSIC_ROLE_COUNT];
} Mood;

typedef struct Score {
    ARRAY(Ambient) ambients;
    ARRAY(Mood) moods;
} Score;

// Safe on any bytes. Fills a zeroed score, which is zeroed again on failure.
bool score_decode(const void *bytes, size_t size, Score *score, Error *err);
void score_free(Score *score);

// 1 within the hours and 0 outside, changing over an hour.
float hours_share(Hours hours, float hour);

#endif
