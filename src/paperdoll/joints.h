// Naming and finding the bones of a body. A body with no skin has its nodes for bones.
#ifndef PAPERDOLL_JOINTS_H
#define PAPERDOLL_JOINTS_H

#include "import/pose.h"
#include "paperdoll/digest.h"

bool joints_include(const Asset *body, int32_t node); // equipment can go on it
int joints_depth(const Asset *body, int32_t node);    // how many bones are above it

// Appends what tells a node from every other, such as "Armature#1/Hips#2/Spine#3".
void joints_path(const Asset *body, int32_t node, Buffer *out);

// By its path, by "#3", or by a name that only one has. ASSET_NONE on failure.
int32_t joints_find(const Asset *body, const char *name, Error *err);

// Changes if a joint is added, removed, renamed or rests elsewhere.
DigestText joints_signature(const Asset *body);

int32_t joints_neck(const Asset *body); // ASSET_NONE if there is none, or no telling which

// From fingertip to fingertip as if in a T, and an arm's length more on each side.
float joints_reach(const Asset *body, const AssetPose *rest);

#endif
