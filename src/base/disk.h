// What files.h leaves out: links, and moving whole folders safely. Native only.
#ifndef BASE_DISK_H
#define BASE_DISK_H

#include "base/files.h"

// Absolute, with every link followed. The path must exist.
bool disk_resolve(const char *path, FilePath *out, Error *err);

// Whether the path is relative and has no empty part, "." or "..", backslash, colon or
// control character.
bool disk_path_is_portable(const char *path);

// Reads an ordinary file that really lies within the folder, whatever dots or links lead to it.
bool disk_read_within(const char *folder, const char *path, size_t max_size, Buffer *out,
                      Error *err);

// Gives two folders each other's name in one step. False if the file system cannot.
bool disk_exchange(const char *one, const char *other);

// Waits until all that was written to the folder's file system is on the disk.
bool disk_flush(const char *folder, Error *err);

#endif
