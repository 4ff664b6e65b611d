// A form worked by the pointer and by keys. The fonts are FELUCCA_TEST_ART's.
#include "support/test.h"
#include "ui/pane.h"
#include "ui/popup.h"
#include "ui/screen.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

enum {
    ROW = 30,
    NAME_Y = 15,
    SECRET_Y = 45,
    CHECK_Y = 75,
    SLIDER_Y = 105,
    CHOICE_Y = 135,
    CHORD_Y = 165,
    BUTTON_Y = 195,
    CARGO = 7
};

typedef struct Form {
    TextField name, secret;
    bool checked;
    int32_t volume;
    int choice;
    Chord chord;
    int presses, submissions;
    uint64_t dropped_on, dropped_outside;
    bool asking;
} Form;

static void draw(Screen *screen)
{
    static const char *const choices[] = {"One", "Two", "Three"};
    Ui *ui = screen->ui;
    Form *form = screen->state;
    Rect page = {0, 0, 214, 300};
    ui_claim(ui, page);
    form->submissions +=
        text_field(ui, rect_cut_top(&page, ROW), &form->name, &(FieldDesc){0}).submitted;
    text_field(ui, rect_cut_top(&page, ROW), &form->secret, &(FieldDesc){.secret = true});
    widget_checkbox(ui, rect_cut_top(&page, ROW), "Check", &form->checked);
    widget_slider(ui, rect_cut_top(&page, ROW), &(SliderDesc){"volume", 0, 100, 5}, &form->volume);
    widget_choice(ui, rect_cut_top(&page, ROW), "choice", choices, 3, &form->choice);
    widget_chord(ui, rect_cut_top(&page, ROW), "chord", &form->chord);
    Rect button = rect_cut_top(&page, ROW);
    form->presses += widget_button(ui, button, &(ButtonDesc){"Press"});
    if (ui->pressed && ui_hovered(ui, button))
        ui_offer(ui, (Cargo){CARGO, 42});

    Cargo cargo;
    if (ui_dropped_on(ui, page, CARGO, &cargo))
        form->dropped_on = cargo.id;
    if (ui_dropped_outside(ui, CARGO, &cargo))
        form->dropped_outside = cargo.id;
    if (form->asking) {
        Rect body = dialog_begin(ui, "Sure?", (Point){200, 100});
        form->asking = !widget_button(ui, body, &(ButtonDesc){"Yes"});
        dialog_end(ui);
    }
}

TEST(only_a_field_takes_the_keys_from_a_click_and_escape_gives_them_back)
{
    Form form = {0};
    Screen *screen = screen_open(draw, &form);
    screen_click(screen, 100, CHECK_Y);
    screen_type(screen, "lost");
    assert_true(form.checked && !ui_has_keys(screen->ui));

    screen_click(screen, 100, NAME_Y);
    assert_int_equal(screen->wishes.cursor, CURSOR_TEXT);
    screen_type(screen, "kept");
    screen_press(screen, "Enter");
    assert_true(ui_has_keys(screen->ui));
    screen_press(screen, "Esc");
    assert_false(ui_has_keys(screen->ui));
    assert_string_equal(form.name.text, "kept");
    assert_int_equal(form.submissions, 1);
    screen_close(screen);
}

