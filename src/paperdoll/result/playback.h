// What a preview of rendered sprites is showing: the moment, the view and the light.
#ifndef PAPERDOLL_RESULT_PLAYBACK_H
#define PAPERDOLL_RESULT_PLAYBACK_H

#include "paperdoll/settings.h"

#define PLAYBACK_LIGHT_SPEED 90.0 // degrees a second
#define PLAYBACK_MAX_ELEVATION 80.0

typedef struct Playback {
    double frames;  // that have been played
    int pitch, yaw; // places among the views
    double azimuth, elevation;
} Playback;

Playback playback_begin(const Views *views); // as level as it can be, from the front

// Each frame lasts as long as the others, the last too, whatever the clip's own length.
int playback_frame(const Playback *playback, int frame_count);
int playback_view(const Playback *playback, const Views *views);

// The yaw goes round, and the pitch stops at its ends.
void playback_turn(Playback *playback, const Views *views, int yaw_steps, int pitch_steps);

// For buttons that are held: each of the two is -1, 0 or 1.
void playback_move_light(Playback *playback, int right, int up, double seconds);

#endif
