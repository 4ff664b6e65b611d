// The pathfinder against a plain A* that is written for speed: flat arrays that are never cleared,
// integer costs, a binary heap, and ties broken towards the goal.
//
//     path_bench [FOLDER]
//
// FOLDER holds Moving AI files: each NAME.map with the .scen files whose names begin with NAME.
// Without it the maps are generated.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "trials/paths/suite.h"

enum {
    STRAIGHT = 985,
    DIAGONAL = 1393,
    SIDE = 256, // of generated maps
    ROOM = 16,
    PROBLEMS = 500,
    ROUNDS = 3, // the best counts
};

#define TOLERANCE 0.01

typedef struct Tile {
    uint32_t cost, parent;
    uint32_t visit; // twice the number of the search that met it, and one more once it is closed
} Tile;

typedef struct Entry {
    uint64_t rank;
    uint32_t tile;
} Entry;

// The map has a blocked border, so that no step needs a check of bounds.
typedef struct AStar {
    int32_t stride;
    bool *open;
    Tile *tiles;
    Entry *heap;
    size_t waiting;
    uint32_t visit;
} AStar;

static void push(AStar *star, Entry entry)
{
    size_t at = star->waiting++;
    for (; at > 0 && star->heap[(at - 1) / 2].rank > entry.rank; at = (at - 1) / 2)
        star->heap[at] = star->heap[(at - 1) / 2];
    star->heap[at] = entry;
}

static uint32_t pop(AStar *star)
{
    Entry *heap = star->heap;
    uint32_t best = heap[0].tile;
    Entry last = heap[--star->waiting];
    size_t at = 0;
    for (size_t child = 1; child < star->waiting; child = 2 * at + 1) {
        child += heap[child + 1].rank < heap[child].rank;
        if (heap[child].rank >= last.rank)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return best;
}

static void expand(AStar *star, int32_t tile, Place goal)
{
    static const int32_t DX[] = {0, 1, 0, -1, 1, 1, -1, -1};
    static const int32_t DY[] = {-1, 0, 1, 0, -1, 1, 1, -1};
    int32_t east = tile % star->stride - 1 - goal.x;
    int32_t south = tile / star->stride - 1 - goal.y;
    for (size_t i = 0; i < COUNT_OF(DX); i++) {
        int32_t next = tile + DX[i] + DY[i] * star->stride;
        bool diagonal = i >= 4;
        if (!star->open[next] ||
            (diagonal && !(star->open[tile + DX[i]] && star->open[next - DX[i]])))
            continue;
        uint32_t cost = star->tiles[tile].cost + (diagonal ? DIAGONAL : STRAIGHT);
        if (star->tiles[next].visit >= star->visit && star->tiles[next].cost <= cost)
            continue;
        star->tiles[next] = (Tile){cost, (uint32_t)tile, star->visit};
        uint64_t across = (uint64_t)abs(east + DX[i]);
        uint64_t down = (uint64_t)abs(south + DY[i]);
        uint64_t rest = MAX(across, down) * STRAIGHT + MIN(across, down) * (DIAGONAL - STRAIGHT);
        push(star, (Entry){(cost + rest) << 32 | rest, (uint32_t)next});
    }
}

static double search(AStar *star, const PathProblem *problem)
{
    uint32_t from = (uint32_t)((problem->from.y + 1) * star->stride + problem->from.x + 1);
    uint32_t goal = (uint32_t)((problem->goal.y + 1) * star->stride + problem->goal.x + 1);
    star->visit += 2;
    star->waiting = 0;
    star->tiles[from] = (Tile){0, from, star->visit};
    if (star->open[from])
        push(star, (Entry){0, from});
    while (star->waiting > 0) {
        uint32_t tile = pop(star);
        if (tile == goal)
            return (double)star->tiles[goal].cost / STRAIGHT;
        if (star->tiles[tile].visit == star->visit) {
            star->tiles[tile].visit++;
            expand(star, (int32_t)tile, problem->goal);
        }
    }
    return INFINITY;
}

static void solve_by_a_star(const PathSuite *suite, double *lengths)
{
    AStar star = {.stride = suite->width + 2};
    size_t count = (size_t)star.stride * (size_t)(suite->height + 2);
    star.open = MEMORY_NEW_ARRAY(bool, count);
    star.tiles = MEMORY_NEW_ARRAY(Tile, count);
    star.heap = MEMORY_NEW_ARRAY(Entry, count * DIRECTION_COUNT);
    for (ptrdiff_t y = 0; y < suite->height; y++)
        memcpy(&star.open[(y + 1) * star.stride + 1], &suite->open[y * suite->width],
               (size_t)suite->width);
    ARRAY_FOR_EACH (const PathProblem, problem, &suite->problems)
        *lengths++ = search(&star, problem);
    free(star.open);
    free(star.tiles);
    free(star.heap);
}

static double time_solver(void (*solve)(const PathSuite *, double *), const PathSuite *suite,
                          double *lengths)
{
    double started = clock_cpu_seconds();
    solve(suite, lengths);
    return clock_cpu_seconds() - started;
}

typedef struct Tally {
    int maps;
    double log_ratios;
    size_t wrong;
} Tally;

static void compare(Tally *tally, const char *name, const PathSuite *suite)
{
    size_t count = suite->problems.count;
    double *ours = MEMORY_NEW_ARRAY(double, count);
    double *plain = MEMORY_NEW_ARRAY(double, count);
    double our_seconds = INFINITY;
    double plain_seconds = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        our_seconds = fmin(our_seconds, time_solver(path_suite_solve, suite, ours));
        plain_seconds = fmin(plain_seconds, time_solver(solve_by_a_star, suite, plain));
    }
    size_t wrong = 0;
    for (size_t i = 0; i < count; i++)
        wrong += fabs(ours[i] - plain[i]) > TOLERANCE ||
                 fabs(ours[i] - suite->problems.items[i].expected) > TOLERANCE;
    printf("path: %-28s %5zu of %5zu optimal %8.1f us, A* %8.1f us: %5.1f times\n", name,
           count - wrong, count, our_seconds * 1e6 / (double)count,
           plain_seconds * 1e6 / (double)count, plain_seconds / our_seconds);
    tally->maps++;
    tally->log_ratios += log(plain_seconds / our_seconds);
    tally->wrong += wrong;
    free(ours);
    free(plain);
}

