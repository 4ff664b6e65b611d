// Where an asset's nodes and vertices are at a moment of a clip.
#ifndef IMPORT_POSE_H
#define IMPORT_POSE_H

#include "import/asset.h"

// Zero it to begin. Posing it again reuses its memory.
typedef struct AssetPose {
    ARRAY(mat4s) placed;     // from each node's space to the world's
    ARRAY(float) weights;    // of the morphs
    ARRAY(MeshPoint) points; // for each vertex
    ARRAY(bool) mirrored;    // for each vertex: its triangles now wind the other way
} AssetPose;

typedef struct AssetBox {
    vec3s min, max; // both zero if there is nothing
} AssetBox;

// Sets `placed` and `weights`. With no clip, all is at rest. The whole is scaled about the origin.
void asset_pose_nodes(const Asset *asset, const AssetClip *clip, float time, float scale,
                      AssetPose *pose);

// Sets the rest from those two.
void asset_pose_vertices(const Asset *asset, AssetPose *pose);

AssetBox asset_pose_box(const AssetPose *pose);
void asset_pose_free(AssetPose *pose);

#endif
