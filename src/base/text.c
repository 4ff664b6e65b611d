#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

// How many bytes the character that starts with `lead` has; 0 if none starts so.
static size_t sequence_size(char lead)
{
    uint8_t byte = (uint8_t)lead;
    if (byte < 0x80)
        return 1;
    if (byte < 0xC2 || byte > 0xF4)
        return 0;
    return byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : 4;
}

// The bytes used, or 0 if they are not a valid character.
static size_t decode(const char *bytes, size_t available, uint32_t *code)
{
    static const uint32_t lead_bits[] = {0, 0x7F, 0x1F, 0x0F, 0x07};
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t size = sequence_size(bytes[0]);
    if (size == 0 || size > available)
        return 0;
    *code = (uint8_t)bytes[0] & lead_bits[size];
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(bytes[i]))
            return 0;
        *code = *code << 6 | ((uint8_t)bytes[i] & 0x3F);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < smallest[size] || *code > 0x10FFFF || surrogate ? 0 : size;
}

static void drop_partial_character(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && is_continuation(text[start - 1]))
        start--;
    if (start > 0 && sequence_size(text[start - 1]) > length - start + 1)
        text[start - 1] = 0;
}

bool text_copy(char *out, size_t out_size, const char *text)
{
    size_t length = strnlen(text, out_size);
    bool fits = length < out_size;
    if (!fits)
        length = out_size - 1;
    memmove(out, text, length);
    out[length] = 0;
    if (!fits)
        drop_partial_character(out, length);
    return fits;
}

bool text_format_list(char *out, size_t out_size, const char *format, va_list args)
{
    int length = vsnprintf(out, out_size, format, args);
    ASSERT(length >= 0);
    if ((size_t)length < out_size)
        return true;
    drop_partial_character(out, out_size - 1);
    return false;
}

bool text_format(char *out, size_t out_size, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    bool fits = text_format_list(out, out_size, format, args);
    va_end(args);
    return fits;
}

char *text_duplicate(const char *text)
{
    return memory_copy(text, strlen(text) + 1);
}

bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static int ascii_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool text_equal_ignoring_case(const char *a, const char *b)
{
    for (; *a && ascii_lower(*a) == ascii_lower(*b); a++)
        b++;
    return !*a && !*b;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

bool text_parse_int(const char *text, int64_t min, int64_t max, int64_t *out)
{
    char *end = NULL;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (errno || end == text || *end || isspace((uint8_t)*text) || value < min || value > max)
        return false;
    *out = value;
    return true;
}

bool text_parse_pair(const char *text, char separator, int min, int max, int *first, int *second)
{
    char copy[32];
    char *split = TEXT_COPY(copy, text) ? strchr(copy, separator) : NULL;
    if (!split)
        return false;
    *split = '\0';
    int64_t values[2];
    if (!text_parse_int(copy, min, max, &values[0]) ||
        !text_parse_int(split + 1, min, max, &values[1]))
        return false;
    *first = (int)values[0];
    *second = (int)values[1];
    return true;
}

bool text_parse_double(const char *text, double min, double max, double *out)
{
    char *end = NULL;
    double value = strtod(text, &end);
    if (end == text || *end || isspace((uint8_t)*text) || !(value >= min && value <= max))
        return false;
    *out = value;
    return true;
}

bool text_is_utf8(const char *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        uint32_t code = 0;
        size_t used = decode(bytes + at, size - at, &code);
        if (!used)
            return false;
        at += used;
    }
    return true;
}

uint32_t text_next_character(const char **cursor)
{
    if (!**cursor)
        return 0;
    uint32_t code = 0;
    // The NUL is no continuation byte, so decoding stops there by itself.
    size_t used = decode(*cursor, TEXT_MAX_CHARACTER_SIZE, &code);
    *cursor += used ? used : 1;
    return used ? code : TEXT_REPLACEMENT;
}

size_t text_encode_character(uint32_t code, char out[TEXT_MAX_CHARACTER_SIZE])
{
    static const uint8_t lead_marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(lead_marks[size] | code);
    return size;
}
