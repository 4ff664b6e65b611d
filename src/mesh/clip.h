// An animation: keyframes for the translation, rotation and scale of bones.
#ifndef MESH_CLIP_H
#define MESH_CLIP_H

#include <stddef.h>

#include <cglm/types-struct.h>

#include "base/place.h"
#include "mesh/skeleton.h"

typedef enum ChannelTarget {
    CHANNEL_TRANSLATION,
    CHANNEL_ROTATION,
    CHANNEL_SCALE,
    CHANNEL_TARGET_COUNT,
} ChannelTarget;

typedef enum Interpolation {
    INTERPOLATION_STEP,   // a value holds until the next key
    INTERPOLATION_LINEAR, // rotations take the shorter arc
    INTERPOLATION_COUNT,
} Interpolation;

typedef struct Keyframe {
    float time;  // seconds
    vec4s value; // a unit quaternion, or a vector with w unused
} Keyframe;

typedef struct Channel {
    size_t bone;
    ChannelTarget target;
    Interpolation interpolation;
    Keyframe *keys; // at least one, in rising order of time
    size_t key_count;
    // If not NULL, the keys are joined by a Hermite spline, whatever `interpolation` says. Each has
    // two, as change in a second: the one that arrives and the one that leaves.
    vec4s *tangents;
} Channel;

typedef struct Clip {
    char name[KEY_SIZE];
    Channel *channels;
    size_t channel_count;
} Clip;

void clip_free(Clip *clip); // accepts a zeroed clip, and zeroes it

// Before its first key and after its last, a channel holds that key's value.
vec4s channel_value(const Channel *channel, float time);

// Overwrites the parts of a pose that the clip animates.
void clip_apply(const Clip *clip, float time, Transform *pose);

#endif
