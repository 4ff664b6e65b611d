// Turns a body's jumps from tile to tile into steady motion.
#ifndef CLIENT_GLIDE_H
#define CLIENT_GLIDE_H

#include <stdbool.h>

#include "base/place.h"

enum {
    GLIDE_MAX_LEGS = 6 // a body that falls further behind is put where it is
};

// Times are in seconds.
typedef struct GlideLeg {
    Place to;
    double began, duration;
} GlideLeg;

typedef struct Glide {
    double x, y; // in tiles: a tile's centre ends in .5
    int level;
    Direction heading; // of the latest leg
    double pace;       // seconds that the latest step was meant to take
    double metres;     // covered so far
    double moved_at;

    Place from; // where the first leg starts
    GlideLeg legs[GLIDE_MAX_LEGS];
    int leg_count;
} Glide;

void glide_jump(Glide *glide, Place place);
Place glide_destination(const Glide *glide);

// Queues a step whose time is known: it begins at `began`, or when the last ends. Steps that have
// fallen behind are hurried, and a place too far away to be a step is jumped to.
void glide_add(Glide *glide, Place to, double began, double duration);

// Queues a step that the shard has just reported. A body sets off `slack` late, so that later
// reports can be that much overdue without stopping it, and its pace bends to keep that slack.
void glide_follow(Glide *glide, Place to, double now, double duration, double slack);

// The slack that suits a link.
double glide_slack(int jitter_ms);

void glide_advance(Glide *glide, double now);

// Stays true for a moment after a step, so that a late one does not break the gait.
bool glide_is_moving(const Glide *glide, double now);

#endif
