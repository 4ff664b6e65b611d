// What is in front of the camera: a body, equipment or both, in one pose. It borrows the doll and
// the presets. Once posed, any number of threads can draw it.
#ifndef PAPERDOLL_DRAW_TABLEAU_H
#define PAPERDOLL_DRAW_TABLEAU_H

#include "paperdoll/preset.h"

typedef struct TableauLayer {
    const Asset *asset;
    const PresetPart *part; // NULL for the body
    PresetSockets sockets;
    AssetPose pose;
} TableauLayer;

typedef struct Tableau {
    const Doll *doll;
    float scale;
    AssetPose rest, rig; // only their nodes
    ARRAY(TableauLayer) layers;
} Tableau;

// With nothing to draw yet: a body that is not added still carries the equipment, and hides none.
Tableau tableau_create(const Doll *doll, float scale);
void tableau_free(Tableau *tableau);

void tableau_add_body(Tableau *tableau);

// Both fail, adding nothing, if a part has no bone. A whole preset is also refused if the rig has
// changed since it was bound.
bool tableau_add_part(Tableau *tableau, const PresetPart *part, Error *err);
bool tableau_add_preset(Tableau *tableau, const Preset *preset, Error *err);

void tableau_pose(Tableau *tableau, int32_t clip, float seconds); // DOLL_BIND_CLIP for at rest

#endif
