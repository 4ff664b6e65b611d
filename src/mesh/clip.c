#include "mesh/clip.h"

#include <math.h>
#include <stdlib.h>

#include <cglm/struct.h>

// Rotations closer than this cosine are mixed in a straight line: the arc's sine is near zero.
#define NEARLY_PARALLEL 0.9995f

void clip_free(Clip *clip)
{
    for (size_t i = 0; i < clip->channel_count; i++) {
        free(clip->channels[i].keys);
        free(clip->channels[i].tangents);
    }
    free(clip->channels);
    *clip = (Clip){0};
}

// The last key at or before the time, or the first of all.
static size_t key_before(const Channel *channel, float time)
{
    size_t low = 0, high = channel->key_count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (channel->keys[middle].time <= time)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static vec4s mix_rotations(vec4s from, vec4s to, float t)
{
    float cosine = glms_vec4_dot(from, to);
    if (cosine < 0) {
        to = glms_vec4_negate(to);
        cosine = -cosine;
    }
    if (cosine > NEARLY_PARALLEL)
        return glms_vec4_normalize(glms_vec4_lerp(from, to, t));
    float angle = acosf(cosine);
    return glms_vec4_normalize(glms_vec4_add(glms_vec4_scale(from, sinf((1 - t) * angle)),
                                             glms_vec4_scale(to, sinf(t * angle))));
}

static vec4s follow_spline(const Channel *channel, size_t index, float t)
{
    const Keyframe *from = &channel->keys[index], *to = from + 1;
    float seconds = to->time - from->time, ease = t * t * (3 - 2 * t);
    vec4s value = glms_vec4_lerp(from->value, to->value, ease);
    vec4s leaves = channel->tangents[2 * index + 1], arrives = channel->tangents[2 * index + 2];
    value = glms_vec4_muladds(leaves, seconds * t * (1 - t) * (1 - t), value);
    value = glms_vec4_muladds(arrives, seconds * t * t * (t - 1), value);
    return channel->target == CHANNEL_ROTATION ? glms_vec4_normalize(value) : value;
}

vec4s channel_value(const Channel *channel, float time)
{
    size_t index = key_before(channel, time);
    const Keyframe *from = &channel->keys[index];
    bool holds = channel->interpolation == INTERPOLATION_STEP && !channel->tangents;
    if (holds || time <= from->time || index + 1 == channel->key_count)
        return from->value;

    const Keyframe *to = from + 1;
    float t = (time - from->time) / (to->time - from->time);
    if (channel->tangents)
        return follow_spline(channel, index, t);
    return channel->target == CHANNEL_ROTATION ? mix_rotations(from->value, to->value, t)
                                               : glms_vec4_lerp(from->value, to->value, t);
}

void clip_apply(const Clip *clip, float time, Transform *pose)
{
    for (size_t i = 0; i < clip->channel_count; i++) {
        const Channel *channel = &clip->channels[i];
        Transform *transform = &pose[channel->bone];
        vec4s value = channel_value(channel, time);
        if (channel->target == CHANNEL_ROTATION)
            transform->rotation = (versors){{value.x, value.y, value.z, value.w}};
        else if (channel->target == CHANNEL_TRANSLATION)
            transform->translation = glms_vec3(value);
        else
            transform->scale = glms_vec3(value);
    }
}
