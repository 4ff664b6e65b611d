// UTF-8 strings. Whatever is cut to fit is cut between characters.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum {
    TEXT_REPLACEMENT = 0xFFFD,
    TEXT_MAX_CHARACTER_SIZE = 4
};

// For a destination that is an array.
#define TEXT_COPY(out, text) text_copy((out), sizeof(out), (text))
#define TEXT_FORMAT(out, ...) text_format((out), sizeof(out), __VA_ARGS__)

// These always end `out` with a NUL, and return false if the text had to be cut.
bool text_copy(char *out, size_t out_size, const char *text);
bool text_format(char *out, size_t out_size, const char *format, ...) PRINTF_LIKE(3);
bool text_format_list(char *out, size_t out_size, const char *format, va_list args)
    __attribute__((format(printf, 3, 0)));

char *text_duplicate(const char *text); // the caller frees it

bool text_equal(const char *a, const char *b);
bool text_equal_ignoring_case(const char *a, const char *b); // ASCII letters only
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

// The whole of `text` must be the number, and lie within the bounds.
bool text_parse_int(const char *text, int64_t min, int64_t max, int64_t *out);
bool text_parse_double(const char *text, double min, double max, double *out);
bool text_parse_pair(const char *text, char separator, int min, int max, int *first, int *second);

// Overlong forms, surrogates and code points past U+10FFFF are invalid.
bool text_is_utf8(const char *bytes, size_t size);

// The code point at *cursor, which moves past it: 0 at the end, TEXT_REPLACEMENT for a bad byte.
uint32_t text_next_character(const char **cursor);

// Writes no NUL. Returns the bytes written.
size_t text_encode_character(uint32_t code, char out[TEXT_MAX_CHARACTER_SIZE]);

#endif
