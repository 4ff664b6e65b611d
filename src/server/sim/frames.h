// Turns a region's tick into frames for the gateways that watch it.
#ifndef SERVER_SIM_FRAMES_H
#define SERVER_SIM_FRAMES_H

#include "server/sim/regions.h"

// Call after arena_report, with the tick's patches applied to the map.
void frames_encode_news(SimRegion *region); // once, for all gateways
void frames_send(Sim *sim, const SimRegion *region);

#endif