static bool is_open_in_rooms(int32_t x, int32_t y)
{
    int32_t door = 1 + (int32_t)(hash_cell(x / ROOM, y / ROOM, x % ROOM == 0) % (ROOM - 1));
    return (x % ROOM && y % ROOM) || x % ROOM + y % ROOM == door;
}

static bool is_open_in_caves(int32_t x, int32_t y)
{
    uint32_t coarse = hash_cell(x / ROOM, y / ROOM, 2) % 100;
    return coarse >= 22 && hash_cell(x / 3, y / 3, 3) % 100 >= 4;
}

static bool is_open_in_forest(int32_t x, int32_t y)
{
    return hash_cell(x, y, 4) % 100 >= 6;
}

// Only problems that have a route, as in the published sets.
static void compare_generated(Tally *tally, const char *name, bool (*is_open)(int32_t, int32_t))
{
    PathSuite suite = {SIDE, SIDE, MEMORY_NEW_ARRAY(bool, (size_t)SIDE *SIDE)};
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        suite.open[i] = is_open(i % SIDE, i / SIDE);
    Rng rng = rng_seeded(1);
    for (int i = 0; i < PROBLEMS; i++) {
        int32_t from = rng_range(&rng, 0, SIDE * SIDE - 1);
        int32_t goal = rng_range(&rng, 0, SIDE * SIDE - 1);
        ARRAY_PUSH(&suite.problems,
                   (PathProblem){{from % SIDE, from / SIDE}, {goal % SIDE, goal / SIDE}});
    }
    double lengths[PROBLEMS];
    solve_by_a_star(&suite, lengths);
    for (size_t i = PROBLEMS; i-- > 0;) {
        suite.problems.items[i].expected = lengths[i];
        if (isinf(lengths[i]))
            ARRAY_SWAP_REMOVE(&suite.problems, i);
    }
    compare(tally, name, &suite);
    path_suite_free(&suite);
}

static bool is_scenario_of(const char *name, const char *map)
{
    size_t stem = strlen(map) - strlen(".map");
    return text_ends_with(map, ".map") && text_ends_with(name, ".scen") &&
           strncmp(name, map, stem) == 0 && strchr(".-", name[stem]);
}

static bool compare_folder(Tally *tally, const char *folder, Error *err)
{
    FilePaths names = {0};
    bool ok = files_list(folder, &names, err);
    ARRAY_FOR_EACH (const FilePath, map, &names) {
        ARRAY_FOR_EACH (const FilePath, scenario, &names) {
            if (!ok || !is_scenario_of(scenario->text, map->text))
                continue;
            PathSuite suite = {0};
            FilePath map_path = files_path("%s/%s", folder, map->text);
            FilePath scenario_path = files_path("%s/%s", folder, scenario->text);
            ok = path_suite_read(&suite, map_path.text, scenario_path.text, err);
            if (ok && suite.problems.count > 0)
                compare(tally, scenario->text, &suite);
            path_suite_free(&suite);
        }
    }
    ARRAY_FREE(&names);
    return ok && (tally->maps > 0 || error_set(err, "%s holds no map with a scenario", folder));
}

int main(int argc, char **argv)
{
    Tally tally = {0};
    Error err;
    if (argc < 2) {
        compare_generated(&tally, "rooms", is_open_in_rooms);
        compare_generated(&tally, "caves", is_open_in_caves);
        compare_generated(&tally, "forest", is_open_in_forest);
    } else if (!compare_folder(&tally, argv[1], &err)) {
        log_error("%s", err.text);
        return EXIT_FAILURE;
    }
    printf("path: %.1f times as fast as A* (geometric mean)\n", exp(tally.log_ratios / tally.maps));
    return tally.wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
