// The law between nodes, and after a crash.
#include "support/test.h"

#include "support/cluster.h"

TEST(a_murder_across_two_nodes_is_counted_and_outlasts_the_killers_node)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.seed = 1}, 2);
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    Place seam = test_cluster_find_seam(ada);
    test_player_order(ada, "go %d %d", seam.x - 1, seam.y);
    test_player_order(bo, "go %d %d", seam.x, seam.y);
    test_player_order(ada, "set murders 4");
    test_shard_run(shard, 2000);
    TestSim *killers = test_cluster_playing(shard, ada->id);
    assert_ptr_not_equal(killers, test_cluster_playing(shard, bo->id));

    assert_int_equal(test_player_ask(ada, "attack", "'target':%lld", (long long)bo->id), PROTO_OK);
    test_shard_run(shard, 2000);
    assert_string_equal(test_player_sees(bo, ada->id)->repute, "criminal");
    assert_int_equal(test_player_sees(bo, ada->id)->murders, 0);
    for (int seconds = 0; !test_player_self(bo)->dead; seconds++) {
        REQUIRE(seconds < 180);
        test_shard_run(shard, 1000);
    }
    test_shard_run(shard, 1000);
    test_sim_kill(killers);
    test_shard_run(shard, 10000);
    assert_string_equal(test_player_self(ada)->repute, "murderer");
    assert_int_equal(test_player_self(ada)->murders, 5);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_murder_across_two_nodes_is_counted_and_outlasts_the_killers_node),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
