#include "support/test.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/sketch.h"
#include "world/path.h"
#include "world/region_blob.h"
#include "world/region_guess.h"

static Draft *make_draft(void)
{
    Draft *draft = sketch_create();
    draft_paint(draft, (TileBox){66, 66, 3, 3}, TERRAIN_FLAGSTONE);
    draft_mark(draft, (TileBox){66, 66, 2, 2}, DRAFT_GUARDED);
    draft_level(draft, (TileBox){80, 80, 4, 4}, -300, 6);
    draft_put(draft, &SKETCH_WAGON, (Place){63, 70, 0});
    draft_add(draft,
              &(DraftStatic){SKETCH_BARREL, {70, 71, 2}, 9, 200, -20, 31, 255, DIRECTION_NW});
    draft_add_building(draft, (Building){.id = 9, .box = {60, 70, 12, 4}, .storeys = 3});
    draft_add_spawn(draft, (Spawn){"grey_wolf", {100, 101, 0}, 3, 6});
    draft_add_spawn(draft,
                    (Spawn){"grey_wolf", {100, 101, 0}, 1, 2, SPAWN_PARTY, 4, 1, {{70, 120, 0}}});
    return draft;
}

static BakedWorld *make_world(Place start)
{
    Draft *draft = make_draft();
    BakedWorld *world = draft_to_world(draft, start, NULL);
    REQUIRE(world);
    draft_destroy(draft);
    return world;
}

static Buffer make_blob(void)
{
    Draft *draft = make_draft();
    Region *region = draft_cut(draft, region_id_at(1, 1));
    Buffer blob = {0};
    REQUIRE(region_encode(region, NULL, &blob, NULL));
    region_destroy(region);
    draft_destroy(draft);
    return blob;
}

TEST(a_region_comes_back_as_it_was_stored)
{
    Buffer blob = make_blob();
    Region *region = region_decode(region_id_at(1, 1), NULL, blob.bytes, blob.size, NULL);
    REQUIRE(region);
    assert_int_equal(region->terrain[region_tile_index(68, 68)], TERRAIN_FLAGSTONE);
    assert_true(region->guarded[region_tile_index(67, 67)]);
    assert_false(region->guarded[region_tile_index(68, 67)]);
    assert_int_equal(region->height[region_tile_index(81, 81)], -300);
    REQUIRE(region->statics.count == 1 && region->overhangs.count == 1);
    const Static *barrel = region->statics.items;
    assert_string_equal(barrel->kind->key, "barrel");
    assert_int_equal(barrel->kind->hits, SKETCH_BARREL.hits);
    assert_true(place_equal(barrel->place, (Place){70, 71, 2}));
    assert_true(barrel->building == 9 && barrel->offset_x == -20 && barrel->offset_y == 31);
    assert_true(barrel->variant == 255 && barrel->facing == DIRECTION_NW);
    REQUIRE(region->buildings.count == 1 && region->spawns.count == 2);
    const Spawn *patrol = &region->spawns.items[1];
    assert_string_equal(patrol->species, "grey_wolf");
    assert_true(patrol->kind == SPAWN_PARTY && patrol->danger == 4 && patrol->waypoint_count == 1);
    assert_true(place_equal(patrol->waypoints[0], (Place){70, 120, 0}));
    assert_int_equal(region->buildings.items[0].box.x, 60);
    assert_string_equal(region->spawns.items[0].species, "grey_wolf");
    assert_true(place_equal(region->spawns.items[0].place, (Place){100, 101, 0}));

    Buffer again = {0};
    assert_true(region_encode(region, NULL, &again, NULL));
    assert_int_equal(again.size, blob.size);
    assert_memory_equal(again.bytes, blob.bytes, blob.size);
    buffer_free(&again);
    region_destroy(region);
    buffer_free(&blob);
}

