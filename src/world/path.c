// A* over the step rule. Only the tiles that a search touches cost memory, so the size of the
// world does not matter.
#include "world/path.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/memory.h"
#include "world/sight.h"
#include "world/step.h"

enum {
    STRAIGHT_COST = 985, // 1393/985 is the square root of 2 to six places
    DIAGONAL_COST = 1393,
    FIRST_TABLE_SIZE = 1024,
    STRAIGHTEN_WINDOW = 32, // steps reordered at a time
};

typedef struct Node {
    Place place;
    uint32_t cost;   // of the best route here so far
    uint32_t parent; // the start is its own
    uint32_t slot;   // where the table lists it
    uint8_t step;    // the Direction from the parent
    bool closed;     // expanded, or avoided
} Node;

typedef struct Candidate {
    uint64_t rank; // the estimated total above the estimated remainder; lowest first
    uint32_t node;
} Candidate;

struct Pathfinder {
    ARRAY(Node) nodes;
    ARRAY(Candidate) open; // a binary heap
    ARRAY(Direction) steps;
    uint32_t *table; // open addressing by place: a node's index plus one, or 0
    size_t table_size;
};

typedef struct Search {
    Pathfinder *finder;
    const WorldMap *map;
    const PathRequest *request;
    TileBox goal;  // routes aim for this
    int32_t range; // and may end this far from it
} Search;

Pathfinder *pathfinder_create(void)
{
    Pathfinder *finder = MEMORY_NEW(Pathfinder);
    finder->table_size = FIRST_TABLE_SIZE;
    finder->table = MEMORY_NEW_ARRAY(uint32_t, finder->table_size);
    return finder;
}

void pathfinder_destroy(Pathfinder *finder)
{
    if (!finder)
        return;
    ARRAY_FREE(&finder->nodes);
    ARRAY_FREE(&finder->open);
    ARRAY_FREE(&finder->steps);
    free(finder->table);
    free(finder);
}

// The slot that lists the place, or the vacant one where it belongs.
static uint32_t find_slot(const Pathfinder *finder, Place place)
{
    uint32_t mask = (uint32_t)finder->table_size - 1;
    for (uint32_t slot = hash_cell(place.x, place.y, (uint64_t)place.level);; slot++) {
        uint32_t entry = finder->table[slot & mask];
        if (entry == 0 || place_equal(finder->nodes.items[entry - 1].place, place))
            return slot & mask;
    }
}

static void grow_table(Pathfinder *finder)
{
    free(finder->table);
    finder->table_size *= 2;
    finder->table = MEMORY_NEW_ARRAY(uint32_t, finder->table_size);
    for (uint32_t i = 0; i < finder->nodes.count; i++) {
        Node *node = &finder->nodes.items[i];
        node->slot = find_slot(finder, node->place);
        finder->table[node->slot] = i + 1;
    }
}

static bool is_avoided(const Search *search, Place place)
{
    const PathRequest *request = search->request;
    return (request->avoid_guarded && world_is_guarded(search->map, place)) ||
           (request->avoid && request->avoid(request->context, place));
}

static uint32_t node_at(const Search *search, Place place)
{
    Pathfinder *finder = search->finder;
    if (finder->nodes.count * 2 >= finder->table_size)
        grow_table(finder);
    uint32_t slot = find_slot(finder, place);
    if (finder->table[slot] == 0) {
        bool avoided = finder->nodes.count > 0 && is_avoided(search, place);
        ARRAY_PUSH(&finder->nodes,
                   (Node){.place = place, .cost = UINT32_MAX, .slot = slot, .closed = avoided});
        finder->table[slot] = (uint32_t)finder->nodes.count;
    }
    return finder->table[slot] - 1;
}

static void push_candidate(Pathfinder *finder, Candidate candidate)
{
    ARRAY_PUSH(&finder->open, candidate);
    Candidate *heap = finder->open.items;
    size_t at = finder->open.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].rank > candidate.rank; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = candidate;
}

static uint32_t pop_candidate(Pathfinder *finder)
{
    Candidate *heap = finder->open.items;
    uint32_t best = heap[0].node;
    size_t count = --finder->open.count;
    Candidate last = heap[count];
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        if (child + 1 < count && heap[child + 1].rank < heap[child].rank)
            child++;
        if (heap[child].rank >= last.rank)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return best;
}

// The cost over open ground from the place to within `range` of the box.
static uint32_t open_cost(TileBox box, int32_t range, Place place)
{
    int32_t across = abs(place.x - maths_clamp(place.x, box.x, box.x + box.width - 1)) - range;
    int32_t down = abs(place.y - maths_clamp(place.y, box.y, box.y + box.depth - 1)) - range;
    uint32_t longer = (uint32_t)maths_clamp(MAX(across, down), 0, WORLD_MAX_SIZE);
    uint32_t shorter = (uint32_t)maths_clamp(MIN(across, down), 0, WORLD_MAX_SIZE);
    return longer * STRAIGHT_COST + shorter * (DIAGONAL_COST - STRAIGHT_COST);
}

static bool has_arrived(const Search *search, Place place)
{
    const PathRequest *request = search->request;
    if (tile_box_distance(search->goal, place.x, place.y) > search->range)
        return false;
    switch (request->arrival) {
    case PATH_ARRIVE_IN_SIGHT:
        return world_can_see(search->map, place, request->goal);
    case PATH_ARRIVE_IN_REACH:
        return world_in_melee_reach(search->map, place, request->goal);
    case PATH_ARRIVE_AT_STATIC:
        return world_can_strike(search->map, place, request->target);
    case PATH_ARRIVE_IN_RANGE:
        break;
    }
    return place.level == request->goal.level;
}

