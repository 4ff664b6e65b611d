#include "server/staff/backups.h"

#include <string.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/audit.h"
#include "store/backup.h"

#define PREFIX "shard-"
#define SUFFIX ".backup"

enum {
    DEFAULT_EVERY_SECONDS = 6 * 3600,
    DEFAULT_KEEP = 28,
    LOOK_SECONDS_MAX = 60,
    RETRY_SECONDS_MAX = 300,
};

struct Backups {
    BackupsDesc desc;
    char *folder, *store_url;
    Worker *worker;
    int64_t look_at_ms;
    BackupsStatus status;

    // The worker's, while it has a job.
    bool wrote, failed;
    FilePath path;
    Error err;
};

// Names sort by time: shard-2031-05-04-18-02-59.backup, in UTC.
static FilePath name_at(int64_t unix_seconds)
{
    ClockText time = clock_utc(unix_seconds);
    for (char *at; (at = strpbrk(time.text, " :"));)
        *at = '-';
    return files_path(PREFIX "%s" SUFFIX, time.text);
}

// Oldest first. Other files are left alone, and so are any from a clock that ran ahead.
static bool list_own(const Backups *backups, int64_t now, FilePaths *names, Error *err)
{
    FilePath present = name_at(now);
    bool listed = files_list(backups->folder, names, err);
    size_t kept = 0;
    ARRAY_FOR_EACH (const FilePath, name, names)
        if (text_starts_with(name->text, PREFIX) && text_ends_with(name->text, SUFFIX) &&
            strlen(name->text) == strlen(present.text) && strcmp(name->text, present.text) <= 0)
            names->items[kept++] = *name;
    names->count = kept;
    return listed;
}

static bool write_one(Backups *backups, bool *sound, Error *err)
{
    StoreSnapshot snapshot = {0};
    Store *store = store_open(&(StoreDesc){.url = backups->store_url, .access = STORE_READ}, err);
    bool read = store && store_read_snapshot(store, &snapshot, err) == STORE_OK;
    store_close(store);
    bool written = read && backup_write(backups->path.text, &snapshot, err);
    Audit audit = audit_contents(&snapshot.game);
    *sound = audit.problem_count == 0;
    if (written && !*sound)
        log_warning("the shard does not pass the audit, so no older backup is removed: %s",
                    audit.problems.items[0].text);
    audit_free(&audit);
    store_snapshot_free(&snapshot);
    return written;
}

static void back_up_if_due(void *context)
{
    Backups *backups = context;
    Error *err = &backups->err;
    int64_t now = clock_unix_seconds();
    FilePaths names = {0};
    bool sound = false;
    backups->path = files_path("%s/%s", backups->folder, name_at(now).text);
    backups->wrote = false;
    backups->failed = !list_own(backups, now, &names, err);
    if (!backups->failed &&
        (!names.count ||
         strcmp(ARRAY_LAST(&names)->text, name_at(now - backups->desc.every_seconds).text) <= 0)) {
        backups->wrote = write_one(backups, &sound, err);
        backups->failed = !backups->wrote;
    }
    for (size_t i = 0; backups->wrote && sound && i + (size_t)backups->desc.keep <= names.count;
         i++)
        backups->failed |=
            !files_remove(files_path("%s/%s", backups->folder, names.items[i].text).text, err);
    ARRAY_FREE(&names);
}

static void note_outcome(void *context)
{
    Backups *backups = context;
    backups->status.written += backups->wrote;
    backups->status.failed += backups->failed;
    if (backups->wrote)
        log_info("Backed up to %s.", backups->path.text);
    if (backups->failed)
        log_error("the scheduled backup failed: %s", backups->err.text);
    int64_t most = backups->failed ? RETRY_SECONDS_MAX : LOOK_SECONDS_MAX;
    backups->look_at_ms = clock_monotonic_ms() + MIN(backups->desc.every_seconds, most) * 1000;
}

static void ignore_outcome(void *context)
{
    (void)context;
}

Backups *backups_create(const BackupsDesc *desc, const char *store_url, Waker waker, Error *err)
{
    FilePath probe = files_path("%s/.writable", desc->folder);
    if (!files_make_folder(desc->folder, err) ||
        !files_write(probe.text, "", 0, FILE_WRITE_CACHE, err) || !files_remove(probe.text, err)) {
        error_write_prefix(err, "cannot keep backups");
        return NULL;
    }
    Backups *backups = MEMORY_NEW(Backups);
    backups->desc.every_seconds = desc->every_seconds ? desc->every_seconds : DEFAULT_EVERY_SECONDS;
    backups->desc.keep = desc->keep ? desc->keep : DEFAULT_KEEP;
    backups->folder = text_duplicate(desc->folder);
    backups->store_url = text_duplicate(store_url);
    backups->worker = worker_create(waker);
    return backups;
}

void backups_destroy(Backups *backups)
{
    if (!backups)
        return;
    worker_destroy(backups->worker);
    free(backups->folder);
    free(backups->store_url);
    free(backups);
}

void backups_poll(Backups *backups)
{
    worker_finish_one(backups->worker);
    if (!worker_pending(backups->worker) && clock_monotonic_ms() >= backups->look_at_ms)
        worker_submit(backups->worker,
                      (WorkerJob){back_up_if_due, note_outcome, ignore_outcome, backups});
}

BackupsStatus backups_status(const Backups *backups)
{
    return backups->status;
}
