// jsmn finds the tokens but accepts almost anything, so a second pass walks the text beside them
// and holds it to the grammar.
#include "base/json_document.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    DEFAULT_MAX_SIZE = 64 << 20,
    DEFAULT_MAX_DEPTH = 32,
    FEW_KEYS = 32, // as many as are compared on the stack
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_COUNT = 0x400,
    FIRST_PAIRED = 0x10000,
};

typedef struct Checker {
    JsonDocument *document;
    int size, token_count;
    int position, next_token;
    Error *err;
} Checker;

typedef struct Key {
    const char *start, *end;
    int token;
} Key;

// Reads "\uXXXX".
static bool read_code_unit(const char **cursor, const char *end, uint32_t *unit)
{
    const char *at = *cursor;
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
        return false;
    char digits[5] = {0};
    memcpy(digits, at + 2, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") != 4)
        return false;
    *unit = (uint32_t)strtoul(digits, NULL, 16);
    *cursor = at + 6;
    return true;
}

static size_t read_unicode_escape(const char **cursor, const char *end, char *out)
{
    uint32_t code = 0;
    if (!read_code_unit(cursor, end, &code) || code == 0 || code - LOW_SURROGATE < SURROGATE_COUNT)
        return 0;
    if (code - HIGH_SURROGATE < SURROGATE_COUNT) {
        uint32_t low = 0;
        if (!read_code_unit(cursor, end, &low) || low - LOW_SURROGATE >= SURROGATE_COUNT)
            return 0;
        code = FIRST_PAIRED + (code - HIGH_SURROGATE) * SURROGATE_COUNT + (low - LOW_SURROGATE);
    }
    return text_encode_character(code, out);
}

static size_t read_escape(const char **cursor, const char *end, char *out)
{
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    if (end - *cursor < 2)
        return 0;
    const char *letter = memchr(letters, (*cursor)[1], sizeof letters - 1);
    if (!letter)
        return read_unicode_escape(cursor, end, out);
    out[0] = meanings[letter - letters];
    *cursor += 2;
    return 1;
}

size_t json_read_character(const char **cursor, const char *end, char out[TEXT_MAX_CHARACTER_SIZE])
{
    unsigned char first = (unsigned char)**cursor;
    if (first == '\\')
        return read_escape(cursor, end, out);
    if (first < ' ')
        return 0;
    if (json_is_plain(**cursor)) {
        out[0] = *(*cursor)++;
        return 1;
    }
    size_t length = 2 + (size_t)(first >= 0xE0) + (size_t)(first >= 0xF0);
    if (length > (size_t)(end - *cursor) || !text_is_utf8(*cursor, length))
        return 0;
    memcpy(out, *cursor, length);
    *cursor += length;
    return length;
}

static bool fail_at(Checker *checker, const char *expected)
{
    return error_set(checker->err, "invalid JSON at byte %d: expected %s", checker->position,
                     expected);
}

// The next byte that is not white space, or NUL at the end.
static char peek(Checker *checker)
{
    for (; checker->position < checker->size; checker->position++) {
        char next = checker->document->text[checker->position];
        if (next != ' ' && next != '\n' && next != '\r' && next != '\t')
            return next;
    }
    return '\0';
}

static bool skip(Checker *checker, char expected)
{
    if (peek(checker) != expected)
        return false;
    checker->position++;
    return true;
}

static const char *skip_digits(const char *at, const char *end)
{
    while (at < end && *at >= '0' && *at <= '9')
        at++;
    return at;
}

static bool is_number(const char *at, const char *end)
{
    if (*at == '-')
        at++;
    const char *digits = at;
    at = skip_digits(digits, end);
    if (at == digits || (*digits == '0' && at > digits + 1))
        return false;
    if (at < end && *at == '.') {
        digits = at + 1;
        at = skip_digits(digits, end);
        if (at == digits)
            return false;
    }
    if (at < end && (*at == 'e' || *at == 'E')) {
        digits = at + 1 < end && (at[1] == '+' || at[1] == '-') ? at + 2 : at + 1;
        at = skip_digits(digits, end);
        if (at == digits)
            return false;
    }
    return at == end;
}

static bool is_word(const char *at, const char *end, const char *word)
{
    return (size_t)(end - at) == strlen(word) && memcmp(at, word, strlen(word)) == 0;
}

static bool check_primitive(Checker *checker, const jsmntok_t *token)
{
    const char *at = checker->document->text + token->start;
    const char *end = checker->document->text + token->end;
    if (!is_number(at, end) && !is_word(at, end, "true") && !is_word(at, end, "false") &&
        !is_word(at, end, "null"))
        return fail_at(checker, "a value");
    checker->position = token->end;
    return true;
}

static bool check_string(Checker *checker, const jsmntok_t *token)
{
    const char *text = checker->document->text;
    for (const char *at = text + token->start; at < text + token->end;) {
        char character[TEXT_MAX_CHARACTER_SIZE];
        checker->position = (int)(at - text);
        if (json_is_plain(*at))
            at++;
        else if (json_read_character(&at, text + token->end, character) == 0)
            return fail_at(checker, "UTF-8 with no NUL, bare control character or lone surrogate");
    }
    checker->position = token->end + 1;
    return true;
}

static int compare_keys(const void *first, const void *second)
{
    Key a = *(const Key *)first;
    Key b = *(const Key *)second;
    while (a.start < a.end && b.start < b.end) {
        if (json_is_plain(*a.start) && json_is_plain(*b.start) && *a.start != *b.start)
            return *a.start - *b.start;
        char from_a[TEXT_MAX_CHARACTER_SIZE] = {0};
        char from_b[TEXT_MAX_CHARACTER_SIZE] = {0};
        json_read_character(&a.start, a.end, from_a);
        json_read_character(&b.start, b.end, from_b);
        int order = memcmp(from_a, from_b, TEXT_MAX_CHARACTER_SIZE);
        if (order != 0)
            return order;
    }
    return (a.start < a.end) - (b.start < b.end);
}

// Sorts, so that an object with very many keys costs no more than its size suggests.
static bool check_keys_differ(Checker *checker, int object, size_t count)
{
    const JsonDocument *document = checker->document;
    Key few[FEW_KEYS];
    Key *keys = count <= FEW_KEYS ? few : MEMORY_NEW_ARRAY(Key, count);
    int token = object + 1;
    for (size_t i = 0; i < count; i++, token = document->after[token + 1]) {
        keys[i] = (Key){.start = document->text + document->tokens[token].start,
                        .end = document->text + document->tokens[token].end,
                        .token = token};
    }
    qsort(keys, count, sizeof *keys, compare_keys);

    bool differ = true;
    for (size_t i = 1; differ && i < count; i++) {
        if (compare_keys(&keys[i - 1], &keys[i]) == 0)
            differ =
                json_fail((JsonValue){document, keys[i].token + 1}, checker->err, "appears twice");
    }
    if (keys != few)
        free(keys);
    return differ;
}

// measure() has bounded the depth of this recursion.
static bool check_value(Checker *checker);

static bool check_array(Checker *checker)
{
    checker->position++;
    if (skip(checker, ']'))
        return true;
    do {
        if (!check_value(checker))
            return false;
    } while (skip(checker, ','));
    return skip(checker, ']') || fail_at(checker, "',' or ']'");
}

static bool check_member(Checker *checker)
{
    if (peek(checker) != '"')
        return fail_at(checker, "a key in double quotes");
    return check_value(checker) && (skip(checker, ':') || fail_at(checker, "':'")) &&
           check_value(checker);
}

static bool check_object(Checker *checker, int object)
{
    checker->position++;
    if (skip(checker, '}'))
        return true;
    size_t count = 0;
    do {
        if (!check_member(checker))
            return false;
        count++;
    } while (skip(checker, ','));
    return (skip(checker, '}') || fail_at(checker, "',' or '}'")) &&
           check_keys_differ(checker, object, count);
}

static bool check_value(Checker *checker)
{
    bool quoted = peek(checker) == '"';
    int index = checker->next_token++;
    const jsmntok_t *token = &checker->document->tokens[index];
    if (index >= checker->token_count || token->start != checker->position + quoted)
        return fail_at(checker, quoted ? "a closed string with known escapes" : "a value");

    bool valid = false;
    if (token->type == JSMN_OBJECT)
        valid = check_object(checker, index);
    else if (token->type == JSMN_ARRAY)
        valid = check_array(checker);
    else if (token->type == JSMN_STRING)
        valid = check_string(checker, token);
    else
        valid = check_primitive(checker, token);
    checker->document->after[index] = checker->next_token;
    return valid;
}

// Checks the depth, and finds how many tokens the text can have if it is valid.
static bool measure(const char *text, size_t size, int max_depth, size_t *tokens, Error *err)
{
    int depth = 0;
    bool in_string = false;
    *tokens = 1;
    for (size_t i = 0; i < size; i++) {
        char next = text[i];
        if (next == '"') {
            in_string = !in_string;
        } else if (in_string) {
            i += next == '\\';
        } else if (next == '[' || next == '{') {
            ++*tokens;
            if (++depth > max_depth)
                return error_set(err, "the JSON is nested more than %d levels deep", max_depth);
        } else if (next == ']' || next == '}') {
            depth--;
        } else if (next == ',' || next == ':') {
            ++*tokens;
        }
    }
    return true;
}

JsonDocument *json_parse(const void *text, size_t size, JsonLimits limits, Error *err)
{
    static const char byte_order_mark[] = {'\xEF', '\xBB', '\xBF'};
    size_t max_size = limits.max_size ? limits.max_size : DEFAULT_MAX_SIZE;
    if (size > max_size || size >= INT_MAX) {
        error_write(err, "the JSON is longer than %zu bytes", max_size);
        return NULL;
    }
    const char *start = text;
    if (size >= sizeof byte_order_mark && !memcmp(start, byte_order_mark, sizeof byte_order_mark)) {
        start += sizeof byte_order_mark;
        size -= sizeof byte_order_mark;
    }
    size_t capacity = 0;
    int max_depth = limits.max_depth ? limits.max_depth : DEFAULT_MAX_DEPTH;
    if (!measure(start, size, max_depth, &capacity, err))
        return NULL;

    JsonDocument *document =
        memory_alloc(1, sizeof *document + capacity * (sizeof(jsmntok_t) + sizeof(int)));
    document->text = start;
    document->after = (int *)(void *)(document->tokens + capacity);

    // Where jsmn gives up it leaves the tokens so far, and the check then says what is wrong.
    jsmn_parser parser;
    jsmn_init(&parser);
    jsmn_parse(&parser, start, size, document->tokens, (unsigned)capacity);

    Checker checker = {
        .document = document, .size = (int)size, .token_count = (int)parser.toknext, .err = err};
    if (check_value(&checker)) {
        peek(&checker);
        if (checker.position == checker.size)
            return document;
        fail_at(&checker, "nothing more");
    }
    free(document);
    return NULL;
}

void json_document_destroy(JsonDocument *document)
{
    free(document);
}
