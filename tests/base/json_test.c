#include "support/test.h"

#include <math.h>
#include <string.h>

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "base/rng.h"

static JsonDocument *parse(const char *text)
{
    JsonDocument *document = json_parse(text, strlen(text), (JsonLimits){0}, NULL);
    REQUIRE(document);
    return document;
}

// Parses an exact copy, so that reading past its end is caught.
static bool accepts(const char *text, size_t size, Error *err)
{
    char *copy = memory_copy(text, size);
    JsonDocument *document = json_parse(copy, size, (JsonLimits){0}, err);
    bool accepted = document != NULL;
    json_document_destroy(document);
    free(copy);
    return accepted;
}

TEST(accepts_the_whole_grammar)
{
    const char *const valid[] = {
        "0",
        "-0",
        "-1.5e+10",
        "1E-2",
        "true",
        "null",
        "\"\"",
        "[]",
        "{}",
        " \t\r\n[ 1 , 2 ]\r\n",
        "{\"\":0}",
        "{\"a\":{\"a\":[{},[],{\"a\":null}]}}",
        "\"\\\"\\\\\\/\\b\\f\\n\\r\\t\"",
        "\"\\uD83D\\uDE00\"",
        "\"\xF4\x8F\xBF\xBF\"",
        "\"[[[,:\\\\\"",
        "\xEF\xBB\xBF{}",
    };
    for (size_t i = 0; i < COUNT_OF(valid); i++) {
        Error err;
        if (!accepts(valid[i], strlen(valid[i]), &err))
            fail_msg("%s: %s", valid[i], err.text);
    }
}

TEST(refuses_what_is_not_json)
{
    const char *const invalid[] = {
        "",           " ",          "{",
        "[",          "]",          "[}",
        "[1,]",       "[,1]",       "[1 2]",
        "[1:2]",      "{\"a\"}",    "{\"a\":}",
        "{\"a\" 1}",  "{\"a\":1,}", "{\"a\":1 \"b\":2}",
        "{\"a\"::1}", "{a:1}",      "{'a':1}",
        "{1:1}",      "{} {}",      "{},",
        "[]]",        "1 2",        "01",
        "+1",         "-",          "1.",
        ".5",         "1e",         "1e+",
        "0x10",       "NaN",        "Infinity",
        "tru",        "truee",      "nul",
        "True",       "\"open",     "\"\\x41\"",
        "\"\\u12\"",  "\"\\",       "\"tab\there\"",
        "[1]//",      "\f1",
    };
    for (size_t i = 0; i < COUNT_OF(invalid); i++) {
        if (accepts(invalid[i], strlen(invalid[i]), NULL))
            fail_msg("accepted %s", invalid[i]);
    }
    assert_false(accepts("{}\0", 3, NULL));
    assert_false(accepts("\"a\0b\"", 5, NULL));
}

TEST(refuses_text_that_is_not_unicode)
{
    const char *const invalid[] = {
        "\"\\u0000\"", "\"\\uD800\"",  "\"\\uDC00\"",  "\"\\uD800\\u0041\"", "\"\\uD800x\"",
        "\"\x80\"",    "\"\xC0\xAF\"", "\"\xE2\x82\"", "\"\xED\xA0\x80\"",   "\"\xF4\x90\x80\x80\"",
        "\"\xFF\"",    "{\"\xC3\":1}",
    };
    for (size_t i = 0; i < COUNT_OF(invalid); i++)
        assert_false(accepts(invalid[i], strlen(invalid[i]), NULL));
}

TEST(refuses_a_key_that_appears_twice_however_it_is_spelt)
{
    Error err;
    const char *nested = "{\"list\":[0,{\"a\":1,\"b\":2,\"\\u0061\":3}]}";
    assert_false(accepts(nested, strlen(nested), &err));
    assert_contains(err.text, "list[1].");
    assert_contains(err.text, "appears twice");

    Buffer wide = {0};
    buffer_append_text(&wide, "{");
    for (int i = 0; i < 5000; i++)
        buffer_printf(&wide, "\"k%d\":0,", i);
    size_t shared = wide.size;
    buffer_append_text(&wide, "\"k\":0}");
    assert_true(accepts(buffer_text(&wide), wide.size, NULL));
    buffer_truncate(&wide, shared);
    buffer_append_text(&wide, "\"k77\":0}");
    assert_false(accepts(buffer_text(&wide), wide.size, NULL));
    buffer_free(&wide);
}

TEST(limits_depth_and_size)
{
    Error err;
    JsonDocument *document = json_parse("[[{}]]", 6, (JsonLimits){6, 3}, &err);
    assert_non_null(document);
    json_document_destroy(document);
    assert_null(json_parse("[[{}]]", 6, (JsonLimits){.max_depth = 2}, &err));
    assert_contains(err.text, "more than 2 levels");
    assert_null(json_parse("[[{}]]", 6, (JsonLimits){.max_size = 5}, &err));
    assert_contains(err.text, "longer than 5 bytes");
}

TEST(integers_are_plain_digits_within_bounds)
{
    JsonDocument *document =
        parse("[0, -1, 1.0, 1.5, 1e3, 1e999, \"1\", true, null, 18446744073709551617]");
    int64_t number = 7;
    for (JsonValue each = json_first(json_root(document)); json_exists(each);
         each = json_next(each))
        assert_false(json_get_int(each, NULL, 1, JSON_INT_MAX, &number, NULL));
    assert_int_equal(number, 7);
    json_document_destroy(document);

    document = parse("9007199254740991");
    assert_true(json_get_int(json_root(document), NULL, 1, JSON_INT_MAX, &number, NULL));
    assert_int_equal(number, JSON_INT_MAX);
    json_document_destroy(document);
}