TEST(any_changed_or_missing_byte_of_a_region_is_noticed)
{
    Buffer blob = make_blob();
    Error err;
    for (size_t i = 0; i < blob.size; i++) {
        assert_null(region_decode(region_id_at(1, 1), NULL, blob.bytes, i, NULL));
        blob.bytes[i] ^= 0x10;
        assert_null(region_decode(region_id_at(1, 1), NULL, blob.bytes, blob.size, &err));
        assert_contains(err.text, "region 1_1");
        blob.bytes[i] ^= 0x10;
    }
    assert_null(region_decode(region_id_at(0, 1), NULL, blob.bytes, blob.size, &err));
    assert_contains(err.text, "holds region 1_1");
    blob.bytes[strlen(REGION_BLOB_MAGIC)]++;
    assert_null(region_decode(region_id_at(1, 1), NULL, blob.bytes, blob.size, &err));
    assert_contains(err.text, "format 2");
    buffer_free(&blob);
}

// A shard can put a right checksum on any bytes.
TEST(a_well_sealed_region_of_nonsense_is_refused_or_harmless)
{
    Buffer blob = make_blob();
    size_t size = blob.size - REGION_BLOB_HEADER_SIZE;
    Buffer body = {0};
    Rng rng = rng_seeded(1);
    WorldMap *map = world_map_create();
    Pathfinder *finder = pathfinder_create();
    int accepted = 0;
    for (int round = 0; round < 600; round++) {
        buffer_clear(&body);
        buffer_append(&body, blob.bytes + REGION_BLOB_HEADER_SIZE, size);
        // All that follows a changed byte reads as noise, so mostly only late ones are accepted.
        int32_t from_end = rng_range(&rng, 1, round % 4 ? (int32_t)size : 6);
        body.bytes[size - (size_t)from_end] = (uint8_t)rng_next(&rng);
        Buffer sealed = {0};
        region_blob_seal(region_id_at(1, 1), &body, &sealed);
        Region *region = region_decode(region_id_at(1, 1), NULL, sealed.bytes, sealed.size, NULL);
        buffer_free(&sealed);
        if (!region)
            continue;
        accepted++;
        world_map_add(map, region);
        pathfinder_find(finder, map, &(PathRequest){.from = {64, 64, 0}, .goal = {72, 75, 0}});
    }
    assert_in_range(accepted, 30, 400);
    pathfinder_destroy(finder);
    world_map_destroy(map);
    buffer_free(&body);
    buffer_free(&blob);
}

