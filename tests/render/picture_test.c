// What must hold of the picture, whatever the art looks like.
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "render/studio.h"
#include "support/test.h"

enum {
    WIDTH = 256,
    HEIGHT = 192,
    LARGE_WIDTH = 1024,
    LARGE_HEIGHT = 672,
};

// Frees both.
static double difference(Picture a, Picture b)
{
    double share = picture_difference(a, b, 1);
    free(a.pixels);
    free(b.pixels);
    return share;
}

static ScreenPoint pixel_of(const Studio *studio, double x, double y, int level, float height)
{
    WorldPoint point = studio_point(studio, x, y, level);
    point.height += height;
    return view_to_screen(&studio->frame.view, point);
}

static int brightness_at(Studio *studio, double x, double y)
{
    Picture picture = studio_shoot(studio);
    int brightness =
        picture_brightness(picture, pixel_of(studio, x, y, studio->frame.viewer_level, 0));
    free(picture.pixels);
    return brightness;
}

// Something for every effect to work on, with a wolf hidden behind the cottage.
static Studio *open_busy_scene(void)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    studio_build_cottage(studio, -2, -2);
    studio_paint(studio, (TileBox){2, 2, 4, 4}, TERRAIN_WATER);
    studio_put(studio, "oak", -2, 4);
    studio_put(studio, "campfire", 1, 2);
    studio_put(studio, "barrel", 3, 1);
    studio_open(studio);
    studio_add_figure(studio, "person", studio_point(studio, 0.5, 3.5, 0), DIRECTION_S);
    studio_add_figure(studio, "grey_wolf", studio_point(studio, 0.5, -2.7, 0), DIRECTION_E)
        ->revealed = true;
    studio->frame.hour = 17.8f;
    return studio;
}

TEST(what_is_kept_between_frames_is_what_a_fresh_renderer_draws)
{
    Studio *studio = open_busy_scene();
    RenderFrame *frame = &studio->frame;
    frame->exhaustive = false;
    frame->view.focus.x -= 12;
    for (int step = 0; step < 24; step++) {
        frame->view.focus.x += 0.5;
        studio->actors[0].position.x += 0.1;
        studio->actors[1].position.x -= 0.05;
        if (step == 18)
            studio_strike(studio, "wall_window_x", studio_place(1, 1, 0), 5);
        frame->seconds += 2;
        studio_draw(studio);
    }
    Picture walked = studio_shoot(studio);
    assert_true(renderer_is_complete(studio->renderer));
    studio_open(studio);
    frame->exhaustive = true;
    assert_true(difference(walked, studio_shoot(studio)) == 0);
    studio_destroy(studio);
}

TEST(the_cheaper_shaders_draw_what_the_full_one_does)
{
    Studio *studio = open_busy_scene();
    Picture in_parts = studio_shoot(studio);
    studio->frame.weather.snow = 1e-9f; // too little to see, but it needs the full shader
    assert_true(difference(in_parts, studio_shoot(studio)) == 0);
    studio_destroy(studio);
}

TEST(the_view_scrolls_by_single_pixels_at_every_zoom)
{
    Studio *studio = open_busy_scene();
    View *view = &studio->frame.view;
    for (view->zoom = VIEW_MIN_ZOOM; view->zoom <= VIEW_MAX_ZOOM; view->zoom++) {
        view->width = WIDTH - view->zoom; // and at odd sizes
        Picture before = studio_shoot(studio);
        view->focus.height -= 1.0f / (float)view->zoom;
        Picture after = studio_shoot(studio);
        view->focus.height = 0;
        before.height = after.height = HEIGHT - 1;
        Picture moved = {before.width, before.height, before.pixels + (size_t)before.width * 4};
        assert_true(picture_difference(before, after, 1) > 0.02);
        assert_true(picture_difference(moved, after, 1) < 0.002);
        free(before.pixels);
        free(after.pixels);
    }
    studio_destroy(studio);
}

