#include "support/test.h"

#include <math.h>

#include "base/projection.h"
#include "render/effects/weather.h"

enum {
    MINUTE_MS = 60 * 1000,
    SAMPLES = 4000
};

static const WorldPoint VILLAGE = {500.5, 300.5, 20};

static WorldManifest world_with(int temperature, int rain, int fog)
{
    return (WorldManifest){.seed = 7, .climate = {temperature, rain, fog}};
}

// The percentage of the time that each kind of weather lasts.
static Weather survey(const WorldManifest *world, WorldPoint place)
{
    Weather percent = {0};
    for (int64_t i = 0; i < SAMPLES; i++) {
        Weather now = weather_at(world, place, i * 13 * MINUTE_MS);
        percent.rain += now.rain > 0.2f ? 100.0f / SAMPLES : 0;
        percent.snow += now.snow > 0.2f ? 100.0f / SAMPLES : 0;
        percent.fog += now.fog > 0.2f ? 100.0f / SAMPLES : 0;
    }
    return percent;
}

static float difference(Weather a, Weather b)
{
    return fabsf(a.rain - b.rain) + fabsf(a.snow - b.snow) + fabsf(a.fog - b.fog);
}

TEST(it_rains_and_fogs_as_often_as_the_climate_says)
{
    WorldManifest coast = world_with(12, 30, 10), desert = world_with(30, 0, 0);
    assert_true(difference(survey(&coast, VILLAGE), (Weather){.rain = 30, .fog = 10}) < 5);
    assert_true(difference(survey(&desert, VILLAGE), (Weather){0}) == 0);
}

TEST(it_snows_instead_in_the_cold_and_on_peaks)
{
    WorldManifest tundra = world_with(-10, 30, 0), coast = world_with(12, 30, 0);
    WorldPoint peak = {VILLAGE.x, VILLAGE.y, 130 * TEXELS_PER_METRE};
    assert_true(difference(survey(&tundra, VILLAGE), (Weather){.snow = 30}) < 3);
    assert_true(difference(survey(&coast, peak), (Weather){.snow = 30}) < 3);
}

TEST(players_with_clocks_a_second_apart_see_nearly_the_same)
{
    WorldManifest world = world_with(1, 50, 50);
    // Along the way they cross several districts.
    for (int second = 0; second < 3 * 3600; second++) {
        WorldPoint here = {second * 0.4, second * 0.3, 0}, beside = {here.x + 2, here.y, 0};
        Weather one = weather_at(&world, here, (int64_t)second * 1000);
        Weather other = weather_at(&world, beside, (int64_t)second * 1000 + 1000);
        assert_true(difference(one, other) < 0.12f);
    }
}

TEST(another_seed_gives_other_weather)
{
    WorldManifest one = world_with(12, 50, 0), other = one;
    other.seed++;
    int differing = 0;
    for (int64_t hour = 0; hour < 100; hour++) {
        int64_t time = hour * 60 * MINUTE_MS;
        differing +=
            difference(weather_at(&one, VILLAGE, time), weather_at(&other, VILLAGE, time)) > 0;
    }
    assert_in_range(differing, 55, 95);
}

TEST(a_new_shard_starts_fair_whatever_its_climate)
{
    WorldManifest world = world_with(12, 100, 100);
    assert_true(difference(weather_at(&world, VILLAGE, (int64_t)8 * MINUTE_MS), (Weather){0}) == 0);
    assert_true(weather_at(&world, VILLAGE, (int64_t)11 * MINUTE_MS).rain > 0.4f);
    assert_true(weather_at(&world, VILLAGE, INT64_MAX).rain > 0.4f);
}

TEST(rain_dims_the_sun_and_fair_weather_changes_nothing)
{
    Daylight noon = daylight_at(12), fair = weather_light((Weather){0}, noon);
    Daylight wet = weather_light((Weather){.rain = 1}, noon);
    assert_memory_equal(&fair, &noon, sizeof noon);
    assert_true(wet.sun.r < noon.sun.r && wet.lamps > noon.lamps);
    assert_float_equal(wet.azimuth, noon.azimuth, 1e-4f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_rains_and_fogs_as_often_as_the_climate_says),
        cmocka_unit_test(it_snows_instead_in_the_cold_and_on_peaks),
        cmocka_unit_test(players_with_clocks_a_second_apart_see_nearly_the_same),
        cmocka_unit_test(another_seed_gives_other_weather),
        cmocka_unit_test(a_new_shard_starts_fair_whatever_its_climate),
        cmocka_unit_test(rain_dims_the_sun_and_fair_weather_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
