// Rivers, from the chart's cells to water on the ground.
#ifndef ATLAS_GROUND_WATERWAYS_H
#define ATLAS_GROUND_WATERWAYS_H

#include "atlas/plan.h"

// Gives the plan its rivers, and adds natural fords to its ways.
void waterways_trace(Plan *plan);

void waterways_paint(const Plan *plan, Draft *draft);

#endif