TEST(picking_finds_what_shows_at_each_texel)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    studio_put(studio, "oak", 0, 0);
    studio_open(studio);
    studio->frame.settings = render_settings_preset(QUALITY_LOW);
    studio->frame.view.focus.height = 60;
    Picture with = studio_shoot(studio);
    bool *picked = MEMORY_NEW_ARRAY(bool, (size_t)WIDTH *HEIGHT);
    const int stride = 7, row = WIDTH, end = HEIGHT * 3 / 5 * row; // above the shade at its foot
    for (int i = 0; i < end; i += stride) {
        int y = i / row;
        Pick pick = renderer_pick(studio->renderer, (ScreenPoint){(float)(i % row), (float)y});
        picked[i] = pick.kind == PICK_STATIC && place_equal(pick.place, studio_place(0, 0, 0));
    }
    studio_strike(studio, "oak", studio_place(0, 0, 0), 5);
    Picture without = studio_shoot(studio);
    int count = 0, wrong = 0;
    for (int i = 0; i < end; i += stride) {
        size_t at = (size_t)i * 4;
        count += picked[i];
        wrong += picked[i] != (memcmp(&with.pixels[at], &without.pixels[at], 4) != 0);
    }
    assert_true(count > 500);
    assert_true(wrong <= count / 200); // a leaf can have just the colour of the grass behind it
    free(picked);
    free(with.pixels);
    free(without.pixels);
    studio_destroy(studio);
}

TEST(a_wall_in_the_next_region_hides_a_figure_until_a_circle_opens)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    for (int x = -3; x <= 3; x++)
        studio_put_wall(studio, "wall_x", x, 0);
    studio_open(studio);
    Actor *behind =
        studio_add_figure(studio, "person", studio_point(studio, -0.5, -0.4, 0), DIRECTION_S);
    Actor *before =
        studio_add_figure(studio, "person", studio_point(studio, 2.5, 0.8, 0), DIRECTION_S);
    ScreenPoint chest = pixel_of(studio, -0.5, -0.4, 0, 20);
    studio_draw(studio);
    assert_string_equal(renderer_pick(studio->renderer, chest).key, "wall_x");
    assert_int_equal(renderer_pick(studio->renderer, pixel_of(studio, 2.5, 0.8, 0, 20)).actor,
                     before->id);

    behind->revealed = true;
    studio_draw(studio);
    assert_int_equal(renderer_pick(studio->renderer, chest).actor, behind->id);
    studio_destroy(studio);
}

// The highest storey of which anything can be picked, or ROOF.
enum {
    ROOF = 9
};

static int highest_shown(Studio *studio, RoofMode mode)
{
    studio->frame.settings.roofs = mode;
    studio_draw(studio);
    int highest = 0;
    for (int y = 0; y < HEIGHT; y += 4) {
        Pick pick = renderer_pick(studio->renderer, (ScreenPoint){WIDTH / 2.0f, (float)y});
        if (pick.kind == PICK_STATIC)
            highest = MAX(highest, strstr(pick.key, "roof") ? ROOF : pick.place.level);
    }
    return highest;
}

TEST(roofs_and_upper_storeys_hide_by_mode_and_for_whoever_is_inside)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    studio_build_cottage(studio, -2, -1);
    ARRAY_FOR_EACH (DraftStatic, fixture, &studio->draft->statics)
        fixture->place.level = (fixture->kind.traits & STATIC_ROOF) != 0;
    studio_build_room(studio, -2, -1, 1);
    studio_open(studio);
    studio->frame.view.focus.height = 70;
    assert_int_equal(highest_shown(studio, ROOFS_AUTO), ROOF);
    assert_int_equal(highest_shown(studio, ROOFS_HIDDEN), 1);
    assert_int_equal(highest_shown(studio, ROOFS_GROUND_FLOOR), 0);

    Actor *viewer =
        studio_add_figure(studio, "person", studio_point(studio, 2.5, 0.5, 0), DIRECTION_S);
    studio_set_viewer(studio, viewer, 0);
    assert_int_equal(highest_shown(studio, ROOFS_AUTO), 0);
    viewer->position = studio_point(studio, 2.5, 0.5, 1);
    studio_set_viewer(studio, viewer, 1);
    assert_int_equal(highest_shown(studio, ROOFS_AUTO), 1);
    assert_int_equal(highest_shown(studio, ROOFS_GROUND_FLOOR), 1); // never the floor underfoot
    studio_destroy(studio);
}

