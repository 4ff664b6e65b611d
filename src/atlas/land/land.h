// The steps that turn an empty chart into land, in the order in which they run.
#ifndef ATLAS_LAND_LAND_H
#define ATLAS_LAND_LAND_H

#include "atlas/land/chart.h"

#define LAND_ROCK_RELIEF 0.42f // above this the ground is bare rock

void land_draw_coast(Chart *chart);   // inland, landmass, chain
void land_raise_relief(Chart *chart); // height, relief
void land_run_rivers(Chart *chart);   // flow, drained, river, lake
void land_set_climate(Chart *chart);  // temperature, moisture, biome

// The `v` of the line along which the Sunder flows and the two realms meet.
float land_frontier(const Chart *chart, float u);
ChartPoint land_sunder_source(const Chart *chart);

// The `v` of the crest of the northern wall.
float land_wall(const Chart *chart, float u);

// Of the river in a cell, in tiles.
float land_river_half_width(const Chart *chart, const ChartCell *cell);

// Removes the brooks that flow into a cell that is marked `town`, or through one.
void land_dry_brooks_in_towns(Chart *chart);

#endif
