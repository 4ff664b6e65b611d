// Every kind of dungeon, walked from its mouth under the real step rule.
#include "support/test.h"

#include <string.h>

#include "atlas/dungeons/delve.h"
#include "atlas/parcel.h"
#include "base/folders.h"
#include "base/projection.h"
#include "support/shard.h"
#include "world/step.h"

enum {
    SIDE = 4 * REGION_TILES,
    LEVELS = 7,
    YARD_HEIGHT = 300,
};

static const Place MOUTH = {SIDE / 2, SIDE / 2, 0};

typedef struct Content {
    Catalog *catalog;
    Lore *lore;
    DungeonStyles styles;
} Content;

typedef struct Visit {
    const Catalog *catalog;
    Delve *delve;
    WorldMap *map;
    bool *reached;
    ARRAY(Place) frontier;
} Visit;

static Content content_open(void)
{
    Content content = {.catalog = test_catalog(), .lore = lore_load(folders_content().text, NULL)};
    REQUIRE(content.lore);
    Error err;
    if (!dungeon_styles_load(&content.styles, folders_content().text, content.catalog, content.lore,
                             &err))
        test_fail(err.text, __FILE__, __LINE__);
    return content;
}

static void content_close(Content *content)
{
    ARRAY_FREE(&content->styles);
    lore_destroy(content->lore);
    catalog_destroy(content->catalog);
}

static Delve *dig(const Content *content, const DungeonKind *kind, int32_t danger, uint64_t seed)
{
    Dungeon dungeon = {.name = "Deep",
                       .kind = kind,
                       .danger = danger,
                       .seed = seed,
                       .mouth = MOUTH,
                       .radius = kind->greatest ? 40 : 10,
                       .reach = kind->greatest ? 112 : 64};
    return delve_create(&dungeon, YARD_HEIGHT, dungeon_style_find(&content->styles, kind->key),
                        content->catalog);
}

static bool *reached(const Visit *visit, Place place)
{
    return &visit->reached[(-place.level * SIDE + place.y) * SIDE + place.x];
}

static bool is_trapped(const Visit *visit, Place place)
{
    size_t count = 0;
    const Static *statics = world_statics_at(visit->map, place, &count);
    for (size_t i = 0; i < count; i++)
        if (catalog_prop(visit->catalog, statics[i].kind->key)->harm)
            return true;
    return false;
}

static void arrive(Visit *visit, Place place)
{
    if (*reached(visit, place) || is_trapped(visit, place))
        return;
    REQUIRE(world_can_stand(visit->map, place));
    *reached(visit, place) = true;
    ARRAY_PUSH(&visit->frontier, place);
}

// Under crags, from the end of the trail, and never over a trap.
static Visit visit_delve(const Catalog *catalog, Delve *delve)
{
    Draft *draft = draft_create((TileBox){0, 0, SIDE, SIDE});
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        draft->tiles[i].height = (int16_t)(i % 7 * 90);
    draft_level(draft, tile_box_around(MOUTH.x, MOUTH.y, delve->radius), YARD_HEIGHT, 0);
    delve_stamp(delve, draft);
    Visit visit = {catalog, delve, draft_to_map(draft), MEMORY_NEW_ARRAY(bool, LEVELS *SIDE *SIDE)};
    draft_destroy(draft);

    arrive(&visit, (Place){MOUTH.x, MOUTH.y + delve->radius - 1, 0});
    while (visit.frontier.count > 0) {
        Place from = visit.frontier.items[--visit.frontier.count], to;
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2)
            if (world_step(visit.map, from, way, &to))
                arrive(&visit, to);
        ARRAY_FOR_EACH (const Passage, passage,
                        &world_map_region_at(visit.map, from.x, from.y)->passages)
            if (place_equal(passage->from, from))
                arrive(&visit, passage->to);
    }
    ARRAY_FREE(&visit.frontier);
    return visit;
}

static void check_visit(const Visit *visit, int32_t reach)
{
    const Delve *delve = visit->delve;
    ARRAY_FOR_EACH (const Place, room, &delve->rooms)
        assert_true(*reached(visit, *room));
    ARRAY_FOR_EACH (const Spawn, spawn, &delve->spawns)
        assert_true(spawn->kind == SPAWN_CHEST || *reached(visit, spawn->place));
    assert_true(*reached(visit, delve->lair));
    assert_int_equal(delve->lair.level, -delve->floors);
    assert_int_equal(delve->passages.count, 2 * delve->floors);

    ARRAY_FOR_EACH (const DelvePiece, piece, &delve->pieces) {
        Place place = {piece->x, piece->y, piece->level};
        REQUIRE(place_distance(place, MOUTH) <= reach);
        if (piece->prop->role != PROP_ROLE_FLOOR)
            continue;
        REQUIRE(world_stand_height(visit->map, place) == YARD_HEIGHT + place.level * STOREY_TEXELS);
        REQUIRE(*reached(visit, place) || !world_can_stand(visit->map, place) ||
                is_trapped(visit, place));
    }
    for (size_t i = 0; i < world_map_count(visit->map); i++) {
        const Region *region = world_map_nth(visit->map, i);
        assert_true(region->statics.count < REGION_MAX_STATICS / 2);
        assert_true(region->spawns.count <= REGION_MAX_SPAWNS);
    }
}

