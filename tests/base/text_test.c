#include "support/test.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/place.h"
#include "base/text.h"

TEST(text_is_cut_only_between_characters)
{
    const char *text = "a\xC3\xA9\xE2\x82\xAC\xF0\x9F\x90\xBA"; // 1, 2, 3 and 4 bytes
    const size_t kept[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10};
    for (size_t room = 0; room < COUNT_OF(kept); room++) {
        char out[16];
        assert_int_equal(text_copy(out, room + 1, text), room == 10);
        assert_int_equal(strlen(out), kept[room]);
        text_format(out, room + 1, "%s", text);
        assert_int_equal(strlen(out), kept[room]);
    }
}

TEST(every_character_of_every_plane_round_trips)
{
    for (uint32_t code = 1; code <= 0x10FFFF; code += code < 0x900 ? 1 : 97) {
        char bytes[TEXT_MAX_CHARACTER_SIZE + 1] = {0};
        size_t size = text_encode_character(code, bytes);
        bool surrogate = code >= 0xD800 && code <= 0xDFFF;
        assert_int_equal(text_is_utf8(bytes, size), !surrogate);
        const char *cursor = bytes;
        assert_int_equal(text_next_character(&cursor), surrogate ? TEXT_REPLACEMENT : code);
    }
}

TEST(malformed_utf8_is_refused)
{
    const char *const bad[] = {"\x80", "\xC0\xAF", "\xE0\x80\xAF", "\xF4\x90\x80\x80", "\xE2\x82"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_is_utf8(bad[i], strlen(bad[i])));
}

TEST(a_number_must_be_the_whole_text_and_in_range)
{
    const char *const bad[] = {"", " 1", "1 ", "1.0", "1e1", "0x1", "11", "99999999999999999999"};
    int64_t value = 0;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_parse_int(bad[i], -10, 10, &value));
    assert_true(text_parse_int("-10", -10, 10, &value));
    assert_true(value == -10);
    double number = 0;
    assert_false(text_parse_double("nan", 0, 1, &number));
}

TEST(a_hash_reads_back_from_its_text_alone)
{
    char text[HASH_TEXT_SIZE];
    uint64_t read = 0;
    hash_format(0xAB, text);
    assert_true(hash_parse(text, &read));
    assert_int_equal(read, 0xAB);
    assert_false(hash_parse("../../etc/passwd", &read));
    assert_false(hash_parse("00000000000000ab0", &read));
}

TEST(directions_and_regions_agree_with_places)
{
    Place centre = {64, 63, 0};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        assert_int_equal(direction_between(centre, place_toward(centre, direction)), direction);
        Direction parsed = DIRECTION_COUNT;
        assert_true(direction_parse(direction_name(direction), &parsed));
        assert_int_equal(parsed, direction);
    }
    assert_int_equal(region_id_of(centre), region_id_at(1, 0));
    assert_int_equal(region_id_distance(region_id_at(1, 0), centre), 0);
    assert_int_equal(region_id_distance(region_id_at(0, 1), centre), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_only_between_characters),
        cmocka_unit_test(every_character_of_every_plane_round_trips),
        cmocka_unit_test(malformed_utf8_is_refused),
        cmocka_unit_test(a_number_must_be_the_whole_text_and_in_range),
        cmocka_unit_test(a_hash_reads_back_from_its_text_alone),
        cmocka_unit_test(directions_and_regions_agree_with_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
