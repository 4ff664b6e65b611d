#include "server/sim/journal.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    RETRY_MS = 250,
    STALL_MS = 3000,               // a store that takes longer counts as failing
    TIME_SAVE_INTERVAL_MS = 30000, // shard time alone is committed this often
};

typedef enum Phase {
    PHASE_OPENING,    // the stream's number has to be read
    PHASE_IDLE,       // nothing is in flight
    PHASE_COMMITTING, // `commit` has to be written
    PHASE_SETTLING,   // it may have been, and the stream's number will tell
    PHASE_REFUSED,
    PHASE_UNSETTLED,
} Phase;

struct Journal {
    StoreQueue *store;
    StoreMember self;
    Clock clock;

    Phase phase;
    bool busy; // the store's thread has `commit` and the three results below
    int64_t retry_at, busy_since;
    bool doubted;     // an attempt at `commit` had an unknown outcome
    bool was_refused; // and a later one was refused
    uint64_t number;  // of the last commit known to be stored
    int64_t stored_time;

    Batch gathering;
    JournalMark sealed, committed; // `gathering` will be sealed + 1
    StoreCommit commit;

    StoreResult result;
    StoreStream found;
    Error error;

    JournalStatus status;
    Histogram commit_seconds;
};

static void note_failure(Journal *journal)
{
    if (!journal->status.failing)
        log_error("the store is failing, so items cannot move: %s", journal->error.text);
    journal->status.failing = true;
    journal->status.failures++;
    journal->retry_at = clock_now_ms(journal->clock) + RETRY_MS;
}

static void note_success(Journal *journal)
{
    if (journal->status.failing)
        log_info("the store works again");
    journal->status.failing = false;
    journal->phase = PHASE_IDLE;
}

static void finish_commit(Journal *journal)
{
    journal->number = journal->commit.number;
    journal->stored_time = journal->commit.shard_time_ms;
    journal->committed = journal->sealed;
    journal->status.commits++;
    store_commit_free(&journal->commit);
    note_success(journal);
}

static void work(Store *store, void *context)
{
    Journal *journal = context;
    if (journal->phase == PHASE_COMMITTING)
        journal->result = store_commit(store, &journal->commit, &journal->error);
    else
        journal->result =
            store_read_stream(store, journal->self.stream, &journal->found, &journal->error);
}

static void after_commit(Journal *journal)
{
    switch (journal->result) {
    case STORE_OK:
        histogram_add(&journal->commit_seconds,
                      (double)(clock_now_ms(journal->clock) - journal->busy_since) / 1000);
        finish_commit(journal);
        break;
    case STORE_REFUSED:
        log_warning("the store refused a commit: %s", journal->error.text);
        journal->status.failures++;
        // What stood in its way may have been its own earlier attempt.
        journal->was_refused = true;
        journal->phase = journal->doubted ? PHASE_SETTLING : PHASE_REFUSED;
        break;
    case STORE_FAILED:
        note_failure(journal);
        break;
    case STORE_UNKNOWN:
        journal->doubted = true;
        journal->phase = PHASE_SETTLING;
        break;
    }
}

static void settle(Journal *journal)
{
    const StoreStream *found = &journal->found;
    if (found->number == journal->commit.number && found->node == journal->self.node) {
        finish_commit(journal);
    } else if (found->number > journal->commit.number) {
        journal->phase = PHASE_UNSETTLED;
    } else if (journal->was_refused) {
        journal->phase = PHASE_REFUSED;
    } else {
        journal->phase = PHASE_COMMITTING;
        error_set(&journal->error, "a commit did not arrive");
        note_failure(journal);
    }
}

static void done(void *context)
{
    Journal *journal = context;
    journal->busy = false;
    if (journal->phase == PHASE_COMMITTING) {
        after_commit(journal);
    } else if (journal->result != STORE_OK) {
        note_failure(journal);
    } else if (journal->phase == PHASE_OPENING) {
        journal->number = journal->found.number;
        journal->stored_time = journal->found.shard_time_ms;
        note_success(journal);
    } else {
        settle(journal);
    }
}

static void abandon(void *context)
{
    ((Journal *)context)->busy = false;
}

static void submit(Journal *journal)
{
    journal->busy = true;
    journal->busy_since = clock_now_ms(journal->clock);
    store_queue_submit(journal->store, (StoreJob){work, done, abandon, journal});
}

Journal *journal_create(StoreQueue *store, NodeId node, const char *stream, Clock clock)
{
    Journal *journal = MEMORY_NEW(Journal);
    journal->store = store;
    journal->clock = clock;
    journal->self.node = node;
    TEXT_COPY(journal->self.stream, stream);
    submit(journal);
    return journal;
}

static void drop_unsaved(Journal *journal)
{
    StoreCommit gathered = batch_seal(&journal->gathering);
    store_commit_free(&gathered);
    store_commit_free(&journal->commit);
}

void journal_destroy(Journal *journal)
{
    if (!journal)
        return;
    drop_unsaved(journal);
    free(journal);
}

bool journal_is_open(const Journal *journal, int64_t *stored_time)
{
    *stored_time = journal->stored_time;
    return journal->phase != PHASE_OPENING;
}

bool journal_add(Journal *journal, RegionId region, uint64_t epoch, const ArenaOutput *output)
{
    return batch_add(&journal->gathering, region, epoch, output);
}

void journal_add_character(Journal *journal, Body *player)
{
    SavedCharacter saved = saved_character_of(player);
    batch_add_character(&journal->gathering, &saved);
    free(saved.state);
}

JournalMark journal_mark(const Journal *journal)
{
    return journal->sealed + !batch_is_empty(&journal->gathering);
}

bool journal_has_committed(const Journal *journal, JournalMark mark)
{
    return mark <= journal->committed;
}

static void seal(Journal *journal, int64_t shard_time)
{
    journal->commit = batch_seal(&journal->gathering);
    TEXT_COPY(journal->commit.stream, journal->self.stream);
    journal->commit.node = journal->self.node;
    journal->commit.number = journal->number + 1;
    journal->commit.shard_time_ms = shard_time;
    journal->sealed++;
    journal->doubted = journal->was_refused = false;
    journal->phase = PHASE_COMMITTING;
}

JournalVerdict journal_pump(Journal *journal, int64_t shard_time, bool keep_time)
{
    if (journal->busy)
        return JOURNAL_GOING;
    if (journal->phase == PHASE_REFUSED || journal->phase == PHASE_UNSETTLED)
        return journal->phase == PHASE_REFUSED ? JOURNAL_REFUSED : JOURNAL_UNSETTLED;
    if (clock_now_ms(journal->clock) < journal->retry_at)
        return JOURNAL_GOING;

    if (journal->phase == PHASE_IDLE) {
        bool time_due = keep_time && shard_time - journal->stored_time >= TIME_SAVE_INTERVAL_MS;
        if (batch_is_empty(&journal->gathering) && !time_due)
            return JOURNAL_GOING;
        seal(journal, shard_time);
    }
    submit(journal);
    return JOURNAL_GOING;
}

void journal_discard(Journal *journal)
{
    ASSERT(!journal->busy);
    drop_unsaved(journal);
    journal->committed = ++journal->sealed;
    // The refusal may have been over the number, so read it again.
    journal->phase = PHASE_OPENING;
}

JournalStatus journal_status(const Journal *journal)
{
    JournalStatus status = journal->status;
    status.failing |=
        journal->busy && clock_now_ms(journal->clock) - journal->busy_since >= STALL_MS;
    return status;
}

const Histogram *journal_commit_seconds(const Journal *journal)
{
    return &journal->commit_seconds;
}
