// An entry is the body, then a checksum of the body, its path and the format's version.
#include "sdk/cache.h"

#include "base/files.h"
#include "base/hash.h"

enum {
    CACHE_FORMAT = 1,
    CHECKSUM_SIZE = 8
};

static uint64_t checksum(const char *path, const void *body, size_t size)
{
    return hash_bytes(body, size, hash_text(path) + CACHE_FORMAT);
}

bool cache_read(const char *folder, const char *path, size_t max_size, Buffer *body)
{
    FilePath file = files_path("%s%s", folder, path);
    if (!files_read(file.text, max_size + CHECKSUM_SIZE, body, NULL) || body->size < CHECKSUM_SIZE)
        return false;
    size_t size = body->size - CHECKSUM_SIZE;
    Reader tail = reader_over(body->bytes + size, CHECKSUM_SIZE);
    bool sound = reader_u64(&tail) == checksum(path, body->bytes, size);
    buffer_truncate(body, size);
    return sound;
}

bool cache_write(const char *folder, const char *path, const Buffer *body, Error *err)
{
    FilePath file = files_path("%s%s", folder, path);
    FilePath parent = files_parent(file.text);
    Buffer entry = {0};
    buffer_append(&entry, body->bytes, body->size);
    buffer_put_u64(&entry, checksum(path, body->bytes, body->size));
    bool written = files_make_folder(parent.text, err) &&
                   files_write(file.text, entry.bytes, entry.size, FILE_WRITE_CACHE, err);
    buffer_free(&entry);
    return written;
}
