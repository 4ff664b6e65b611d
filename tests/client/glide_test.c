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

typedef struct Speeds {
    double slowest, fastest, lag; // as shares of a run, and in tiles at the end
} Speeds;

// A runner's steps come through a link that adds up to `jitter` seconds, and `later` more from the
// 10th second. Speeds count from `settled` seconds.
static Speeds watch_runner(double jitter, double later, double settled, uint64_t seed)
{
    Glide glide = standing();
    Rng rng = rng_seeded(seed);
    Speeds speeds = {.slowest = INFINITY};
    double slack = glide_slack((int)(jitter * 1000 / 3)),
           next_arrival = rng_float(&rng, 0, 1) * jitter;
    int arrived = 0;
    for (int frame = 0; frame < 3000; frame++) {
        double now = frame * FRAME, before = glide.x;
        while (now >= next_arrival) {
            glide_follow(&glide, (Place){++arrived, 0, 0}, now, STEP, slack);
            next_arrival = arrived * STEP + rng_float(&rng, 0, 1) * jitter + (now > 10 ? later : 0);
        }
        glide_advance(&glide, now);
        if (now < settled)
            continue;
        speeds.slowest = fmin(speeds.slowest, (glide.x - before) * STEP / FRAME);
        speeds.fastest = fmax(speeds.fastest, (glide.x - before) * STEP / FRAME);
    }
    assert_true(fabs(glide.metres - (glide.x - 0.5)) < 1e-6);
    speeds.lag = arrived + 0.5 - glide.x;
    return speeds;
}

TEST(steps_that_arrive_unevenly_are_shown_without_a_pause_or_a_lurch)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        Speeds speeds = watch_runner(0.1, 0, 0.5, seed);
        assert_true(speeds.slowest > 0.9 && speeds.fastest < 1.1 && speeds.lag < 2);
        speeds = watch_runner(0.25, 0, 0.7, seed);
        assert_true(speeds.slowest > 0.9 && speeds.fastest < 1.2 && speeds.lag < 3);
    }
}

TEST(a_link_that_slows_or_quickens_is_followed_without_a_jump)
{
    Speeds speeds = watch_runner(0.05, 0.09, 0.5, 1);
    assert_true(speeds.slowest > 0.9 && speeds.fastest < 1.1);
    speeds = watch_runner(0.05, -0.6, 0.5, 1);
    assert_true(speeds.slowest > 0.9 && speeds.fastest < 2.01 && speeds.lag < 2.1);
}

TEST(a_long_backlog_is_snapped_and_not_replayed)
{
    Glide glide = standing();
    for (int x = 1; x <= 20; x++)
        glide_follow(&glide, (Place){x, 0, 0}, 0, STEP, 0.1);
    glide_advance(&glide, 0);
    assert_true(20.5 - glide.x <= GLIDE_MAX_LEGS);
    glide_advance(&glide, 1.2);
    assert_true(glide.x == 20.5);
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
    glide_follow(&glide, (Place){40, 2, -3}, 0, STEP, 0.1);
    assert_int_equal(glide.level, -3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_that_arrive_unevenly_are_shown_without_a_pause_or_a_lurch),
        cmocka_unit_test(a_link_that_slows_or_quickens_is_followed_without_a_jump),
        cmocka_unit_test(a_long_backlog_is_snapped_and_not_replayed),
        cmocka_unit_test(a_burst_of_steps_is_caught_up),
        cmocka_unit_test(a_far_place_is_jumped_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
