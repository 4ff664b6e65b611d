// A node's one ordered, numbered stream of commits. While one commit is with the store the next
// gathers, so a slow disk makes commits larger and never holds up a tick.
//
// A mark names a point in the stream: what was added before it is safe once it is committed.
#ifndef SERVER_SIM_JOURNAL_H
#define SERVER_SIM_JOURNAL_H

#include "base/clock.h"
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

JournalMark journal_mark(const Journal *journal); // covers all that has been added
bool journal_has_committed(const Journal *journal, JournalMark mark);

// Moves the stream along. `awaited` says that replies are waiting on it: a failing commit is then
// given up after a few seconds, and otherwise tried for as long as it takes.
//
// Returns false when a commit was refused or given up. The caller must then drop every owner whose
// mark is not committed, and call journal_discard.
bool journal_pump(Journal *journal, int64_t shard_time, bool awaited);
void journal_discard(Journal *journal);

typedef struct JournalStatus {
    bool failing;
    uint64_t commits, failures;
} JournalStatus;

JournalStatus journal_status(const Journal *journal);

#endif
