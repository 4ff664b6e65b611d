#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

struct File {
    int descriptor;
    uint64_t size;
    FilePath path;
};

static bool fail(Error *err, const char *verb, const char *path)
{
    return error_set(err, "cannot %s %s: %s", verb, path, strerror(errno));
}

FilePath files_path(const char *format, ...)
{
    FilePath path;
    va_list args;
    va_start(args, format);
    bool fits = text_format_list(path.text, sizeof path.text, format, args);
    va_end(args);
    if (!fits) {
        // A cut path could name another file. No file system takes a name this long.
        memset(path.text, '_', sizeof path.text - 1);
        path.text[sizeof path.text - 1] = 0;
    }
    return path;
}

FilePath files_parent(const char *path)
{
    size_t end = strlen(path);
    while (end > 1 && path[end - 1] == '/')
        end--;
    while (end > 0 && path[end - 1] != '/')
        end--;
    if (end == 0)
        return files_path(".");
    return files_path("%.*s", (int)(end > 1 ? end - 1 : end), path);
}

bool files_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

uint64_t files_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

bool files_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static File *open_with(const char *path, int flags, Error *err)
{
    // Without O_NONBLOCK, a named pipe would hang here before it could be refused.
    int descriptor = open(path, flags | O_CLOEXEC | O_NONBLOCK, 0644);
    if (descriptor < 0) {
        fail(err, "open", path);
        return NULL;
    }
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        error_set(err, "cannot open %s: it is not a plain file", path);
        close(descriptor);
        return NULL;
    }
    File *file = MEMORY_NEW(File);
    *file = (File){descriptor, (uint64_t)status.st_size, files_path("%s", path)};
    return file;
}

File *file_open(const char *path, Error *err)
{
    return open_with(path, O_RDONLY, err);
}

File *file_lock(const char *path, bool wait, Error *err)
{
    File *file = open_with(path, O_RDWR | O_CREAT, err);
    while (file && flock(file->descriptor, LOCK_EX | (wait ? 0 : LOCK_NB)) != 0) {
        if (errno == EINTR)
            continue;
        if (errno == EWOULDBLOCK)
            error_set(err, "another process holds %s", path);
        else
            fail(err, "lock", path);
        file_close(file);
        return NULL;
    }
    return file;
}

void file_close(File *file)
{
    if (!file)
        return;
    close(file->descriptor);
    free(file);
}

uint64_t file_size(const File *file)
{
    return file->size;
}

bool file_read_at(const File *file, uint64_t offset, void *out, size_t size, Error *err)
{
    for (size_t done = 0; done < size;) {
        ssize_t got =
            pread(file->descriptor, (char *)out + done, size - done, (off_t)(offset + done));
        if (got == 0)
            return error_set(err, "cannot read %s: it ends too early", file->path.text);
        if (got < 0 && errno != EINTR)
            return fail(err, "read", file->path.text);
        done += got > 0 ? (size_t)got : 0;
    }
    return true;
}

bool files_read(const char *path, size_t max_size, Buffer *out, Error *err)
{
    buffer_clear(out);
    File *file = file_open(path, err);
    if (!file)
        return false;
    bool read = false;
    if (file->size > max_size)
        error_set(err, "%s is larger than the limit of %zu bytes", path, max_size);
    else
        read =
            file_read_at(file, 0, buffer_extend(out, (size_t)file->size), (size_t)file->size, err);
    file_close(file);
    if (!read)
        buffer_clear(out);
    return read;
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(descriptor, bytes + done, size - done);
        if (wrote < 0 && errno != EINTR)
            return false;
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    return true;
}

// A rename is durable only once its folder is.
static void sync_parent(const char *path)
{
    int folder = open(files_parent(path).text, O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

bool files_write(const char *path, const void *bytes, size_t size, FileWrite how, Error *err)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(err, "cannot write %s: it is not a plain file", path);
    FilePath aside = files_path("%s.XXXXXX", path);
    int descriptor = mkstemp(aside.text);
    if (descriptor < 0)
        return fail(err, "write", path);

    bool durable = how != FILE_WRITE_CACHE;
    bool written = (how == FILE_WRITE_SECRET || fchmod(descriptor, 0644) == 0) &&
                   write_all(descriptor, bytes, size) && (!durable || fsync(descriptor) == 0);
    if (!written)
        fail(err, "write", path);
    if (close(descriptor) != 0 && written)
        written = fail(err, "write", path);
    if (written && rename(aside.text, path) != 0)
        written = fail(err, "write", path);

    if (!written)
        unlink(aside.text);
    else if (durable)
        sync_parent(path);
    return written;
}

bool files_make_folder(const char *path, Error *err)
{
    FilePath partial = files_path("%s", path);
    size_t length = strlen(partial.text);
    for (size_t end = 1; end <= length; end++) {
        char kept = partial.text[end];
        if (kept != '/' && kept != 0)
            continue;
        partial.text[end] = 0;
        if (mkdir(partial.text, 0755) != 0 && errno != EEXIST)
            return fail(err, "create the folder", partial.text);
        partial.text[end] = kept;
    }
    if (!files_is_folder(path))
        return error_set(err, "cannot create the folder %s: a file is in the way", path);
    return true;
}

bool files_rename(const char *from, const char *to, Error *err)
{
    if (rename(from, to) != 0)
        return error_set(err, "cannot rename %s to %s: %s", from, to, strerror(errno));
    sync_parent(to);
    return true;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const FilePath *)a)->text, ((const FilePath *)b)->text);
}

static bool list_names(const char *folder, bool hidden_too, FilePaths *names, Error *err)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return fail(err, "list", folder);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name;
        bool link = text_equal(name, ".") || text_equal(name, "..");
        if (!link && (hidden_too || name[0] != '.'))
            ARRAY_PUSH(names, files_path("%s", name));
    }
    closedir(listing);
    ARRAY_SORT(names, compare_paths);
    return true;
}

bool files_list(const char *folder, FilePaths *names, Error *err)
{
    return list_names(folder, false, names, err);
}

bool files_remove(const char *path, Error *err)
{
    // lstat, so that a link is removed and never followed.
    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT || fail(err, "remove", path);

    bool emptied = true;
    if (S_ISDIR(status.st_mode)) {
        FilePaths names = {0};
        emptied = list_names(path, true, &names, err);
        ARRAY_FOR_EACH (FilePath, name, &names)
            emptied = emptied && files_remove(files_path("%s/%s", path, name->text).text, err);
        ARRAY_FREE(&names);
    }
    return emptied && (remove(path) == 0 || fail(err, "remove", path));
}

uint64_t files_stamp(const char *folder)
{
    const size_t most = 100000; // ends a loop of links
    uint64_t stamp = 0;
    FilePaths waiting = {0};
    ARRAY_PUSH(&waiting, files_path("%s", folder));
    for (size_t seen = 0; waiting.count > 0 && seen < most; seen++) {
        FilePath path = waiting.items[--waiting.count];
        struct stat status;
        if (stat(path.text, &status) != 0)
            continue;
        const int64_t facts[] = {status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size};
        stamp = hash_bytes(facts, sizeof facts, stamp ^ hash_text(path.text));
        FilePaths names = {0};
        if (S_ISDIR(status.st_mode) && files_list(path.text, &names, NULL))
            ARRAY_FOR_EACH (const FilePath, name, &names)
                ARRAY_PUSH(&waiting, files_path("%s/%s", path.text, name->text));
        ARRAY_FREE(&names);
    }
    ARRAY_FREE(&waiting);
    return stamp;
}
