// Claiming, building and breaking, through the whole shard.
#include "support/test.h"

#include <inttypes.h>

#include "base/text.h"
#include "support/cluster.h"
#include "world/estate/laid.h"
#include "world/step.h"

#define BOARD "oak_board"
#define assert_ok(error) assert_int_equal((error), PROTO_OK)

enum {
    RULING_MS = 3000 // to the registry and back
};

static ProtoError build(TestPlayer *player, const char *key, int x, int y, int level, int width,
                        int depth)
{
    return test_player_ask(player, "build",
                           "'key':'%s','x':%d,'y':%d,'level':%d,'width':%d,'depth':%d", key, x, y,
                           level, width, depth);
}

static void go(TestPlayer *player, int x, int y, int level)
{
    test_player_order(player, "go %d %d %d", x, y, level);
    test_shard_run(player->shard, 1000);
}

static TestPlayer *join_at(TestShard *shard, const char *name, int x, int y)
{
    TestPlayer *player = test_player_join(shard, name);
    go(player, x, y, 0);
    return player;
}

static const Estate *estate_of(TestPlayer *player, int x, int y)
{
    test_shard_run(player->shard, 200);
    const Estate *estate = world_estate_at(test_player_map(player), x, y);
    REQUIRE(estate);
    return estate;
}

static size_t count_pieces(const Estate *estate, PieceState state)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        count += piece->state == state;
    return count;
}

static TestPlayer *found(TestShard *shard, int x, int y)
{
    TestPlayer *ada = join_at(shard, "Ada", x, y + 1);
    test_player_order(ada, "give claim_stone");
    test_player_order(ada, "give " BOARD " 300");
    test_player_order(ada, "give iron_ingot 5");
    assert_ok(test_player_ask(ada, "claim", "'x':%d,'y':%d,'name':'High Garth'", x, y));
    test_shard_run(shard, RULING_MS);
    assert_string_equal(estate_of(ada, x, y)->claim.name, "High Garth");
    return ada;
}

// Six tiles by five, with a door in the middle of its south wall and a chest in its north-east
// corner.
static void build_cabin(TestPlayer *player, int x, int y)
{
    assert_ok(build(player, "boards_floor", x, y, 0, 6, 5));
    assert_ok(build(player, "wood_wall", x, y, 0, 6, 5));
    assert_ok(build(player, "door", x + 3, y + 5, 0, 0, 0));
    assert_ok(build(player, "shingle_roof", x, y, 0, 6, 5));
    assert_ok(build(player, "chest", x + 5, y, 0, 0, 0));
}

static Id chest_at(TestPlayer *player, Place place)
{
    const EstatePiece *chest = estate_at(estate_of(player, place.x, place.y), place, ESTATE_OBJECT);
    REQUIRE(chest && chest->item);
    return chest->item;
}

static void stow(TestPlayer *player, Id chest, const char *key, int amount)
{
    assert_ok(test_player_ask(player, "move", "'item':%" PRIu64 ",'into':%" PRIu64 ",'amount':%d",
                              test_player_item(player, key), chest, amount));
}

TEST(a_house_costs_its_materials_and_outlasts_a_crash)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 20});
    TestPlayer *ada = found(shard, 96, 96);
    assert_int_equal(test_player_holds(ada, "claim_stone"), 0);
    build_cabin(ada, 98, 90);
    // The door's wall gave half of its boards back.
    assert_int_equal(test_player_holds(ada, BOARD), 300 - 30 - 44 - 3 + 1 - 30 - 6);
    assert_int_equal(build(ada, "stone_wall", 88, 88, 0, 5, 0), PROTO_ERROR_NO_MATERIALS);
    assert_ok(build(ada, "table", 99, 92, 0, 0, 0));
    assert_ok(test_player_do(ada, "undo"));
    assert_int_equal(test_player_holds(ada, BOARD), 188);
    go(ada, 102, 91, 0);
    stow(ada, chest_at(ada, (Place){103, 90}), BOARD, 100);
    uint64_t digest = estate_of(ada, 96, 96)->digest;

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_int_equal(estate_of(ada, 96, 96)->digest, digest);
    assert_int_equal(test_shard_stored(shard, BOARD), 188);
    const WorldMap *map = test_player_map(ada);
    assert_non_null(world_building_at(map, (Place){100, 92}));
    assert_non_null(world_find_static(map, (Place){98, 90}, "wall_wood_post"));
    assert_non_null(world_find_static(map, (Place){101, 95}, "wall_wood_doorway_x"));
    go(ada, 98, 90, 0);
    assert_int_equal(test_player_ask(ada, "step", "'dir':'n'"), PROTO_ERROR_BLOCKED);

    // What the backpack lacks comes from the chest.
    assert_ok(build(ada, "log_wall", 87, 98, 0, 18, 6));
    assert_int_equal(test_player_holds(ada, BOARD), 0);
    assert_int_equal(test_shard_stored(shard, BOARD), 188 - 48 * 3);
    assert_int_equal(test_player_ask(ada, "demolish", "'key':'chest','x':103,'y':90"),
                     PROTO_ERROR_BAD_STATE);
    test_shard_destroy(shard);
}

