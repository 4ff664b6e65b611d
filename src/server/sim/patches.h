// Steps, sight and paths reach into the regions next door, so a sim copies their patches and
// estates from whoever runs them. Greetings carry a digest, and a sim whose copy differs asks for
// all.
#ifndef SERVER_SIM_PATCHES_H
#define SERVER_SIM_PATCHES_H

#include "server/sim/regions.h"

// Replaces what the map has for the region.
void patches_load(Sim *sim, SimRegion *region, const StorePatches *stored);
void patches_load_estates(Sim *sim, SimRegion *region); // likewise, from its restored arena
void patches_drop(Sim *sim, RegionId id);
void patches_apply_output(Sim *sim, SimRegion *region);

void patches_compare(Sim *sim, NodeId owner, RegionId id, uint64_t digest);
void patches_on_ask(Sim *sim, Note *note);
void patches_on_answer(Sim *sim, Note *note);

#endif
