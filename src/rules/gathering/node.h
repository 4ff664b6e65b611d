// Finds what can be gathered from, and checks that a player may.
#ifndef RULES_GATHERING_NODE_H
#define RULES_GATHERING_NODE_H

#include "rules/gathering/regrowth.h"
#include "rules/outcome.h"

// An animal or a carcass; or else the prop with that key; or with no key, the water.
typedef struct NodeAim {
    Id entity;
    StaticName fixture;
} NodeAim;

typedef struct Node {
    const HarvestDef *harvest;
    NodeName name;
    Place place;
    Body *animal; // optional
} Node;

// Checks reach (with `slack` tiles more), sight, rights and stock. If the node is next door it
// sends the player there, and stalls.
Outcome node_find(Arena *arena, Body *player, const NodeAim *aim, int32_t slack, Node *node);

// What stands or lies on a tile and is gathered by that skill, or with NULL by any or none.
bool node_at(const Arena *arena, Place place, const char *skill, NodeAim *aim);

#endif
