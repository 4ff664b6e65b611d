#include "ui/ui.h"

#include <math.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

// The scale is 1 in a window of about this size, and moves in quarters.
#define NATURAL_WIDTH 1200.0f
#define NATURAL_HEIGHT 780.0f
#define SCALE_STEP 0.25f
#define MIN_SCALE 0.75f
#define MAX_SCALE 3.0f

Ui *ui_create(Error *err)
{
    Canvas *canvas = canvas_create(err);
    if (!canvas)
        return NULL;
    Ui *ui = MEMORY_NEW(Ui);
    ui->canvas = canvas;
    ui->fonts = fonts_create();
    return ui;
}

void ui_destroy(Ui *ui)
{
    if (!ui)
        return;
    canvas_destroy(ui->canvas);
    fonts_destroy(ui->fonts);
    ARRAY_FREE(&ui->claimed);
    free(ui);
}

static float scale_for(const Input *input)
{
    float fit = fminf((float)input->width / NATURAL_WIDTH, (float)input->height / NATURAL_HEIGHT);
    return maths_clampf(roundf(fit / SCALE_STEP) * SCALE_STEP, MIN_SCALE * input->density,
                        MAX_SCALE);
}

void ui_begin(Ui *ui, const Input *input)
{
    canvas_begin(ui->canvas, input->width, input->height, scale_for(input));
    Point corner = ui_point_of_pixel(ui, (float)input->width, (float)input->height);
    ui->screen = (Rect){0, 0, corner.x, corner.y};
    ui->claimed.count = 0;

    ui->pointer = input->has_pointer
                      ? ui_point_of_pixel(ui, (float)input->pointer_x, (float)input->pointer_y)
                      : (Point){-1, -1};
    ui->held = input->buttons[MOUSE_LEFT];
    ui->shift = input->keys[KEY_SHIFT];
    ui->pressed = ui->released = false;
    ui->wheel = 0;
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (event->kind == INPUT_WHEEL) {
            ui->wheel += event->notches;
        } else if (event->kind == INPUT_MOUSE_DOWN && event->button == MOUSE_LEFT) {
            ui->pressed = true;
            ui->pressed_at = ui_point_of_pixel(ui, (float)event->x, (float)event->y);
        } else if (event->kind == INPUT_MOUSE_UP && event->button == MOUSE_LEFT) {
            ui->released = true;
        }
    }
}

void ui_end(Ui *ui)
{
    canvas_end(ui->canvas);
}

void ui_claim(Ui *ui, Rect rect)
{
    ARRAY_PUSH(&ui->claimed, rect);
}

bool ui_covers(const Ui *ui, int x, int y)
{
    ARRAY_FOR_EACH (const Rect, rect, &ui->claimed)
        if (rect_contains(*rect, ui_point_of_pixel(ui, (float)x, (float)y)))
            return true;
    return false;
}

bool ui_hovered(const Ui *ui, Rect rect)
{
    return rect_contains(rect, ui->pointer);
}

bool ui_clicked(const Ui *ui, Rect rect)
{
    return ui->released && ui_hovered(ui, rect) && rect_contains(rect, ui->pressed_at);
}

Point ui_point_of_pixel(const Ui *ui, float x, float y)
{
    float scale = canvas_scale(ui->canvas);
    return (Point){x / scale, y / scale};
}
