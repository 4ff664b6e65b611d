#include "sdk/prediction.h"

#include <string.h>

enum {
    // An unpredicted step is sent a round trip and this much early, to be waiting when the last
    // one ends.
    UNPREDICTED_LEAD_MS = 100,
};

static void show_confirmed(Prediction *prediction, int64_t now)
{
    if (!place_equal(prediction->stride.place, prediction->confirmed))
        prediction->stride = (Stride){prediction->confirmed, now, prediction->step_ms, false};
}

static void forget_trail(Prediction *prediction, int count)
{
    prediction->trail_count -= count;
    memmove(prediction->trail, prediction->trail + count,
            (size_t)prediction->trail_count * sizeof(Place));
}

void prediction_reset(Prediction *prediction, Place place)
{
    prediction->stride = (Stride){.place = place};
    prediction->confirmed = place;
    prediction->trail_count = 0;
}

bool prediction_may_step(const Prediction *prediction, int64_t now, bool predict)
{
    int count = prediction->unanswered_count;
    if (!predict)
        return count == 0 &&
               now + prediction->round_trip_ms + UNPREDICTED_LEAD_MS >= prediction->next_step_at;
    // After a step that was not shown, where the next would start from is unknown.
    bool start_is_known = count == 0 || prediction->unanswered[count - 1].shown;
    return start_is_known && count < PROTO_STEPS_WAITING_MAX && now >= prediction->next_step_at;
}

void prediction_step_sent(Prediction *prediction, Place to, int64_t now, bool predict)
{
    prediction->unanswered[prediction->unanswered_count++] = (SentStep){to, predict};
    if (prediction->trail_count == PREDICTION_TRAIL_SIZE)
        forget_trail(prediction, 1);
    prediction->trail[prediction->trail_count++] = to;
    if (!predict)
        return;
    // A late frame must not push every later step back, but a fresh start begins now.
    bool on_the_beat =
        prediction->under_way && now - prediction->next_step_at < prediction->step_ms;
    int64_t began = on_the_beat ? prediction->next_step_at : now;
    prediction->under_way = true;
    prediction->stride = (Stride){to, began, prediction->step_ms, true};
    prediction->next_step_at = began + prediction->step_ms;
}

void prediction_step_passed(Prediction *prediction)
{
    prediction->under_way = false;
}

void prediction_step_answered(Prediction *prediction, const Place *arrived, int64_t now)
{
    if (prediction->unanswered_count == 0)
        return;
    SentStep step = prediction->unanswered[0];
    prediction->unanswered_count--;
    memmove(prediction->unanswered, prediction->unanswered + 1,
            (size_t)prediction->unanswered_count * sizeof step);
    if (arrived) {
        prediction->confirmed = *arrived;
        prediction->steps++;
    }
    bool as_expected = arrived && place_equal(*arrived, step.to);
    if (as_expected && step.shown)
        return;

    if (!as_expected) {
        prediction->corrections += step.shown;
        prediction->trail_count = 0;
        for (int i = 0; i < prediction->unanswered_count; i++)
            prediction->unanswered[i].shown = false;
    }
    show_confirmed(prediction, now);
    prediction->next_step_at = now + prediction->step_ms;
}

void prediction_place_reported(Prediction *prediction, Place place, int64_t now)
{
    for (int i = 0; i < prediction->trail_count; i++) {
        if (place_equal(prediction->trail[i], place)) {
            forget_trail(prediction, i + 1);
            return;
        }
    }
    // The shard moved us itself. If steps are out, their replies will say where they led.
    prediction->confirmed = place;
    if (prediction->unanswered_count == 0) {
        prediction->trail_count = 0;
        show_confirmed(prediction, now);
    }
}
