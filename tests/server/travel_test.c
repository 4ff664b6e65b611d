// Stairs, passages and roads, through the whole shard.
#include "support/test.h"

#include "support/player.h"
#include "support/sketch.h"

static TestShard *shard_of(Draft *draft, TestShardDesc desc)
{
    desc.draft = draft;
    TestShard *shard = test_shard_create(desc);
    draft_destroy(draft);
    return shard;
}

static void await_arrival(TestPlayer *player, Place goal)
{
    TestShard *shard = player->shard;
    for (int64_t end = shard->now_ms + 200000; !place_equal(test_player_place(player), goal);) {
        REQUIRE(shard->now_ms < end);
        test_shard_tick(shard);
    }
}

static void walk_to(TestPlayer *player, Place goal)
{
    assert_int_equal(
        test_player_ask(player, "walk", "'x':%d,'y':%d,'level':%d", goal.x, goal.y, goal.level),
        PROTO_OK);
    await_arrival(player, goal);
}

TEST(a_walk_climbs_to_an_attic_and_from_there_to_a_far_bedroom)
{
    Draft *draft = test_meadow();
    sketch_house(draft, (Place){100, 90, 0}, 3);
    sketch_house(draft, (Place){230, 200, 0}, 2);
    TestShard *shard = shard_of(draft, (TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "walk", "'x':101,'y':96,'level':3"),
                     PROTO_ERROR_NO_ROUTE);
    walk_to(ada, (Place){101, 96, 2});
    test_shard_stop_and_restart(shard);
    test_player_rejoin(ada);
    assert_true(place_equal(test_player_place(ada), (Place){101, 96, 2}));
    walk_to(ada, (Place){236, 206, 1});

    walk_to(ada, (Place){235, 201, 1});
    int64_t down = test_player_send(ada, "step", "'dir':'w'");
    assert_int_equal(test_player_wait(ada, down), PROTO_OK);
    assert_true(place_equal(test_player_reply(ada, down)->place, (Place){234, 201, 0}));
    test_shard_destroy(shard);
}

