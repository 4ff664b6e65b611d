// Moving, sizing, docking and saving panes, with a real pointer. The fonts are FELUCCA_TEST_ART's.
#include "ui/pane.h"

#include <string.h>

#include "support/test.h"
#include "ui/screen.h"
#include "ui/widgets.h"

#define assert_rect(rect, left, top, across, down) \
    assert_memory_equal(&(Rect[]){rect}, &((Rect){left, top, across, down}), sizeof(Rect))

static const PaneDesc PANES[] = {
    {"first", "First", .size = {200, 150}, .least = {100, 80}, .starts_open = true},
    {"second", "Second", .size = {200, 150}, .least = {100, 80}, .starts_open = true},
};

// Each pane is one large button, and the state counts their clicks.
static void draw(Screen *screen)
{
    for (int i = 0; i < 2; i++) {
        Rect body;
        if (!pane_begin(screen->ui, &PANES[i], &body))
            continue;
        ((int *)screen->state)[i] += widget_button(screen->ui, body, &(ButtonDesc){"Press"});
        pane_end(screen->ui);
    }
}

static Rect rect_of(Screen *screen, const char *key)
{
    return desk_pane(&screen->ui->desk, key)->shown;
}

static void drag_title(Screen *screen, const char *key, Point to)
{
    Rect rect = rect_of(screen, key);
    screen_drag(screen, (Point){rect.x + 50, rect.y + 10}, to);
}

TEST(panes_that_want_one_place_open_side_by_side)
{
    Screen *screen = screen_open(draw, (int[2]){0});
    assert_rect(rect_of(screen, "first"), 6, 6, 200, 150);
    assert_rect(rect_of(screen, "second"), 6, 162, 200, 150);
    assert_true(ui_covers(screen->ui, 100, 100));
    assert_false(ui_covers(screen->ui, 400, 100));
    screen_click(screen, 193, 19);
    assert_false(desk_is_open(&screen->ui->desk, "first"));
    assert_false(ui_covers(screen->ui, 100, 100));
    screen_close(screen);
}

TEST(a_pane_moves_snaps_and_keeps_within_the_screen_and_its_least_size)
{
    Screen *screen = screen_open(draw, (int[2]){0});
    drag_title(screen, "first", (Point){450, 60});
    assert_rect(rect_of(screen, "first"), 400, 50, 200, 150);
    drag_title(screen, "second", (Point){247, 64});
    assert_rect(rect_of(screen, "second"), 194, 50, 200, 150);
    drag_title(screen, "first", (Point){770, 0});
    assert_rect(rect_of(screen, "first"), 594, 6, 200, 150);

    screen_drag(screen, (Point){394, 200}, (Point){444, 300});
    assert_rect(rect_of(screen, "second"), 194, 50, 250, 250);
    screen_drag(screen, (Point){194, 150}, (Point){700, 150});
    assert_rect(rect_of(screen, "second"), 344, 50, 100, 250);
    screen_close(screen);
}

TEST(only_the_pane_in_front_gets_a_click_and_a_click_brings_one_forward)
{
    int clicks[2] = {0};
    Screen *screen = screen_open(draw, clicks);
    drag_title(screen, "second", (Point){150, 70});
    screen_click(screen, 150, 120);
    assert_memory_equal(clicks, ((int[]){0, 1}), sizeof clicks);
    screen_click(screen, 40, 100);
    screen_click(screen, 150, 120);
    assert_memory_equal(clicks, ((int[]){2, 1}), sizeof clicks);
    screen_close(screen);
}

TEST(docked_panes_share_a_column_and_float_again_at_their_old_size)
{
    Screen *screen = screen_open(draw, (int[2]){0});
    drag_title(screen, "second", (Point){700, 110});
    drag_title(screen, "first", (Point){799, 300});
    assert_rect(rect_of(screen, "second"), 388, 100, 200, 150);
    assert_rect(rect_of(screen, "first"), 594, 6, 200, 588);
    drag_title(screen, "second", (Point){799, 100});
    assert_rect(rect_of(screen, "second"), 594, 6, 200, 291);
    assert_rect(rect_of(screen, "first"), 594, 303, 200, 291);

    screen_drag(screen, (Point){700, 297}, (Point){700, 200});
    screen_drag(screen, (Point){594, 400}, (Point){544, 400});
    assert_rect(rect_of(screen, "second"), 544, 6, 250, 191);
    assert_rect(rect_of(screen, "first"), 544, 203, 250, 391);
    assert_rect(desk_free_area(&screen->ui->desk), 6, 6, 532, 588);

    drag_title(screen, "second", (Point){200, 310});
    assert_rect(rect_of(screen, "second"), 160, 300, 200, 150);
    assert_rect(rect_of(screen, "first"), 544, 6, 250, 588);
    screen_close(screen);
}

static bool read_layout(Desk *desk, const char *text, Error *err)
{
    JsonDocument *document = json_parse(text, strlen(text), (JsonLimits){0}, NULL);
    REQUIRE(document);
    bool read = desk_read(desk, json_root(document), err);
    json_document_destroy(document);
    return read;
}

TEST(a_layout_comes_back_from_json_and_a_bad_one_changes_nothing)
{
    Screen *screen = screen_open(draw, (int[2]){0});
    Desk *desk = &screen->ui->desk;
    drag_title(screen, "first", (Point){400, 599});
    drag_title(screen, "second", (Point){450, 60});
    Buffer text = {0};
    desk_write(desk, &(JsonWriter){.out = &text}, NULL);
    desk_reset(desk);
    screen_frame(screen);
    assert_rect(rect_of(screen, "first"), 6, 6, 200, 150);

    Error err;
    assert_true(read_layout(desk, buffer_text(&text), &err));
    assert_false(read_layout(
        desk,
        "{\"left\":0,\"right\":0,\"bottom\":0,\"panes\":[{\"key\":\"first\",\"dock\":\"up\"}]}",
        &err));
    assert_contains(err.text, "panes[0].dock");
    screen_frame(screen);
    assert_rect(rect_of(screen, "first"), 6, 444, 788, 150);
    assert_rect(rect_of(screen, "second"), 400, 50, 200, 150);
    buffer_free(&text);
    screen_close(screen);
}

TEST(the_scale_is_the_chosen_one_unless_too_little_would_fit)
{
    Screen *screen = screen_open(draw, (int[2]){0});
    const float cases[][4] = {{1280, 720, 0, 1},
                              {2560, 1600, 0, 2},
                              {1280, 720, 0.75f, 0.75f},
                              {2560, 1600, 3, 3},
                              {1280, 720, 3, 1.5f}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        screen->input.width = (int)cases[i][0];
        screen->input.height = (int)cases[i][1];
        screen->ui->chosen_scale = cases[i][2];
        screen_frame(screen);
        assert_float_equal(canvas_scale(screen->ui->canvas), cases[i][3], 0);
    }
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(panes_that_want_one_place_open_side_by_side),
        cmocka_unit_test(a_pane_moves_snaps_and_keeps_within_the_screen_and_its_least_size),
        cmocka_unit_test(only_the_pane_in_front_gets_a_click_and_a_click_brings_one_forward),
        cmocka_unit_test(docked_panes_share_a_column_and_float_again_at_their_old_size),
        cmocka_unit_test(a_layout_comes_back_from_json_and_a_bad_one_changes_nothing),
        cmocka_unit_test(the_scale_is_the_chosen_one_unless_too_little_would_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
