// A search's working memory: the tiles that it has met, and which to visit next.
#include "base/memory.h"
#include "world/path_search.h"

enum {
    FIRST_TABLE_BITS = 10
};

// The slot that lists the tile, or the vacant one where it belongs.
static uint32_t find_slot(const PathNodes *nodes, int32_t x, int32_t y)
{
    uint32_t mask = (1u << nodes->table_bits) - 1;
    uint64_t hash = (uint64_t)(x | y << 16) * 0x9E3779B97F4A7C15u;
    for (uint32_t slot = (uint32_t)(hash >> (64 - nodes->table_bits));; slot = (slot + 1) & mask) {
        uint32_t entry = nodes->table[slot];
        if (entry == 0)
            return slot;
        const PathNode *node = &nodes->list.items[entry - 1];
        if (node->x == x && node->y == y)
            return slot;
    }
}

static void grow_table(PathNodes *nodes)
{
    free(nodes->table);
    nodes->table_bits = MAX(nodes->table_bits + 1, FIRST_TABLE_BITS);
    nodes->table = MEMORY_NEW_ARRAY(uint32_t, (size_t)1 << nodes->table_bits);
    for (uint32_t i = 0; i < nodes->list.count; i++) {
        PathNode *node = &nodes->list.items[i];
        node->slot = find_slot(nodes, node->x, node->y);
        nodes->table[node->slot] = i + 1;
    }
}

bool path_nodes_hold(const PathNodes *nodes, int32_t x, int32_t y)
{
    return nodes->table && nodes->table[find_slot(nodes, x, y)] != 0;
}

uint32_t path_nodes_at(PathNodes *nodes, int32_t x, int32_t y)
{
    if (!nodes->table || nodes->list.count * 4 >= (size_t)1 << nodes->table_bits)
        grow_table(nodes);
    uint32_t slot = find_slot(nodes, x, y);
    if (nodes->table[slot] == 0) {
        PathNode node = {.x = (uint16_t)x, .y = (uint16_t)y, .cost = UINT32_MAX, .slot = slot};
        ARRAY_PUSH(&nodes->list, node);
        nodes->table[slot] = (uint32_t)nodes->list.count;
    }
    return nodes->table[slot] - 1;
}

void path_nodes_clear(PathNodes *nodes)
{
    ARRAY_FOR_EACH (const PathNode, node, &nodes->list)
        nodes->table[node->slot] = 0;
    nodes->list.count = 0;
}

void path_heap_push(PathHeap *heap, PathCandidate candidate)
{
    ARRAY_PUSH(heap, candidate);
    PathCandidate *items = heap->items;
    size_t at = heap->count - 1;
    for (; at > 0 && items[(at - 1) / 2].rank > candidate.rank; at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = candidate;
}

PathCandidate path_heap_pop(PathHeap *heap)
{
    PathCandidate *items = heap->items;
    PathCandidate best = items[0];
    size_t count = --heap->count;
    PathCandidate last = items[count];
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += items[child + 1].rank < items[child].rank; // at worst `last`, which is still there
        if (items[child].rank >= last.rank)
            break;
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return best;
}
