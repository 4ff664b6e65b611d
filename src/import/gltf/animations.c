#include <cglm/struct.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "import/gltf/gltf.h"

enum {
    CUBIC = INTERPOLATION_COUNT,
    PATH_WEIGHTS = CHANNEL_TARGET_COUNT,
    MAX_CHANNELS = 4 * ASSET_MAX_NODES,
    KEY_COST = sizeof(Keyframe) / sizeof(float),
};

static const char *const INTERPOLATIONS[] = {"STEP", "LINEAR", "CUBICSPLINE"};
static const char *const PATHS[] = {"translation", "rotation", "scale", "weights"};

typedef ARRAY(Channel) Channels;

typedef struct Sampler {
    GltfValues times, values;
    int interpolation;
    size_t stride; // numbers to a value: a vector's, or one for each morph
} Sampler;

// Takes `width` numbers of each value, from `offset` on.
static Channel make_channel(const Sampler *sampler, size_t bone, ChannelTarget target,
                            size_t offset, size_t width)
{
    bool cubic = sampler->interpolation == CUBIC;
    size_t count = sampler->times.count;
    Channel channel = {
        .bone = bone,
        .target = target,
        .interpolation = cubic ? INTERPOLATION_LINEAR : (Interpolation)sampler->interpolation,
        .keys = MEMORY_NEW_ARRAY(Keyframe, count),
        .key_count = count,
        .tangents = cubic ? MEMORY_NEW_ARRAY(vec4s, 2 * count) : NULL,
    };
    for (size_t i = 0; i < count; i++) {
        // A spline's key is three values: the tangent that arrives, its own, and the one that
        // leaves.
        const float *own = sampler->values.numbers + (cubic ? 3 * i + 1 : i) * sampler->stride;
        Keyframe *key = &channel.keys[i];
        key->time = sampler->times.numbers[i];
        for (size_t k = 0; k < width; k++) {
            key->value.raw[k] = own[offset + k];
            if (cubic) {
                channel.tangents[2 * i].raw[k] = (own - sampler->stride)[offset + k];
                channel.tangents[2 * i + 1].raw[k] = (own + sampler->stride)[offset + k];
            }
        }
        if (target == CHANNEL_ROTATION && !cubic)
            key->value = glms_vec4_normalize(key->value);
    }
    return channel;
}

static Sampler read_sampler(Gltf *gltf, json_t *source, int path, const GltfNode *node)
{
    Document *doc = &gltf->doc;
    document_require(doc, source, "input output");
    int width = path == PATH_WEIGHTS ? 1 : path == CHANNEL_ROTATION ? 4 : 3;
    size_t elements = path == PATH_WEIGHTS ? node->weight_count : 1;
    Sampler sampler = {
        .times = gltf_values(gltf, source, "input", 1, 1, 0),
        .interpolation = document_choice(doc, source, "interpolation", INTERPOLATIONS,
                                         COUNT_OF(INTERPOLATIONS), INTERPOLATION_LINEAR),
        .stride = elements * (size_t)width,
    };
    size_t count = sampler.times.count * elements * (sampler.interpolation == CUBIC ? 3 : 1);
    sampler.values = gltf_values(gltf, source, "output", width, width, count);
    if (count * KEY_COST > gltf->numbers_left)
        document_fail(doc, "it has too many keys");
    else
        gltf->numbers_left -= count * KEY_COST;
    return sampler;
}

// Returns the time of its last key.
static float read_channel(Gltf *gltf, json_t *source, json_t *samplers, Channels *nodes,
                          Channels *morphs)
{
    Document *doc = &gltf->doc;
    document_require(doc, source, "sampler target");
    json_t *target = document_object(doc, source, "target");
    int32_t index = gltf_index(gltf, target, "node", "nodes");
    if (index == ASSET_NONE) {
        asset_note(gltf->asset, "Animation of anything but nodes and morphs is left out.");
        return 0;
    }
    document_require(doc, target, "path");
    const GltfNode *node = &gltf->nodes.items[index];
    int path = document_choice(doc, target, "path", PATHS, COUNT_OF(PATHS), 0);
    size_t which = (size_t)document_int(doc, source, "sampler", 0, MAX_CHANNELS, 0);
    Sampler sampler =
        read_sampler(gltf, document_object_at(doc, samplers, which, "samplers"), path, node);
    float end = 0;
    if (!doc->failed && sampler.times.numbers && sampler.values.numbers) {
        end = sampler.times.numbers[sampler.times.count - 1];
        if (path != PATH_WEIGHTS)
            ARRAY_PUSH(nodes, make_channel(&sampler, (size_t)node->index, (ChannelTarget)path, 0,
                                           sampler.stride));
        for (size_t i = 0; path == PATH_WEIGHTS && i < node->weight_count; i++)
            ARRAY_PUSH(morphs, make_channel(&sampler, node->first_weight + i, CHANNEL_SCALE, i, 1));
    }
    free(sampler.times.numbers);
    free(sampler.values.numbers);
    return end;
}

void gltf_read_animations(Gltf *gltf)
{
    Document *doc = &gltf->doc;
    json_t *animations = document_array(doc, doc->root, "animations", ASSET_MAX_CLIPS);
    for (size_t i = 0; i < json_array_size(animations) && !doc->failed; i++) {
        json_t *animation = gltf_entry(gltf, "animations", i);
        json_t *channels = document_array(doc, animation, "channels", MAX_CHANNELS);
        json_t *samplers = document_array(doc, animation, "samplers", MAX_CHANNELS);
        AssetClip clip = {0};
        asset_copy_name(clip.name, document_text(doc, animation, "name", ""));
        Channels nodes = {0}, morphs = {0};
        for (size_t k = 0; k < json_array_size(channels) && !doc->failed; k++) {
            json_t *channel = document_object_at(doc, channels, k, "channels");
            float end = read_channel(gltf, channel, samplers, &nodes, &morphs);
            clip.duration = MAX(clip.duration, end);
        }
        clip.nodes = (Clip){.channels = nodes.items, .channel_count = nodes.count};
        clip.morphs = (Clip){.channels = morphs.items, .channel_count = morphs.count};
        ARRAY_PUSH(&gltf->asset->clips, clip);
    }
}
