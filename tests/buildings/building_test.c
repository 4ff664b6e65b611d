#include "buildings/building.h"

#include "atlas/towns/building_lore.h"
#include "base/folders.h"
#include "base/rng.h"
#include "base/text.h"
#include "content/content.h"
#include "support/test.h"
#include "world/step.h"

enum {
    SIDE = 32,
    LEVELS = BUILDING_MAX_STOREYS + 1,
    CORNER = 3,
    SEEDS = 12,
    PLANS = 4 * BUILDING_FRONT_COUNT * SEEDS,
    ID = 7,
};

typedef struct Walk {
    bool reached[LEVELS][SIDE][SIDE];
} Walk;

static int load_lore(void **state)
{
    Error err = {0};
    Catalog *catalog = content_load(folders_content().text, &err);
    *state = catalog ? building_lore_load(folders_content().text, catalog, &err) : NULL;
    catalog_destroy(catalog);
    if (!*state)
        print_error("%s\n", err.text);
    return *state ? 0 : -1;
}

static int destroy_lore(void **state)
{
    building_lore_destroy(*state);
    return 0;
}

static BuildingSpec spec_of(const BuildingLore *lore, const BuildingKind *kind, int32_t number)
{
    Rng rng = rng_seeded((uint64_t)number);
    int32_t frontage = rng_range(&rng, kind->min_frontage, kind->max_frontage);
    int32_t depth = rng_range(&rng, kind->min_depth, kind->max_depth);
    bool south = number % 2 == 0;
    return (BuildingSpec){
        .kind = kind,
        .style = &lore->styles.items[(size_t)number / 2 % lore->styles.count],
        .plot = {CORNER, CORNER, south ? frontage : depth, south ? depth : frontage},
        .front = south ? BUILDING_FACES_SOUTH : BUILDING_FACES_EAST,
        .seed = rng_next(&rng),
    };
}

static Draft *stamp(const BuildingLore *lore, const BuildingSpec *spec, BuildingResult *result)
{
    Error err = {0};
    Draft *draft = draft_create((TileBox){0, 0, SIDE, SIDE});
    if (!building_stamp(lore, spec, ID, draft, result, &err))
        fail_msg("%s", err.text);
    return draft;
}

// Floods by the step rule. Each step must be one that can be taken back, and only the front door
// may lead indoors from the street.
static void walk(const WorldMap *map, TileBox plot, const BuildingResult *result, Walk *seen)
{
    ARRAY(Place) queue = {0};
    ARRAY_PUSH(&queue, result->approach);
    for (size_t i = 0; i < queue.count; i++) {
        Place from = queue.items[i], to, back;
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            if (!world_step(map, from, way, &to) ||
                !tile_box_contains(tile_box_grown(plot, 1), to.x, to.y))
                continue;
            assert_true(world_step(map, to, direction_turned(way, 4), &back));
            assert_true(place_equal(back, from));
            if (!tile_box_contains(plot, from.x, from.y) && world_building_at(map, to))
                assert_true(place_equal(from, result->doorstep));
            if (!seen->reached[to.level][to.y][to.x])
                ARRAY_PUSH(&queue, to);
            seen->reached[to.level][to.y][to.x] = true;
        }
    }
    ARRAY_FREE(&queue);
}

static void check_building(const Draft *draft, const BuildingSpec *spec,
                           const BuildingResult *result)
{
    WorldMap *map = draft_to_map(draft);
    Walk seen = {0};
    walk(map, spec->plot, result, &seen);
    bool covered[SIDE][SIDE] = {0};
    int32_t top = 0;
    ARRAY_FOR_EACH (const DraftStatic, piece, &draft->statics) {
        Place at = piece->place;
        assert_int_equal(piece->building, ID);
        covered[at.y][at.x] |= (piece->kind.traits & STATIC_ROOF) ||
                               (at.level > 0 && !world_building_at(map, at)) ||
                               (spec->kind->tower && text_starts_with(piece->kind.key, "stair"));
        if (!(piece->kind.traits & STATIC_FLOOR) || !world_can_stand(map, at))
            continue;
        if (!seen.reached[at.level][at.y][at.x])
            fail_msg("%s: nobody can reach %d,%d,%d", spec->kind->key, at.x, at.y, at.level);
        top = MAX(top, at.level);
    }
    assert_int_equal(top, result->storeys - 1 + spec->kind->tower);
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        if (world_building_at(map, (Place){i % SIDE, i / SIDE, 0}))
            assert_true(covered[i / SIDE][i % SIDE]);
    world_map_destroy(map);
}

