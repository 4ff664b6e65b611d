#include "ui/label.h"

#include <stdlib.h>

#include "pack/folder.h"
#include "platform/capture.h"
#include "platform/offscreen.h"
#include "support/test.h"
#include "ui/theme.h"

enum {
    WIDTH = 256,
    HEIGHT = 64
};

typedef struct Screen {
    Offscreen *offscreen;
    Pack *pack;
    Ui *ui;
} Screen;

static const Input INPUT = {.width = WIDTH, .height = HEIGHT, .density = 1};

static Screen open_screen(void)
{
    Screen screen = {.offscreen = offscreen_create(WIDTH, HEIGHT, NULL)};
    REQUIRE(screen.offscreen);
    screen.pack = pack_load_folder(test_art_folder(), NULL);
    screen.ui = ui_create(NULL);
    REQUIRE(screen.pack && screen.ui);
    assert_true(fonts_load(screen.ui->fonts, screen.pack));
    ui_begin(screen.ui, &INPUT, 0);
    return screen;
}

static void close_screen(Screen *screen)
{
    ui_destroy(screen->ui);
    pack_close(screen->pack);
    offscreen_destroy(screen->offscreen);
}

// The caller frees the pixels.
static uint8_t *draw_on_black(Ui *ui, const char *text)
{
    canvas_fill(ui->canvas, ui->screen, (Colour){0, 0, 0, 255});
    label_draw_in(ui, (Rect){0, 0, ui->screen.width / 2, ui->screen.height}, STYLE_BODY, text);
    ui_end(ui);
    ui_begin(ui, &INPUT, 0);
    return capture_pixels(WIDTH, HEIGHT);
}

static int rightmost_ink(Ui *ui, const char *text)
{
    uint8_t *pixels = draw_on_black(ui, text);
    int rightmost = -1;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (pixels[4 * i] > 0 && i % WIDTH > rightmost)
            rightmost = i % WIDTH;
    free(pixels);
    return rightmost;
}

TEST(every_character_leaves_a_mark_and_long_text_stays_in_its_box)
{
    Screen screen = open_screen();
    assert_int_equal(rightmost_ink(screen.ui, " \n"), -1);
    assert_true(rightmost_ink(screen.ui, "\u265e") > 0);     // only in the fallback
    assert_true(rightmost_ink(screen.ui, "\U000F0000") > 0); // in no font
    assert_in_range(rightmost_ink(screen.ui, "The quick brown fox jumps over the lazy dog"),
                    WIDTH / 2 - 20, WIDTH / 2);
    close_screen(&screen);
}

TEST(wrapping_breaks_at_spaces_or_else_between_characters)
{
    Screen screen = open_screen();
    LabelLines wrapped;
    label_wrap(screen.ui, STYLE_BODY, "Hail and well met",
               label_width(screen.ui, STYLE_BODY, "Hail and we"), &wrapped);
    assert_int_equal(wrapped.count, 2);
    assert_string_equal(wrapped.lines[0], "Hail and");
    assert_string_equal(wrapped.lines[1], "well met");

    label_wrap(screen.ui, STYLE_BODY, "\u0416\u0416\u0416", 1, &wrapped);
    assert_int_equal(wrapped.count, 3);
    assert_string_equal(wrapped.lines[2], "\u0416");
    close_screen(&screen);
}

TEST(text_is_the_same_after_the_glyph_texture_overflows)
{
    Screen screen = open_screen();
    uint8_t *before = draw_on_black(screen.ui, "Felucca");
    for (int size = 150; size < 330; size += 3)
        label_draw(screen.ui, (Point){0, 0}, (LabelStyle){FONT_SERIF, (float)size}, "MWQHGD");
    ui_end(screen.ui);
    ui_begin(screen.ui, &INPUT, 0);
    uint8_t *after = draw_on_black(screen.ui, "Felucca");
    assert_memory_equal(before, after, 4 * WIDTH * HEIGHT);
    free(before);
    free(after);
    close_screen(&screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_leaves_a_mark_and_long_text_stays_in_its_box),
        cmocka_unit_test(wrapping_breaks_at_spaces_or_else_between_characters),
        cmocka_unit_test(text_is_the_same_after_the_glyph_texture_overflows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