TEST(the_whole_form_can_be_filled_without_a_pointer)
{
    Form form = {0};
    Screen *screen = screen_open(draw, &form);
    text_field_focus(screen->ui, &form.name);
    const char *const keys[] = {"Tab",     "Tab",   "Space", "Tab",   "Right",     "Right",
                                "Tab",     "Enter", "Up",    "Enter", "Tab",       "Enter",
                                "Ctrl+F5", "Tab",   "Enter", "Tab",   "Shift+Tab", "Space"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        screen_press(screen, keys[i]);
    assert_true(form.checked);
    assert_int_equal(form.volume, 10);
    assert_int_equal(form.choice, 2);
    assert_string_equal(chord_name(form.chord).text, "Ctrl+F5");
    assert_int_equal(form.presses, 2);
    screen_close(screen);
}

TEST(text_is_selected_cut_and_pasted_but_a_secret_is_never_copied)
{
    Form form = {0};
    Screen *screen = screen_open(draw, &form);
    screen_click(screen, 100, NAME_Y);
    screen_paste(screen, "\u0416ili byli\r\ndeti\n");
    assert_string_equal(form.name.text, "\u0416ili byli deti");
    screen_press(screen, "Ctrl+Shift+Left");
    screen_press(screen, "Ctrl+X");
    assert_string_equal(screen->wishes.copied, "deti");
    screen_double_click(screen, 12, NAME_Y);
    screen_press(screen, "Ctrl+C");
    assert_string_equal(screen->wishes.copied, "\u0416ili");
    screen_drag(screen, (Point){200, NAME_Y}, (Point){0, NAME_Y});
    screen_type(screen, "new");
    assert_string_equal(form.name.text, "new");

    screen_press(screen, "Tab");
    screen_type(screen, "hunter two");
    screen_press(screen, "Ctrl+A");
    screen_press(screen, "Ctrl+X");
    assert_string_equal(screen->wishes.copied, "\u0416ili");
    assert_string_equal(form.secret.text, "hunter two");
    screen_close(screen);
}

TEST(a_slider_follows_the_pointer_in_steps_and_stops_at_its_ends)
{
    Form form = {0};
    Screen *screen = screen_open(draw, &form);
    screen_click(screen, 109, SLIDER_Y);
    assert_int_equal(form.volume, 50);
    screen_drag(screen, (Point){109, SLIDER_Y}, (Point){700, CHECK_Y});
    assert_int_equal(form.volume, 100);
    screen_close(screen);
}

TEST(the_click_that_closes_a_menu_or_misses_a_dialog_does_nothing_else)
{
    Form form = {0};
    Screen *screen = screen_open(draw, &form);
    screen_click(screen, 100, CHOICE_Y);
    screen_click(screen, 100, CHECK_Y);
    assert_false(form.checked || screen->ui->menu.id);
    screen_click(screen, 100, CHOICE_Y);
    screen_click(screen, 100, BUTTON_Y - 5); // the second choice lies over the button
    assert_int_equal(form.choice, 1);
    assert_int_equal(form.presses, 0);

    form.asking = true;
    screen_frame(screen);
    screen_frame(screen);
    screen_click(screen, 100, CHECK_Y);
    assert_true(!form.checked && ui_covers(screen->ui, 700, 500));
    screen_press(screen, "Tab");
    screen_press(screen, "Enter");
    assert_false(form.asking);
    screen_close(screen);
}

TEST(a_drag_is_no_click_and_ends_on_a_target_or_outside)
{
    Form form = {0};
    Screen *screen = screen_open(draw, &form);
    screen_drag(screen, (Point){20, BUTTON_Y}, (Point){150, BUTTON_Y});
    assert_true(form.presses == 0 && form.dropped_on == 0 && form.dropped_outside == 0);
    screen_drag(screen, (Point){20, BUTTON_Y}, (Point){20, 280});
    assert_true(form.dropped_on == 42 && form.dropped_outside == 0);
    screen_drag(screen, (Point){20, BUTTON_Y}, (Point){500, 280});
    assert_int_equal(form.dropped_outside, 42);
    screen_close(screen);
}

TEST(a_key_picker_keeps_its_key_on_escape_and_clears_it_on_backspace)
{
    Form form = {.chord = {'k'}};
    Screen *screen = screen_open(draw, &form);
    screen_click(screen, 100, CHORD_Y);
    assert_true(ui_has_keys(screen->ui));
    screen_press(screen, "Esc");
    assert_int_equal(form.chord.key, 'k');
    screen_click(screen, 100, CHORD_Y);
    screen_press(screen, "Backspace");
    assert_true(form.chord.key == KEY_NONE && !ui_has_keys(screen->ui));
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_field_takes_the_keys_from_a_click_and_escape_gives_them_back),
        cmocka_unit_test(the_whole_form_can_be_filled_without_a_pointer),
        cmocka_unit_test(text_is_selected_cut_and_pasted_but_a_secret_is_never_copied),
        cmocka_unit_test(a_slider_follows_the_pointer_in_steps_and_stops_at_its_ends),
        cmocka_unit_test(the_click_that_closes_a_menu_or_misses_a_dialog_does_nothing_else),
        cmocka_unit_test(a_drag_is_no_click_and_ends_on_a_target_or_outside),
        cmocka_unit_test(a_key_picker_keeps_its_key_on_escape_and_clears_it_on_backspace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
