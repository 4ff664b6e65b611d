// Working the ground, through the whole shard and a client's own copy of the map.
#include "support/test.h"

#include "base/text.h"
#include "sdk/ground.h"
#include "sdk/rig.h"
#include "support/cluster.h"
#include "world/estate/laid.h"
#include "world/fire.h"
#include "world/passages.h"
#include "world/sight.h"
#include "world/step.h"

#define assert_ok(error) assert_int_equal((error), PROTO_OK)

enum {
    MINUTE_MS = 60 * 1000
};

static const WorldMap *map_of(const Rig *rig)
{
    return player_shard(rig->player)->map;
}

static void order(Rig *rig, const char *line)
{
    rig_gm(rig, line);
    rig_run(rig, 500);
}

static void move_to(Rig *rig, int x, int y)
{
    char line[32];
    TEXT_FORMAT(line, "go %d %d", x, y);
    order(rig, line);
    rig_run(rig, 1500);
}

static Rig *join_with_tools(TestShard *shard, int x, int y)
{
    Rig *rig = rig_join(shard, (RigDesc){.latency_ms = 20, .frame_ms = 50});
    order(rig, "give shovel 3");
    order(rig, "give pickaxe");
    move_to(rig, x, y);
    return rig;
}

static void work(Rig *rig, const char *key, TileBox box, int32_t height)
{
    const EarthworkDef *def = catalog_earthwork(player_shard(rig->player)->catalog, key);
    REQUIRE(def);
    player_work_ground(rig->player, (GroundOrder){def, box, height});
    RIG_RUN_UNTIL(rig, !player_ground_order(rig->player));
    rig_run(rig, 200);
}

static void go(TestPlayer *player, int x, int y, int level)
{
    test_player_order(player, "go %d %d %d", x, y, level);
    test_shard_run(player->shard, 1000);
}

// With the time for one stroke of anything.
static ProtoError ask(TestPlayer *player, const char *key, int x, int y)
{
    ProtoError error = test_player_ask(player, "earthwork", "'key':'%s','x':%d,'y':%d", key, x, y);
    if (!error)
        test_shard_run(player->shard, catalog_earthwork(player->shard->catalog, key)->ms + 200);
    return error;
}

static bool sees_placed(const TestPlayer *player, const char *key)
{
    bool placed = false;
    ARRAY_FOR_EACH (const ProtoPatch, patch, &player->patches)
        placed = text_equal(patch->key, key) ? patch->placed : placed;
    return placed;
}

TEST(a_moat_and_a_bank_across_two_sims_stop_steps_and_arrows_and_outlast_their_sim)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 20}, 2);
    TestPlayer *bo = test_player_join(shard, "Bo");
    int seam = test_cluster_find_seam(bo).x;
    Rig *rig = join_with_tools(shard, seam + 4, 96);
    order(rig, "land 10");
    rig_run(rig, 3000);
    const WorldMap *map = map_of(rig);
    work(rig, "moat", (TileBox){seam - 3, 100, 6, 2}, 0);
    work(rig, "raise", (TileBox){seam - 1, 92, 3, 1}, 40);
    order(rig, "give ashlar 3");
    work(rig, "cobbles", (TileBox){seam - 2, 96, 4, 1}, 0);
    assert_int_equal(test_shard_stored(shard, "ashlar"), 0);

    test_sim_kill(test_cluster_running(shard, (Place){seam, 96}));
    rig_run(rig, 8000);
    int paved = 0;
    for (int x = seam - 3; x < seam + 3; x++) {
        assert_int_equal(world_terrain(map, x, 101), TERRAIN_WATER);
        assert_int_equal(world_tile_height(map, x, 100), -shard->catalog->ruleset.earth.moat_depth);
        paved += world_terrain(map, x, 96) == TERRAIN_COBBLESTONES;
    }
    assert_int_equal(paved, 3);
    assert_int_equal(world_tile_height(map, seam - 1, 92), 40);
    assert_false(
        world_line_of_fire(map, shard->catalog, (Place){seam, 90}, (Place){seam, 94}).clear);

    // The shard agrees on both sides, and finds the way round.
    for (int x = seam - 1; x <= seam; x++) {
        go(bo, x, 99, 0);
        assert_int_equal(test_player_ask(bo, "step", "'dir':'s'"), PROTO_ERROR_BLOCKED);
        go(bo, x, 93, 0);
        assert_int_equal(test_player_ask(bo, "step", "'dir':'n'"), PROTO_ERROR_BLOCKED);
    }
    assert_ok(test_player_ask(bo, "walk", "'x':%d,'y':103", seam));
    RIG_RUN_UNTIL(rig, place_equal(test_player_place(bo), (Place){seam, 103}));
    player_walk_to(rig->player, (Place){seam, 104});
    RIG_RUN_UNTIL(rig,
                  place_equal(proto_entity_place(player_self(rig->player)), (Place){seam, 104}));

    work(rig, "level", (TileBox){seam, 100, 1, 2}, 0);
    work(rig, "restore", (TileBox){seam - 1, 92, 3, 1}, 0);
    assert_true(world_step(map, (Place){seam, 102}, DIRECTION_N, NULL));
    assert_int_equal(world_tile_height(map, seam, 92), 0);
    assert_int_equal(world_terrain(map, seam, 92), TERRAIN_GRASS);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

