// A node's one ordered, numbered stream of commits. While one commit is with the store the next
// gathers, so a slow disk makes commits larger and never holds up a tick.
//
// A mark names a point in the stream: what was added before it is safe once it is committed.
#ifndef SERVER_SIM_JOURNAL_H
#define SERVER_SIM_JOURNAL_H

#include "base/clock.h"
#include "base/histogram.h"
#include "server/sim/batch.h"
#include "store/queue.h"

typedef struct Journal Journal;
typedef uint64_t JournalMark;

Journal *journal_create(StoreQueue *store, NodeId node, const char *stream, Clock clock);
void journal_destroy(Journal *journal); // after the queue; accepts NULL

// False until the stream has been read; then gives the shard time that was stored.
bool journal_is_open(const Journal *journal, int64_t *stored_time);

// Whether the output held anything to store.
bool journal_add(Journal *journal, RegionId region, uint64_t epoch, const ArenaOutput *output);
void journal_add_character(Journal *journal, Body *player); // one that is in no arena

JournalMark journal_mark(const Journal *journal); // covers all that has been added
bool journal_has_committed(const Journal *journal, JournalMark mark);

typedef enum JournalVerdict {
    JOURNAL_GOING,
    JOURNAL_REFUSED,   // a commit was
    JOURNAL_UNSETTLED, // another sim has taken the stream, so a commit's outcome cannot be learnt
} JournalVerdict;

// Moves the stream along; a commit that fails is tried for as long as it takes. With `keep_time`
// it also commits now and then when nothing but shard time has changed.
//
// Unless it is GOING, the caller must drop every owner whose mark is not committed, and call
// journal_discard.
JournalVerdict journal_pump(Journal *journal, int64_t shard_time, bool keep_time);
void journal_discard(Journal *journal);

typedef struct JournalStatus {
    bool failing;
    uint64_t commits, failures;
} JournalStatus;

JournalStatus journal_status(const Journal *journal);
const Histogram *journal_commit_seconds(const Journal *journal);

#endif
