// Who has the focus, and which keys reach it.
#include "ui/keyboard.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"

void keyboard_begin(Ui *ui)
{
    bool wanted = ui->focus || ui->menu.id || ui->keys_held;
    ui->first_key = wanted ? 0 : INPUT_MAX_EVENTS;
    ui->keys_held = false;
    memset(ui->key_used, 0, sizeof ui->key_used);
}

static const UiSpot *find_control(const Ui *ui, UiId id)
{
    ARRAY_FOR_EACH (const UiSpot, control, &ui->controls)
        if (control->id == id)
            return control;
    return NULL;
}

// The control of a layer that follows the one at index `from`, going round; 0 if it has none.
static UiId next_control(const Ui *ui, int layer, size_t from, bool backwards)
{
    size_t count = ui->controls.count;
    for (size_t i = 1; i <= count; i++) {
        const UiSpot *control = &ui->controls.items[(from + (backwards ? count - i : i)) % count];
        if (control->layer == layer)
            return control->id;
    }
    return 0;
}

static int front_layer(const Ui *ui)
{
    int layer = 0;
    ARRAY_FOR_EACH (const UiSpot, control, &ui->controls)
        layer = control->layer > layer ? control->layer : layer;
    return layer;
}

static void move_focus(Ui *ui, const UiSpot *focused)
{
    int cursor = 0;
    for (const InputEvent *event; (event = ui_next_key(ui, &cursor));) {
        if (event->kind != INPUT_KEY_DOWN || event->key != KEY_TAB)
            continue;
        ui->focus_moved = true;
        if (focused)
            ui->focus = next_control(ui, focused->layer, (size_t)(focused - ui->controls.items),
                                     event->shift);
        else
            ui->wanted_layer = front_layer(ui);
    }
}

void keyboard_end(Ui *ui)
{
    if (!ui->menu.drawn)
        ui->menu.id = 0;
    ui->menu.drawn = false;

    const UiSpot *focused = find_control(ui, ui->focus);
    bool pressed_elsewhere = (ui->pressed || ui->right_pressed) && ui->active != ui->focus;
    if (!ui->focus_given && (!focused || pressed_elsewhere || ui_key(ui, KEY_ESCAPE)))
        ui->focus = 0;
    ui->focus_given = ui->focus_moved = false;
    move_focus(ui, focused);
    if (ui->wanted_layer)
        ui->focus = next_control(ui, ui->wanted_layer, ui->controls.count - 1, false);
    ui->wanted_layer = 0;
}

Control ui_control_as(Ui *ui, UiId id, Rect rect)
{
    ARRAY_PUSH(&ui->controls, (UiSpot){id, ui_scope(ui)->layer, rect});
    Control control = ui_handle(ui, id, rect);
    control.focused = ui->focus == id;
    if (control.focused) {
        ui->focus_layer = ui_scope(ui)->layer;
        ui->focus_rect = rect;
    }
    return control;
}

Control ui_control(Ui *ui, const char *name, Rect rect)
{
    UiId id = ui_id(ui, name);
    while (find_control(ui, id))
        id = hash_mix(id);
    Control control = ui_control_as(ui, id, rect);
    if (control.focused && (ui_key(ui, KEY_ENTER) || ui_key(ui, KEY_SPACE)))
        control.clicked = true;
    return control;
}

void ui_focus(Ui *ui, UiId id)
{
    ui->focus = id;
    ui->focus_given = true;
}

void ui_focus_first(Ui *ui, int layer)
{
    ui->wanted_layer = layer;
}

void ui_hold_keys(Ui *ui)
{
    ui->keys_held = true;
}

void ui_take_keys(Ui *ui, int first_event)
{
    ui->first_key = first_event;
}

bool ui_has_keys(const Ui *ui)
{
    return ui->first_key < INPUT_MAX_EVENTS;
}

const InputEvent *ui_next_key(const Ui *ui, int *cursor)
{
    while (*cursor < ui->input->event_count) {
        int index = (*cursor)++;
        InputKind kind = ui->input->events[index].kind;
        if (index >= ui->first_key && !ui->key_used[index] &&
            (kind == INPUT_KEY_DOWN || kind == INPUT_TEXT || kind == INPUT_PASTE))
            return &ui->input->events[index];
    }
    return NULL;
}

void ui_use_key(Ui *ui, const InputEvent *event)
{
    ui->key_used[event - ui->input->events] = true;
}

bool ui_key(Ui *ui, int key)
{
    // A held Enter must not run on through one dialog after another.
    bool repeats = key != KEY_ENTER && key != KEY_ESCAPE && key != KEY_SPACE;
    int cursor = 0;
    for (const InputEvent *event; (event = ui_next_key(ui, &cursor));) {
        if (event->kind == INPUT_KEY_DOWN && event->key == key && (repeats || !event->repeat)) {
            ui_use_key(ui, event);
            return true;
        }
    }
    return false;
}

void ui_copy(Ui *ui, const char *text)
{
    if (ui->input->wishes)
        TEXT_COPY(ui->input->wishes->copied, text);
}
