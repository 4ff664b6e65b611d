#include "support/test.h"

#include "support/player.h"

static const Place TRAP = {97, 96, -1};

static TestShard *shard_with_trap(void)
{
    Draft *draft = test_meadow();
    for (int32_t x = TRAP.x - 1; x <= TRAP.x + 1; x++)
        draft_put(draft, &(StaticKind){.key = "dungeon_floor_rock", .traits = STATIC_FLOOR},
                  (Place){x, TRAP.y, TRAP.level});
    draft_put(draft, &(StaticKind){.key = "trap_spikes"}, TRAP);
    TestShard *shard = test_shard_create((TestShardDesc){.seed = 5, .draft = draft});
    draft_destroy(draft);
    return shard;
}

static void step(TestPlayer *player, const char *direction)
{
    assert_int_equal(test_player_ask(player, "step", "'dir':'%s'", direction), PROTO_OK);
    test_shard_run(player->shard, 600);
}

TEST(a_trap_hurts_once_for_each_step_onto_it_and_can_kill)
{
    TestShard *shard = shard_with_trap();
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "go %d %d %d", TRAP.x - 1, TRAP.y, TRAP.level);
    int64_t whole = test_player_self(ada)->hits;
    step(ada, "e");
    assert_true(test_player_self(ada)->hits < whole);
    test_shard_run(shard, 2000);
    step(ada, "e");
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_HIT, ada->id), 1);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_SWING, ada->id), 0);

    for (int steps = 0; !test_player_count_events(ada, PROTO_EVENT_DIED, ada->id); steps++) {
        REQUIRE(steps < 60);
        step(ada, steps % 2 ? "e" : "w");
    }
    assert_true(place_equal(test_player_place(ada), TRAP));
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trap_hurts_once_for_each_step_onto_it_and_can_kill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
