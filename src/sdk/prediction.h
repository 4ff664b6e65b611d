// Where the character is believed to be while its steps are on their way to the shard.
//
// The client chooses each step with the shard's own step rule and shows it at once, so the two
// disagree only when the world changed under it. A correction is counted whenever a place that was
// shown has to be taken back.
#ifndef SDK_PREDICTION_H
#define SDK_PREDICTION_H

#include <stdbool.h>
#include <stdint.h>

#include "base/place.h"
#include "proto/limits.h"

enum {
    PREDICTION_TRAIL_SIZE = 16
};

// The latest move, for drawing.
typedef struct Stride {
    Place place;
    int64_t began_ms;
    int32_t duration_ms;
    bool predicted; // otherwise it began when the shard's word arrived
} Stride;

typedef struct SentStep {
    Place to;
    bool shown;
} SentStep;

// A zeroed prediction is ready for prediction_reset.
typedef struct Prediction {
    Stride stride;
    Place confirmed;
    // The shard's pace for this character, and the link's delay. The owner keeps them current.
    int32_t step_ms, round_trip_ms;
    int64_t next_step_at;
    bool under_way; // no step that was due has been passed up

    SentStep unanswered[PROTO_STEPS_WAITING_MAX];
    int unanswered_count;

    // Our own steps that no delta has reported yet. A delta may trail the step's reply, and must
    // not then be taken for the shard moving us back.
    Place trail[PREDICTION_TRAIL_SIZE];
    int trail_count;

    uint32_t steps, corrections;
} Prediction;

void prediction_reset(Prediction *prediction, Place place);

// Whether it is time for another step. With `predict` off, steps go one at a time.
bool prediction_may_step(const Prediction *prediction, int64_t now, bool predict);

// Records a step that was just sent, and shows it if `predict`.
void prediction_step_sent(Prediction *prediction, Place to, int64_t now, bool predict);

// A step was due and there was none to take.
void prediction_step_passed(Prediction *prediction);

// The reply to the oldest step: where it led, or NULL if it was refused.
void prediction_step_answered(Prediction *prediction, const Place *arrived, int64_t now);

// A delta or snapshot gave the character a new place.
void prediction_place_reported(Prediction *prediction, Place place, int64_t now);

#endif
