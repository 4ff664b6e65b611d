// The sound of a place: the score's loops and calls, chosen by the land, the hour and the weather.
#ifndef AUDIO_SURROUND_H
#define AUDIO_SURROUND_H

#include "audio/hearing.h"
#include "audio/score.h"
#include "base/rng.h"

typedef struct Situation {
    const WorldMap *map;
    Spot ear;
    float hour;
    float rain, snow, fog; // 0 to 1
} Situation;

// A loop of the land runs twice, to the left and to the right and at slightly different pitches, so
// that it is wide and its two halves never meet in the same way again.
typedef struct AmbientState {
    float strength;
    VoiceId voices[2];
} AmbientState;

// Start it zeroed.
typedef struct Surround {
    AmbientState states[SCORE_MAX_AMBIENTS];
    double updated_at;
    Rng rng;
} Surround;

void surround_update(Surround *surround, const Score *score, const Situation *situation,
                     Mixer *mixer, Pack *pack, double now);

// What the score asks for in a situation: one placement for each of its ambients.
void surround_survey(const Score *score, const Situation *situation, Placement *placements);

#endif