TEST(what_may_not_be_worked_is_refused_and_costs_nothing)
{
    static const StaticKind OAK = {.key = "oak", .traits = STATIC_BLOCKS_TILE, .hits = 9};
    Draft *draft = test_meadow();
    draft_put(draft, &OAK, (Place){120, 96});
    draft_put(draft, &OAK, (Place){98, 98});
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft});
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    go(ada, 96, 96, 0);
    test_player_order(ada, "land 10");
    test_shard_run(shard, 3000);
    go(bo, 99, 96, 0);
    go(ada, 97, 97, 0);
    assert_int_equal(ask(ada, "dig", 98, 97), PROTO_ERROR_BAD_STATE);
    test_player_order(ada, "give shovel");
    test_player_order(bo, "give shovel");
    assert_int_equal(ask(ada, "quarry", 98, 97), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(ask(ada, "dig", 16383, 16383), PROTO_ERROR_TOO_FAR);
    assert_int_equal(ask(ada, "cobbles", 98, 97), PROTO_ERROR_NO_REAGENTS);
    assert_int_equal(ask(ada, "moat", 99, 96), PROTO_ERROR_BLOCKED);
    assert_int_equal(ask(bo, "dig", 98, 97), PROTO_ERROR_FORBIDDEN);
    assert_ok(test_player_ask(ada, "build", "'key':'boards_floor','x':94,'y':98"));
    assert_int_equal(ask(ada, "path", 94, 98), PROTO_ERROR_BLOCKED);
    assert_int_equal(ask(ada, "dig", 95, 98), PROTO_ERROR_BLOCKED);
    assert_int_equal(ask(ada, "moat", 95, 98), PROTO_ERROR_BLOCKED);
    ARRAY_FOR_EACH (const ProtoPatch, patch, &ada->patches)
        assert_false(text_equal(patch->key, EARTH_KEY));

    // On a claim a tree gives way, and there is a bottom to any pit.
    assert_ok(ask(ada, "path", 98, 98));
    assert_ok(test_player_ask(ada, "step", "'dir':'se'"));
    assert_ok(test_player_ask(ada, "earthwork", "'key':'dig','x':101,'y':100,'height':-30000"));
    test_shard_run(shard, 10000);
    assert_int_equal(ask(ada, "dig", 101, 100), PROTO_ERROR_BLOCKED);
    assert_int_equal(
        ARRAY_LAST(&ada->patches)->damage,
        earth_surface_patch(101, 100,
                            (EarthTile){true, TERRAIN_DIRT, -shard->catalog->ruleset.earth.limit})
            .damage);

    // The wild can be ploughed, so far, but not shaped.
    shard->catalog->ruleset.earth.wild_tiles = 1;
    go(bo, 119, 96, 0);
    assert_int_equal(ask(bo, "moat", 119, 97), PROTO_ERROR_BLOCKED);
    assert_int_equal(ask(bo, "plough", 120, 96), PROTO_ERROR_BLOCKED);
    assert_ok(ask(bo, "plough", 119, 97));
    assert_int_equal(ask(bo, "plough", 118, 97), PROTO_ERROR_TOO_MANY);
    test_shard_destroy(shard);
}

TEST(a_crop_grows_through_a_crash_while_nobody_is_near_and_is_reaped_once)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 20});
    ((EarthworkDef *)catalog_earthwork(shard->catalog, "sow_wheat"))->grow_minutes = 3;
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    go(ada, 20, 20, 0);
    go(bo, 230, 230, 0);
    test_player_order(ada, "give shovel");
    test_player_order(ada, "give wheat 2");
    assert_int_equal(ask(ada, "sow_wheat", 21, 20), PROTO_ERROR_BLOCKED);
    assert_ok(ask(ada, "plough", 21, 20));
    assert_ok(ask(ada, "sow_wheat", 21, 20));
    assert_int_equal(ask(ada, "sow_wheat", 21, 20), PROTO_ERROR_BLOCKED);
    assert_int_equal(ask(ada, "reap", 21, 20), PROTO_ERROR_BLOCKED);
    assert_true(sees_placed(ada, "wheat_sprouts"));
    test_shard_run(shard, MINUTE_MS);
    assert_true(sees_placed(ada, "wheat_young") && !sees_placed(ada, "wheat_sprouts"));

    go(ada, 230, 231, 0);
    test_shard_run(shard, 6000);
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    test_player_rejoin(bo);
    test_shard_run(shard, 2 * MINUTE_MS);
    go(ada, 20, 20, 0);
    go(bo, 22, 20, 0);
    assert_true(sees_placed(ada, "wheat_ripe"));
    test_player_send(bo, "gather", "'x':21,'y':20,'key':'wheat_ripe'");
    assert_ok(ask(ada, "reap", 21, 20));
    assert_false(sees_placed(ada, "wheat_ripe"));
    assert_in_range(test_shard_stored(shard, "wheat"), 1 + 3, 1 + 5);
    assert_true(test_player_holds(ada, "wheat") == 1 || test_player_holds(bo, "wheat") == 0);
    test_shard_destroy(shard);
}