// Of where the walls and stairs stand, whatever they are made of and whichever way the front is.
static uint64_t plan_print(const Draft *draft, BuildingFront front)
{
    uint64_t print = 0;
    bool south = front == BUILDING_FACES_SOUTH;
    ARRAY_FOR_EACH (const DraftStatic, piece, &draft->statics) {
        unsigned traits = piece->kind.traits;
        int32_t what = traits & STATIC_STAIR          ? 1
                       : traits & STATIC_BLOCKS_NORTH ? 2 + south
                       : traits & STATIC_BLOCKS_WEST  ? 3 - south
                                                      : 0;
        Place at = piece->place;
        int32_t tile = south ? at.y * SIDE + at.x : at.x * SIDE + at.y;
        int32_t code = (tile * LEVELS + at.level) * 4 + what;
        Rng mixer = rng_seeded((uint64_t)code);
        print += what ? rng_next(&mixer) : 0;
    }
    return print;
}

static void every_kind_can_be_walked_through_and_its_plans_vary(void **state)
{
    const BuildingLore *lore = *state;
    assert_int_equal(lore->kinds.count, 14);
    assert_int_equal(lore->styles.count, 4);
    unsigned shapes = 0;
    ARRAY_FOR_EACH (const BuildingKind, kind, &lore->kinds) {
        uint64_t prints[PLANS];
        int32_t distinct = 0;
        for (int32_t number = 0; number < PLANS; number++) {
            BuildingSpec spec = spec_of(lore, kind, number);
            BuildingResult result;
            Draft *draft = stamp(lore, &spec, &result);
            check_building(draft, &spec, &result);
            shapes |= 1u << result.shape;
            prints[number] = plan_print(draft, spec.front);
            int32_t first = 0;
            while (prints[first] != prints[number])
                first++;
            distinct += first == number;
            draft_destroy(draft);
        }
        print_message("%s: %d of %d plans are distinct\n", kind->key, distinct, PLANS);
        assert_true(distinct * 100 >= PLANS * 60);
    }
    assert_int_equal(shapes, (1u << BUILDING_SHAPE_COUNT) - 1);
}

static void every_plot_that_a_kind_allows_can_be_built_on(void **state)
{
    const BuildingLore *lore = *state;
    ARRAY_FOR_EACH (const BuildingKind, kind, &lore->kinds) {
        for (int32_t width = kind->min_frontage; width <= kind->max_frontage; width++) {
            for (int32_t depth = kind->min_depth; depth <= kind->max_depth; depth++) {
                BuildingSpec spec = spec_of(lore, kind, 2 * width * depth);
                spec.plot = (TileBox){CORNER, CORNER, width, depth};
                BuildingResult result;
                draft_destroy(stamp(lore, &spec, &result));
            }
        }
    }
}

static void a_spec_always_gives_the_same_building(void **state)
{
    BuildingSpec spec = spec_of(*state, building_kind(*state, "manor"), 1);
    BuildingResult result;
    Draft *first = stamp(*state, &spec, &result), *second = stamp(*state, &spec, &result);
    assert_int_equal(first->statics.count, second->statics.count);
    for (size_t i = 0; i < first->statics.count; i++) {
        const DraftStatic *a = &first->statics.items[i], *b = &second->statics.items[i];
        assert_string_equal(a->kind.key, b->kind.key);
        assert_true(place_equal(a->place, b->place) && a->variant == b->variant);
    }
    draft_destroy(first);
    draft_destroy(second);
}

static void a_plot_of_the_wrong_size_is_refused_and_nothing_is_built(void **state)
{
    BuildingSpec spec = spec_of(*state, building_kind(*state, "inn"), 0);
    spec.plot.width = 4;
    Draft *draft = draft_create((TileBox){0, 0, SIDE, SIDE});
    BuildingResult result;
    Error err = {0};
    assert_false(building_stamp(*state, &spec, ID, draft, &result, &err));
    assert_true(text_starts_with(err.text, "a plot for \"inn\" must be 13 to 18 tiles"));
    assert_int_equal(draft->statics.count + draft->buildings.count, 0);
    draft_destroy(draft);
}

TEST(a_table_that_names_a_missing_prop_is_refused_with_its_line)
{
    static const char ROOMS[] =
        "\nroom { key = 'den', furniture = { { prop = 'sofa', at = 'wall' } } }";
    FilePath folder = test_make_folder();
    REQUIRE(files_make_folder(files_path("%s/buildings", folder.text).text, NULL));
    REQUIRE(files_write(files_path("%s/buildings/rooms.lua", folder.text).text, ROOMS,
                        sizeof ROOMS - 1, FILE_WRITE_DURABLE, NULL));
    Catalog *catalog = content_load(folders_content().text, NULL);
    REQUIRE(catalog);
    Error err;
    assert_null(building_lore_load(folder.text, catalog, &err));
    assert_contains(err.text, "buildings/rooms.lua:2:");
    assert_contains(err.text, "there is no prop \"sofa_s\"");
    catalog_destroy(catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_can_be_walked_through_and_its_plans_vary),
        cmocka_unit_test(every_plot_that_a_kind_allows_can_be_built_on),
        cmocka_unit_test(a_spec_always_gives_the_same_building),
        cmocka_unit_test(a_plot_of_the_wrong_size_is_refused_and_nothing_is_built),
        cmocka_unit_test(a_table_that_names_a_missing_prop_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, load_lore, destroy_lore);
}
