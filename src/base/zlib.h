// The zlib format, which both libdeflate and the browser build's stb can read.
#ifndef BASE_ZLIB_H
#define BASE_ZLIB_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

// Appends to `out`. Native only.
void zlib_compress(const void *bytes, size_t size, Buffer *out);

// False unless the stream is sound and holds exactly out_size bytes.
bool zlib_expand(const void *bytes, size_t size, void *out, size_t out_size);

#endif