TEST(a_crown_that_hides_the_viewer_goes_bare)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    studio_put(studio, "oak", 2, 2);
    studio_open(studio);
    studio->frame.settings.effects[EFFECT_SEE_THROUGH] = false;
    Actor *viewer =
        studio_add_figure(studio, "person", studio_point(studio, -0.5, -0.5, 0), DIRECTION_S);
    studio_set_viewer(studio, viewer, 0);
    Picture by_itself = studio_shoot(studio);
    studio->frame.settings.crowns = CROWNS_HIDDEN;
    Picture hidden = studio_shoot(studio);
    assert_true(picture_difference(by_itself, hidden, 0) == 0);
    free(hidden.pixels);
    studio->frame.settings.crowns = CROWNS_SHOWN;
    assert_true(difference(by_itself, studio_shoot(studio)) > 0.1);
    studio_destroy(studio);
}

TEST(a_tree_off_the_screen_throws_its_shadow_onto_it)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    studio_put(studio, "oak", -5, 9);
    studio_open(studio);
    studio->frame.hour = 17.6f;
    studio->frame.settings.effects[EFFECT_DEBRIS] =
        studio->frame.settings.effects[EFFECT_PARTICLES] = false;
    Picture shaded = studio_shoot(studio);
    for (int y = 0; y < HEIGHT; y++)
        assert_int_equal(renderer_pick(studio->renderer, (ScreenPoint){0, (float)y}).kind,
                         PICK_GROUND);
    studio_strike(studio, "oak", studio_place(-5, 9, 0), 5);
    assert_true(difference(shaded, studio_shoot(studio)) > 0.1);
    studio_destroy(studio);
}

TEST(lamplight_stops_at_a_wall_and_passes_once_it_is_broken)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    studio_put(studio, "campfire", 0, -2);
    for (int x = -4; x <= 4; x++)
        studio_put_wall(studio, "wall_x", x, 0);
    studio_open(studio);
    RenderSettings *settings = &studio->frame.settings;
    *settings = render_settings_preset(QUALITY_LOW);
    studio->frame.hour = 23;
    int walled = brightness_at(studio, 0.5, 0.8);
    settings->effects[EFFECT_LAMPS] = false;
    assert_int_equal(brightness_at(studio, 0.5, 0.8), walled);
    studio_strike(studio, "wall_x", studio_place(0, 0, 0), 5);
    int unlit = brightness_at(studio, 0.5, 0.8);
    settings->effects[EFFECT_LAMPS] = true;
    assert_true(brightness_at(studio, 0.5, 0.8) > unlit + 5);
    studio_destroy(studio);
}

TEST(every_one_of_128_lamps_in_view_shines)
{
    enum {
        REACH = 30,
        SPACING = 3,
        MARGIN = 8
    };
    Studio *studio = studio_create(LARGE_WIDTH, LARGE_HEIGHT);
    for (int y = -REACH; y <= REACH; y += SPACING) {
        for (int x = -REACH; x <= REACH; x += SPACING)
            studio_put(studio, "campfire", x, y);
    }
    studio_open(studio);
    studio->frame.settings = render_settings_preset(QUALITY_LOW);
    studio->frame.hour = 23;
    Picture lit = studio_shoot(studio);
    int in_view = 0, darkest = UINT8_MAX;
    ARRAY_FOR_EACH (const DraftStatic, fire, &studio->draft->statics) {
        WorldPoint beside = {fire->place.x + 1.3, fire->place.y + 1.3, 0};
        ScreenPoint at = view_to_screen(&studio->frame.view, beside);
        if (at.x < MARGIN || at.y < MARGIN || at.x > LARGE_WIDTH - MARGIN ||
            at.y > LARGE_HEIGHT - MARGIN)
            continue;
        in_view++;
        darkest = MIN(darkest, picture_brightness(lit, at));
    }
    free(lit.pixels);
    studio_destroy(studio);

    studio = studio_create(WIDTH, HEIGHT);
    studio_open(studio);
    studio->frame.hour = 23;
    assert_true(in_view >= 128);
    assert_true(darkest > brightness_at(studio, 0, 0) + 10);
    studio_destroy(studio);
}