TEST(strangers_have_only_the_rights_that_they_are_given)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = found(shard, 96, 96), *bo = join_at(shard, "Bo", 102, 91);
    build_cabin(ada, 98, 90);
    Id chest = chest_at(bo, (Place){103, 90});
    test_player_order(bo, "give " BOARD " 20");
    assert_int_equal(build(bo, "table", 99, 92, 0, 0, 0), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(build(ada, "table", 102, 91, 0, 0, 0), PROTO_ERROR_BLOCKED);
    assert_int_equal(build(ada, "table", 107, 96, 0, 0, 0), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(test_player_ask(bo, "open", "'item':%" PRIu64, chest), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(test_player_ask(bo, "strike", "'x':102,'y':90,'key':'wall_wood_x'"),
                     PROTO_ERROR_FORBIDDEN);
    assert_int_equal(test_player_ask(bo, "claim_grant", "'name':'Bo','build':true"),
                     PROTO_ERROR_FORBIDDEN);
    go(bo, 101, 95, 0);
    assert_int_equal(test_player_ask(bo, "door", "'x':101,'y':95,'key':'door_x'"),
                     PROTO_ERROR_FORBIDDEN);

    assert_int_equal(test_player_ask(bo, "lock", "'x':101,'y':95,'way':'n','on':false"),
                     PROTO_ERROR_FORBIDDEN);
    assert_ok(test_player_ask(ada, "lock", "'x':101,'y':95,'way':'n','on':false"));
    assert_false(estate_at(estate_of(bo, 96, 96), (Place){101, 95}, ESTATE_NORTH)->locked);
    assert_ok(test_player_ask(ada, "lock", "'x':101,'y':95,'way':'n','on':true"));
    assert_true(estate_at(estate_of(bo, 96, 96), (Place){101, 95}, ESTATE_NORTH)->locked);

    assert_ok(test_player_ask(ada, "claim_grant", "'group':'everyone','enter':true"));
    assert_ok(test_player_ask(ada, "claim_grant", "'name':'Bo','build':true"));
    assert_ok(test_player_ask(bo, "door", "'x':101,'y':95,'key':'door_x'"));
    assert_ok(build(bo, "table", 99, 92, 0, 0, 0));
    assert_true(estate_at(estate_of(ada, 96, 96), (Place){101, 95}, ESTATE_NORTH)->shut);
    assert_int_equal(test_player_ask(bo, "step", "'dir':'n'"), PROTO_ERROR_BLOCKED);
    go(bo, 102, 91, 0);
    assert_int_equal(test_player_ask(bo, "open", "'item':%" PRIu64, chest), PROTO_ERROR_FORBIDDEN);
    test_shard_destroy(shard);
}

TEST(a_starting_kit_cannot_be_unbound_by_building_with_it)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = found(shard, 96, 96), *bo = test_player_connect(shard, "Bo");
    assert_ok(
        test_player_ask(bo, "login", "'account':'bo','password':'open sesame','create':true"));
    assert_ok(test_player_ask(bo, "enter", "'name':'Bo','create':true,'calling':'smith'"));
    go(bo, 97, 97, 0);
    assert_ok(test_player_ask(ada, "claim_grant", "'group':'everyone','enter':true,'build':true"));
    int64_t kit = test_player_holds(bo, "iron_ingot");
    assert_true(kit >= 4);
    assert_int_equal(build(bo, "town_railings", 99, 92, 0, 1, 0), PROTO_ERROR_NO_MATERIALS);
    test_player_order(bo, "give iron_ingot 2");
    assert_ok(build(bo, "town_railings", 99, 92, 0, 1, 0));
    assert_int_equal(test_player_holds(bo, "iron_ingot"), kit);
    assert_int_equal(build(bo, "town_railings", 99, 94, 0, 1, 0), PROTO_ERROR_NO_MATERIALS);
    test_shard_destroy(shard);
}

TEST(a_stall_sells_at_its_price_and_keeps_the_coin)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = found(shard, 96, 96), *bo = join_at(shard, "Bo", 97, 99);
    test_player_order(ada, "give linen_cloth 4");
    assert_ok(build(ada, "market_stall", 97, 98, 0, 0, 0));
    Id stall = chest_at(ada, (Place){97, 98});
    stow(ada, stall, BOARD, 50);
    assert_ok(test_player_ask(ada, "stall", "'stall':%" PRIu64, stall));
    Id goods = ada->orders.items[0].id;
    static const char terms[] = "'stall':%" PRIu64 ",'item':%" PRIu64 ",'price':%d,'amount':%d";
    assert_int_equal(test_player_ask(bo, "stall_buy", terms, stall, goods, 0, 1),
                     PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(bo, "stall_price", terms, stall, goods, 1, 1),
                     PROTO_ERROR_FORBIDDEN);
    assert_ok(test_player_ask(ada, "stall_price", terms, stall, goods, 3, 1));
    test_player_order(bo, "give gold 30");
    int64_t gold = test_player_holds(bo, "gold");
    assert_int_equal(test_player_ask(bo, "stall_buy", terms, stall, goods, 2, 10),
                     PROTO_ERROR_CHANGED);
    assert_int_equal(test_player_ask(bo, "take", "'item':%" PRIu64, goods), PROTO_ERROR_FORBIDDEN);
    assert_ok(test_player_ask(bo, "stall_buy", terms, stall, goods, 3, 10));
    assert_int_equal(test_player_holds(bo, BOARD), 10);
    assert_int_equal(test_player_holds(bo, "gold"), gold - 30);
    assert_ok(test_player_ask(ada, "open", "'item':%" PRIu64, stall));
    assert_int_equal(ada->items.count, 2);
    test_shard_destroy(shard);
}

