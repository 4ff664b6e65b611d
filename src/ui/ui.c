#include "ui/ui.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "ui/keyboard.h"

// The scale is 1 in a window of about this size, and moves in quarters.
#define NATURAL_WIDTH 1280.0f
#define NATURAL_HEIGHT 760.0f
#define SCALE_STEP 0.25f

// No chosen scale leaves fewer points than this, or the setting could not be reached to undo it.
#define LEAST_WIDTH 800.0f
#define LEAST_HEIGHT 450.0f

#define DRAG_THRESHOLD 5.0f // points
#define REST_SECONDS 0.3
#define REST_SPEED 240.0f // points a second, below which the pointer is reading

enum {
    NO_LAYER = -1
};

typedef struct Remembered {
    void *block;
    void (*release)(void *block);
} Remembered;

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
    IDMAP_FOR_EACH (Remembered, each, &ui->memory) {
        if (each->release)
            each->release(each->block);
        free(each->block);
    }
    idmap_free_with_values(&ui->memory);
    canvas_destroy(ui->canvas);
    fonts_destroy(ui->fonts);
    ARRAY_FREE(&ui->claims);
    ARRAY_FREE(&ui->old_claims);
    ARRAY_FREE(&ui->controls);
    free(ui);
}

static float scale_for(const Ui *ui, const Input *input)
{
    float width = (float)input->width, height = (float)input->height;
    float natural = fminf(width / NATURAL_WIDTH, height / NATURAL_HEIGHT);
    float scale = ui->chosen_scale ? ui->chosen_scale : roundf(natural / SCALE_STEP) * SCALE_STEP;
    float most =
        floorf(fminf(width / LEAST_WIDTH, height / LEAST_HEIGHT) / SCALE_STEP) * SCALE_STEP;
    return maths_clampf(fminf(scale, most), UI_MIN_SCALE, UI_MAX_SCALE);
}

static int layer_at(const Ui *ui, Point point)
{
    int layer = NO_LAYER;
    ARRAY_FOR_EACH (const UiSpot, claim, &ui->old_claims)
        if (rect_contains(claim->rect, point))
            layer = MAX(layer, claim->layer);
    return layer;
}

static void read_buttons(Ui *ui, const Input *input)
{
    ui->held = input->buttons[MOUSE_LEFT];
    ui->pressed = ui->released = ui->right_pressed = false;
    ui->wheel = 0;
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (event->kind == INPUT_WHEEL) {
            ui->wheel += event->notches;
        } else if (event->kind == INPUT_MOUSE_DOWN && event->button == MOUSE_RIGHT) {
            ui->right_pressed = true;
        } else if (event->kind == INPUT_MOUSE_DOWN) {
            ui->pressed = true;
            ui->doubled = event->clicks > 0 && event->clicks % 2 == 0;
            ui->pressed_at = ui_point_of_pixel(ui, (float)event->x, (float)event->y);
        } else if (event->kind == INPUT_MOUSE_UP && event->button == MOUSE_LEFT) {
            ui->released = true;
        }
    }
}

static void read_pointer(Ui *ui, const Input *input, double now)
{
    Point before = ui->pointer;
    ui->pointer = input->has_pointer || ui->held
                      ? ui_point_of_pixel(ui, (float)input->pointer_x, (float)input->pointer_y)
                      : (Point){-1, -1};
    if (ui->held || hypotf(ui->pointer.x - before.x, ui->pointer.y - before.y) >
                        REST_SPEED * (float)(now - ui->now))
        ui->still_since = now;
    ui->hot_layer = MAX(layer_at(ui, ui->pointer), LAYER_HUD);
    float pulled = hypotf(ui->pointer.x - ui->pressed_at.x, ui->pointer.y - ui->pressed_at.y);
    ui->dragging = ui->cargo.kind != 0 && (ui->dragging || pulled > DRAG_THRESHOLD);
}

void ui_begin(Ui *ui, const Input *input, double now)
{
    canvas_begin(ui->canvas, input->width, input->height, scale_for(ui, input));
    Point corner = ui_point_of_pixel(ui, (float)input->width, (float)input->height);
    ui->screen = (Rect){0, 0, corner.x, corner.y};
    ui->input = input;
    ui->shift = input->keys[KEY_SHIFT];
    ui->control = input->keys[KEY_CONTROL];
    ui->cursor = CURSOR_ARROW;
    read_buttons(ui, input);
    read_pointer(ui, input, now);
    ui->now = now;
    ui->frame++;
    ui->desk.area = rect_inset(ui->screen, DESK_GAP, DESK_GAP);
    keyboard_begin(ui);

    ui->controls.count = 0;
    ui->depth = 0;
    ui->scopes[0] = (UiScope){.layer = LAYER_HUD, .clip = ui->screen};
    canvas_set_layer(ui->canvas, LAYER_HUD);
    if (ui->pressed || ui->right_pressed)
        desk_raise_at(&ui->desk, ui->hot_layer - LAYER_PANES);
}