static void offer(const Search *search, Place place, uint32_t cost, uint32_t parent, Direction step)
{
    uint32_t index = node_at(search, place);
    Node *node = &search->finder->nodes.items[index];
    if (node->closed || cost >= node->cost)
        return;
    node->cost = cost;
    node->parent = parent;
    node->step = (uint8_t)step;
    uint64_t remainder = open_cost(search->goal, search->range, place);
    push_candidate(search->finder, (Candidate){(cost + remainder) << 32 | remainder, index});
}

static void expand(const Search *search, uint32_t index)
{
    Node node = search->finder->nodes.items[index];
    for (Direction step = 0; step < DIRECTION_COUNT; step++) {
        Place next;
        if (!world_step(search->map, node.place, step, &next))
            continue;
        uint32_t cost = direction_is_diagonal(step) ? DIAGONAL_COST : STRAIGHT_COST;
        offer(search, next, node.cost + cost, index, step);
    }
}

// Fills in the outcome and the nodes spent, and returns the node where the route ends.
static uint32_t run(const Search *search, Path *path)
{
    Pathfinder *finder = search->finder;
    uint32_t budget = search->request->budget ? search->request->budget : PATH_DEFAULT_BUDGET;
    uint32_t closest = 0;
    uint32_t closest_gap = UINT32_MAX;
    path->outcome = PATH_NO_ROUTE;
    offer(search, search->request->from, 0, 0, DIRECTION_N);

    while (finder->open.count > 0) {
        uint32_t index = pop_candidate(finder);
        Node *node = &finder->nodes.items[index];
        if (node->closed)
            continue;
        node->closed = true;
        if (has_arrived(search, node->place)) {
            path->outcome = PATH_FOUND;
            return index;
        }
        uint32_t gap = open_cost(search->goal, 0, node->place);
        if (gap < closest_gap) {
            closest = index;
            closest_gap = gap;
        }
        if (path->expanded == budget) {
            path->outcome = PATH_OVER_BUDGET;
            break;
        }
        path->expanded++;
        expand(search, index);
    }
    return closest;
}

static void trace_back(Pathfinder *finder, uint32_t end)
{
    const Node *nodes = finder->nodes.items;
    size_t count = 0;
    for (uint32_t at = end; at != 0; at = nodes[at].parent)
        count++;
    ARRAY_RESERVE(&finder->steps, count + 1);
    finder->steps.count = count;
    for (uint32_t at = end; at != 0; at = nodes[at].parent)
        finder->steps.items[--count] = (Direction)nodes[at].step;
}

// Reorders steps that go only two ways so that all those going `lead` come first, if that is open.
static bool try_two_runs(const Search *search, Place from, Direction *steps, size_t count,
                         Direction lead)
{
    Direction runs[STRAIGHTEN_WINDOW];
    size_t front = 0;
    size_t back = count;
    for (size_t i = 0; i < count; i++)
        runs[steps[i] == lead ? front++ : --back] = steps[i];
    for (size_t i = 0; i < count; i++)
        if (!world_step(search->map, from, runs[i], &from) || is_avoided(search, from))
            return false;
    memcpy(steps, runs, count * sizeof *steps);
    return true;
}

// Turns the longest possible stretch at the front into two runs, and returns the first's length.
static size_t straighten_front(const Search *search, Place from, Direction *steps, size_t count)
{
    size_t first_run = 1;
    while (first_run < count && steps[first_run] == steps[0])
        first_run++;
    if (first_run == count)
        return count;
    Direction one = steps[0];
    Direction other = steps[first_run];
    size_t stretch = first_run;
    while (stretch < count && (steps[stretch] == one || steps[stretch] == other))
        stretch++;

    while (!try_two_runs(search, from, steps, stretch, one) &&
           !try_two_runs(search, from, steps, stretch, other))
        stretch--; // ends at the latest with the first run alone, which is already open
    for (first_run = 1; first_run < stretch && steps[first_run] == steps[0];)
        first_run++;
    return first_run;
}

// A figure that turns at every step looks drunk. Reordering steps keeps both end and length.
static void straighten(const Search *search)
{
    Direction *steps = search->finder->steps.items;
    size_t count = search->finder->steps.count;
    Place at = search->request->from;
    for (size_t done = 0; done < count;) {
        size_t window = MIN(count - done, (size_t)STRAIGHTEN_WINDOW);
        for (size_t run = straighten_front(search, at, &steps[done], window); run > 0; run--)
            world_step(search->map, at, steps[done++], &at);
    }
}

static Search begin_search(Pathfinder *finder, const WorldMap *map, const PathRequest *request)
{
    ARRAY_FOR_EACH (const Node, node, &finder->nodes)
        finder->table[node->slot] = 0;
    finder->nodes.count = 0;
    finder->open.count = 0;

    Search search = {finder, map, request, {request->goal.x, request->goal.y, 1, 1}, 1};
    if (request->arrival == PATH_ARRIVE_AT_STATIC)
        search.goal = static_footprint(request->target);
    else if (request->arrival != PATH_ARRIVE_IN_REACH)
        search.range = MAX(request->range, 0);
    return search;
}

Path pathfinder_find(Pathfinder *finder, const WorldMap *map, const PathRequest *request)
{
    Search search = begin_search(finder, map, request);
    Path path = {0};
    uint32_t end = run(&search, &path);
    trace_back(finder, end);
    straighten(&search);
    path.steps = finder->steps.items;
    path.count = finder->steps.count;
    path.end = finder->nodes.items[end].place;
    return path;
}
