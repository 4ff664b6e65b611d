#include "paperdoll/draw/tableau.h"

#include <cglm/struct.h>

#include "base/text.h"
#include "paperdoll/joints.h"

Tableau tableau_create(const Doll *doll, float scale)
{
    Tableau tableau = {doll, scale};
    asset_pose_nodes(&doll->asset, NULL, 0, scale, &tableau.rest);
    return tableau;
}

static void keep_layers(Tableau *tableau, size_t count)
{
    for (; tableau->layers.count > count; tableau->layers.count--) {
        ARRAY_FREE(&ARRAY_LAST(&tableau->layers)->sockets);
        asset_pose_free(&ARRAY_LAST(&tableau->layers)->pose);
    }
}

void tableau_free(Tableau *tableau)
{
    keep_layers(tableau, 0);
    ARRAY_FREE(&tableau->layers);
    asset_pose_free(&tableau->rest);
    asset_pose_free(&tableau->rig);
}

void tableau_add_body(Tableau *tableau)
{
    ARRAY_PUSH(&tableau->layers, (TableauLayer){.asset = &tableau->doll->asset});
}

bool tableau_add_part(Tableau *tableau, const PresetPart *part, Error *err)
{
    ARRAY_PUSH(&tableau->layers, (TableauLayer){&part->asset, part});
    if (preset_find_sockets(part, tableau->doll, &ARRAY_LAST(&tableau->layers)->sockets, err))
        return true;
    keep_layers(tableau, tableau->layers.count - 1);
    return false;
}

bool tableau_add_preset(Tableau *tableau, const Preset *preset, Error *err)
{
    const Doll *doll = tableau->doll;
    const char *bound = preset->rigs[doll->sex].text;
    if (preset->parts.count == 0)
        return error_set(err, "it has no parts");
    if (*bound && !text_equal(bound, joints_signature(&doll->asset).text))
        return error_set(err,
                         "the %s body's rig has changed since the set was fitted; bind it again",
                         SEX_NAMES[doll->sex]);
    size_t before = tableau->layers.count;
    ARRAY_FOR_EACH (const PresetPart, part, &preset->parts) {
        if (!tableau_add_part(tableau, part, err)) {
            keep_layers(tableau, before);
            return false;
        }
    }
    return true;
}

static void place_part(const Tableau *tableau, TableauLayer *layer)
{
    const PresetPart *part = layer->part;
    // Clothing was made for the body, so it is in the body's units.
    mat4s own = part->skinned ? glms_scale_make(glms_vec3_broadcast(tableau->scale))
                              : preset_part_matrix(part);
    asset_pose_nodes(layer->asset, NULL, 0, 1, &layer->pose);
    for (size_t i = 0; i < layer->sockets.count; i++) {
        int32_t node = layer->sockets.items[i];
        mat4s socket =
            preset_socket(tableau->rig.placed.items[node], tableau->rest.placed.items[node]);
        layer->pose.placed.items[layer->asset->bindings.items[i].node] = glms_mat4_mul(socket, own);
    }
}

void tableau_pose(Tableau *tableau, int32_t clip, float seconds)
{
    const AssetClip *playing = doll_clip(tableau->doll, clip);
    asset_pose_nodes(&tableau->doll->asset, playing, seconds, tableau->scale, &tableau->rig);
    ARRAY_FOR_EACH (TableauLayer, layer, &tableau->layers) {
        if (layer->part)
            place_part(tableau, layer);
        else
            asset_pose_nodes(layer->asset, playing, seconds, tableau->scale, &layer->pose);
        asset_pose_vertices(layer->asset, &layer->pose);
    }
}
