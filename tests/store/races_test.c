// Several nodes at one PostgreSQL store. A trigger holds a commit halfway, with its leases locked.
#include <string.h>
#include <sys/socket.h>

#include "base/rng.h"
#include "base/text.h"
#include "base/thread.h"
#include "store/audit.h"
#include "store/database.h"
#include "store/postgres/operations.h"
#include "store/samples.h"
#include "support/test.h"

enum {
    RIVAL = 2,
    TRADERS = 4,
    TRADER_ROUNDS = 120,
    MARKETS = 3,
    PILE = 1000,
};

// The commit of a second pile of gold, under way on a thread.
typedef struct HeldCommit {
    PGconn *gate;
    Store *store, *rival;
    int socket;
    Thread *thread;
    StoreResult result;
    StoreRegionClaim claim; // the rival's
} HeldCommit;

static void commit_second_pile(void *context)
{
    HeldCommit *held = context;
    held->result = sample_commit(held->store, sample_gold_commit(2, 1, 8, 5), &(Error){0});
}

static void hold_commit(Service *database, HeldCommit *held)
{
    *held = (HeldCommit){database_connect(database), database_serve_with_gold(database),
                         database_serve(database)};
    sample_join(held->rival, RIVAL, "rival");
    database_run(held->gate,
                 "CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0"
                 " AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';"
                 "CREATE TRIGGER gate AFTER INSERT ON items EXECUTE FUNCTION gate();"
                 "SELECT pg_advisory_lock(1)");
    held->socket = PQsocket(pg_of(held->store)->connection);
    held->thread = thread_start(commit_second_pile, held);
    database_await(database, "count(*) = 1 FROM pg_locks WHERE NOT granted");
}

static uint64_t stream_number(Store *store)
{
    StoreStream stream;
    assert_int_equal(store_read_stream(store, "test", &stream, NULL), STORE_OK);
    return stream.number;
}

static void free_held(HeldCommit *held)
{
    PQfinish(held->gate);
    store_close(held->store);
    store_close(held->rival);
    store_region_claim_free(&held->claim);
}

static void claim_as_offered(void *context)
{
    HeldCommit *held = context;
    store_claim_region(held->rival, 0, (StoreClaimant){RIVAL, .offered = 1}, &held->claim, NULL);
}

DATABASE_TEST(a_claim_sees_all_that_a_racing_commit_wrote)
{
    HeldCommit held;
    hold_commit(database, &held);
    Thread *claiming = thread_start(claim_as_offered, &held);
    database_await(database, "count(*) = 2 FROM pg_locks WHERE NOT granted");
    database_run(held.gate, "SELECT pg_advisory_unlock(1)");
    thread_join(claiming);
    thread_join(held.thread);
    assert_int_equal(held.result, STORE_OK);
    assert_true(held.claim.holder == RIVAL && held.claim.items.count == 2);
    free_held(&held);
}

DATABASE_TEST(evicting_a_node_ends_the_commit_that_it_left_halfway)
{
    HeldCommit held;
    hold_commit(database, &held);
    database_run(held.gate,
                 "UPDATE members SET stamp = stamp - interval '1h' WHERE stream = 'test'");
    StoreMembers members;
    assert_int_equal(
        store_heartbeat(held.rival, &(StoreMember){RIVAL, "rival"}, 60000, &members, NULL),
        STORE_OK);
    assert_int_equal(store_claim_region(held.rival, 0, (StoreClaimant){RIVAL}, &held.claim, NULL),
                     STORE_OK);
    assert_int_equal(held.claim.items.count, 1);
    thread_join(held.thread);
    assert_int_equal(held.result, STORE_UNKNOWN);
    assert_int_equal(stream_number(held.store), 1);
    ARRAY_FREE(&members);
    free_held(&held);
}

DATABASE_TEST(a_successor_ends_its_predecessors_commit)
{
    HeldCommit held;
    hold_commit(database, &held);
    sample_join(held.rival, RIVAL + 1, "test");
    assert_int_equal(stream_number(held.rival), 1);
    thread_join(held.thread);
    assert_int_equal(held.result, STORE_UNKNOWN);
    free_held(&held);
}

DATABASE_TEST(a_commit_that_is_found_missing_cannot_land_later)
{
    HeldCommit held;
    hold_commit(database, &held);
    REQUIRE(shutdown(held.socket, SHUT_RD) == 0); // the server notices nothing
    thread_join(held.thread);
    assert_int_equal(held.result, STORE_UNKNOWN);
    assert_int_equal(stream_number(held.store), 1);
    database_run(held.gate, "SELECT pg_advisory_unlock(1)");
    assert_int_equal(stream_number(held.rival), 1);
    assert_int_equal(sample_commit(held.store, sample_gold_commit(2, 1, 8, 5), NULL), STORE_OK);
    free_held(&held);
}

// Snatches regions from the others, evicts them, moves gold and makes accounts, all at once.
typedef struct Trader {
    Store *store;
    StoreMember self;
    Rng rng;
    int trades, accounts;
    Error failure;
} Trader;

static bool went_well(Trader *trader, StoreResult result, const Error *err)
{
    // An eviction ends the node's connection, which fails whatever had not begun to commit.
    if (result == STORE_FAILED && !strstr(err->text, "connection"))
        trader->failure = *err;
    return result == STORE_OK;
}