TEST(numbers_are_read_unless_they_overflow)
{
    JsonDocument *document = parse("{\"small\":-2.5e-1,\"huge\":1e999}");
    double number = 0;
    assert_true(json_get_number(json_root(document), "small", &number, NULL));
    assert_false(json_get_number(json_root(document), "huge", &number, NULL));
    assert_true(number == -0.25);
    json_document_destroy(document);
}

TEST(errors_name_the_field)
{
    JsonDocument *document = parse("{\"items\":[{\"key\":\"gold\"},{\"key\":7}]}");
    JsonValue first = json_first(json_member(json_root(document), "items"));
    char text[4];
    Error err;
    assert_false(json_get_string(json_next(first), "key", text, sizeof text, &err));
    assert_string_equal(err.text, "items[1].key: must be a string");
    assert_false(json_get_string(first, "key", text, sizeof text, &err));
    assert_string_equal(err.text, "items[0].key: must be at most 3 bytes long");
    assert_false(json_require(first, "amount", &err));
    assert_string_equal(err.text, "items[0].amount: is missing");
    int choice = 0;
    assert_false(json_get_choice(first, "key", (const char *[]){"fur", "bag"}, 2, &choice, &err));
    assert_string_equal(err.text, "items[0].key: must be one of fur, bag");
    json_document_destroy(document);
}

TEST(walks_members_without_entering_their_values)
{
    JsonDocument *document = parse("{\"a\":{\"c\":[1,2]},\"b\":\"c\",\"d\":[]}");
    JsonValue root = json_root(document);
    assert_int_equal(json_count(root), 3);
    assert_false(json_has(root, "c"));
    JsonValue second = json_next(json_first(root));
    assert_true(json_string_equals(json_key(second), "b"));
    assert_false(json_exists(json_first(second)));
    assert_false(json_exists(json_first(json_next(second))));
    assert_false(json_exists(json_next(json_next(second))));
    assert_false(json_exists(json_next(root)));
    json_document_destroy(document);
}

TEST(writes_compact_json)
{
    Buffer out = {0};
    JsonWriter json = {.out = &out};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "numbers");
    json_put_int(&json, NULL, INT64_MIN);
    json_put_number(&json, NULL, 0.1);
    json_put_number(&json, NULL, 0.1 + 0.2);
    json_put_number(&json, NULL, NAN);
    json_end_array(&json);
    json_put_bool(&json, "q\"", false);
    json_put_string(&json, "bad", "a\xFF\n");
    json_end_object(&json);
    assert_string_equal(buffer_text(&out),
                        "{\"numbers\":[-9223372036854775808,0.1,0.30000000000000004,null],"
                        "\"q\\\"\":false,\"bad\":\"a\xEF\xBF\xBD\\n\"}");
    buffer_free(&out);
}

TEST(text_of_every_plane_survives_the_round_trip)
{
    const char *text = "\x01\x1F\"\\/\x7F é € \xEF\xBF\xBD 😀 \xF3\xA0\x80\x81 \xF4\x8F\xBF\xBF";
    Buffer out = {0};
    json_put_string(&(JsonWriter){.out = &out}, NULL, text);
    JsonDocument *document = parse(buffer_text(&out));
    char back[64];
    assert_true(json_get_string(json_root(document), NULL, back, sizeof back, NULL));
    assert_string_equal(back, text);
    json_document_destroy(document);
    buffer_free(&out);

    document = parse("\"\\ud83d\\ude00\\u00e9\"");
    assert_true(json_string_equals(json_root(document), "😀é"));
    json_document_destroy(document);
}

TEST(damaged_documents_are_read_safely_and_refusals_say_why)
{
    static const char whole[] = "{\"a\":[1,-2.5e3,{\"b\":\"x\\u00e9\\n\"},[]],\"c\":{\"a\":true}}";
    static const char syntax[] = "{}[],:\"\\ a1";
    Rng rng = rng_seeded(1);
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof text);
        for (int edits = rng_range(&rng, 1, 3); edits > 0; edits--)
            text[rng_range(&rng, 0, sizeof text - 2)] =
                syntax[rng_range(&rng, 0, sizeof syntax - 1)];
        Error err = {0};
        bool valid = accepts(text, sizeof text - (size_t)rng_range(&rng, 1, 2), &err);
        assert_int_equal(valid, err.text[0] == '\0');
        accepted += valid;
    }
    assert_in_range(accepted, 1, 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accepts_the_whole_grammar),
        cmocka_unit_test(refuses_what_is_not_json),
        cmocka_unit_test(refuses_text_that_is_not_unicode),
        cmocka_unit_test(refuses_a_key_that_appears_twice_however_it_is_spelt),
        cmocka_unit_test(limits_depth_and_size),
        cmocka_unit_test(integers_are_plain_digits_within_bounds),
        cmocka_unit_test(numbers_are_read_unless_they_overflow),
        cmocka_unit_test(errors_name_the_field),
        cmocka_unit_test(walks_members_without_entering_their_values),
        cmocka_unit_test(writes_compact_json),
        cmocka_unit_test(text_of_every_plane_survives_the_round_trip),
        cmocka_unit_test(damaged_documents_are_read_safely_and_refusals_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
