#include "support/test.h"

#include "atlas/atlas.h"
#include "base/folders.h"
#include "base/memory.h"
#include "base/text.h"
#include "world/step.h"

typedef struct Island {
    BakedWorld *world;
    WorldMap *map;
    int32_t size;
    Place start;
    bool *reached; // for each tile, whether it can be walked to from the start
} Island;

static BakedWorld *generate(uint64_t seed, int32_t size, bool flat)
{
    FilePath content = folders_content();
    Error err;
    BakedWorld *world = atlas_generate(
        &(AtlasDesc){.seed = seed, .size = size, .flat = flat, .content_folder = content.text},
        &err);
    if (!world)
        test_fail(err.text, __FILE__, __LINE__);
    return world;
}

static bool *reached(const Island *island, Place place)
{
    return &island->reached[place.y * island->size + place.x];
}

static void flood(Island *island)
{
    ARRAY(Place) frontier = {0};
    REQUIRE(world_can_stand(island->map, island->start));
    ARRAY_PUSH(&frontier, island->start);
    *reached(island, island->start) = true;
    while (frontier.count > 0) {
        Place from = frontier.items[--frontier.count];
        // Corners cannot be cut, so straight steps reach all that any steps do.
        for (Direction direction = DIRECTION_N; direction < DIRECTION_COUNT; direction += 2) {
            Place to;
            if (world_step(island->map, from, direction, &to) && !*reached(island, to)) {
                *reached(island, to) = true;
                ARRAY_PUSH(&frontier, to);
            }
        }
    }
    ARRAY_FREE(&frontier);
}

static Island island_explore(BakedWorld *world)
{
    const WorldManifest *manifest = baked_world_manifest(world);
    Island island = {world, world_map_create(), manifest->size, manifest->start,
                     MEMORY_NEW_ARRAY(bool, (size_t)manifest->size *(size_t)manifest->size)};
    REQUIRE(baked_world_load(world, (TileBox){0, 0, island.size, island.size}, island.map, NULL));
    flood(&island);
    return island;
}

static void island_free(Island *island)
{
    free(island->reached);
    world_map_destroy(island->map);
    baked_world_destroy(island->world);
}

static void check_buildings(const Island *island, const Region *region)
{
    ARRAY_FOR_EACH (const Building, building, &region->buildings) {
        TileBox box = building->box;
        int entered = 0;
        for (int32_t i = 0; i < box.width * box.depth; i++)
            entered += *reached(island, (Place){box.x + i % box.width, box.y + i / box.width, 0});
        assert_true(entered * 3 >= box.width * box.depth);
        assert_true(world_is_guarded(island->map, (Place){box.x, box.y, 0}));
    }
}

// Returns how many of the region's spawns could be a new player's first fight.
static int check_spawns(const Island *island, const Region *region)
{
    int first_foes = 0;
    ARRAY_FOR_EACH (const Spawn, spawn, &region->spawns) {
        if (spawn->kind == SPAWN_CHEST)
            continue;
        assert_true(*reached(island, spawn->place));
        bool is_for_newcomers = text_equal(spawn->species, "horse");
        assert_true(is_for_newcomers || !world_is_guarded(island->map, spawn->place));
        int32_t distance = place_distance(spawn->place, island->start);
        if (!text_equal(spawn->species, "grey_wolf") || spawn->place.level < 0)
            continue;
        assert_true(distance >= 40 && (spawn->count <= 2 || distance > 120));
        first_foes +=
            spawn->count == 1 && distance <= 60 && region->id != region_id_of(island->start);
    }
    return first_foes;
}

static void check_land(const Island *island)
{
    int land = 0;
    int cut_off = 0;
    bool terrains[TERRAIN_COUNT] = {0};
    for (int32_t i = 0; i < island->size * island->size; i++) {
        Place place = {i % island->size, i / island->size, 0};
        Terrain terrain = world_terrain(island->map, place.x, place.y);
        terrains[terrain] = true;
        if (MIN(place.x, place.y) == 0 || MAX(place.x, place.y) == island->size - 1)
            assert_int_equal(terrain, TERRAIN_WATER);
        land += *reached(island, place);
        cut_off += world_can_stand(island->map, place) && !*reached(island, place);
    }
    assert_true(land > island->size * island->size / 3);
    assert_true(cut_off < land / 200);
    assert_true(terrains[TERRAIN_SAND] && terrains[TERRAIN_FOREST] && terrains[TERRAIN_DIRT]);
}