static void add_anything(Draft *draft, Rng *rng)
{
    DraftStatic fixture = {.kind = {.traits = STATIC_BLOCKS_TILE, .width = 2, .depth = 3},
                           .place = {rng_range(rng, 62, 127), rng_range(rng, 62, 127), 0},
                           .wild = rng_chance(rng, 1, 2)};
    TEXT_FORMAT(fixture.kind.key, "kind_%d", rng_range(rng, 0, 70));
    fixture.variant = region_plain_variant(fixture.place.x, fixture.place.y);
    if (rng_chance(rng, 1, 2)) {
        fixture.place.level = rng_range(rng, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
        fixture.building = rng_chance(rng, 1, 2) ? 0 : (uint32_t)rng_range(rng, 1, INT32_MAX);
        fixture.lift = (int16_t)rng_range(rng, -9, 9);
        fixture.offset_x = (int8_t)rng_range(rng, -30, 30);
        fixture.variant = (uint8_t)rng_next(rng);
        fixture.facing = (uint8_t)rng_range(rng, 0, DIRECTION_COUNT - 1);
    }
    draft_add(draft, &fixture);
}

static void assert_same_statics(const Static *a, const Static *b, size_t count)
{
    for (; count > 0; count--, a++, b++) {
        assert_int_equal(static_compare(a, b), 0);
        assert_true(a->height == b->height && a->building == b->building);
        assert_true(a->offset_x == b->offset_x && a->offset_y == b->offset_y);
        assert_true(a->variant == b->variant && a->facing == b->facing);
    }
}

TEST(a_region_that_defeats_every_guess_comes_back_exactly)
{
    for (int32_t seed = 0; seed < 6; seed++) {
        Rng rng = rng_seeded((uint64_t)seed);
        Draft *draft = draft_create((TileBox){56, 56, 80, 80});
        for (int i = 0; i < 80 * 80; i++)
            if (rng_chance(&rng, seed, 5))
                draft->tiles[i] = (DraftTile){(uint8_t)rng_range(&rng, 0, TERRAIN_COUNT - 1),
                                              (uint8_t)rng_range(&rng, 0, DRAFT_GUARDED),
                                              (int16_t)rng_range(&rng, -5000 * seed, 5000 * seed)};
        draft->lawless = seed % 2;
        for (int i = 0; i < 1500; i++)
            add_anything(draft, &rng);
        Region *region = draft_cut(draft, region_id_at(1, 1));
        Buffer blob = {0};
        REQUIRE(region_encode(region, NULL, &blob, NULL));
        Region *copy = region_decode(region->id, NULL, blob.bytes, blob.size, NULL);
        REQUIRE(copy && copy->statics.count == region->statics.count &&
                copy->overhangs.count == region->overhangs.count);
        assert_int_equal(copy->lawless, seed % 2);
        assert_memory_equal(copy->terrain, region->terrain, sizeof copy->terrain);
        assert_memory_equal(copy->height, region->height, sizeof copy->height);
        assert_memory_equal(copy->guarded, region->guarded, sizeof copy->guarded);
        assert_same_statics(copy->statics.items, region->statics.items, copy->statics.count);
        assert_same_statics(copy->overhangs.items, region->overhangs.items, copy->overhangs.count);

        // Noise from anywhere on, for the sanitisers to watch.
        for (int round = 0; round < 20; round++) {
            Buffer body = {0}, sealed = {0};
            buffer_append(&body, blob.bytes + REGION_BLOB_HEADER_SIZE,
                          blob.size - REGION_BLOB_HEADER_SIZE);
            body.bytes[rng_range(&rng, 0, (int32_t)body.size - 99)] ^= 0x55;
            region_blob_seal(region->id, &body, &sealed);
            region_destroy(region_decode(region->id, NULL, sealed.bytes, sealed.size, NULL));
            buffer_free(&sealed);
            buffer_free(&body);
        }
        region_destroy(copy);
        region_destroy(region);
        buffer_free(&blob);
        draft_destroy(draft);
    }
}

TEST(kinds_in_the_worlds_table_are_stored_by_number_and_need_it)
{
    Draft *draft = draft_create(region_box(region_id_at(0, 0)));
    KindTable table = {0};
    ARRAY_PUSH(&table, (StaticKind){"barrel", STATIC_BLOCKS_TILE, 1, 1, 3});
    ARRAY_PUSH(&table, (StaticKind){"wheat", 0, 1, 1, 1});
    StaticKind stronger = {"barrel", STATIC_BLOCKS_TILE, 1, 1, 9};
    draft_put(draft, &stronger, (Place){3, 3, 0});
    for (int32_t x = 0; x < 9; x++)
        draft_add(draft, &(DraftStatic){.kind = table.items[1],
                                        .place = {x, 3, 0},
                                        .variant = region_plain_variant(x, 3)});
    Region *region = draft_cut(draft, region_id_at(0, 0));
    Buffer blob = {0};
    REQUIRE(region_encode(region, &table, &blob, NULL));
    assert_null(region_decode(region->id, NULL, blob.bytes, blob.size, NULL));
    Region *copy = region_decode(region->id, &table, blob.bytes, blob.size, NULL);
    REQUIRE(copy && copy->statics.count == region->statics.count);
    for (size_t i = 0; i < copy->statics.count; i++) {
        assert_int_equal(static_compare(&copy->statics.items[i], &region->statics.items[i]), 0);
        assert_int_equal(copy->statics.items[i].kind->hits, region->statics.items[i].kind->hits);
        assert_int_equal(copy->statics.items[i].variant, region->statics.items[i].variant);
    }
    region_destroy(copy);
    region_destroy(region);
    buffer_free(&blob);
    ARRAY_FREE(&table);
    draft_destroy(draft);
}

TEST(a_region_past_a_limit_is_not_encoded)
{
    Region *region = region_create(region_id_at(0, 0));
    for (int i = 0; i <= REGION_MAX_SPAWNS; i++)
        ARRAY_PUSH(&region->spawns, (Spawn){.species = "deer", .count = 1});
    Buffer blob = {0};
    Error err;
    assert_false(region_encode(region, NULL, &blob, &err));
    assert_contains(err.text, "spawns");
    assert_int_equal(blob.size, 0);
    buffer_free(&blob);
    region_destroy(region);
}

static FilePath save_world(void)
{
    FilePath folder = files_path("%s/worlds/isle", test_make_folder().text);
    BakedWorld *world = make_world((Place){3, 4, 0});
    REQUIRE(baked_world_save(world, folder.text, NULL));
    baked_world_destroy(world);
    return folder;
}

// The folder must hold just the region file and world.json.
static FilePath regions_file(FilePath folder)
{
    FilePaths names = {0};
    REQUIRE(files_list(folder.text, &names, NULL) && names.count == 2);
    FilePath path = files_path("%s/%s", folder.text, names.items[0].text);
    ARRAY_FREE(&names);
    return path;
}

static void assert_refused(FilePath folder, const char *file, const char *cause)
{
    Error err;
    assert_null(baked_world_open(folder.text, &err));
    assert_contains(err.text, file);
    assert_contains(err.text, cause);
}

static void overwrite(FilePath path, const void *bytes, size_t size)
{
    REQUIRE(files_write(path.text, bytes, size, FILE_WRITE_CACHE, NULL));
}

TEST(a_saved_world_opens_and_serves_its_regions)
{
    BakedWorld *world = baked_world_open(save_world().text, NULL);
    REQUIRE(world);
    size_t size = 0;
    const char *text = baked_world_manifest_text(world, &size);
    WorldManifest manifest;
    REQUIRE(world_manifest_parse(&manifest, text, size, NULL));
    assert_string_equal(manifest.hash, baked_world_manifest(world)->hash);
    assert_true(place_equal(manifest.start, (Place){3, 4, 0}));
    assert_int_equal(manifest.counts.statics, 2);
    world_manifest_free(&manifest);

    Buffer expected = make_blob();
    const uint8_t *blob = baked_world_blob(world, region_id_at(1, 1), &size);
    assert_int_equal(size, expected.size);
    assert_memory_equal(blob, expected.bytes, size);
    assert_null(baked_world_blob(world, region_id_at(2, 0), &size));
    buffer_free(&expected);

    WorldMap *map = world_map_create();
    assert_true(baked_world_load(world, (TileBox){-50, 64, 999, 999}, map, NULL));
    assert_int_equal(world_map_count(map), 2);
    assert_false(world_can_stand(map, (Place){64, 71, 0}));
    world_map_destroy(map);
    baked_world_destroy(world);
}

TEST(damage_to_the_region_file_is_named)
{
    FilePath folder = save_world();
    FilePath path = regions_file(folder);
    Buffer file = {0};
    REQUIRE(files_read(path.text, 1 << 20, &file, NULL));
    const struct {
        size_t flipped;
        const char *cause;
    } flips[] = {
        {0, "not a Felucca region file"},
        {4, "format 3"},
        {6, "regions a side"},
        {20, "index has a wrong checksum"},
        {file.size - 1, "region 1_1 has a wrong checksum"},
    };
    for (size_t i = 0; i < COUNT_OF(flips); i++) {
        file.bytes[flips[i].flipped] ^= 2;
        overwrite(path, file.bytes, file.size);
        assert_refused(folder, path.text, flips[i].cause);
        file.bytes[flips[i].flipped] ^= 2;
    }
    overwrite(path, file.bytes, file.size - 1);
    assert_refused(folder, path.text, "cut short at region 1_1");
    overwrite(path, file.bytes, 30);
    assert_refused(folder, path.text, "cut short within its index");
    overwrite(path, file.bytes, file.size + 1);
    assert_refused(folder, path.text, "stray bytes");
    overwrite(path, "", 0);
    assert_refused(folder, path.text, "not a Felucca region file");
    REQUIRE(files_remove(path.text, NULL));
    assert_refused(folder, path.text, "No such file");
    buffer_free(&file);
}

static FilePath save_edited_world(const char *old_text, const char *new_text)
{
    FilePath folder = save_world();
    FilePath path = files_path("%s/world.json", folder.text);
    Buffer text = {0};
    REQUIRE(files_read(path.text, 1 << 20, &text, NULL));
    const char *found = strstr(buffer_text(&text), old_text);
    REQUIRE(found);
    Buffer edited = {0};
    buffer_printf(&edited, "%.*s%s%s", (int)(found - buffer_text(&text)), buffer_text(&text),
                  new_text, found + strlen(old_text));
    overwrite(path, edited.bytes, edited.size);
    buffer_free(&edited);
    buffer_free(&text);
    return folder;
}

TEST(damage_to_world_json_is_named_but_its_layout_is_free)
{
    assert_refused(save_edited_world("\"format\":1", "\"format\":2"), "world.json", "format 2");
    assert_refused(save_edited_world("\"x\":3", "\"x\":128"), "world.json", "start.x");
    assert_refused(save_edited_world("\"x\":3", "\"x\":5"), "world.json", "hash does not match");
    assert_refused(save_edited_world("\"hash\":\"", "\"hash\":\"../"), "world.json", "hash");
    assert_refused(save_edited_world("}\n", ""), "world.json", "cannot be read");
    assert_refused(test_make_folder(), "world.json", "is not a world");

    BakedWorld *world = baked_world_open(save_edited_world("{", "\xEF\xBB\xBF{\r\n  ").text, NULL);
    assert_non_null(world);
    baked_world_destroy(world);
}

TEST(saving_replaces_a_world_and_nothing_else)
{
    BakedWorld *world = make_world((Place){9, 9, 0});
    FilePath folder = save_edited_world("}\n", "");
    assert_true(baked_world_save(world, folder.text, NULL));
    assert_contains(regions_file(folder).text, baked_world_manifest(world)->hash);

    Error err;
    FilePath other = test_make_folder();
    FilePath stranger = files_path("%s/world.json", other.text);
    overwrite(stranger, "{}", 2);
    assert_false(baked_world_save(world, other.text, &err));
    assert_contains(err.text, "not a world");
    assert_false(baked_world_save(world, stranger.text, &err));
    assert_contains(err.text, "is a file");
    Buffer kept = {0};
    REQUIRE(files_read(stranger.text, 100, &kept, NULL));
    assert_string_equal(buffer_text(&kept), "{}");
    buffer_free(&kept);
    baked_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_region_comes_back_as_it_was_stored),
        cmocka_unit_test(any_changed_or_missing_byte_of_a_region_is_noticed),
        cmocka_unit_test(a_well_sealed_region_of_nonsense_is_refused_or_harmless),
        cmocka_unit_test(a_region_that_defeats_every_guess_comes_back_exactly),
        cmocka_unit_test(kinds_in_the_worlds_table_are_stored_by_number_and_need_it),
        cmocka_unit_test(a_region_past_a_limit_is_not_encoded),
        cmocka_unit_test(a_saved_world_opens_and_serves_its_regions),
        cmocka_unit_test(damage_to_the_region_file_is_named),
        cmocka_unit_test(damage_to_world_json_is_named_but_its_layout_is_free),
        cmocka_unit_test(saving_replaces_a_world_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