TEST(plans_rise_from_the_ground_up_as_materials_come)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = found(shard, 96, 96);
    static const char plan[] = "'key':'%s','x':98,'y':90,'width':4,'depth':4,'plan':true";
    assert_ok(test_player_ask(ada, "build", plan, "slate_roof"));
    assert_ok(test_player_ask(ada, "build", plan, "stone_wall"));
    assert_true(world_step(test_player_map(ada), (Place){98, 90}, DIRECTION_N, NULL));
    assert_int_equal(test_player_do(ada, "deliver"), PROTO_ERROR_NO_MATERIALS);
    assert_ok(test_player_do(ada, "estate"));
    assert_int_equal(ada->last_ok.supplies[0].needed, 16 * 3 + 16);

    test_player_order(ada, "give ashlar 30");
    assert_ok(test_player_do(ada, "deliver"));
    assert_int_equal(count_pieces(estate_of(ada, 96, 96), PIECE_STANDING), 10);
    test_player_order(ada, "give ashlar 40");
    assert_ok(test_player_do(ada, "deliver"));
    assert_int_equal(count_pieces(estate_of(ada, 96, 96), PIECE_STANDING), 32);
    assert_int_equal(test_player_holds(ada, "ashlar"), 6);
    assert_int_equal(
        test_player_ask(ada, "demolish", "'key':'stone_wall','x':98,'y':90,'width':4,'depth':4"),
        PROTO_ERROR_BLOCKED);
    test_shard_destroy(shard);
}

static TestShard *create_lawless(size_t sims)
{
    Draft *draft = test_meadow();
    draft->lawless = true;
    TestShardDesc desc = {.draft = draft, .store_delay_ms = 20};
    TestShard *shard = sims ? test_cluster_create(desc, sims) : test_shard_create(desc);
    draft_destroy(draft);
    return shard;
}

