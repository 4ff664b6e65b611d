// Downloads kept on disk, each under the immutable path it was fetched from.
#ifndef SDK_CACHE_H
#define SDK_CACHE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

// False if the entry is absent, damaged, too big or in another version's format.
bool cache_read(const char *folder, const char *path, size_t max_size, Buffer *body);

bool cache_write(const char *folder, const char *path, const Buffer *body, Error *err);

#endif
