#include <string.h>

#include <cglm/struct.h>

#include "base/memory.h"
#include "import/foreign/foreign.h"

typedef ARRAY(Channel) Channels;

static Keyframe *add_channel(Channels *channels, int32_t bone, ChannelTarget target, size_t count)
{
    ARRAY_PUSH(channels, (Channel){(size_t)bone, target, INTERPOLATION_LINEAR,
                                   MEMORY_NEW_ARRAY(Keyframe, count), count});
    return ARRAY_LAST(channels)->keys;
}

static void add_vectors(Channels *channels, int32_t node, ChannelTarget target,
                        const struct aiVectorKey *source, unsigned count, double rate)
{
    if (count == 0)
        return;
    Keyframe *keys = add_channel(channels, node, target, count);
    for (unsigned i = 0; i < count; i++) {
        struct aiVector3D value = source[i].mValue;
        keys[i] = (Keyframe){(float)(source[i].mTime / rate), {{value.x, value.y, value.z}}};
    }
}

static void add_rotations(Channels *channels, int32_t node, const struct aiNodeAnim *source,
                          double rate)
{
    if (source->mNumRotationKeys == 0)
        return;
    Keyframe *keys = add_channel(channels, node, CHANNEL_ROTATION, source->mNumRotationKeys);
    for (unsigned i = 0; i < source->mNumRotationKeys; i++) {
        struct aiQuaternion turn = source->mRotationKeys[i].mValue;
        keys[i] = (Keyframe){(float)(source->mRotationKeys[i].mTime / rate),
                             glms_vec4_normalize((vec4s){{turn.x, turn.y, turn.z, turn.w}})};
    }
}

// A key lists only the shapes that have one at that time.
static void add_morph(Channels *channels, const struct aiMeshMorphAnim *source, unsigned shape,
                      int32_t weight, double rate)
{
    ARRAY(Keyframe) keys = {0};
    for (unsigned i = 0; i < source->mNumKeys; i++) {
        const struct aiMeshMorphKey *key = &source->mKeys[i];
        for (unsigned k = 0; k < key->mNumValuesAndWeights; k++)
            if (key->mValues[k] == shape)
                ARRAY_PUSH(&keys,
                           (Keyframe){(float)(key->mTime / rate), {{(float)key->mWeights[k]}}});
    }
    if (keys.count > 0)
        ARRAY_PUSH(channels, (Channel){(size_t)weight, CHANNEL_SCALE, INTERPOLATION_LINEAR,
                                       keys.items, keys.count});
}

static Clip read_morphs(Foreign *foreign, const struct aiAnimation *animation, double rate)
{
    Channels channels = {0};
    for (unsigned i = 0; i < animation->mNumMorphMeshChannels; i++) {
        const struct aiMeshMorphAnim *source = animation->mMorphMeshChannels[i];
        struct aiString name = source->mName; // its node's, then "*" and a number
        char *star = strrchr(name.data, '*');
        if (star)
            *star = '\0';
        int32_t node = foreign_find_node(foreign, &name, 0);
        if (node == ASSET_NONE || foreign->first_weights.items[node] == ASSET_NONE) {
            asset_note(foreign->asset, "A clip morphs a mesh that is not there.");
            continue;
        }
        const struct aiMesh *mesh =
            foreign->scene->mMeshes[foreign->sources.items[node]->mMeshes[0]];
        for (unsigned shape = 0; shape < mesh->mNumAnimMeshes; shape++)
            add_morph(&channels, source, shape, foreign->first_weights.items[node] + (int32_t)shape,
                      rate);
    }
    return (Clip){.channels = channels.items, .channel_count = channels.count};
}

static bool read_clip(Foreign *foreign, const struct aiAnimation *animation)
{
    double rate = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : 25;
    AssetClip clip = {.duration = (float)(animation->mDuration / rate)};
    asset_copy_name(clip.name, animation->mName.data);
    Channels channels = {0};
    bool ok = true;
    for (unsigned i = 0; i < animation->mNumChannels && ok; i++) {
        const struct aiNodeAnim *source = animation->mChannels[i];
        int32_t node = foreign_find_node(foreign, &source->mNodeName, 0);
        if (node == ASSET_NONE || foreign_find_node(foreign, &source->mNodeName, 1) != ASSET_NONE)
            ok = error_set(foreign->err,
                           "it has no one node \"%.100s\" for the clip \"%s\"; export as GLB",
                           source->mNodeName.data, clip.name);
        add_vectors(&channels, node, CHANNEL_TRANSLATION, source->mPositionKeys,
                    source->mNumPositionKeys, rate);
        add_rotations(&channels, node, source, rate);
        add_vectors(&channels, node, CHANNEL_SCALE, source->mScalingKeys, source->mNumScalingKeys,
                    rate);
    }
    clip.nodes = (Clip){.channels = channels.items, .channel_count = channels.count};
    clip.morphs = read_morphs(foreign, animation, rate);
    ARRAY_PUSH(&foreign->asset->clips, clip);
    return ok;
}

bool foreign_read_clips(Foreign *foreign)
{
    for (unsigned i = 0; i < foreign->scene->mNumAnimations; i++)
        if (!read_clip(foreign, foreign->scene->mAnimations[i]))
            return false;
    return true;
}
