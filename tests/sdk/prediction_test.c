#include "sdk/prediction.h"

#include "support/test.h"

enum {
    STEP_MS = 250,
    START = 10000
};

static Place east(int tiles)
{
    return (Place){20 + tiles, 20, 0};
}

static Prediction standing(void)
{
    Prediction prediction = {.step_ms = STEP_MS};
    prediction_reset(&prediction, east(0));
    return prediction;
}

static void run_east(Prediction *prediction, int steps)
{
    for (int i = 0; i < steps; i++) {
        assert_true(prediction_may_step(prediction, START + i * STEP_MS, true));
        prediction_step_sent(prediction, east(i + 1), START + i * STEP_MS, true);
    }
}

static void answer(Prediction *prediction, Place arrived)
{
    prediction_step_answered(prediction, &arrived, START + 1000);
}

TEST(at_most_four_steps_go_unanswered)
{
    Prediction prediction = standing();
    run_east(&prediction, 4);
    assert_false(prediction_may_step(&prediction, START + 5000, true));
    answer(&prediction, east(1));
    assert_true(prediction_may_step(&prediction, START + 5000, true));
    assert_true(place_equal(prediction.stride.place, east(4)));
}

TEST(a_late_frame_keeps_the_beat_but_a_fresh_start_does_not)
{
    Prediction prediction = standing();
    run_east(&prediction, 1);
    assert_false(prediction_may_step(&prediction, START + STEP_MS - 1, true));
    prediction_step_sent(&prediction, east(2), START + STEP_MS + 90, true);
    assert_int_equal(prediction.stride.began_ms, START + STEP_MS);

    prediction_step_passed(&prediction);
    prediction_step_sent(&prediction, east(3), START + 2 * STEP_MS + 90, true);
    assert_int_equal(prediction.stride.began_ms, START + 2 * STEP_MS + 90);
}

TEST(a_refusal_rolls_back_once_however_many_steps_follow_it)
{
    Prediction prediction = standing();
    run_east(&prediction, 4);
    answer(&prediction, east(1));
    prediction_step_answered(&prediction, NULL, START + 1000);
    assert_true(place_equal(prediction.stride.place, east(1)));
    assert_false(prediction_may_step(&prediction, START + 5000, true));

    prediction_step_answered(&prediction, NULL, START + 1000);
    prediction_step_answered(&prediction, NULL, START + 1000);
    assert_int_equal(prediction.corrections, 1);
    assert_int_equal(prediction.steps, 1);
    assert_true(prediction_may_step(&prediction, START + 5000, true));
}

TEST(arriving_somewhere_else_is_a_correction)
{
    Prediction prediction = standing();
    run_east(&prediction, 2);
    prediction_place_reported(&prediction, east(50), START);
    answer(&prediction, east(51));
    answer(&prediction, east(52));
    assert_true(place_equal(prediction.stride.place, east(52)));
    assert_int_equal(prediction.corrections, 1);
}

TEST(a_delta_that_trails_the_replies_does_not_move_us_back)
{
    Prediction prediction = standing();
    run_east(&prediction, 2);
    answer(&prediction, east(1));
    answer(&prediction, east(2));
    prediction_place_reported(&prediction, east(1), START + 1000);
    assert_true(place_equal(prediction.stride.place, east(2)));

    prediction_place_reported(&prediction, east(2), START + 1000);
    prediction_place_reported(&prediction, east(1), START + 2000);
    assert_true(place_equal(prediction.stride.place, east(1)));
    assert_int_equal(prediction.corrections, 0);
}

TEST(an_unpredicted_step_shows_only_once_it_is_answered)
{
    Prediction prediction = standing();
    prediction_step_sent(&prediction, east(1), START, false);
    assert_true(place_equal(prediction.stride.place, east(0)));
    assert_false(prediction_may_step(&prediction, START + 5000, false));
    answer(&prediction, east(1));
    assert_true(place_equal(prediction.stride.place, east(1)));

    prediction_step_sent(&prediction, east(2), START + 2000, false);
    prediction_step_answered(&prediction, NULL, START + 2100);
    assert_int_equal(prediction.corrections, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_most_four_steps_go_unanswered),
        cmocka_unit_test(a_late_frame_keeps_the_beat_but_a_fresh_start_does_not),
        cmocka_unit_test(a_refusal_rolls_back_once_however_many_steps_follow_it),
        cmocka_unit_test(arriving_somewhere_else_is_a_correction),
        cmocka_unit_test(a_delta_that_trails_the_replies_does_not_move_us_back),
        cmocka_unit_test(an_unpredicted_step_shows_only_once_it_is_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
