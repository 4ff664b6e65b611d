#include "support/test.h"

#include "base/coder.h"
#include "base/rng.h"

enum {
    VALUES = 20000
};

// Writes seeded values, or reads them and checks that they are the same.
static void code_values(Coder *coder)
{
    Rng rng = rng_seeded(1);
    NumberOdds numbers = {0};
    Odds flags = {0}, tree[2 * 37] = {0};
    for (int i = 0; i < VALUES; i++) {
        int32_t number = (int32_t)rng_next(&rng) / (1 << rng_range(&rng, 0, 30));
        int32_t guess = i % 3 ? 0 : (int32_t)rng_next(&rng), choice = rng_range(&rng, 0, 36);
        bool flag = rng_chance(&rng, 1, 500), writing = coder->out;
        assert_int_equal(
            coder_number(coder, &numbers, writing ? number : 0, guess, INT32_MIN, INT32_MAX),
            number);
        assert_int_equal(coder_choice(coder, tree, writing ? choice : 0, 37), choice);
        assert_int_equal(coder_flag(coder, &flags, writing && flag), flag);
    }
}

TEST(what_is_written_is_read_back_and_no_more)
{
    Buffer bytes = {0};
    Coder coder = coder_writing(&bytes);
    code_values(&coder);
    assert_true(coder_finish(&coder));
    for (size_t extra = 0; extra <= 1; extra++) {
        coder = coder_reading(bytes.bytes, bytes.size + extra);
        code_values(&coder);
        assert_int_equal(coder_finish(&coder), !extra);
    }
    buffer_free(&bytes);
}

TEST(what_can_be_guessed_costs_next_to_nothing)
{
    Buffer bytes = {0};
    Coder coder = coder_writing(&bytes);
    NumberOdds odds = {0};
    for (int32_t i = 0; i < VALUES; i++)
        coder_number(&coder, &odds, i, i, 0, VALUES);
    assert_true(coder_finish(&coder));
    assert_in_range(bytes.size, 1, 16);
    buffer_free(&bytes);
}

TEST(a_value_out_of_range_fails_the_writer_and_the_reader)
{
    Buffer bytes = {0};
    Coder coder = coder_writing(&bytes);
    assert_int_equal(coder_number(&coder, &(NumberOdds){0}, 900, 5, 5, 10), 5);
    assert_false(coder_finish(&coder));

    buffer_clear(&bytes);
    coder = coder_writing(&bytes);
    coder_number(&coder, &(NumberOdds){0}, 900, 5, 5, 1000);
    assert_true(coder_finish(&coder));
    coder = coder_reading(bytes.bytes, bytes.size);
    assert_int_equal(coder_number(&coder, &(NumberOdds){0}, 0, 5, 5, 10), 5);
    assert_false(coder_finish(&coder));
    buffer_free(&bytes);
}

TEST(text_that_does_not_fit_or_is_cut_short_fails)
{
    Buffer bytes = {0};
    Coder coder = coder_writing(&bytes);
    char text[] = "Eastby", small[4] = "";
    coder_text(&coder, &(ByteOdds){0}, text, sizeof text);
    assert_true(coder_finish(&coder));
    coder = coder_reading(bytes.bytes, bytes.size);
    coder_text(&coder, &(ByteOdds){0}, small, sizeof small);
    assert_true(coder.failed && !small[0]);
    coder = coder_reading(bytes.bytes, bytes.size - 1);
    coder_text(&coder, &(ByteOdds){0}, text, sizeof text);
    assert_false(coder_finish(&coder));
    buffer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_is_read_back_and_no_more),
        cmocka_unit_test(what_can_be_guessed_costs_next_to_nothing),
        cmocka_unit_test(a_value_out_of_range_fails_the_writer_and_the_reader),
        cmocka_unit_test(text_that_does_not_fit_or_is_cut_short_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
