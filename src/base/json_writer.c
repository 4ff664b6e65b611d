#include "base/json_writer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    NUMBER_SIZE = 32
};

static bool needs_escape(unsigned char byte)
{
    return byte < ' ' || byte == '"' || byte == '\\';
}

static void write_character(Buffer *out, uint32_t code)
{
    char bytes[TEXT_MAX_CHARACTER_SIZE];
    if (code == '"' || code == '\\')
        buffer_printf(out, "\\%c", (char)code);
    else if (code == '\n')
        buffer_append_text(out, "\\n");
    else if (code < ' ')
        buffer_printf(out, "\\u%04x", (unsigned)code);
    else
        buffer_append(out, bytes, text_encode_character(code, bytes));
}

static size_t plain_length(const char *text)
{
    size_t length = 0;
    while ((unsigned char)text[length] < 0x80 && !needs_escape((unsigned char)text[length]))
        length++;
    return length;
}

static void write_string(Buffer *out, const char *text)
{
    size_t length = plain_length(text);
    if (!text[length]) {
        uint8_t *quoted = buffer_extend(out, length + 2);
        quoted[0] = quoted[length + 1] = '"';
        memcpy(quoted + 1, text, length);
        return;
    }
    buffer_put_u8(out, '"');
    while (*text) {
        length = plain_length(text);
        buffer_append(out, text, length);
        text += length;
        if (*text)
            write_character(out, text_next_character(&text));
    }
    buffer_put_u8(out, '"');
}

static void begin_value(JsonWriter *json, const char *key)
{
    if (json->after_value)
        buffer_put_u8(json->out, ',');
    if (key) {
        write_string(json->out, key);
        buffer_put_u8(json->out, ':');
    }
    json->after_value = true;
}

static void write_bracket(JsonWriter *json, char bracket)
{
    buffer_put_u8(json->out, (uint8_t)bracket);
    json->after_value = bracket == '}' || bracket == ']';
}

void json_begin_object(JsonWriter *json, const char *key)
{
    begin_value(json, key);
    write_bracket(json, '{');
}

void json_end_object(JsonWriter *json)
{
    write_bracket(json, '}');
}

void json_begin_array(JsonWriter *json, const char *key)
{
    begin_value(json, key);
    write_bracket(json, '[');
}

void json_end_array(JsonWriter *json)
{
    write_bracket(json, ']');
}

// By hand, since printf would be most of the cost of a delta.
void json_put_int(JsonWriter *json, const char *key, int64_t value)
{
    char digits[NUMBER_SIZE];
    size_t first = sizeof digits;
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        digits[--first] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    if (value < 0)
        digits[--first] = '-';
    json_put_raw(json, key, digits + first, sizeof digits - first);
}

void json_put_bool(JsonWriter *json, const char *key, bool value)
{
    begin_value(json, key);
    buffer_append_text(json->out, value ? "true" : "false");
}

void json_put_number(JsonWriter *json, const char *key, double value)
{
    char digits[NUMBER_SIZE] = "null";
    if (isfinite(value)) {
        TEXT_FORMAT(digits, "%.15g", value);
        if (strtod(digits, NULL) != value)
            TEXT_FORMAT(digits, "%.17g", value);
    }
    json_put_raw(json, key, digits, strlen(digits));
}

void json_put_string(JsonWriter *json, const char *key, const char *text)
{
    begin_value(json, key);
    write_string(json->out, text);
}

void json_put_raw(JsonWriter *json, const char *key, const void *text, size_t size)
{
    begin_value(json, key);
    buffer_append(json->out, text, size);
}
