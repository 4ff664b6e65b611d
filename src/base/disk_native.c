#define _GNU_SOURCE // renameat2 and syncfs
#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

bool disk_resolve(const char *path, FilePath *out, Error *err)
{
    char *resolved = realpath(path, NULL);
    if (!resolved)
        return error_set(err, "cannot open %s: %s", path, strerror(errno));
    bool fits = TEXT_COPY(out->text, resolved);
    free(resolved);
    return fits || error_set(err, "cannot open %s: its full path is too long", path);
}

bool disk_path_is_portable(const char *path)
{
    for (const char *at = path; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\\' || *at == ':')
            return false;
    for (const char *part = path;; part++) {
        size_t size = strcspn(part, "/");
        if (size <= 2 && strspn(part, ".") >= size)
            return false;
        part += size;
        if (!*part)
            return true;
    }
}

bool disk_read_within(const char *folder, const char *path, size_t max_size, Buffer *out,
                      Error *err)
{
    FilePath root, file;
    if (!disk_resolve(folder, &root, err) ||
        !disk_resolve(files_path("%s/%s", folder, path).text, &file, err))
        return false;
    size_t shared = text_equal(root.text, "/") ? 0 : strlen(root.text);
    if (strncmp(file.text, root.text, shared) != 0 || file.text[shared] != '/')
        return error_set(err, "%s lies outside the folder %s", path, folder);
    struct stat status;
    if (stat(file.text, &status) != 0 || !S_ISREG(status.st_mode))
        return error_set(err, "%s/%s is not an ordinary file", folder, path);
    return files_read(file.text, max_size, out, err);
}

bool disk_exchange(const char *one, const char *other)
{
    return renameat2(AT_FDCWD, one, AT_FDCWD, other, RENAME_EXCHANGE) == 0;
}

bool disk_flush(const char *folder, Error *err)
{
    int handle = open(folder, O_RDONLY | O_CLOEXEC);
    bool flushed = (handle >= 0 && syncfs(handle) == 0) ||
                   error_set(err, "cannot save %s: %s", folder, strerror(errno));
    if (handle >= 0)
        close(handle);
    return flushed;
}
