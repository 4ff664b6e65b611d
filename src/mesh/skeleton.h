// A tree of bones, and the matrices that a pose of it gives. Nothing in mesh/ assumes a unit or an
// up axis, and bones are always referred to by index: names need not be unique.
#ifndef MESH_SKELETON_H
#define MESH_SKELETON_H

#include <stddef.h>

#include <cglm/types-struct.h>

#include "base/place.h"

enum {
    BONE_NO_PARENT = -1
};

// Scales along the bone's own axes, then rotates, then translates.
typedef struct Transform {
    vec3s translation;
    versors rotation;
    vec3s scale;
} Transform;

typedef struct Bone {
    char name[KEY_SIZE];
    int parent;         // an earlier bone, or BONE_NO_PARENT
    Transform rest;     // relative to the parent
    mat4s inverse_bind; // from the mesh's space to the bone's
} Bone;

typedef struct Skeleton {
    Bone *bones;
    size_t bone_count;
} Skeleton;

Transform transform_identity(void);
mat4s transform_matrix(const Transform *transform);
Transform transform_from_matrix(mat4s matrix); // any shear is lost

void skeleton_free(Skeleton *skeleton); // accepts a zeroed skeleton, and zeroes it

// Sets every inverse_bind for a mesh that was modelled in the rest pose.
void skeleton_bind_at_rest(Skeleton *skeleton);

// The arrays below have one element for each bone. A pose is each bone's transform relative to
// its parent.
void skeleton_rest_pose(const Skeleton *skeleton, Transform *pose);

// From each bone's space to the mesh's.
void skeleton_place(const Skeleton *skeleton, const Transform *pose, mat4s *placed);

// From the mesh as modelled to the mesh as posed: what mesh_skin takes.
void skeleton_skin(const Skeleton *skeleton, const mat4s *placed, mat4s *skin);

#endif
