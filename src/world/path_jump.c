// Jump-point search (Harabor and Grastien, 2011 and 2014), for walls on edges as well as on tiles.
//
// Of all equally short routes it follows only those that take their diagonal steps first. Such a
// route leaves a diagonal only for one of its two sides, and leaves a straight run only where
// path_turns allows, so a run is crossed a word at a time and only those tiles become nodes.
// That reasoning needs the tiles round about to be free to use: next to an avoided tile, runs stop
// and every way is tried.
#include "world/map_private.h"
#include "world/path_search.h"
#include "world/step.h"

enum {
    LAST = REGION_TILES - 1,
    // A diagonal that has strayed this much from the best hope so far waits its turn as a node.
    // Otherwise the shortest search would sweep all the open ground in sight.
    STRAY_LIMIT = 8 * PATH_STRAIGHT_COST,
};

// A tile on the way from the node that is being expanded.
typedef struct Probe {
    const PathGrid *grid;
    int32_t x, y;
    uint32_t cost, parent;
} Probe;

static unsigned exits_at(const Probe *probe)
{
    return probe->grid->exits[region_tile_index(probe->x, probe->y)];
}

static bool is_wary_at(const PathSearch *search, const Probe *probe)
{
    const PathRequest *request = search->request;
    if (request->avoid_guarded &&
        (probe->grid->near_guarded[1][probe->y & LAST] >> (probe->x & LAST) & 1))
        return true;
    if (!(search->wary[0] >> (probe->x & LAST) & search->wary[1] >> (probe->y & LAST) & 1))
        return false;
    for (size_t i = 0; i < request->avoid_count; i++)
        if (abs(request->avoid[i].x - probe->x) <= 1 && abs(request->avoid[i].y - probe->y) <= 1)
            return true;
    return false;
}

static void offer(const PathSearch *search, const Probe *probe, unsigned heading)
{
    Pathfinder *finder = search->finder;
    if (is_wary_at(search, probe)) {
        if (finder->nodes.list.count > 0 && path_is_avoided(search, probe->x, probe->y))
            return;
        heading = PATH_ANY_WAY;
    }
    uint32_t index = path_nodes_at(&finder->nodes, probe->x, probe->y);
    PathNode *node = &finder->nodes.list.items[index];
    if (probe->cost >= node->cost)
        return;
    node->cost = probe->cost;
    node->parent = probe->parent;
    node->heading = (uint8_t)heading;
    uint64_t remainder = path_open_cost(search->zone, probe->x, probe->y);
    path_heap_push(&finder->open,
                   (PathCandidate){(probe->cost + remainder) << 32 | remainder, index});
}

// A straight run, in terms that serve rows and columns alike.
typedef struct Run {
    bool in_row;
    int32_t sign;  // 1 to the east or south, else -1
    int32_t line;  // its row or column
    int32_t start; // along the line
} Run;

// After how many steps the run enters the box; INT32_MAX if it never does.
static inline int32_t steps_to_box(Run run, TileBox box)
{
    int32_t beside = run.line - (run.in_row ? box.y : box.x);
    if ((uint32_t)beside >= (uint32_t)(run.in_row ? box.depth : box.width))
        return INT32_MAX;
    int32_t low = (run.in_row ? box.x : box.y) - run.start;
    int32_t high = low + (run.in_row ? box.width : box.depth) - 1;
    int32_t near = run.sign > 0 ? low : -high;
    int32_t far = run.sign > 0 ? high : -low;
    return far < 1 ? INT32_MAX : MAX(near, 1);
}

// After how many steps the run meets the goal's zone or comes next to an avoided tile.
static inline int32_t steps_to_interest(const PathSearch *search, Run run)
{
    int32_t steps = steps_to_box(run, search->zone);
    if (search->wary[run.in_row] >> (run.line & LAST) & 1) {
        for (size_t i = 0; i < search->request->avoid_count; i++) {
            Place place = search->request->avoid[i];
            int32_t to_place = steps_to_box(run, tile_box_around(place.x, place.y, 1));
            steps = MIN(steps, to_place);
        }
    }
    return steps;
}

// The first step must be open. Inlined so that each direction gets code of its own.
__attribute__((always_inline)) static inline void run_straight(const PathSearch *search,
                                                               Probe probe, Direction straight)
{
    bool in_row = straight == DIRECTION_E || straight == DIRECTION_W;
    Run run = {in_row, straight == DIRECTION_E || straight == DIRECTION_S ? 1 : -1,
               in_row ? probe.y : probe.x, in_row ? probe.x : probe.y};
    TileBox within = search->within;
    int32_t before = run.start - (in_row ? within.x : within.y);
    int32_t room = run.sign > 0 ? (in_row ? within.width : within.depth) - 1 - before : before;
    int32_t interest = steps_to_interest(search, run);
    int32_t limit = MIN(room, interest);

    int32_t steps = 1;
    bool guarded = false;
    for (bool halted = false; !halted && steps <= limit;) {
        int32_t at = run.start + run.sign * steps;
        int32_t behind = run.sign > 0 ? at & LAST : LAST - (at & LAST); // in this word
        if (behind == 0)
            probe.grid = world_grid_at(search->map, in_row ? at : run.line, in_row ? run.line : at,
                                       search->level);
        uint64_t guard =
            search->request->avoid_guarded ? probe.grid->near_guarded[in_row][run.line & LAST] : 0;
        uint64_t halts = probe.grid->halts[straight / 2][run.line & LAST] | guard;
        halts = run.sign > 0 ? halts >> behind : halts << behind;
        halted = halts != 0;
        if (halted)
            steps += run.sign > 0 ? __builtin_ctzll(halts) : __builtin_clzll(halts);
        else
            steps += REGION_TILES - behind;
        guarded = guard >> ((run.start + run.sign * steps) & LAST) & 1;
    }
    if (MIN(steps, interest) > room)
        return;
    steps = MIN(steps, interest);
    *(in_row ? &probe.x : &probe.y) += run.sign * steps;
    probe.cost += (uint32_t)steps * PATH_STRAIGHT_COST;
    if (steps == interest || guarded || path_turns(exits_at(&probe), straight))
        offer(search, &probe, straight);
}

