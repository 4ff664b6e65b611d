// Renders one layer of a sound: a source, through filters, under an envelope.
#ifndef ART_SOUND_SYNTH_H
#define ART_SOUND_SYNTH_H

#include <stddef.h>

#include "base/array.h"
#include "base/rng.h"

enum {
    CURVE_MAX_POINTS = 16,
    SYNTH_MAX_BANDS = 8,
};

typedef ARRAY(float) Wave; // at SOUND_RATE

// Values spread evenly over a layer's length. With none, what it controls is left out.
typedef struct Curve {
    float points[CURVE_MAX_POINTS];
    int count;
} Curve;

typedef enum SynthSource {
    SYNTH_NOISE,
    SYNTH_CRACKLE, // clicks at random, `hz` of them a second
    SYNTH_SINE,
    SYNTH_SAW,
    SYNTH_PULSES, // clicks at a steady `hz`
} SynthSource;

// A resonance: a formant of a voice, or a mode of a struck body.
typedef struct SynthBand {
    Curve hz;
    float q, gain; // the gain is in decibels
} SynthBand;

typedef struct Wobble {
    float hz, depth;
} Wobble;

typedef struct SynthLayer {
    SynthSource source;
    float at, seconds;
    float gain; // in decibels, of its loudest moment: layers compare as they are heard

    Curve hz;
    Wobble vibrato, jitter; // of the pitch, steady and random; depths are in semitones
    float breath;           // the share of noise in the source
    float drive;            // overloads it, before the filters

    SynthBand bands[SYNTH_MAX_BANDS]; // side by side
    int band_count;
    Curve low, high; // then only what lies below and above these passes

    float attack, decay; // seconds to rise, and to fall by 60 dB; 0 for no fall
    Curve level;
    Wobble tremolo, flutter; // of the level, steady and random; depths run to 1
} SynthLayer;

// Adds the layer to the wave, which grows to hold it.
void synth_add_layer(Wave *wave, const SynthLayer *layer, Rng *rng);

// Lengthens the wave with silence, if it is shorter.
void wave_extend(Wave *wave, size_t count);

// The root mean square of the loudest stretch of so many seconds.
float wave_loudest(const Wave *wave, float seconds);

float wave_decibels_to_gain(float decibels);

#endif
