#include "import/asset.h"

#include <string.h>

#include "base/text.h"
#include "import/loading.h"

void asset_free(Asset *asset)
{
    ARRAY_FOR_EACH (AssetClip, clip, &asset->clips) {
        clip_free(&clip->nodes);
        clip_free(&clip->morphs);
    }
    ARRAY_FOR_EACH (AssetFile, file, &asset->files) {
        buffer_free(&file->bytes);
        bitmap_free(&file->bitmap);
    }
    ARRAY_FREE(&asset->nodes);
    ARRAY_FREE(&asset->bindings);
    ARRAY_FREE(&asset->influences);
    ARRAY_FREE(&asset->vertices);
    ARRAY_FREE(&asset->triangles);
    ARRAY_FREE(&asset->materials);
    ARRAY_FREE(&asset->weights);
    ARRAY_FREE(&asset->morphs);
    ARRAY_FREE(&asset->deltas);
    ARRAY_FREE(&asset->clips);
    ARRAY_FREE(&asset->files);
    buffer_free(&asset->notes);
}

size_t asset_joint_count(const Asset *asset)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const AssetNode, node, &asset->nodes)
        count += node->is_joint;
    return count;
}

// How many names agree, going up from each node.
static int kinship(const Asset *asset, int32_t node, const Asset *other, int32_t others)
{
    enum {
        ENOUGH = 64
    };
    int agreeing = 0;
    while (node != ASSET_NONE && others != ASSET_NONE && agreeing < ENOUGH &&
           text_equal(asset->nodes.items[node].name, other->nodes.items[others].name)) {
        agreeing++;
        node = asset->nodes.items[node].parent;
        others = other->nodes.items[others].parent;
    }
    return agreeing;
}

int32_t asset_match_node(const Asset *asset, const Asset *other, int32_t node)
{
    int32_t found = ASSET_NONE;
    int best = 0;
    for (int32_t i = 0; i < (int32_t)asset->nodes.count; i++) {
        int score = 2 * kinship(asset, i, other, node);
        // A mesh is often named after its bone.
        score += score > 0 && asset->nodes.items[i].is_joint == other->nodes.items[node].is_joint;
        if (score > 0 && score >= best)
            found = score > best ? i : ASSET_NONE;
        best = score > best ? score : best;
    }
    return found;
}

// Drops the channels of nodes that have no match, and gives the others their new nodes.
static void retarget(Asset *asset, const Asset *other, const int32_t *matches, Clip *clip)
{
    size_t kept = 0;
    for (size_t i = 0; i < clip->channel_count; i++) {
        Channel channel = clip->channels[i];
        if (matches[channel.bone] == ASSET_NONE) {
            asset_note(asset, "A clip from %s moves \"%s\", which the body lacks.",
                       other->files.items[0].name, other->nodes.items[channel.bone].name);
            free(channel.keys);
            free(channel.tangents);
            continue;
        }
        channel.bone = (size_t)matches[channel.bone];
        clip->channels[kept++] = channel;
    }
    clip->channel_count = kept;
}

static bool check_rig(const Asset *other, const int32_t *matches, Error *err)
{
    size_t matched = 0;
    ARRAY_FOR_EACH (const AssetClip, clip, &other->clips) {
        for (size_t i = 0; i < clip->nodes.channel_count; i++) {
            size_t node = clip->nodes.channels[i].bone;
            matched += matches[node] != ASSET_NONE;
            if (matches[node] == ASSET_NONE && other->nodes.items[node].is_joint)
                return error_set(err, "it is for another rig: the body has no one joint \"%s\"",
                                 other->nodes.items[node].name);
        }
    }
    return matched > 0 || error_set(err, "it has no clip that moves a node of the body");
}

bool asset_take_clips(Asset *asset, Asset *other, const char *name, Error *err)
{
    if (asset->clips.count + other->clips.count > ASSET_MAX_CLIPS)
        return error_set(err, "the body would have more than %d clips", ASSET_MAX_CLIPS);
    ARRAY(int32_t) matches = {0};
    ARRAY_RESERVE(&matches, other->nodes.count + 1);
    for (size_t i = 0; i < other->nodes.count; i++)
        matches.items[i] = asset_match_node(asset, other, (int32_t)i);
    bool ok = check_rig(other, matches.items, err);

    size_t first = asset->clips.count;
    for (size_t i = 0; ok && i < other->clips.count; i++) {
        AssetClip *clip = &other->clips.items[i];
        if (clip->morphs.channel_count > 0)
            asset_note(asset, "The morphs in the clips of %s are not played.",
                       other->files.items[0].name);
        if (clip->nodes.channel_count == 0)
            continue;
        retarget(asset, other, matches.items, &clip->nodes);
        clip_free(&clip->morphs);
        ARRAY_PUSH(&asset->clips, *clip);
        clip->nodes = (Clip){0};
    }
    if (asset->clips.count == first + 1)
        asset_copy_name(ARRAY_LAST(&asset->clips)->name, name);
    ARRAY_FREE(&matches);
    return ok;
}