void ui_end(Ui *ui)
{
    ASSERT(ui->depth == 0);
    keyboard_end(ui);
    if (!ui->held) {
        ui->active = 0;
        ui->cargo = (Cargo){0};
    }
    desk_settle(&ui->desk);
    ui->old_claims.count = 0;
    ARRAY_FOR_EACH (UiSpot, claim, &ui->claims) {
        if (claim->layer >= LAYER_PANES && claim->layer < LAYER_NOTICES)
            claim->layer = LAYER_PANES + ui->desk.panes[claim->id].depth;
        ARRAY_PUSH(&ui->old_claims, *claim);
    }
    ui->claims.count = 0;
    if (ui->input->wishes)
        ui->input->wishes->cursor = ui->cursor;
    ui->input = NULL;
    canvas_end(ui->canvas);
}

const UiScope *ui_scope(const Ui *ui)
{
    return &ui->scopes[ui->depth];
}

static void enter_scope(Ui *ui, int depth, UiScope scope)
{
    ASSERT(depth >= 0 && depth < UI_MAX_DEPTH);
    if (scope.layer != ui_scope(ui)->layer)
        canvas_set_layer(ui->canvas, scope.layer);
    canvas_clip(ui->canvas, scope.clip);
    ui->depth = depth;
    ui->scopes[depth] = scope;
}

void ui_push_layer(Ui *ui, int layer)
{
    enter_scope(ui, ui->depth + 1, (UiScope){ui_scope(ui)->id, layer, ui->screen});
}

void ui_push_clip(Ui *ui, Rect rect)
{
    UiScope scope = *ui_scope(ui);
    scope.clip = rect_overlap(scope.clip, rect);
    enter_scope(ui, ui->depth + 1, scope);
}

void ui_push_name(Ui *ui, const char *name)
{
    UiScope scope = *ui_scope(ui);
    scope.id = ui_id(ui, name);
    enter_scope(ui, ui->depth + 1, scope);
}

void ui_pop(Ui *ui)
{
    ASSERT(ui->depth > 0);
    enter_scope(ui, ui->depth - 1, ui->scopes[ui->depth - 1]);
}

UiId ui_id(const Ui *ui, const char *name)
{
    return hash_bytes(name, strlen(name), ui_scope(ui)->id);
}

void *ui_remember(Ui *ui, UiId id, size_t size, void (*release)(void *block))
{
    id = hash_mix(id + size); // namesakes of two kinds get a block each
    Remembered *found = idmap_get(&ui->memory, id);
    if (!found) {
        found = MEMORY_NEW(Remembered);
        *found = (Remembered){memory_alloc(1, size), release};
        idmap_put(&ui->memory, id, found);
    }
    return found->block;
}

void ui_claim(Ui *ui, Rect rect)
{
    // A pane's claim notes which pane made it, since panes may change places before it is used.
    int layer = ui_scope(ui)->layer;
    ARRAY_PUSH(&ui->claims, (UiSpot){desk_index_at(&ui->desk, layer - LAYER_PANES), layer, rect});
}

bool ui_covers(const Ui *ui, int x, int y)
{
    return layer_at(ui, ui_point_of_pixel(ui, (float)x, (float)y)) != NO_LAYER;
}

bool ui_hovered(const Ui *ui, Rect rect)
{
    const UiScope *scope = ui_scope(ui);
    return scope->layer == ui->hot_layer && rect_contains(rect, ui->pointer) &&
           rect_contains(scope->clip, ui->pointer);
}

bool ui_rests_on(const Ui *ui, Rect rect)
{
    return ui_hovered(ui, rect) && ui->now - ui->still_since >= REST_SECONDS;
}

Point ui_point_of_pixel(const Ui *ui, float x, float y)
{
    float scale = canvas_scale(ui->canvas);
    return (Point){x / scale, y / scale};
}

Control ui_handle(Ui *ui, UiId id, Rect rect)
{
    Control control = {.id = id};
    control.hovered = ui_hovered(ui, rect) && (ui->active == 0 || ui->active == id);
    control.pressed = control.hovered && ui->pressed;
    control.menu = control.hovered && ui->right_pressed;
    if (control.pressed)
        ui->active = id;
    control.held = ui->active == id;
    control.clicked = control.held && control.hovered && ui->released && !ui->dragging;
    return control;
}

void ui_offer(Ui *ui, Cargo cargo)
{
    ui->cargo = cargo;
}

const Cargo *ui_dragged(const Ui *ui, int kind)
{
    return ui->dragging && ui->cargo.kind == kind ? &ui->cargo : NULL;
}

static bool unload(Ui *ui, int kind, Cargo *cargo)
{
    if (!ui->released || !ui_dragged(ui, kind))
        return false;
    *cargo = ui->cargo;
    ui->cargo = (Cargo){0};
    return true;
}

bool ui_dropped_on(Ui *ui, Rect rect, int kind, Cargo *cargo)
{
    return ui_hovered(ui, rect) && unload(ui, kind, cargo);
}

bool ui_dropped_outside(Ui *ui, int kind, Cargo *cargo)
{
    return rect_contains(ui->screen, ui->pointer) && layer_at(ui, ui->pointer) == NO_LAYER &&
           unload(ui, kind, cargo);
}
