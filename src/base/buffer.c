#include "base/buffer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"

enum {
    VARINT_BITS = 7,
    VARINT_MORE = 0x80
};

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

void buffer_truncate(Buffer *buffer, size_t size)
{
    ASSERT(size <= buffer->size);
    buffer->size = size;
    if (buffer->bytes)
        buffer->bytes[size] = 0;
}

void buffer_clear(Buffer *buffer)
{
    buffer_truncate(buffer, 0);
}

void buffer_drop_front(Buffer *buffer, size_t size)
{
    ASSERT(size <= buffer->size);
    if (size)
        memmove(buffer->bytes, buffer->bytes + size, buffer->size - size);
    buffer_truncate(buffer, buffer->size - size);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes ? (const char *)buffer->bytes : "";
}

static void grow(Buffer *buffer, size_t size)
{
    ASSERT(size < SIZE_MAX - buffer->size);
    buffer->bytes = array_reserve(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
}

static inline uint8_t *extend(Buffer *buffer, size_t size)
{
    if (!buffer->bytes || size >= buffer->capacity - buffer->size)
        grow(buffer, size);
    uint8_t *start = buffer->bytes + buffer->size;
    buffer->size += size;
    start[size] = 0;
    return start;
}

uint8_t *buffer_extend(Buffer *buffer, size_t size)
{
    return extend(buffer, size);
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size)
{
    if (size)
        memcpy(extend(buffer, size), bytes, size);
}

void buffer_append_text(Buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);
    ASSERT(length >= 0);

    va_start(args, format);
    vsnprintf((char *)buffer_extend(buffer, (size_t)length), (size_t)length + 1, format, args);
    va_end(args);
}

static inline void put_fixed(Buffer *buffer, uint64_t value, size_t size)
{
    uint8_t *out = extend(buffer, size);
    for (size_t i = 0; i < size; i++)
        out[i] = (uint8_t)(value >> (8 * i));
}

void buffer_put_u8(Buffer *buffer, uint8_t value)
{
    put_fixed(buffer, value, sizeof value);
}

void buffer_put_u16(Buffer *buffer, uint16_t value)
{
    put_fixed(buffer, value, sizeof value);
}

void buffer_put_u32(Buffer *buffer, uint32_t value)
{
    put_fixed(buffer, value, sizeof value);
}

void buffer_put_u64(Buffer *buffer, uint64_t value)
{
    put_fixed(buffer, value, sizeof value);
}

void buffer_put_f32(Buffer *buffer, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    buffer_put_u32(buffer, bits);
}

void buffer_put_varuint(Buffer *buffer, uint64_t value)
{
    size_t size = 1;
    for (uint64_t rest = value; rest >= VARINT_MORE; rest >>= VARINT_BITS)
        size++;
    uint8_t *out = extend(buffer, size);
    for (; value >= VARINT_MORE; value >>= VARINT_BITS)
        *out++ = (uint8_t)(value | VARINT_MORE);
    *out = (uint8_t)value;
}

void buffer_put_varint(Buffer *buffer, int64_t value)
{
    // Zigzag: the sign goes in the lowest bit, so small negatives stay short.
    uint64_t doubled = (uint64_t)value << 1;
    buffer_put_varuint(buffer, value < 0 ? ~doubled : doubled);
}

void buffer_put_blob(Buffer *buffer, const void *bytes, size_t size)
{
    buffer_put_varuint(buffer, size);
    buffer_append(buffer, bytes, size);
}

void buffer_put_string(Buffer *buffer, const char *text)
{
    buffer_put_blob(buffer, text, strlen(text));
}

Reader reader_over(const void *bytes, size_t size)
{
    return (Reader){.next = bytes ? bytes : "", .left = size};
}

bool reader_finished(const Reader *reader)
{
    return !reader->failed && reader->left == 0;
}

const uint8_t *reader_bytes(Reader *reader, size_t size)
{
    if (reader->failed || size > reader->left) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *start = reader->next;
    reader->next += size;
    reader->left -= size;
    return start;
}

static inline uint64_t read_fixed(Reader *reader, size_t size)
{
    const uint8_t *bytes = reader_bytes(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++)
        value |= (uint64_t)bytes[i] << (8 * i);
    return value;
}

uint8_t reader_u8(Reader *reader)
{
    return (uint8_t)read_fixed(reader, sizeof(uint8_t));
}

uint16_t reader_u16(Reader *reader)
{
    return (uint16_t)read_fixed(reader, sizeof(uint16_t));
}

uint32_t reader_u32(Reader *reader)
{
    return (uint32_t)read_fixed(reader, sizeof(uint32_t));
}

uint64_t reader_u64(Reader *reader)
{
    return read_fixed(reader, sizeof(uint64_t));
}

float reader_f32(Reader *reader)
{
    uint32_t bits = reader_u32(reader);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    if (isfinite(value))
        return value;
    reader->failed = true;
    return 0;
}

uint64_t reader_varuint(Reader *reader)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += VARINT_BITS) {
        uint8_t byte = (uint8_t)read_fixed(reader, 1);
        value |= (uint64_t)(byte & ~VARINT_MORE) << shift;
        if (!(byte & VARINT_MORE))
            return reader->failed ? 0 : value;
    }
    reader->failed = true;
    return 0;
}

int64_t reader_varint(Reader *reader)
{
    uint64_t zigzag = reader_varuint(reader);
    return (int64_t)(zigzag & 1 ? ~(zigzag >> 1) : zigzag >> 1);
}

size_t reader_count(Reader *reader)
{
    uint64_t count = reader_varuint(reader);
    if (count <= reader->left)
        return (size_t)count;
    reader->failed = true;
    return 0;
}

Reader reader_blob(Reader *reader)
{
    size_t size = reader_count(reader);
    Reader blob = reader_over(reader_bytes(reader, size), size);
    blob.failed = reader->failed;
    return blob;
}

void reader_string(Reader *reader, char *out, size_t out_size)
{
    Reader blob = reader_blob(reader);
    if (blob.left >= out_size || memchr(blob.next, 0, blob.left))
        reader->failed = true;
    size_t length = reader->failed ? 0 : blob.left;
    memcpy(out, blob.next, length);
    out[length] = 0;
}
