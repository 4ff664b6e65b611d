// The roads, as a graph with a node in each cell that one passes through.
#ifndef ATLAS_PLACES_ROADS_H
#define ATLAS_PLACES_ROADS_H

#include "atlas/places/places.h"

typedef struct Plan Plan;

// ChartCell.roads says in which directions it is joined.
typedef struct RoadNode {
    int32_t cell;
    float x, y;                     // in tiles
    bool pinned;                    // it stays put when the roads are smoothed
    bool joined;                    // to its landmass's network, or the first node of that
    uint8_t ranks[DIRECTION_COUNT]; // RoadRank
} RoadNode;

typedef struct Roads {
    ARRAY(RoadNode) nodes;
    int32_t *node_of; // by cell: one more than an index, or 0

    // The search's memory, by cell.
    float *costs;
    int32_t *came_from;
    uint32_t *visits, visit;
} Roads;

void roads_free(Roads *roads);

RoadNode *roads_node(const Roads *roads, int32_t cell); // NULL if there is none; until one is added
RoadNode *roads_add_node(Plan *plan, int32_t cell);
void roads_pin(Plan *plan, int32_t cell, Place place);

// Lays the cheapest road from one cell to another or, given CHART_NO_CELL, to any joined node.
// It follows existing roads where it can, crosses rivers squarely and never the sea or a lake.
bool roads_lay(Plan *plan, int32_t from, int32_t to, RoadRank rank);

// Smooths the graph, and gives the plan its ways and bridges and each town its approaches.
void roads_trace(Plan *plan);

#endif
