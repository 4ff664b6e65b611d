// Measures a link from the traffic that passes anyway.
#ifndef SDK_LINK_GAUGE_H
#define SDK_LINK_GAUGE_H

#include <stdbool.h>
#include <stdint.h>

// A zeroed gauge has measured nothing. Both figures are smoothed.
typedef struct LinkGauge {
    float round_trip_ms;
    float jitter_ms; // by how much one update's journey differs from the last's

    bool has_round_trip, has_transit;
    int64_t transit_ms; // of the last update, plus a constant that is not known
} LinkGauge;

void link_gauge_note_round_trip(LinkGauge *gauge, int64_t ms);

// An update that left the shard at `tick` has just been read.
void link_gauge_note_update(LinkGauge *gauge, int64_t tick, int64_t now_ms);

#endif