TEST(every_room_and_free_tile_of_every_kind_is_reached_on_flat_floors)
{
    Content content = content_open();
    uint64_t seed = 0;
    ARRAY_FOR_EACH (const DungeonKind, kind, &content.lore->dungeons) {
        for (int32_t danger = kind->greatest ? 5 : 1; danger <= LORE_MAX_DANGER; danger += 2) {
            Visit visit = visit_delve(content.catalog, dig(&content, kind, danger, ++seed));
            check_visit(&visit, kind->greatest ? 112 : 64);
            free(visit.reached);
            world_map_destroy(visit.map);
            delve_destroy(visit.delve);
        }
    }
    content_close(&content);
}

static size_t count_pieces(const Delve *delve, const char *part)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const DelvePiece, piece, &delve->pieces)
        count += strstr(piece->prop->key, part) != NULL;
    return count;
}

TEST(danger_adds_floors_and_each_has_traps_chests_and_a_boss_with_the_capital_largest)
{
    Content content = content_open();
    size_t greatest = 0, others = 0;
    ARRAY_FOR_EACH (const DungeonKind, kind, &content.lore->dungeons) {
        Delve *mild = dig(&content, kind, 1, 7), *dire = dig(&content, kind, 5, 7);
        assert_true(dire->floors > mild->floors);
        assert_true(count_pieces(dire, "trap_") > 0);
        assert_true(count_pieces(mild, "treasure_chest") > 0);
        assert_int_equal(count_pieces(mild, "hoard"), 1);
        size_t bosses = 0, chests = 0, dwellers = 0;
        ARRAY_FOR_EACH (const Spawn, spawn, &mild->spawns) {
            chests += spawn->kind == SPAWN_CHEST;
            bosses += spawn->kind != SPAWN_CHEST && place_equal(spawn->place, mild->lair) &&
                      catalog_species(content.catalog, spawn->species)->boss;
        }
        ARRAY_FOR_EACH (const Spawn, spawn, &dire->spawns)
            dwellers += spawn->kind == SPAWN_PARTY;
        assert_int_equal(bosses, 1);
        assert_int_equal(chests, count_pieces(mild, "treasure_chest"));
        assert_true(dwellers > dire->rooms.count / 4);
        assert_int_equal(count_pieces(mild, "ruin_wall") > 200, kind->greatest);
        size_t *most = kind->greatest ? &greatest : &others;
        *most = MAX(*most, dire->rooms.count);
        delve_destroy(mild);
        delve_destroy(dire);
    }
    assert_true(greatest > 3 * others);
    content_close(&content);
}

TEST(a_worlds_dungeons_are_those_that_one_thread_builds_and_their_mouths_are_open)
{
    Content content = content_open();
    FilePath folder = folders_content();
    Plan *plan = plan_create(3, 1024, folder.text, NULL);
    REQUIRE(plan && plan->dungeons.count > 1);
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons) {
        const Delve *shared = dungeon->delve;
        Delve *alone =
            delve_create(dungeon, shared->height,
                         dungeon_style_find(&content.styles, dungeon->kind->key), plan->catalog);
        REQUIRE(alone->pieces.count == shared->pieces.count);
        for (size_t i = 0; i < alone->pieces.count; i++) {
            DelvePiece a = alone->pieces.items[i], b = shared->pieces.items[i];
            REQUIRE(a.prop == b.prop && a.x == b.x && a.y == b.y && a.level == b.level);
        }
        delve_destroy(alone);

        const Passage *way_in = &shared->passages.items[0];
        WorldMap *map = world_map_create();
        world_map_add(map, parcel_make_region(plan, region_id_of(way_in->from)));
        world_map_add(map, parcel_make_region(plan, region_id_of(way_in->to)));
        assert_true(world_can_stand(map, way_in->from) && world_can_stand(map, way_in->to));
        world_map_destroy(map);
    }
    plan_destroy(plan);
    content_close(&content);
}

static void assert_refused(const Content *content, const char *kinds, const char *cause)
{
    FilePath root = test_make_folder();
    REQUIRE(files_make_folder(files_path("%s/dungeons", root.text).text, NULL));
    REQUIRE(files_write(files_path("%s/dungeons/kinds.lua", root.text).text, kinds, strlen(kinds),
                        FILE_WRITE_CACHE, NULL));
    DungeonStyles styles = {0};
    Error err;
    assert_false(dungeon_styles_load(&styles, root.text, content->catalog, content->lore, &err));
    assert_contains(err.text, "dungeons/kinds.lua:1");
    assert_contains(err.text, cause);
    ARRAY_FREE(&styles);
}

TEST(a_missing_style_or_prop_is_named)
{
    Content content = content_open();
    assert_refused(&content, "", "the dungeon \"ruined_capital\" has no style");
    assert_refused(&content,
                   "local r = { props = { { key = 'urn', spot = 'edge' } } } dungeon_style { "
                   "key = 'cave', digging = 'halls', floors = 1, rooms = 6, wall = 'cheese', "
                   "floor = 'floor_flags', trap = 'urn', lamp = 'urn', mouth = 'urn', "
                   "ground = 'dirt', every_room = r, lair = r, chambers = { r } }",
                   "there is no prop \"cheese\"");
    content_close(&content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_room_and_free_tile_of_every_kind_is_reached_on_flat_floors),
        cmocka_unit_test(
            danger_adds_floors_and_each_has_traps_chests_and_a_boss_with_the_capital_largest),
        cmocka_unit_test(
            a_worlds_dungeons_are_those_that_one_thread_builds_and_their_mouths_are_open),
        cmocka_unit_test(a_missing_style_or_prop_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
