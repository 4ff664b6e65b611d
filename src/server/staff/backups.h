// Backs a running shard up at intervals, on a thread and a store connection of its own.
#ifndef SERVER_STAFF_BACKUPS_H
#define SERVER_STAFF_BACKUPS_H

#include <stdint.h>

#include "base/error.h"
#include "base/worker.h"

typedef struct Backups Backups;

typedef struct BackupsDesc {
    const char *folder;
    int64_t every_seconds; // 0 selects 6 hours
    int64_t keep;          // the newest so many; 0 selects 28
} BackupsDesc;

typedef struct BackupsStatus {
    uint64_t written, failed; // since it was created
} BackupsStatus;

// Makes the folder. The files' names hold their times, so a restart keeps the schedule. NULL on
// failure.
Backups *backups_create(const BackupsDesc *desc, const char *store_url, Waker waker, Error *err);
void backups_destroy(Backups *backups); // waits for the one under way; accepts NULL

void backups_poll(Backups *backups); // often
BackupsStatus backups_status(const Backups *backups);

#endif
