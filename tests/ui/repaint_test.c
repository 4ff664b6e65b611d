// The kept picture must be what drawing everything again would give. The fonts are
// FELUCCA_TEST_ART's.
#include "ui/repaint.h"

#include <GLES3/gl3.h>
#include <string.h>

#include "base/rng.h"
#include "platform/capture.h"
#include "support/test.h"
#include "ui/screen.h"
#include "ui/widgets.h"

static Quad square(float x, float y, uint32_t serial)
{
    return (Quad){{{x, y}, {x + 10, y}, {x + 10, y + 10}, {x, y + 10}}, serial};
}

TEST(only_the_cells_where_something_differs_are_changed)
{
    Repaint repaint = {0};
    Quad quads[] = {square(2, 2, 0), square(60, 60, 1), square(-500, 900, 0)};
    repaint_update(&repaint, quads, 3, 100, 100);
    repaint_update(&repaint, quads, 3, 100, 100);
    assert_true(repaint.changed.count == 0 && repaint.covered.count == 2);

    quads[1].serial = 2;
    repaint_update(&repaint, quads, 3, 100, 100);
    assert_int_equal(repaint.changed.count, 1);
    assert_memory_equal(repaint.changed.items, (&(Patch){48, 48, 80, 80}), sizeof(Patch));
    repaint_update(&repaint, quads + 1, 1, 100, 100);
    assert_memory_equal(repaint.changed.items, (&(Patch){0, 0, 16, 16}), sizeof(Patch));
    repaint_free(&repaint);
}

// Each frame moves one of the things, and gives an image new pixels in the same place.
static void draw(Screen *screen)
{
    Ui *ui = screen->ui;
    int frame = *(int *)screen->state;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){0.2f, 0.5f, 0.1f, 1});
    for (int i = 0; i < 9; i++) {
        Rng rng = rng_seeded((uint64_t)i * 100 + (uint64_t)(frame + i) / 9);
        Point at = {(float)rng_range(&rng, -20, 300), (float)rng_range(&rng, -20, 200)};
        if (i % 3 == 0)
            widget_title(ui, widget_panel(ui, (Rect){at.x, at.y, 120, 70}), "Glass");
        else if (i % 3 == 1)
            canvas_arc(ui->canvas, at, 30, 6, 0, 0.7f, COLOUR_HOVER);
        else
            canvas_line(ui->canvas, at, (Point){150, 100}, 2, COLOUR_BRASS);
    }
    const CanvasImage *dot =
        canvas_add_image(ui->canvas, 1, (CanvasImage){1, 1}, &(Colour){(uint8_t)frame, 0, 0, 255});
    canvas_image(ui->canvas, dot, (Point){500, 400}, 8, COLOUR_WHITE);
}

static uint8_t *picture_after(int first_frame, int last_frame)
{
    int frame = first_frame;
    Screen *screen = screen_open(draw, &frame);
    for (frame = first_frame; frame <= last_frame; frame++)
        screen_frame(screen);
    uint8_t *pixels = capture_pixels(SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_close(screen);
    return pixels;
}

TEST(a_picture_patched_forty_times_is_the_picture_drawn_afresh)
{
    uint8_t *patched = picture_after(0, 40), *fresh = picture_after(40, 40);
    assert_int_equal(patched[4 * (404 * SCREEN_WIDTH + 504)], 40);
    assert_true(memcmp(patched, fresh, (size_t)4 * SCREEN_WIDTH * SCREEN_HEIGHT) == 0);
    free(patched);
    free(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_cells_where_something_differs_are_changed),
        cmocka_unit_test(a_picture_patched_forty_times_is_the_picture_drawn_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
