// Compares small scenes with the pictures in tests/render/golden. After a change that is meant to
// alter them, run `FELUCCA_RENEW_GOLDEN=1 make test ONLY=golden` and look at what it wrote.
#include <stdlib.h>

#include "base/memory.h"
#include "base/png.h"
#include "render/studio.h"
#include "support/test.h"

enum {
    WIDTH = 320,
    HEIGHT = 240,
    // Drivers round differently, and a rounding can move a texel into the next band of light.
    CHANNEL_TOLERANCE = 6,
};

static const double SHARE_TOLERANCE = 0.004;

// Frees the picture.
static void assert_golden(const char *name, Picture picture)
{
    Error err;
    FilePath path = files_path("tests/render/golden/%s.png", name);
    if (getenv("FELUCCA_RENEW_GOLDEN"))
        REQUIRE(png_save(path.text, picture.pixels, picture.width, picture.height, &err));
    Picture golden = {0};
    golden.pixels = png_load(path.text, &golden.width, &golden.height, &err);
    if (!golden.pixels)
        test_fail(err.text, __FILE__, __LINE__);

    double share = picture_difference(picture, golden, CHANNEL_TOLERANCE);
    FilePath drawn = files_path("build/golden-%s.png", name);
    if (share > SHARE_TOLERANCE)
        png_save(drawn.text, picture.pixels, picture.width, picture.height, NULL);
    free(golden.pixels);
    free(picture.pixels);
    if (share > SHARE_TOLERANCE)
        fail_msg("%s differs from %s in %.1f%% of its pixels", drawn.text, path.text, 100 * share);
}

// A cottage, an oak, a lamp and a pond, across the corner of four regions.
static Studio *open_homestead(void)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    studio_build_cottage(studio, -2, -3);
    studio_paint(studio, (TileBox){-2, 0, 2, 8}, TERRAIN_DIRT);
    studio_paint(studio, (TileBox){5, -2, 4, 4}, TERRAIN_WATER);
    studio_put(studio, "oak", -4, 3);
    studio_put(studio, "lamp_post", 0, 3);
    studio_put(studio, "barrel", 4, 0);
    studio_open(studio);
    studio->frame.view.focus.height = 10;
    studio->frame.seconds = 3;
    return studio;
}

static void assert_outdoors(const char *name, float hour)
{
    Studio *studio = open_homestead();
    studio->frame.hour = hour;
    studio_add_figure(studio, "person", studio_point(studio, 1.5, 2.5, 0), DIRECTION_S);
    studio_add_figure(studio, "grey_wolf", studio_point(studio, 3.5, 2.5, 0), DIRECTION_SW);
    assert_golden(name, studio_shoot(studio));
    studio_destroy(studio);
}

TEST(by_day)
{
    assert_outdoors("day", 12);
}

TEST(by_night)
{
    assert_outdoors("night", 23);
}

TEST(indoors)
{
    Studio *studio = open_homestead();
    WorldPoint inside = studio_point(studio, 0.5, -1.5, 0);
    studio_set_viewer(studio, studio_add_figure(studio, "person", inside, DIRECTION_SE), 0);
    assert_golden("indoors", studio_shoot(studio));
    studio_destroy(studio);
}

TEST(a_wall_flashes_cracks_breaks_and_is_gone)
{
    enum {
        SIDE = 120,
        COLUMNS = 3
    };
    static const struct {
        int damage;     // of the blow that lands first, or 0
        double seconds; // from then to the picture
    } shots[] = {{1, 0}, {4, 1}, {5, 0.15}, {0, 0.3}, {0, 1.5}, {0, 5}};

    Studio *studio = studio_create(SIDE, SIDE);
    for (int x = -1; x <= 1; x++)
        studio_put_wall(studio, "wall_x", x, 0);
    studio_open(studio);
    studio->frame.view.focus.height = 20;
    studio->frame.viewer = studio_point(studio, 0.5, -0.5, 0);
    studio_draw(studio);

    Picture sheet = {COLUMNS * SIDE, 2 * SIDE,
                     MEMORY_NEW_ARRAY(uint8_t, COUNT_OF(shots) * SIDE * SIDE * 4)};
    for (int i = 0; i < (int)COUNT_OF(shots); i++) {
        if (shots[i].damage > 0)
            studio_strike(studio, "wall_x", studio_place(0, 0, 0), shots[i].damage);
        studio_draw(studio);
        studio->frame.seconds += shots[i].seconds;
        picture_paste(sheet, studio_shoot(studio), i % COLUMNS * SIDE, i / COLUMNS * SIDE);
    }
    assert_golden("breaking_wall", sheet);
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_day),
        cmocka_unit_test(by_night),
        cmocka_unit_test(indoors),
        cmocka_unit_test(a_wall_flashes_cracks_breaks_and_is_gone),
    };
    studio_start(test_art_folder(), WIDTH, HEIGHT);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    studio_stop();
    return failed;
}