TEST(every_house_spawn_and_landmark_can_be_walked_to)
{
    static const int32_t SIZES[] = {ATLAS_MIN_SIZE, 300, 384, 512};
    for (size_t seed = 0; seed < COUNT_OF(SIZES); seed++) {
        Island island = island_explore(generate(seed, SIZES[seed], false));
        const WorldManifest *manifest = baked_world_manifest(island.world);
        assert_true(world_is_guarded(island.map, island.start));
        assert_true(manifest->counts.buildings > 0);
        int first_foes = 0;
        size_t statics = 0;
        for (size_t i = 0; i < world_map_count(island.map); i++) {
            const Region *region = world_map_nth(island.map, i);
            check_buildings(&island, region);
            first_foes += check_spawns(&island, region);
            statics += region->statics.count;
        }
        assert_true(first_foes >= 1);
        assert_int_equal(statics, manifest->counts.statics);
        ARRAY_FOR_EACH (const Landmark, place, &manifest->places)
            assert_true(*reached(&island, (Place){place->x, place->y, 0}));
        check_land(&island);
        island_free(&island);
    }
}

TEST(every_road_door_stair_and_dungeon_room_can_be_reached)
{
    FilePath content = folders_content();
    static const uint64_t SEEDS[] = {1, 2, 16}; // the last has a keep that all but fills its castle
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) {
        size_t unreachable = 1;
        BakedWorld *world = atlas_generate(&(AtlasDesc){.seed = SEEDS[i],
                                                        .size = 1024,
                                                        .content_folder = content.text,
                                                        .unreachable = &unreachable},
                                           NULL);
        REQUIRE(world);
        assert_int_equal(unreachable, 0);
        assert_true(baked_world_manifest(world)->counts.dungeons > 0);
        baked_world_destroy(world);
    }
}

TEST(a_seed_always_gives_the_same_world)
{
    BakedWorld *first = generate(7, ATLAS_MIN_SIZE, false);
    BakedWorld *again = generate(7, ATLAS_MIN_SIZE, false);
    BakedWorld *other = generate(8, ATLAS_MIN_SIZE, false);
    assert_string_equal(baked_world_manifest(first)->hash, baked_world_manifest(again)->hash);
    assert_int_not_equal(baked_world_manifest(first)->counts.statics,
                         baked_world_manifest(other)->counts.statics);
    baked_world_destroy(first);
    baked_world_destroy(again);
    baked_world_destroy(other);
}

TEST(a_flat_world_is_exactly_its_size_and_empty)
{
    Island island = island_explore(generate(1, 101, true));
    assert_true(place_equal(island.start, (Place){50, 50, 0}));
    for (int32_t i = 0; i < island.size * island.size; i++)
        assert_true(island.reached[i]);
    assert_false(world_can_stand(island.map, (Place){101, 50, 0}));
    assert_false(world_is_guarded(island.map, island.start));
    for (size_t i = 0; i < world_map_count(island.map); i++) {
        const Region *region = world_map_nth(island.map, i);
        assert_int_equal(region->statics.count + region->spawns.count, 0);
    }
    island_free(&island);
}

TEST(an_impossible_size_or_seed_is_refused)
{
    const AtlasDesc descs[] = {
        {.size = ATLAS_MIN_SIZE - 1},
        {.size = WORLD_MIN_SIZE - 1, .flat = true},
        {.size = WORLD_MAX_SIZE + 1, .flat = true},
        {.size = -64},
        {.seed = WORLD_MAX_SEED + 1},
    };
    for (size_t i = 0; i < COUNT_OF(descs); i++) {
        Error err;
        assert_null(atlas_generate(&descs[i], &err));
        assert_contains(err.text, descs[i].seed ? "seed" : "size");
    }
}

TEST(a_missing_world_is_baked_once_and_a_damaged_one_is_left_alone)
{
    FilePath folder = files_path("%s/world", test_make_folder().text);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        BakedWorld *world = atlas_open_or_bake(
            &(AtlasDesc){.seed = seed, .size = WORLD_MIN_SIZE, .flat = true}, folder.text, NULL);
        REQUIRE(world);
        assert_int_equal(baked_world_manifest(world)->seed, 1);
        baked_world_destroy(world);
    }
    FilePath manifest = files_path("%s/world.json", folder.text);
    REQUIRE(files_write(manifest.text, "{", 1, FILE_WRITE_CACHE, NULL));
    Error err;
    assert_null(atlas_open_or_bake(&(AtlasDesc){.flat = true}, folder.text, &err));
    assert_contains(err.text, manifest.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_house_spawn_and_landmark_can_be_walked_to),
        cmocka_unit_test(every_road_door_stair_and_dungeon_room_can_be_reached),
        cmocka_unit_test(a_seed_always_gives_the_same_world),
        cmocka_unit_test(a_flat_world_is_exactly_its_size_and_empty),
        cmocka_unit_test(an_impossible_size_or_seed_is_refused),
        cmocka_unit_test(a_missing_world_is_baked_once_and_a_damaged_one_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
