#include "support/test.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/idmap.h"
#include "base/memory.h"
#include "base/rng.h"

TEST(an_array_keeps_order_through_growth_and_removal)
{
    ARRAY(int) numbers = {0};
    for (int i = 0; i < 100; i++)
        ARRAY_PUSH(&numbers, i);
    ARRAY_REMOVE(&numbers, 0);
    ARRAY_SWAP_REMOVE(&numbers, 1);
    assert_int_equal(numbers.count, 98);
    assert_int_equal(numbers.items[0], 1);
    assert_int_equal(numbers.items[1], 99);
    assert_int_equal(*ARRAY_LAST(&numbers), 98);
    ARRAY_FREE(&numbers);
}

TEST(a_map_agrees_with_a_plain_table)
{
    enum {
        KEYS = 300
    };
    int values[KEYS];
    bool present[KEYS] = {0};
    IdMap map = {0};
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 20000; round++) {
        int key = rng_range(&rng, 0, KEYS - 1);
        assert_ptr_equal(idmap_get(&map, (uint64_t)key), present[key] ? &values[key] : NULL);
        present[key] = rng_chance(&rng, 1, 2);
        if (present[key])
            idmap_put(&map, (uint64_t)key, &values[key]);
        else
            idmap_remove(&map, (uint64_t)key);
    }
    size_t visited = 0;
    IDMAP_FOR_EACH (int, value, &map) {
        assert_true(present[value - values]);
        visited++;
    }
    assert_int_equal(visited, map.count);
    idmap_free(&map);
}

TEST(numbers_and_strings_read_back)
{
    const int64_t numbers[] = {0, -1, 63, -64, 64, INT64_MAX, INT64_MIN};
    Buffer buffer = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        buffer_put_varint(&buffer, numbers[i]);
    buffer_put_string(&buffer, "wolf");

    Reader reader = reader_over(buffer.bytes, buffer.size);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        assert_true(reader_varint(&reader) == numbers[i]);
    char text[5];
    reader_string(&reader, text, sizeof text);
    assert_string_equal(text, "wolf");
    assert_true(reader_finished(&reader));
    buffer_free(&buffer);
}

TEST(a_reader_fails_on_a_count_or_string_that_cannot_fit)
{
    Reader reader = reader_over("\x7F"
                                "ab",
                                3);
    assert_int_equal(reader_count(&reader), 0);
    assert_true(reader.failed);

    char text[2];
    reader = reader_over("\x02"
                         "ab",
                         3);
    reader_string(&reader, text, sizeof text);
    assert_true(reader.failed);
    assert_string_equal(text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_array_keeps_order_through_growth_and_removal),
        cmocka_unit_test(a_map_agrees_with_a_plain_table),
        cmocka_unit_test(numbers_and_strings_read_back),
        cmocka_unit_test(a_reader_fails_on_a_count_or_string_that_cannot_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
