// Files and folders. Every error names the path and the system's reason.
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/array.h"
#include "base/buffer.h"
#include "base/error.h"

// A path by value. One that was too long to build is refused by whatever opens it.
typedef struct FilePath {
    char text[1024];
} FilePath;

typedef ARRAY(FilePath) FilePaths;

FilePath files_path(const char *format, ...) PRINTF_LIKE(1);
FilePath files_parent(const char *path); // "." for a bare name

bool files_exists(const char *path);
bool files_is_folder(const char *path);
uint64_t files_size(const char *path); // without opening it; 0 if it is absent

// Replaces the contents of `out`. Refuses a file of more than max_size bytes.
bool files_read(const char *path, size_t max_size, Buffer *out, Error *err);

typedef enum FileWrite {
    FILE_WRITE_DURABLE, // on the disk when the call returns
    FILE_WRITE_SECRET,  // durable, and readable by its owner alone
    FILE_WRITE_CACHE,   // not synced: for what has a checksum and can be made again
} FileWrite;

// Writes aside and renames, so that the path holds the old bytes or the new, never a part.
bool files_write(const char *path, const void *bytes, size_t size, FileWrite how, Error *err);

bool files_make_folder(const char *path, Error *err); // with its parents; it may exist
bool files_rename(const char *from, const char *to, Error *err);
bool files_remove(const char *path, Error *err); // a file or a whole folder; it may be absent

// Appends the names in a folder, sorted, leaving out those that start with a dot.
bool files_list(const char *folder, FilePaths *names, Error *err);

// Changes when a file in the folder, or below it, is saved, added or removed.
uint64_t files_stamp(const char *folder);

// An open file for reads at any offset, from any thread.
typedef struct File File;
File *file_open(const char *path, Error *err);
void file_close(File *file); // accepts NULL
uint64_t file_size(const File *file);
bool file_read_at(const File *file, uint64_t offset, void *out, size_t size, Error *err);

// Creates the file if needed and locks it against other processes until file_close or exit.
// Without `wait`, fails at once if another holds it.
File *file_lock(const char *path, bool wait, Error *err);

#endif
