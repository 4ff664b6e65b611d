#include "mesh/clip.h"

#include <math.h>
#include <stdlib.h>

#include <cglm/struct.h>

// Rotations closer than this cosine are mixed in a straight line: the arc's sine is near zero.
#define NEARLY_PARALLEL 0.9995f

void clip_free(Clip *clip)
{
    for (size_t i = 0; i < clip->channel_count; i++)
        free(clip->channels[i].keys);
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

static vec4s channel_value(const Channel *channel, float time)
{
    size_t index = key_before(channel, time);
    const Keyframe *from = &channel->keys[index];
    if (channel->interpolation == INTERPOLATION_STEP || time <= from->time ||
        index + 1 == channel->key_count)
        return from->value;

    const Keyframe *to = from + 1;
    float t = (time - from->time) / (to->time - from->time);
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