TEST(a_tunnel_runs_under_a_border_is_walled_and_caves_in_once_it_is_left)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 20});
    Rig *rig = join_with_tools(shard, 124, 96);
    const WorldMap *map = map_of(rig);
    order(rig, "give oak_board 8");
    work(rig, "shaft", (TileBox){125, 96, 1, 1}, 0);
    Passages down = passages_near(map, (Place){125, 96}, 0);
    REQUIRE(down.count == 1 && down.items);
    player_pass(rig->player, down.items[0]);
    ARRAY_FREE(&down);
    RIG_RUN_UNTIL(rig, player_place(rig->player).level == EARTH_MINE_LEVEL);
    rig_run(rig, 500);
    shard->catalog->ruleset.earth.heal_hours = 0;
    work(rig, "tunnel", (TileBox){125, 96, 7, 1}, 0);
    work(rig, "tunnel", (TileBox){131, 96, 1, 4}, 0);
    assert_true(test_shard_stored(shard, "iron_ore") + test_shard_stored(shard, "granite") > 0);
    Place shaft = {125, 96, -1}, corner = {131, 96, -1}, end = {131, 99, -1};
    assert_true(world_can_see(map, shaft, corner) && !world_can_see(map, shaft, end));
    assert_false(world_step(map, (Place){128, 96, -1}, DIRECTION_N, NULL));
    player_walk_to(rig->player, end);
    RIG_RUN_UNTIL(rig, place_equal(proto_entity_place(player_self(rig->player)), end));

    move_to(rig, 127, 97);
    RIG_RUN_UNTIL(rig, !world_can_stand(map, shaft) && !world_can_stand(map, end));
    rig_run(rig, 2000);
    size_t left = 0;
    world_statics_at(map, (Place){128, 95, -1}, &left);
    assert_int_equal(left + world_map_region_at(map, 125, 96)->passages.count, 0);
    assert_int_equal(world_terrain(map, 125, 96), TERRAIN_GRASS);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

TEST(whoever_is_in_a_tunnel_at_a_crash_wakes_there_and_can_dig_a_way_up)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 20});
    TestPlayer *ada = test_player_join(shard, "Ada");
    go(ada, 95, 96, 0);
    test_player_order(ada, "give pickaxe");
    test_player_order(ada, "give oak_board 16");
    assert_int_equal(ask(ada, "tunnel", 96, 96), PROTO_ERROR_BLOCKED);
    assert_ok(ask(ada, "shaft", 96, 96));
    assert_ok(test_player_ask(ada, "pass", "'x':96,'y':96"));
    for (int x = 97; x <= 99; x++)
        assert_ok(ask(ada, "tunnel", x, 96));
    assert_ok(test_player_ask(ada, "step", "'dir':'e'"));
    assert_ok(ask(ada, "tunnel", 100, 96));
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_true(place_equal(test_player_place(ada), (Place){97, 96, -1}));
    assert_ok(ask(ada, "shaft", 99, 96));
    assert_ok(test_player_ask(ada, "pass", "'x':99,'y':96"));
    test_shard_run(shard, 500);
    assert_true(place_equal(test_player_place(ada), (Place){99, 96, 0}));
    assert_int_equal(test_player_holds(ada, "oak_board"), 0);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_moat_and_a_bank_across_two_sims_stop_steps_and_arrows_and_outlast_their_sim),
        cmocka_unit_test(what_may_not_be_worked_is_refused_and_costs_nothing),
        cmocka_unit_test(a_crop_grows_through_a_crash_while_nobody_is_near_and_is_reaped_once),
        cmocka_unit_test(a_tunnel_runs_under_a_border_is_walled_and_caves_in_once_it_is_left),
        cmocka_unit_test(whoever_is_in_a_tunnel_at_a_crash_wakes_there_and_can_dig_a_way_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
