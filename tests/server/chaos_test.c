// Players pass gold about on a corner of four regions while the store, the bus and the whole shard
// fail at random. However it goes, no coin is lost or doubled, and every `ok` holds.
#include "support/test.h"

#include <inttypes.h>

#include "base/rng.h"
#include "base/text.h"
#include "bus/local.h"
#include "store/memory.h"
#include "support/player.h"

enum {
    PLAYERS = 4,
    PURSE = 500,
    SEEDS = 8,
    ROUNDS = 6,
    CORNER = 2 * REGION_TILES
};

typedef struct Trader {
    TestPlayer *player;
    Id stack;
    int64_t seq; // of the one move that is under way, or 0
    int64_t at_stake;
    int64_t least, most; // what it must hold, given the replies so far
} Trader;

static void settle(Trader *trader)
{
    const TestReply *reply = test_player_reply(trader->player, trader->seq);
    bool unknown = !reply->arrived || reply->error == PROTO_ERROR_NO_ANSWER;
    if (unknown ? trader->at_stake < 0 : reply->error == PROTO_OK)
        trader->least += trader->at_stake;
    if (unknown ? trader->at_stake > 0 : reply->error == PROTO_OK)
        trader->most += trader->at_stake;
    trader->seq = 0;
}

static const ProtoEntity *pick_pile(const TestPlayer *player, Rng *rng)
{
    const ProtoEntity *chosen = NULL;
    int32_t piles = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player->entities)
        if (text_equal(entity->key, "gold") && rng_chance(rng, 1, ++piles))
            chosen = entity;
    return chosen;
}

// Counts the moves that were acknowledged.
static void act(Trader *trader, Rng *rng, size_t *moves)
{
    TestPlayer *player = trader->player;
    if (trader->seq && !test_player_reply(player, trader->seq)->arrived)
        return;
    if (trader->seq) {
        *moves += test_player_reply(player, trader->seq)->error == PROTO_OK;
        settle(trader);
    }
    int32_t amount = rng_range(rng, 1, 3);
    const ProtoEntity *pile = pick_pile(player, rng);
    if (rng_chance(rng, 1, 10)) {
        int32_t x = CORNER + rng_range(rng, -3, 2);
        test_player_send(player, "walk", "'x':%d,'y':%d", x, CORNER + rng_range(rng, -3, 2));
    } else if (pile && rng_chance(rng, 3, 4)) {
        trader->at_stake = pile->amount;
        trader->seq = test_player_send(player, "take", "'item':%" PRIu64 ",'amount':%d", pile->id,
                                       pile->amount);
    } else {
        trader->at_stake = -amount;
        trader->seq = test_player_send(player, "drop", "'item':%" PRIu64 ",'amount':%d",
                                       trader->stack, amount);
    }
}

static void check_after_crash(TestShard *shard, Trader *traders)
{
    store_memory_set_faults(shard->store, (StoreFaults){0});
    test_shard_crash_and_restart(shard);
    assert_int_equal(test_shard_stored(shard, "gold"), PLAYERS * PURSE);
    for (Trader *trader = traders; trader < traders + PLAYERS; trader++) {
        if (trader->seq)
            settle(trader);
        test_player_rejoin(trader->player);
        int64_t held = test_player_holds(trader->player, "gold");
        assert_true(held >= trader->least && held <= trader->most);
        trader->least = trader->most = held;
        trader->stack = test_player_item(trader->player, "gold");
    }
}

static void run_seed(uint64_t seed, size_t *moves, uint64_t *reloads)
{
    static const char *const names[PLAYERS] = {"Ada", "Bo", "Cy", "Di"};
    TestShard *shard = test_shard_create(
        (TestShardDesc){.seed = seed, .start = {CORNER, CORNER, 0}, .store_delay_ms = 60});
    Rng rng = rng_seeded(seed);
    Trader traders[PLAYERS];
    for (size_t i = 0; i < PLAYERS; i++) {
        TestPlayer *player = test_player_join(shard, names[i]);
        test_player_order(player, "give gold %d", PURSE);
        traders[i] = (Trader){player, test_player_item(player, "gold"), .least = PURSE, PURSE};
    }
    for (int round = 0; round < ROUNDS; round++) {
        store_memory_set_faults(shard->store,
                                (StoreFaults){rng_next(&rng), .refused_percent = 2,
                                              .failed_percent = 3, .unknown_percent = 6});
        bus_local_set_faults(shard->bus,
                             (BusFaults){clock_fake(&shard->now_ms), rng_next(&rng),
                                         .max_delay_ms = 40, .lost_percent = round % 2});
        for (int32_t ticks = rng_range(&rng, 100, 500); ticks > 0; ticks--) {
            for (size_t i = 0; i < PLAYERS; i++)
                act(&traders[i], &rng, moves);
            test_shard_tick(shard);
        }
        *reloads += sim_status(shard->sim).reloads;
        check_after_crash(shard, traders);
    }
    test_shard_destroy(shard);
}

TEST(no_coin_is_lost_or_doubled_and_every_ok_holds)
{
    size_t moves = 0;
    uint64_t reloads = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        run_seed(seed, &moves, &reloads);
    // The run must really have been through something.
    assert_true(moves > 1000);
    assert_true(reloads > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_coin_is_lost_or_doubled_and_every_ok_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
