// Where land may be claimed. Whether another claim has it is the registry's to say.
#ifndef WORLD_ESTATE_SITING_H
#define WORLD_ESTATE_SITING_H

#include "world/estate/estate.h"
#include "world/manifest.h"
#include "world/map.h"

enum {
    SITING_REACH = 8, // from a founder to the tile that it names
    SITING_BERTH = 4, // tiles outside a claim from which it can be worked on
    SITING_GAP = 3    // tiles that are left between a holding and any other claim, as a way
};

// The claim that a stone set down on that tile would make: a free plot if the tile is on one, and
// else a holding round it. It has no id, name or owner. `world` may be NULL here and below.
ProtoClaim siting_claim(const WorldMap *map, const WorldManifest *world, const LandDef *land,
                        int32_t x, int32_t y);

// Why it cannot be had, as a literal for the player; NULL if it can. `held` is what it had before
// it grew, or empty.
const char *siting_objection(const WorldMap *map, const WorldManifest *world,
                             const ProtoClaim *claim, TileBox held);

bool siting_clashes(const ProtoClaim *a, const ProtoClaim *b);

// In gold. A new holding takes a claim stone instead.
int32_t siting_price(const LandDef *land, const ProtoClaim *claim, TileBox held);

#endif