static void run_straights(const PathSearch *search, const Probe *probe, unsigned ways)
{
    if (ways >> DIRECTION_N & 1)
        run_straight(search, *probe, DIRECTION_N);
    if (ways >> DIRECTION_E & 1)
        run_straight(search, *probe, DIRECTION_E);
    if (ways >> DIRECTION_S & 1)
        run_straight(search, *probe, DIRECTION_S);
    if (ways >> DIRECTION_W & 1)
        run_straight(search, *probe, DIRECTION_W);
}

// The diagonal and the straight directions on either side of it.
static unsigned fan_of(Direction diagonal)
{
    return (0x7u << (diagonal - 1) | (diagonal == DIRECTION_NW)) & UINT8_MAX;
}

// The first step must be open. `hope` is the estimated total of the node that it starts from.
static void run_diagonal(PathSearch *search, Probe probe, Direction diagonal, uint32_t hope)
{
    int32_t dx = diagonal < DIRECTION_S ? 1 : -1;
    int32_t dy = diagonal == DIRECTION_SE || diagonal == DIRECTION_SW ? 1 : -1;
    unsigned exits = 0;
    do {
        probe.x += dx;
        probe.y += dy;
        probe.cost += PATH_DIAGONAL_COST;
        if (!tile_box_contains(search->within, probe.x, probe.y))
            return;
        if (((probe.x ^ (probe.x - dx)) | (probe.y ^ (probe.y - dy))) & REGION_TILES)
            probe.grid = world_grid_at(search->map, probe.x, probe.y, search->level);
        uint32_t remainder = path_open_cost(search->zone, probe.x, probe.y);
        if (remainder == 0 || probe.cost + remainder > hope + STRAY_LIMIT ||
            is_wary_at(search, &probe) || !path_spend(search)) {
            offer(search, &probe, diagonal);
            return;
        }
        exits = exits_at(&probe);
        run_straights(search, &probe, exits & fan_of(diagonal));
    } while (exits >> diagonal & 1);
}

static void expand(PathSearch *search, uint32_t index, uint32_t hope)
{
    PathNode node = search->finder->nodes.list.items[index];
    Probe probe = {world_grid_under(search->map, node.x, node.y, search->level), node.x, node.y,
                   node.cost, index};
    unsigned ways = exits_at(&probe);
    if (node.heading % 2 == 1)
        ways &= fan_of(node.heading);
    else if (node.heading != PATH_ANY_WAY)
        ways &= 1u << node.heading | path_turns(ways, node.heading);
    run_straights(search, &probe, ways);
    for (unsigned diagonals = ways & 0xAA; diagonals; diagonals &= diagonals - 1)
        run_diagonal(search, probe, (Direction)__builtin_ctz(diagonals), hope);
}

static void begin(const PathSearch *search)
{
    Pathfinder *finder = search->finder;
    path_nodes_clear(&finder->nodes);
    finder->open.count = 0;
    Place from = search->from;
    if (world_can_stand(search->map, from)) {
        const PathGrid *grid = world_grid_under(search->map, from.x, from.y, from.level);
        offer(search, &(Probe){grid, from.x, from.y}, PATH_ANY_WAY);
        return;
    }
    // The grids know nothing of the ways out of a blocked tile.
    path_nodes_at(&finder->nodes, from.x, from.y);
    for (Direction step = 0; step < DIRECTION_COUNT; step++) {
        Place next;
        if (!world_step(search->map, from, step, &next) || next.level != from.level ||
            !tile_box_contains(search->within, next.x, next.y))
            continue;
        Probe probe = {world_grid_under(search->map, next.x, next.y, next.level), next.x, next.y,
                       direction_is_diagonal(step) ? PATH_DIAGONAL_COST : PATH_STRAIGHT_COST};
        offer(search, &probe, PATH_ANY_WAY);
    }
}

PathOutcome path_jump_search(PathSearch *search, uint32_t *end)
{
    Pathfinder *finder = search->finder;
    begin(search);
    *end = 0;
    uint32_t least_gap = path_open_cost(search->zone, search->from.x, search->from.y);
    while (finder->open.count > 0) {
        PathCandidate best = path_heap_pop(&finder->open);
        PathNode *node = &finder->nodes.list.items[best.node];
        if (node->closed)
            continue;
        node->closed = true;
        uint32_t gap = (uint32_t)best.rank;
        if (gap == 0 && path_may_end_at(search, node->x, node->y)) {
            *end = best.node;
            return PATH_FOUND;
        }
        if (gap < least_gap) {
            *end = best.node;
            least_gap = gap;
        }
        if (!path_spend(search))
            return PATH_OVER_BUDGET;
        expand(search, best.node, (uint32_t)(best.rank >> 32));
    }
    return PATH_NO_ROUTE;
}
