// A snapshot as a file, the same from every kind of store.
#ifndef STORE_BACKUP_H
#define STORE_BACKUP_H

#include "store/snapshot.h"

enum {
    BACKUP_VERSION = 2
};

// The file is private, since it holds password hashes, and appears whole or not at all. It replaces
// an older backup, but no other kind of file.
bool backup_write(const char *path, const StoreSnapshot *snapshot, Error *err);

// Refuses a file that is damaged, cut short or newer than this program. The caller frees `out`,
// which is empty on failure.
bool backup_read(const char *path, StoreSnapshot *out, Error *err);

#endif