// The claim's stone is east of the seam, and the tower west of it and across the corner of four
// regions.
TEST(a_tower_on_another_node_falls_and_spills_its_chest)
{
    TestShard *shard = create_lawless(2);
    TestPlayer *ada = test_player_join(shard, "Ada");
    int seam = test_cluster_find_seam(ada).x;
    go(ada, seam + 20, 121, 0);
    test_player_order(ada, "land 24");
    test_player_order(ada, "give " BOARD " 30");
    int x = seam - 3, y = 127;
    go(ada, x, y + 3, 0);
    assert_ok(build(ada, "wood_wall", x, y, 0, 1, 0));
    assert_ok(build(ada, "boards_floor", x, y, 1, 2, 2));
    assert_ok(build(ada, "chest", x + 1, y + 1, 1, 0, 0));
    assert_int_equal(build(ada, "boards_floor", x, y + 2, 1, 1, 8), PROTO_ERROR_BLOCKED);
    go(ada, x, y + 1, 1);
    stow(ada, chest_at(ada, (Place){x + 1, y + 1, 1}), BOARD, 30);

    TestPlayer *bo = join_at(shard, "Bo", x, y - 1);
    assert_ptr_not_equal(test_cluster_playing(shard, bo->id),
                         test_cluster_running(shard, (Place){seam + 20, 120}));
    assert_int_equal(test_player_ask(bo, "step", "'dir':'s'"), PROTO_ERROR_BLOCKED);
    assert_ok(test_player_ask(bo, "strike", "'x':%d,'y':%d,'key':'wall_wood_x'", x, y));
    for (int i = 0; i < 300 && count_pieces(estate_of(bo, x, y), PIECE_STANDING); i++)
        test_shard_run(shard, 300);
    test_shard_run(shard, 1000);
    assert_int_equal(count_pieces(estate_of(bo, x, y), PIECE_RUINED), 6);
    assert_int_equal(test_player_place(ada).level, 0);
    assert_true(test_player_count_events(ada, PROTO_EVENT_HIT, 0) > 0);
    assert_ok(test_player_ask(bo, "step", "'dir':'s'"));

    test_sim_kill(test_cluster_running(shard, (Place){seam + 20, 120}));
    test_shard_run(shard, 6000);
    assert_int_equal(count_pieces(estate_of(bo, x, y), PIECE_RUINED), 6);
    const ProtoEntity *spilt = test_player_find(bo, BOARD);
    REQUIRE(spilt);
    assert_ok(test_player_ask(bo, "take", "'item':%" PRIu64, spilt->id));
    assert_int_equal(test_shard_stored(shard, BOARD), 30);
    assert_int_equal(test_shard_stored(shard, "house_chest"), 0);

    assert_int_equal(test_player_do(ada, "deliver"), PROTO_ERROR_NOT_FOUND);
    test_shard_run(shard, 30000);
    assert_ok(test_player_do(ada, "deliver"));
    assert_int_equal(count_pieces(estate_of(bo, x, y), PIECE_STANDING), 6);
    test_shard_destroy(shard);
}

TEST(of_two_claims_in_one_tick_on_two_nodes_one_is_refused_and_repaid)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 20}, 2);
    TestPlayer *ada = test_player_join(shard, "Ada");
    Place seam = test_cluster_find_seam(ada);
    go(ada, seam.x - 5, seam.y, 0);
    TestPlayer *both[] = {ada, join_at(shard, "Bo", seam.x + 5, seam.y)};
    for (size_t i = 0; i < 2; i++)
        test_player_order(both[i], "give claim_stone");
    for (size_t i = 0; i < 2; i++)
        test_player_send(both[i], "claim", "'x':%d,'y':%d", test_player_place(both[i]).x,
                         seam.y - 1);
    test_shard_run(shard, 2 * RULING_MS);
    for (size_t i = 0; i < 2; i++)
        assert_int_equal(test_player_count_events(both[i], PROTO_EVENT_CLAIMED, 0), 1);
    assert_int_equal(world_estate_count(test_player_map(ada)), 1);
    TestPlayer *loser = both[estate_of(ada, seam.x, seam.y)->claim.owner == ada->id];
    assert_int_equal(test_player_holds(loser, "claim_stone"), 1);
    assert_int_equal(test_shard_stored(shard, "claim_stone"), 1);
    assert_int_equal(
        test_player_ask(loser, "claim", "'x':%d,'y':%d", test_player_place(loser).x, seam.y - 1),
        PROTO_ERROR_FORBIDDEN);
    assert_ok(test_player_do(loser, "claims"));
    assert_int_equal(loser->last_ok.claim_count, 1);
    test_shard_destroy(shard);
}

