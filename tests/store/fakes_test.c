// The memory store's faults, and both kinds of queue.
#include <string.h>

#include "base/memory.h"
#include "base/thread.h"
#include "store/memory.h"
#include "store/queue.h"
#include "store/samples.h"
#include "support/test.h"

enum {
    JOB_COUNT = 50
};

static uint64_t stream_number(Store *store)
{
    StoreStream stream;
    while (store_read_stream(store, "test", &stream, NULL) != STORE_OK)
        continue;
    return stream.number;
}

static StoreResult commit_next(Store *store)
{
    return sample_commit(store, (StoreCommit){"test", stream_number(store) + 1}, NULL);
}

TEST(a_chosen_fault_befalls_one_commit)
{
    const struct {
        StoreFault fault;
        StoreResult result;
        bool applied;
    } cases[] = {
        {STORE_FAULT_REFUSED, STORE_REFUSED, false},
        {STORE_FAULT_FAILED, STORE_FAILED, false},
        {STORE_FAULT_UNKNOWN_LOST, STORE_UNKNOWN, false},
        {STORE_FAULT_UNKNOWN_APPLIED, STORE_UNKNOWN, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Store *store = sample_memory(clock_system());
        store_memory_fail_next_commit(store, cases[i].fault);
        assert_int_equal(commit_next(store), cases[i].result);
        assert_int_equal(stream_number(store), cases[i].applied);
        assert_int_equal(commit_next(store), STORE_OK);
        store_close(store);
    }
}

// One letter a commit: the result's, in upper case if it was applied.
static Buffer outcomes_of_seed(uint64_t seed)
{
    Store *store = sample_memory(clock_system());
    store_memory_set_faults(store, (StoreFaults){seed, 20, 20, 30});
    Buffer outcomes = {0};
    for (int i = 0; i < 100; i++) {
        uint64_t before = stream_number(store);
        StoreResult result = commit_next(store);
        buffer_put_u8(&outcomes, (stream_number(store) > before ? "ORFU" : "orfu")[result]);
    }
    store_close(store);
    return outcomes;
}

TEST(seeded_faults_repeat_and_are_of_every_kind)
{
    Buffer first = outcomes_of_seed(1), again = outcomes_of_seed(1), other = outcomes_of_seed(2);
    const char *outcomes = buffer_text(&first);
    assert_string_equal(outcomes, buffer_text(&again));
    assert_string_not_equal(outcomes, buffer_text(&other));
    for (const char *possible = "OrfuU"; *possible; possible++)
        assert_non_null(strchr(outcomes, *possible));
    assert_null(strpbrk(outcomes, "oRF"));
    buffer_free(&first);
    buffer_free(&again);
    buffer_free(&other);
}

// Every job leases one id, so the ids show the order of the work.
typedef struct Tally {
    int done, discarded;
} Tally;

typedef struct Lease {
    Tally *tally;
    Id id;
} Lease;

static void lease_one(Store *store, void *context)
{
    store_lease_ids(store, 1, &((Lease *)context)->id, NULL);
}

static void count_done(void *context)
{
    Lease *lease = context;
    assert_int_equal(lease->id, ++lease->tally->done);
}

static void count_discarded(void *context)
{
    ((Lease *)context)->tally->discarded++;
}

static void submit_leases(StoreQueue *queue, Lease leases[JOB_COUNT], Tally *tally)
{
    for (int i = 0; i < JOB_COUNT; i++) {
        leases[i] = (Lease){.tally = tally};
        store_queue_submit(queue, (StoreJob){lease_one, count_done, count_discarded, &leases[i]});
    }
}

static void wake_monitor(void *context)
{
    monitor_lock(context);
    monitor_wake_all(context);
    monitor_unlock(context);
}

TEST(a_threaded_queue_wakes_its_owner_and_keeps_the_order)
{
    Store *store = sample_memory(clock_system());
    Monitor *monitor = monitor_create();
    StoreQueue *queue = store_queue_create(store, (Waker){wake_monitor, monitor});
    Lease leases[JOB_COUNT];
    Tally tally = {0};

    monitor_lock(monitor);
    submit_leases(queue, leases, &tally);
    while (store_queue_pending(queue) > 0) {
        monitor_wait(monitor);
        store_queue_poll(queue);
    }
    monitor_unlock(monitor);
    assert_int_equal(tally.done, JOB_COUNT);

    submit_leases(queue, leases, &tally);
    store_queue_destroy(queue);
    assert_int_equal(tally.discarded, JOB_COUNT);
    monitor_destroy(monitor);
    store_close(store);
}

TEST(a_stepped_queue_follows_the_clock_and_can_stall)
{
    int64_t now_ms = 0;
    Store *store = sample_memory(clock_fake(&now_ms));
    StoreQueue *queue = store_queue_create_stepped(store, clock_fake(&now_ms), 3, 20);
    Lease leases[JOB_COUNT];
    Tally tally = {0};
    submit_leases(queue, leases, &tally);

    now_ms = 200;
    store_queue_poll(queue);
    assert_in_range(tally.done, 5, JOB_COUNT - 1);

    int done = tally.done;
    store_queue_stall(queue, true);
    now_ms = 2 * 20 * JOB_COUNT;
    store_queue_poll(queue);
    assert_int_equal(tally.done, done);
    store_queue_stall(queue, false);
    store_queue_poll(queue);
    assert_int_equal(tally.done, JOB_COUNT);
    store_queue_destroy(queue);
    store_close(store);
}

TEST(a_crash_can_fall_between_the_work_and_its_news)
{
    int64_t now_ms = 0;
    Store *store = sample_memory(clock_fake(&now_ms));
    StoreQueue *queue = store_queue_create_stepped(store, clock_fake(&now_ms), 3, 1000);
    Lease leases[JOB_COUNT];
    Tally tally = {0};
    submit_leases(queue, leases, &tally);
    for (; leases[0].id == 0; now_ms++)
        store_queue_poll(queue);
    store_queue_destroy(queue);
    assert_int_equal(tally.done, 0);
    assert_int_equal(tally.discarded, JOB_COUNT);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chosen_fault_befalls_one_commit),
        cmocka_unit_test(seeded_faults_repeat_and_are_of_every_kind),
        cmocka_unit_test(a_threaded_queue_wakes_its_owner_and_keeps_the_order),
        cmocka_unit_test(a_stepped_queue_follows_the_clock_and_can_stall),
        cmocka_unit_test(a_crash_can_fall_between_the_work_and_its_news),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
