// What Tracking and Detecting Hidden have last found, for the journal and the radar.
#ifndef CLIENT_TRAILS_H
#define CLIENT_TRAILS_H

#include "client/naming.h"
#include "proto/event.h"

enum {
    TRAILS_MAX = 8
};

#define TRAIL_SECONDS 60.0

typedef struct Trail {
    Place place;
    Name name;
    bool ominous;
} Trail;

typedef struct Trails {
    Trail marks[TRAILS_MAX];
    int count;
    double found_at;
} Trails;

// Takes a `tracked` event, in place of all that were found at another time. Returns its sentence.
Name trails_add(Trails *trails, const Catalog *catalog, const ProtoEvent *event, Place from,
                double now);

#endif