// The stone's region sleeps, and the walls stand in the next.
TEST(whoever_logs_in_behind_new_walls_is_put_outside)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *bo = join_at(shard, "Bo", 130, 92), *cy = join_at(shard, "Cy", 133, 100);
    assert_ok(test_player_do(bo, "logout"));
    assert_ok(test_player_do(cy, "logout"));
    TestPlayer *ada = found(shard, 125, 96);
    build_cabin(ada, 128, 90);
    assert_ok(build(ada, "table", 133, 100, 0, 0, 0));
    go(ada, 131, 94, 0);
    assert_ok(test_player_ask(ada, "door", "'x':131,'y':95,'key':'door_x'"));
    test_shard_run(shard, 1000);
    test_shard_stop_and_restart(shard);
    TestPlayer *all[] = {bo, cy, ada};
    for (size_t i = 0; i < 3; i++)
        test_player_rejoin(all[i]);
    test_shard_run(shard, 2000);
    TileBox box = claim_box(&estate_of(ada, 125, 96)->claim);
    assert_false(tile_box_contains(box, test_player_place(bo).x, test_player_place(bo).y));
    assert_int_equal(place_distance(test_player_place(cy), (Place){133, 100}), 1);
    assert_true(place_equal(test_player_place(ada), (Place){131, 94}));
    test_shard_destroy(shard);
}

TEST(a_castle_on_two_nodes_is_the_same_for_all_after_either_is_lost)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 20}, 2);
    TestPlayer *ada = test_player_join(shard, "Ada");
    Place stone = {test_cluster_find_seam(ada).x + 1, 126};
    go(ada, stone.x, stone.y + 1, 0);
    test_player_order(ada, "land 10");
    assert_ok(test_player_ask(ada, "claim_grow", "'x':%d,'y':%d,'width':49,'depth':49",
                              stone.x - 24, stone.y - 24));
    test_shard_run(shard, RULING_MS);
    go(ada, stone.x - 26, stone.y + 26, 0);
    assert_ok(build(ada, "stone_floor", stone.x - 24, stone.y - 24, 0, 49, 49));
    for (int i = 0; i < 7 * 7; i += 2) {
        int x = stone.x - 24 + i % 7 * 7, y = stone.y - 24 + i / 7 * 7;
        test_player_send(ada, "build", "'key':'stone_wall','x':%d,'y':%d,'width':7,'depth':7", x,
                         y);
        test_player_send(ada, "build",
                         "'key':'stone_floor','x':%d,'y':%d,'level':1,'width':7,'depth':7", x, y);
        assert_ok(build(ada, "stone_crenel", x, y, 1, 7, 7));
    }
    assert_int_equal(count_pieces(estate_of(ada, stone.x, stone.y), PIECE_STANDING),
                     49 * 49 + 25 * (28 + 49 + 28));
    uint64_t digest = estate_of(ada, stone.x, stone.y)->digest;
    test_sim_kill(test_cluster_running(shard, stone));
    test_shard_run(shard, 6000);
    assert_int_equal(estate_of(ada, stone.x, stone.y)->digest, digest);

    // From so far, only the claim leads a gateway to its stone's region.
    go(ada, stone.x - 44, stone.y, 0);
    test_shard_run(shard, 10000);
    TestPlayer *bo = join_at(shard, "Bo", 5, 250);
    assert_int_equal(world_estate_count(test_player_map(bo)), 0);
    go(bo, stone.x - 44, stone.y, 0);
    assert_int_equal(estate_of(bo, stone.x, stone.y)->digest, digest);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_house_costs_its_materials_and_outlasts_a_crash),
        cmocka_unit_test(strangers_have_only_the_rights_that_they_are_given),
        cmocka_unit_test(a_starting_kit_cannot_be_unbound_by_building_with_it),
        cmocka_unit_test(a_stall_sells_at_its_price_and_keeps_the_coin),
        cmocka_unit_test(plans_rise_from_the_ground_up_as_materials_come),
        cmocka_unit_test(a_tower_on_another_node_falls_and_spills_its_chest),
        cmocka_unit_test(of_two_claims_in_one_tick_on_two_nodes_one_is_refused_and_repaid),
        cmocka_unit_test(whoever_logs_in_behind_new_walls_is_put_outside),
        cmocka_unit_test(a_castle_on_two_nodes_is_the_same_for_all_after_either_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