TEST(a_dungeon_is_dark_at_noon_and_shows_nothing_of_the_surface)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    studio_build_room(studio, -2, -1, -1);
    studio_put(studio, "oak", 0, 0);
    studio_open(studio);
    Actor *viewer =
        studio_add_figure(studio, "person", studio_point(studio, -1.5, 0.5, -1), DIRECTION_S);
    studio_set_viewer(studio, viewer, -1);
    studio->frame.view.focus = viewer->position;
    assert_true(brightness_at(studio, -4, 3) < 10);
    int floor = brightness_at(studio, 0.5, 0);
    assert_true(floor > 10 && floor < 60);
    Picture noon = studio_shoot(studio);
    studio->frame.hour = 23;
    studio->frame.weather.rain = 1;
    assert_true(difference(noon, studio_shoot(studio)) == 0);
    Pick pick = renderer_pick(studio->renderer, pixel_of(studio, 0.5, -0.3, -1, 0));
    assert_true(place_equal(pick.floor, studio_place(0, -1, -1)));
    studio_destroy(studio);
}

static void keep_line(void *context, const char *level, const char *line)
{
    buffer_printf(context, "%s%s\n", level, line);
}

TEST(a_missing_sprite_draws_a_placeholder_and_is_logged_once)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    studio_put(studio, "no_such_thing", 0, 0);
    studio_put(studio, "no_such_thing", 2, 0);
    studio_open(studio);
    Buffer text = {0};
    log_divert((LogSink){keep_line, &text});
    studio_draw(studio);
    studio->frame.view.focus.x += 4;
    studio_draw(studio);
    log_divert((LogSink){0});

    Pick pick = renderer_pick(studio->renderer, pixel_of(studio, 2.5, 0.5, 0, 10));
    assert_string_equal(pick.key, "no_such_thing");
    const char *first = strstr(buffer_text(&text), "no_such_thing");
    REQUIRE(first);
    assert_null(strstr(first + 1, "no_such_thing"));
    buffer_free(&text);
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_kept_between_frames_is_what_a_fresh_renderer_draws),
        cmocka_unit_test(the_cheaper_shaders_draw_what_the_full_one_does),
        cmocka_unit_test(the_view_scrolls_by_single_pixels_at_every_zoom),
        cmocka_unit_test(picking_finds_what_shows_at_each_texel),
        cmocka_unit_test(a_wall_in_the_next_region_hides_a_figure_until_a_circle_opens),
        cmocka_unit_test(roofs_and_upper_storeys_hide_by_mode_and_for_whoever_is_inside),
        cmocka_unit_test(a_crown_that_hides_the_viewer_goes_bare),
        cmocka_unit_test(a_tree_off_the_screen_throws_its_shadow_onto_it),
        cmocka_unit_test(lamplight_stops_at_a_wall_and_passes_once_it_is_broken),
        cmocka_unit_test(every_one_of_128_lamps_in_view_shines),
        cmocka_unit_test(a_dungeon_is_dark_at_noon_and_shows_nothing_of_the_surface),
        cmocka_unit_test(a_missing_sprite_draws_a_placeholder_and_is_logged_once),
    };
    studio_start(test_art_folder(), LARGE_WIDTH, LARGE_HEIGHT);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    studio_stop();
    return failed;
}
