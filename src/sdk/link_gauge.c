#include "sdk/link_gauge.h"

#include <math.h>

#include "base/maths.h"

enum {
    TICK_MS = 50,
    // A greater difference is an outage, or another gateway's count of ticks.
    LONGEST_JITTER_MS = 400,
};

// How far each sample moves its figure. Good news is believed sooner, so that the one slow answer
// after an outage is soon forgotten.
#define SLOWER_WEIGHT 0.25f
#define FASTER_WEIGHT 0.6f
#define JITTER_WEIGHT 0.1f

void link_gauge_note_round_trip(LinkGauge *gauge, int64_t ms)
{
    float weight = (float)ms > gauge->round_trip_ms ? SLOWER_WEIGHT : FASTER_WEIGHT;
    gauge->round_trip_ms =
        maths_lerp(gauge->round_trip_ms, (float)ms, gauge->has_round_trip ? weight : 1);
    gauge->has_round_trip = true;
}

void link_gauge_note_update(LinkGauge *gauge, int64_t tick, int64_t now_ms)
{
    int64_t transit_ms = now_ms - tick * TICK_MS; // a tick is below 2^53
    float change = fabsf((float)(transit_ms - gauge->transit_ms));
    if (gauge->has_transit && change <= LONGEST_JITTER_MS)
        gauge->jitter_ms = maths_lerp(gauge->jitter_ms, change, JITTER_WEIGHT);
    gauge->transit_ms = transit_ms;
    gauge->has_transit = true;
}
