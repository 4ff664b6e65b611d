// Whatever a reader makes of a file is proved sound here, so that nothing later need check it.
#include <math.h>

#include "import/loading.h"

// Larger numbers are no model's, and could overflow once multiplied.
#define MAX_MAGNITUDE 1e12f

static bool are_sane(const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!(fabsf(numbers[i]) <= MAX_MAGNITUDE))
            return false;
    return true;
}

static bool is_sane_point(const MeshPoint *point)
{
    return are_sane(point->position.raw, 3) && are_sane(point->normal.raw, 3);
}

static bool fits(size_t first, size_t count, size_t total)
{
    return first <= total && count <= total - first;
}

static bool prove_nodes(const Asset *asset, Error *err)
{
    if (asset->nodes.count > ASSET_MAX_NODES || asset->bindings.count > ASSET_MAX_BINDINGS)
        return error_set(err, "it has more than %d nodes or %d joints in skins", ASSET_MAX_NODES,
                         ASSET_MAX_BINDINGS);
    for (size_t i = 0; i < asset->nodes.count; i++) {
        const AssetNode *node = &asset->nodes.items[i];
        if (node->parent < ASSET_NONE || node->parent >= (int32_t)i ||
            !are_sane(node->rest.translation.raw, 3) || !are_sane(node->rest.rotation.raw, 4) ||
            !are_sane(node->rest.scale.raw, 3))
            return error_set(err, "the node \"%s\" has no proper place", node->name);
    }
    ARRAY_FOR_EACH (const AssetBinding, binding, &asset->bindings) {
        bool sane = (size_t)binding->node < asset->nodes.count;
        for (int column = 0; column < 4; column++)
            sane = sane && are_sane(binding->inverse_bind.col[column].raw, 4);
        if (!sane)
            return error_set(err, "a skin has a bad joint or bind matrix");
    }
    return true;
}

static bool prove_geometry(const Asset *asset, Error *err)
{
    if (asset->vertices.count > ASSET_MAX_VERTICES || asset->triangles.count > ASSET_MAX_TRIANGLES)
        return error_set(err, "it has more than %d vertices or %d triangles", ASSET_MAX_VERTICES,
                         ASSET_MAX_TRIANGLES);
    ARRAY_FOR_EACH (const AssetInfluence, influence, &asset->influences)
        if (influence->binding >= asset->bindings.count || !are_sane(&influence->weight, 1))
            return error_set(err, "a vertex has a bad joint or weight");
    ARRAY_FOR_EACH (const AssetVertex, vertex, &asset->vertices)
        if (!is_sane_point(&vertex->rest) || !are_sane(vertex->uv.raw, 2) ||
            !are_sane(vertex->colour.raw, 4) || vertex->influence_count == 0 ||
            !fits(vertex->first_influence, vertex->influence_count, asset->influences.count))
            return error_set(err, "vertex %td has a number that is not finite, or is absurd",
                             vertex - asset->vertices.items);
    ARRAY_FOR_EACH (const AssetTriangle, triangle, &asset->triangles)
        for (int i = 0; i < 3; i++)
            if (triangle->corners[i] >= asset->vertices.count ||
                triangle->material >= asset->materials.count)
                return error_set(err, "a triangle names a vertex or material that is not there");
    bool sane = are_sane(asset->weights.items, asset->weights.count);
    ARRAY_FOR_EACH (const MeshPoint, delta, &asset->deltas)
        sane = sane && is_sane_point(delta);
    ARRAY_FOR_EACH (const AssetMorph, morph, &asset->morphs)
        sane = sane && morph->weight < asset->weights.count &&
               fits(morph->first_vertex, morph->count, asset->vertices.count) &&
               fits(morph->first_delta, morph->count, asset->deltas.count);
    return sane || error_set(err, "a morph target is damaged");
}

static bool is_sound_clip(const Clip *clip, size_t targets)
{
    for (size_t i = 0; i < clip->channel_count; i++) {
        const Channel *channel = &clip->channels[i];
        if (channel->bone >= targets || channel->key_count == 0)
            return false;
        for (size_t k = 0; k < channel->key_count; k++) {
            const Keyframe *key = &channel->keys[k];
            if (!are_sane(&key->time, 1) || !are_sane(key->value.raw, 4) ||
                (k > 0 && key->time < key[-1].time))
                return false;
        }
        for (size_t k = 0; channel->tangents && k < 2 * channel->key_count; k++)
            if (!are_sane(channel->tangents[k].raw, 4))
                return false;
    }
    return true;
}

static bool prove_clips(const Asset *asset, Error *err)
{
    if (asset->clips.count > ASSET_MAX_CLIPS)
        return error_set(err, "it has more than %d clips", ASSET_MAX_CLIPS);
    ARRAY_FOR_EACH (const AssetClip, clip, &asset->clips) {
        if (!is_sound_clip(&clip->nodes, asset->nodes.count) ||
            !is_sound_clip(&clip->morphs, asset->weights.count))
            return error_set(err, "the clip \"%s\" has keys that are out of order or not finite",
                             clip->name);
        if (!(clip->duration >= 0 && clip->duration <= ASSET_MAX_CLIP_SECONDS))
            return error_set(err, "the clip \"%s\" lasts %g s, and the limit is %d", clip->name,
                             clip->duration, ASSET_MAX_CLIP_SECONDS);
    }
    return true;
}

static bool decode_textures(Asset *asset, int max_side, size_t max_bytes, Error *err)
{
    size_t decoded = 0;
    ARRAY_FOR_EACH (const AssetMaterial, material, &asset->materials) {
        if (!are_sane(material->colour.raw, 4) || !are_sane(&material->cutoff, 1) ||
            (material->texture != ASSET_NONE && (size_t)material->texture >= asset->files.count))
            return error_set(err, "a material has a bad colour or texture");
        if (material->texture == ASSET_NONE || asset->files.items[material->texture].bitmap.rgba)
            continue;
        AssetFile *file = &asset->files.items[material->texture];
        if (!bitmap_decode(file->bytes.bytes, file->bytes.size, max_side, &file->bitmap, err))
            return error_prefix(err, "the texture %s", file->name);
        decoded += bitmap_size(&file->bitmap);
        if (decoded > max_bytes)
            return error_set(err, "its textures take more than %zu MiB once decoded",
                             max_bytes >> 20);
    }
    return true;
}

bool asset_finish(Asset *asset, int max_texture_side, size_t max_texture_bytes, Error *err)
{
    return prove_nodes(asset, err) && prove_geometry(asset, err) && prove_clips(asset, err) &&
           decode_textures(asset, max_texture_side, max_texture_bytes, err);
}