TEST(a_wolf_follows_its_quarry_upstairs)
{
    Draft *draft = test_meadow();
    sketch_house(draft, (Place){100, 90, 0}, 2);
    TestShard *shard = shard_of(draft, (TestShardDesc){.start = {101, 92, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "spawn grey_wolf");
    Id wolf = test_player_find(ada, "grey_wolf")->id;
    test_shard_run(shard, 1000);
    test_player_order(ada, "go 106 96 1");
    for (int64_t end = shard->now_ms + 20000; test_player_sees(ada, wolf)->level == 0;) {
        REQUIRE(shard->now_ms < end);
        test_shard_tick(shard);
    }
    test_shard_destroy(shard);
}

static const Place GATE = {100, 96, 0}, FAR_TOWN = {220, 220, 0}, MOUTH = {92, 96, 0},
                   CELLAR = {90, 90, -1};

static Draft *land_with_passages(void)
{
    Draft *draft = test_meadow();
    draft_put(draft, &SKETCH_FLOOR, CELLAR);
    draft_add_passage(draft, (Passage){GATE, FAR_TOWN, PASSAGE_GATE, "Eastby"});
    draft_add_passage(draft, (Passage){GATE, {20, 20, 0}, PASSAGE_GATE, "Westby"});
    draft_add_passage(draft, (Passage){FAR_TOWN, GATE, PASSAGE_FERRY, "Home"});
    draft_add_passage(draft, (Passage){MOUTH, CELLAR, PASSAGE_MOUTH, "The Pit"});
    draft_add_passage(draft, (Passage){CELLAR, MOUTH, PASSAGE_MOUTH, "the surface"});
    return draft;
}

TEST(a_bot_learns_of_passages_and_takes_them_across_sims)
{
    TestShard *shard = shard_of(land_with_passages(), (TestShardDesc){.clustered = true});
    test_shard_add_sim(shard, "one");
    test_shard_add_sim(shard, "two");
    test_shard_run(shard, 3000);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_do(ada, "passages"), PROTO_OK);
    REQUIRE(ada->passages.count == 3);
    assert_string_equal(ada->passages.items[0].kind, "gate");
    assert_string_equal(ada->passages.items[0].name, "Eastby");
    assert_int_equal(ada->passages.items[0].to_x, FAR_TOWN.x);

    assert_int_equal(test_player_ask(ada, "pass", "'x':100,'y':96,'name':'Eastby'"),
                     PROTO_ERROR_TOO_FAR);
    walk_to(ada, (Place){99, 96, 0});
    assert_int_equal(test_player_ask(ada, "pass", "'x':100,'y':96"), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(test_player_ask(ada, "pass", "'x':100,'y':96,'name':'Atlantis'"),
                     PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(ada, "pass", "'x':100,'y':96,'name':'Eastby'"), PROTO_OK);
    await_arrival(ada, FAR_TOWN);
    assert_int_equal(test_player_ask(ada, "pass", "'x':220,'y':220"), PROTO_OK);
    await_arrival(ada, GATE);
    test_shard_destroy(shard);
}

TEST(in_a_fight_a_gate_is_shut_and_a_dungeon_is_not)
{
    TestShard *shard = shard_of(land_with_passages(), (TestShardDesc){.start = GATE});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "spawn grey_wolf");
    test_shard_run(shard, 3000);
    assert_int_equal(test_player_ask(ada, "pass", "'x':100,'y':96,'name':'Eastby'"),
                     PROTO_ERROR_BAD_STATE);
    test_player_order(ada, "go 92 96");
    assert_int_equal(test_player_ask(ada, "pass", "'x':92,'y':96"), PROTO_OK);
    await_arrival(ada, CELLAR);
    test_shard_run(shard, 500);
    assert_null(test_player_find(ada, "grey_wolf"));
    assert_int_equal(test_player_ask(ada, "walk", "'x':220,'y':96,'level':0"),
                     PROTO_ERROR_NO_ROUTE);
    assert_int_equal(test_player_ask(ada, "pass", "'x':90,'y':90"), PROTO_OK);
    await_arrival(ada, MOUTH);
    test_shard_destroy(shard);
}

// The only ford is three regions south of the straight line.
TEST(a_far_walk_follows_the_road_to_a_ford_that_it_cannot_see)
{
    Draft *draft = test_meadow();
    draft_paint(draft, (TileBox){120, 0, 16, 236}, TERRAIN_WATER);
    draft_paint(draft, (TileBox){120, 244, 16, 12}, TERRAIN_WATER);
    for (int32_t y = 16; y <= 240; y += 16)
        road_map_add(&draft->roads, (Place){80, y, 0}, y == 16);
    for (int32_t y = 16; y <= 240; y += 16)
        road_map_add(&draft->roads, (Place){176, y, 0}, y == 16);
    for (int32_t x = 80; x <= 176; x += 16)
        road_map_add(&draft->roads, (Place){x, 240, 0}, x == 80);
    road_map_add(&draft->roads, (Place){10, 250, 0}, true); // it meets no other
    road_map_link(&draft->roads);
    TestShard *shard = shard_of(draft, (TestShardDesc){.start = {70, 20, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    walk_to(ada, (Place){190, 10, 0});
    assert_int_equal(test_player_ask(ada, "walk", "'x':10,'y':250"), PROTO_ERROR_NO_ROUTE);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_NOTICE, 0), 0);
    test_shard_destroy(shard);
}

// Within a town the road's points are far apart.
TEST(a_walk_that_begins_between_two_points_of_a_road_does_not_turn_back)
{
    Draft *draft = test_meadow();
    road_map_add(&draft->roads, (Place){20, 20, 0}, true);
    for (int32_t x = 100; x <= 228; x += 16)
        road_map_add(&draft->roads, (Place){x, 20, 0}, false);
    road_map_link(&draft->roads);
    TestShard *shard = shard_of(draft, (TestShardDesc){.start = {50, 20, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "walk", "'x':228,'y':20"), PROTO_OK);
    test_shard_run(shard, 2000);
    assert_true(test_player_place(ada).x > 50);
    test_shard_destroy(shard);
}

TEST(a_far_walk_to_what_proves_to_be_water_ends_on_its_bank)
{
    Draft *draft = test_meadow();
    draft_paint(draft, (TileBox){219, 19, 3, 3}, TERRAIN_WATER);
    draft_paint(draft, (TileBox){200, 200, 41, 41}, TERRAIN_WATER);
    TestShard *shard = shard_of(draft, (TestShardDesc){.start = {20, 20, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "walk", "'x':220,'y':20"), PROTO_OK);
    test_shard_run(shard, 70000);
    assert_int_equal(place_distance(test_player_place(ada), (Place){220, 20, 0}), 2);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_NOTICE, 0), 0);

    // A bank that is far from the goal is not an arrival.
    assert_int_equal(test_player_ask(ada, "walk", "'x':220,'y':220"), PROTO_OK);
    test_shard_run(shard, 70000);
    assert_int_equal(place_distance(test_player_place(ada), (Place){220, 220, 0}), 21);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_NOTICE, 0), 1);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_climbs_to_an_attic_and_from_there_to_a_far_bedroom),
        cmocka_unit_test(a_wolf_follows_its_quarry_upstairs),
        cmocka_unit_test(a_bot_learns_of_passages_and_takes_them_across_sims),
        cmocka_unit_test(in_a_fight_a_gate_is_shut_and_a_dungeon_is_not),
        cmocka_unit_test(a_far_walk_follows_the_road_to_a_ford_that_it_cannot_see),
        cmocka_unit_test(a_walk_that_begins_between_two_points_of_a_road_does_not_turn_back),
        cmocka_unit_test(a_far_walk_to_what_proves_to_be_water_ends_on_its_bank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
