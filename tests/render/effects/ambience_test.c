#include "support/test.h"

#include <string.h>

#include "render/effects/ambience.h"
#include "world/draft.h"

static Camera camera_over(double x, double y)
{
    return camera_of(&(View){{x, y, 0}, 1280, 800, 2});
}

static bool holds(const Air *air, const Mote *wanted)
{
    ARRAY_FOR_EACH (const Mote, mote, &air->motes) {
        if (mote->shape == wanted->shape &&
            memcmp(&mote->rect, &wanted->rect, sizeof mote->rect) == 0)
            return true;
    }
    return false;
}

TEST(rain_and_snow_are_fixed_to_the_land_and_not_to_the_view)
{
    Camera here = camera_over(40, 40), there = camera_over(45, 43);
    Air one = {0}, other = {0};
    ambience_rain(&one, &here, 12.3, 1);
    ambience_snow(&one, &here, 12.3, 1);
    ambience_rain(&other, &there, 12.3, 1);
    ambience_snow(&other, &there, 12.3, 1);
    int shared = 0;
    ARRAY_FOR_EACH (const Mote, mote, &one.motes) {
        if (texel_rects_overlap(mote->rect, there.rect)) {
            assert_true(holds(&other, mote));
            shared++;
        }
    }
    assert_true(shared > 500);
    air_free(&one);
    air_free(&other);
}

static size_t count_drops(float amount)
{
    Camera camera = camera_over(40, 40);
    Air air = {0};
    ambience_rain(&air, &camera, 5e6, amount);
    size_t count = air.motes.count;
    air_free(&air);
    return count;
}

TEST(lighter_rain_has_fewer_drops)
{
    assert_int_equal(count_drops(0), 0);
    assert_in_range(count_drops(0.25f) * 100 / count_drops(1), 18, 32);
}

TEST(smoke_rises_and_drifts_downwind)
{
    WorldPoint mouth = {10, 10, 90};
    Air air = {0};
    ambience_smoke(&air, mouth, 3, 100, 1);
    REQUIRE(air.motes.count > 0);
    const Mote *highest = air.motes.items;
    ARRAY_FOR_EACH (const Mote, puff, &air.motes) {
        assert_true(puff->height > mouth.height);
        highest = puff->height > highest->height ? puff : highest;
    }
    assert_true(highest->rect.left > camera_project(mouth).x);
    assert_true(highest->colour.a < 0.1f);
    air_free(&air);
}

static size_t count_fireflies(Terrain terrain, float amount)
{
    Draft *draft = draft_create((TileBox){0, 0, 64, 64});
    draft_paint(draft, draft->box, terrain);
    WorldMap *map = draft_to_map(draft);
    Camera camera = camera_over(32, 32);
    Air air = {0};
    ambience_fireflies(&air, &camera, map, 7, amount);
    size_t count = air.motes.count;
    air_free(&air);
    world_map_destroy(map);
    draft_destroy(draft);
    return count;
}

TEST(fireflies_keep_to_green_ground)
{
    assert_true(count_fireflies(TERRAIN_GRASS, 1) > 10);
    assert_int_equal(count_fireflies(TERRAIN_GRASS, 0), 0);
    assert_int_equal(count_fireflies(TERRAIN_SAND, 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rain_and_snow_are_fixed_to_the_land_and_not_to_the_view),
        cmocka_unit_test(lighter_rain_has_fewer_drops),
        cmocka_unit_test(smoke_rises_and_drifts_downwind),
        cmocka_unit_test(fireflies_keep_to_green_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