static bool snatch(Trader *trader, RegionId region, StoreCommit *commit)
{
    Error err;
    StoreRegionClaim claim;
    StoreClaimant claimant = {trader->self.node};
    StoreResult result = store_claim_region(trader->store, region, claimant, &claim, &err);
    if (result == STORE_REFUSED) {
        claimant.offered = claim.region.epoch;
        result = store_claim_region(trader->store, region, claimant, &claim, &err);
    }
    bool held = went_well(trader, result, &err);
    if (held) {
        ARRAY_PUSH(&commit->regions, (StoreRegion){region, claim.region.epoch});
        ARRAY_PUSH(&commit->items, claim.items.items[0]);
    }
    store_region_claim_free(&claim);
    return held;
}

static void trade_once(Trader *trader)
{
    Error err;
    StoreStream stream;
    StoreCommit commit = {.node = trader->self.node};
    RegionId from = (RegionId)rng_range(&trader->rng, 0, MARKETS - 1);
    RegionId to = (from + (RegionId)rng_range(&trader->rng, 1, MARKETS - 1)) % MARKETS;
    if (went_well(trader, store_read_stream(trader->store, trader->self.stream, &stream, &err),
                  &err) &&
        snatch(trader, from, &commit) && snatch(trader, to, &commit)) {
        TEXT_COPY(commit.stream, trader->self.stream);
        commit.number = stream.number + 1;
        commit.items.items[0].amount--;
        ARRAY_PUSH(&commit.ledger, (StoreLedgerLine){"gold", "interest", .created = 1});
        commit.items.items[1].amount += 2;
        trader->trades += went_well(trader, store_commit(trader->store, &commit, &err), &err);
    }
    store_commit_free(&commit);
}

static void trade(void *context)
{
    Trader *trader = context;
    for (int round = 0; round < TRADER_ROUNDS; round++) {
        Error err;
        StoreMembers members;
        int32_t expiry_ms = rng_chance(&trader->rng, 1, 8) ? 1 : 0;
        if (!went_well(trader,
                       store_heartbeat(trader->store, &trader->self, expiry_ms, &members, &err),
                       &err))
            went_well(trader, store_join(trader->store, &trader->self, &err), &err);
        ARRAY_FREE(&members);
        trade_once(trader);
        StoreAccount account = {0};
        TEXT_FORMAT(account.name, "wanted %d", round);
        trader->accounts +=
            went_well(trader, store_create_account(trader->store, &account, &err), &err);
    }
}

static int64_t audited_gold(Store *store)
{
    StoreSnapshot snapshot;
    REQUIRE(store_read_snapshot(store, &snapshot, NULL) == STORE_OK);
    Audit audit = audit_contents(&snapshot.game);
    assert_int_equal(audit.problem_count, 0);
    int64_t gold = audit_existing(&audit, "gold");
    audit_free(&audit);
    store_snapshot_free(&snapshot);
    return gold;
}

DATABASE_TEST(contending_nodes_neither_deadlock_nor_lose_gold)
{
    Store *store = database_serve(database);
    sample_join(store, SAMPLE_NODE, "test");
    REQUIRE(store_lease_ids(store, MARKETS, &(Id){0}, NULL) == STORE_OK);
    for (RegionId region = 0; region < MARKETS; region++) {
        REQUIRE(store_claim_region(store, region, SAMPLE_CLAIMANT, &(StoreRegionClaim){0}, NULL) ==
                STORE_OK);
        StoreCommit commit = sample_gold_commit(region + 1, 1, region + 1, PILE);
        commit.items.items[0].owner = commit.regions.items[0].id = region;
        REQUIRE(sample_commit(store, commit, NULL) == STORE_OK);
    }

    Trader traders[TRADERS];
    Thread *threads[TRADERS];
    for (int i = 0; i < TRADERS; i++) {
        traders[i] = (Trader){database_serve(database), {i + 1, {(char)('a' + i)}}, rng_seeded(i)};
        threads[i] = thread_start(trade, &traders[i]);
    }
    for (int i = 0; i < 30; i++)
        audited_gold(store); // a backup balances whenever it is taken
    int trades = 0, accounts = 0;
    for (int i = 0; i < TRADERS; i++) {
        thread_join(threads[i]);
        store_close(traders[i].store);
        assert_string_equal(traders[i].failure.text, "");
        trades += traders[i].trades;
        accounts += traders[i].accounts;
    }
    // An eviction may cut off the answer to a commit that had landed.
    assert_true(trades > 0 && audited_gold(store) >= MARKETS * PILE + trades);
    assert_in_range(accounts, TRADER_ROUNDS / 2, TRADER_ROUNDS);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_claim_sees_all_that_a_racing_commit_wrote),
        cmocka_unit_test(evicting_a_node_ends_the_commit_that_it_left_halfway),
        cmocka_unit_test(a_successor_ends_its_predecessors_commit),
        cmocka_unit_test(a_commit_that_is_found_missing_cannot_land_later),
        cmocka_unit_test(contending_nodes_neither_deadlock_nor_lose_gold),
    };
    return cmocka_run_group_tests(tests, database_start, database_stop);
}
