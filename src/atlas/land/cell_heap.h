// Cells in order of a cost, lowest first; of equal costs, the lower index.
#ifndef ATLAS_LAND_CELL_HEAP_H
#define ATLAS_LAND_CELL_HEAP_H

#include <stdint.h>

#include "base/array.h"

typedef struct CellCost {
    float cost;
    int32_t index;
} CellCost;

typedef ARRAY(CellCost) CellHeap; // zeroed when empty; ARRAY_FREE frees it

void cell_heap_push(CellHeap *heap, CellCost entry);
CellCost cell_heap_pop(CellHeap *heap); // it must not be empty

#endif
