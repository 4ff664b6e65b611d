// What markets, claims and realms hold, when a shard's people are carried to another world.
#include "support/test.h"

#include <inttypes.h>

#include "base/text.h"
#include "server/staff/carry.h"
#include "support/player.h"
#include "world/estate/laid.h"

#define CLERK ((Place){30, 96, 0})
#define STONE ((Place){160, 160, 0})
#define CHEST ((Place){161, 161, 0})

#define DO(player, ...) settle(player, test_player_ask(player, __VA_ARGS__))

static void settle(TestPlayer *player, ProtoError error)
{
    assert_int_equal(error, PROTO_OK);
    test_shard_run(player->shard, 3000);
}

static TestPlayer *begin_at(int x, int y)
{
    Draft *draft = test_meadow();
    townships_add_town(&draft->townships, "Home", CLERK, 20);
    townships_add_workplace(&draft->townships, "market_clerk", CLERK, DIRECTION_S);
    TestPlayer *ada = test_player_join(test_shard_create((TestShardDesc){.draft = draft}), "Ada");
    draft_destroy(draft);
    test_player_order(ada, "give gold 5000");
    test_player_order(ada, "give antlers 9");
    test_player_order(ada, "go %d %d", x, y);
    test_shard_run(ada->shard, 1000);
    return ada;
}

// How much of the key is on its way to the player in the new world.
static int64_t returned(TestPlayer *player, const char *key)
{
    TestShard *shard = player->shard;
    Error err;
    StoreSnapshot snapshot = {0};
    CarryCounts counts;
    REQUIRE(store_read_snapshot(shard->store, &snapshot, &err) == STORE_OK);
    if (!carry_over(&snapshot, baked_world_manifest(shard->world), shard->catalog, &counts, &err))
        test_fail(err.text, __FILE__, __LINE__);
    int64_t amount = 0;
    ARRAY_FOR_EACH (const StoreParcel, parcel, &snapshot.game.parcels)
        ARRAY_FOR_EACH (const StoreItem, item, &snapshot.game.items)
            if (item->owner == parcel->id &&
                parcel->to.id == snapshot.game.characters.items[0].id && text_equal(item->key, key))
                amount += item->amount;
    store_snapshot_free(&snapshot);
    return amount;
}

TEST(goods_on_a_market_and_the_gold_of_a_bid_go_back_to_their_owner)
{
    TestPlayer *ada = begin_at(CLERK.x - 2, CLERK.y);
    DO(ada, "market_sell", "'item':%" PRIu64 ",'amount':4,'price':90",
       test_player_item(ada, "antlers"));
    DO(ada, "market_buy", "'key':'iron_ingot','amount':10,'price':7");
    assert_int_equal(returned(ada, "antlers"), 4);
    assert_int_equal(returned(ada, "gold"), 70);
    test_shard_destroy(ada->shard);
}

TEST(a_chest_a_coffer_and_a_treasury_are_emptied_for_their_owner)
{
    TestPlayer *ada = begin_at(STONE.x, STONE.y + 1);
    test_player_order(ada, "give claim_stone");
    test_player_order(ada, "give oak_board 20");
    test_player_order(ada, "give iron_ingot 5");
    DO(ada, "claim", "'x':%d,'y':%d,'name':'High Garth'", STONE.x, STONE.y);
    DO(ada, "build", "'key':'chest','x':%d,'y':%d", CHEST.x, CHEST.y);
    const Estate *estate = world_estate_at(test_player_map(ada), CHEST.x, CHEST.y);
    DO(ada, "move", "'item':%" PRIu64 ",'into':%" PRIu64 ",'amount':6",
       test_player_item(ada, "antlers"), estate_at(estate, CHEST, ESTATE_OBJECT)->item);
    DO(ada, "claim_pay", "'gold':700");
    DO(ada, "realm", "'deed':'found','name':'Avalon'");
    DO(ada, "realm", "'deed':'deposit','amount':1100");
    assert_int_equal(returned(ada, "antlers"), 6);
    assert_int_equal(returned(ada, "gold"), 1800);
    test_shard_destroy(ada->shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(goods_on_a_market_and_the_gold_of_a_bid_go_back_to_their_owner),
        cmocka_unit_test(a_chest_a_coffer_and_a_treasury_are_emptied_for_their_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
