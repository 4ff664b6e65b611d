// Growing bytes to write into, and a checked cursor to read them back. Numbers are little-endian.
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// A zeroed buffer is empty. Once it holds memory, a NUL follows its last byte.
typedef struct Buffer {
    uint8_t *bytes;
    size_t size, capacity;
} Buffer;

void buffer_free(Buffer *buffer);
void buffer_truncate(Buffer *buffer, size_t size); // keeps the memory
void buffer_clear(Buffer *buffer);
void buffer_drop_front(Buffer *buffer, size_t size);
const char *buffer_text(const Buffer *buffer); // never NULL

// Adds `size` bytes for the caller to fill and returns the first.
uint8_t *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

void buffer_put_u8(Buffer *buffer, uint8_t value);
void buffer_put_u16(Buffer *buffer, uint16_t value);
void buffer_put_u32(Buffer *buffer, uint32_t value);
void buffer_put_u64(Buffer *buffer, uint64_t value);
void buffer_put_f32(Buffer *buffer, float value);
void buffer_put_varuint(Buffer *buffer, uint64_t value);
void buffer_put_varint(Buffer *buffer, int64_t value);
void buffer_put_blob(Buffer *buffer, const void *bytes, size_t size); // its size, then the bytes
void buffer_put_string(Buffer *buffer, const char *text);             // as a blob, without the NUL

// Reading past the end, or a malformed value, sets `failed` for good and yields zeros: read a
// whole record, then check once.
typedef struct Reader {
    const uint8_t *next;
    size_t left;
    bool failed;
} Reader;

Reader reader_over(const void *bytes, size_t size);
bool reader_finished(const Reader *reader); // everything was read, and nothing failed

const uint8_t *reader_bytes(Reader *reader, size_t size); // NULL on failure
uint8_t reader_u8(Reader *reader);
uint16_t reader_u16(Reader *reader);
uint32_t reader_u32(Reader *reader);
uint64_t reader_u64(Reader *reader);
float reader_f32(Reader *reader); // fails on NaN and infinity
uint64_t reader_varuint(Reader *reader);
int64_t reader_varint(Reader *reader);
Reader reader_blob(Reader *reader);
void reader_string(Reader *reader, char *out, size_t out_size); // fails unless it fits

// A varuint that counts records of at least one byte each, so it is safe to allocate for.
size_t reader_count(Reader *reader);

#endif
