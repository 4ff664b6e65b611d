// Materials go first to repairs, and then to plans and ruins from the ground up.
#ifndef WORLD_ESTATE_DELIVERY_H
#define WORLD_ESTATE_DELIVERY_H

#include "world/estate/proposal.h"

// As much of the work in the box as `at_hand` pays for. What could not stand yet, or has somebody
// in its way, is left for another time.
Proposal propose_delivery(const BuildSite *site, TileBox box, const Invoice *at_hand);

#endif
