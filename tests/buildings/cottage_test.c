#include "buildings/cottage.h"

#include "atlas/towns/settlement.h"
#include "base/folders.h"
#include "base/hash.h"
#include "base/text.h"
#include "content/content.h"
#include "support/test.h"
#include "world/path.h"
#include "world/step.h"

static const TileBox SITE = {0, 0, 32, 32};

static int load_catalog(void **state)
{
    *state = content_load(folders_content().text, NULL);
    return *state ? 0 : -1;
}

static int destroy_catalog(void **state)
{
    catalog_destroy(*state);
    return 0;
}

static WorldMap *build(const Catalog *catalog, const Cottage *cottage)
{
    Settlement site = {.catalog = catalog, .draft = draft_create(SITE)};
    ARRAY_FOR_EACH (const CottagePiece, piece, &cottage->pieces)
        settlement_add(&site, piece->key, (DraftStatic){.place = piece->place});
    assert_string_equal(site.unknown_key, "");
    WorldMap *map = draft_to_map(site.draft);
    draft_destroy(site.draft);
    return map;
}

static bool is_inside(const Cottage *cottage, Place place)
{
    return tile_box_contains(cottage->rooms[0], place.x, place.y) ||
           tile_box_contains(cottage->rooms[1], place.x, place.y);
}

static int count_pieces(const Cottage *cottage, const char *prefix, const Place *at)
{
    int count = 0;
    ARRAY_FOR_EACH (const CottagePiece, piece, &cottage->pieces)
        count += text_starts_with(piece->key, prefix) && (!at || place_equal(*at, piece->place));
    return count;
}

// Counts the straight steps that lead out of the cottage from a tile.
static int count_exits(const WorldMap *map, const Cottage *cottage, Place from)
{
    int exits = 0;
    for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
        Place to;
        if (world_step(map, from, way, &to) && !is_inside(cottage, to)) {
            assert_true(place_equal(to, cottage->doorstep));
            exits++;
        }
    }
    return exits;
}

static void check_cottage(const Catalog *catalog, const Cottage *cottage, TileBox plot)
{
    WorldMap *map = build(catalog, cottage);
    Pathfinder *finder = pathfinder_create();
    int exits = 0;
    for (int32_t i = 0; i < plot.width * plot.depth; i++) {
        Place place = {plot.x + i % plot.width, plot.y + i / plot.width, 0};
        if (!is_inside(cottage, place))
            continue;
        assert_int_equal(count_pieces(cottage, "floor_", &place), 1);
        assert_true(count_pieces(cottage, "roof_", &place) >= 1);
        exits += count_exits(map, cottage, place);
        PathRequest request = {.from = cottage->doorstep, .goal = place};
        if (world_can_stand(map, place))
            assert_int_equal(pathfinder_find(finder, map, &request).outcome, PATH_FOUND);
    }
    assert_int_equal(exits, 1);
    assert_int_equal(count_pieces(cottage, "hearth_", NULL), 1);
    assert_int_equal(count_pieces(cottage, "chimney", NULL), 1);
    assert_int_equal(count_pieces(cottage, "table", NULL), 1);
    assert_true(count_pieces(cottage, "bed_", NULL) >= 1);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

TEST(every_plan_is_closed_furnished_and_walkable)
{
    int built = 0;
    for (int32_t i = 0; i < COTTAGE_SHAPE_COUNT * COTTAGE_FRONT_COUNT * 14 * 14; i++) {
        CottageSpec spec = {
            .seed = (uint64_t)i,
            .plot = {8, 9, i % 14, i / 14 % 14},
            .front = (CottageFront)(i / (14 * 14) % COTTAGE_FRONT_COUNT),
            .shape = (CottageShape)(i / (14 * 14) / COTTAGE_FRONT_COUNT),
            .roof = (CottageRoof)(i % COTTAGE_ROOF_COUNT),
        };
        Cottage cottage;
        if (!cottage_generate(&spec, &cottage, NULL))
            continue;
        check_cottage(*state, &cottage, spec.plot);
        if (spec.front == COTTAGE_FACES_SOUTH)
            assert_int_equal(cottage.doorstep.y, spec.plot.y + spec.plot.depth);
        else
            assert_int_equal(cottage.doorstep.x, spec.plot.x + spec.plot.width);
        cottage_free(&cottage);
        built++;
    }
    // For each front: 47 rectangles, and 7 by 4 sizes of L and of T.
    assert_int_equal(built, 2 * (47 + 2 * 7 * 4));
}

static uint64_t fingerprint(uint64_t seed)
{
    Cottage cottage;
    CottageSpec spec = {.seed = seed, .plot = {0, 0, 8, 6}, .shape = COTTAGE_T};
    REQUIRE(cottage_generate(&spec, &cottage, NULL));
    uint64_t hash = 0;
    ARRAY_FOR_EACH (const CottagePiece, piece, &cottage.pieces)
        hash = hash_cell(piece->place.x, piece->place.y,
                         hash + hash_text(piece->key) + piece->variant);
    cottage_free(&cottage);
    return hash;
}

TEST(the_seed_alone_decides_the_details)
{
    assert_int_equal(fingerprint(1), fingerprint(1));
    assert_int_not_equal(fingerprint(1), fingerprint(2));
}

TEST(a_plot_that_does_not_fit_is_refused)
{
    Cottage cottage;
    Error err;
    assert_false(cottage_generate(&(CottageSpec){.plot = {0, 0, 7, 7}}, &cottage, &err));
    assert_contains(err.text, "a rectangle must be 5 to 12 tiles by 3 to 5");
    assert_int_equal(cottage.pieces.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_plan_is_closed_furnished_and_walkable),
        cmocka_unit_test(the_seed_alone_decides_the_details),
        cmocka_unit_test(a_plot_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, load_catalog, destroy_catalog);
}
