#include "atlas/land/cell_heap.h"

#include <stdbool.h>

static bool is_before(CellCost a, CellCost b)
{
    return a.cost < b.cost || (a.cost == b.cost && a.index < b.index);
}

void cell_heap_push(CellHeap *heap, CellCost entry)
{
    size_t at = heap->count;
    ARRAY_PUSH(heap, entry);
    for (; at > 0 && is_before(entry, heap->items[(at - 1) / 2]); at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = entry;
}

CellCost cell_heap_pop(CellHeap *heap)
{
    CellCost first = heap->items[0];
    CellCost last = heap->items[--heap->count];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < heap->count; at = child) {
        if (child + 1 < heap->count && is_before(heap->items[child + 1], heap->items[child]))
            child++;
        if (!is_before(heap->items[child], last))
            break;
        heap->items[at] = heap->items[child];
    }
    heap->items[at] = last;
    return first;
}
