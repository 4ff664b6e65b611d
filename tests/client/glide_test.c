#include "client/glide.h"

#include <math.h>

#include "base/rng.h"
#include "support/test.h"

#define STEP 0.25
#define FRAME 0.01

static Glide standing(void)
{
    Glide glide = {0};
    glide_jump(&glide, (Place){0, 0, 0});
    return glide;
}

TEST(steps_that_arrive_unevenly_are_shown_without_a_pause_or_a_lurch)
{
    Glide glide = standing();
    Rng rng = rng_seeded(3);
    int arrived = 0;
    double next_arrival = 0;
    for (int frame = 0; frame < 2000; frame++) {
        double now = frame * FRAME;
        if (now >= next_arrival) {
            glide_add(&glide, (Place){++arrived, 0, 0}, now + 0.06, STEP);
            next_arrival = arrived * STEP + rng_float(&rng, 0, 0.05f);
        }
        double before = glide.x;
        glide_advance(&glide, now);
        if (now > 0.1)
            assert_true(glide_is_moving(&glide, now));
        assert_true(glide.x >= before && glide.x - before < 1.05 * FRAME / STEP);
    }
    assert_true(arrived + 0.5 - glide.x < 1.5);
    assert_true(fabs(glide.metres - (glide.x - 0.5)) < 1e-6);
}

TEST(a_burst_of_steps_is_caught_up)
{
    Glide glide = standing();
    for (int x = 1; x <= 4; x++)
        glide_add(&glide, (Place){x, 0, 0}, 0, STEP);
    glide_advance(&glide, 3 * STEP);
    assert_true(glide.x == 4.5);
    assert_false(glide_is_moving(&glide, 4 * STEP));
}

TEST(a_far_place_is_jumped_to)
{
    Glide glide = standing();
    glide_add(&glide, (Place){40, 2, 0}, 0, STEP);
    assert_true(glide.x == 40.5 && glide.y == 2.5);
    assert_false(glide_is_moving(&glide, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_that_arrive_unevenly_are_shown_without_a_pause_or_a_lurch),
        cmocka_unit_test(a_burst_of_steps_is_caught_up),
        cmocka_unit_test(a_far_place_is_jumped_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
