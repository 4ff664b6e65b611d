// Making macros: each is a name, a key and a list of steps.
#include "base/maths.h"
#include "base/text.h"
#include "client/windows/windows.h"
#include "ui/popup.h"

enum {
    NAME,
    KEY,
    LIST_WIDTH = 176
};

static const TableColumn COLUMNS[] = {[NAME] = {"Name"}, [KEY] = {"Key", 64, true}};

typedef struct Editor {
    uint64_t chosen, loaded; // a macro's index + 1
    TextField name, steps[MACRO_MAX_STEPS];
} Editor;

static void row_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Macro *macro = &((const Settings *)context)->macros.items[row];
    TEXT_COPY(cell->text, column == NAME ? macro->name : chord_name(macro->chord).text);
    cell->colour = column == NAME ? COLOUR_TEXT : COLOUR_BRASS;
}

static void add_macro(Game *game, Editor *editor)
{
    for (int number = 1; number <= SETTINGS_MAX_MACROS; number++) {
        char name[KEY_SIZE];
        TEXT_FORMAT(name, "Macro %d", number);
        if (settings_add_macro(game->settings, name)) {
            *editor = (Editor){.chosen = game->settings->macros.count};
            return;
        }
    }
}

static void draw_list(Game *game, Editor *editor, Rect area)
{
    Ui *ui = game->ui;
    Settings *settings = game->settings;
    Rect buttons = rect_cut_bottom(&area, THEME_CONTROL_HEIGHT);
    rect_cut_bottom(&area, THEME_GAP);
    TableDesc desc = {"macros",
                      COLUMNS,
                      2,
                      settings->macros.count,
                      settings,
                      row_cell,
                      .empty = "None yet.",
                      .selected = &editor->chosen};
    Table *table = table_begin(ui, area, &desc);
    for (TableRow row; table_next(ui, table, &row);) {
        Cargo cargo = {CARGO_INTENT};
        TEXT_FORMAT(cargo.text, "macro %s", settings->macros.items[row.index].name);
        Intent intent;
        if (row.activated && intent_parse(cargo.text, &intent, NULL))
            intent_apply(game, &intent);
        else if (row.pressed)
            ui_offer(ui, cargo);
    }
    table_end(ui, table);

    Rect add = rect_cut_left(&buttons, (buttons.width - THEME_GAP) / 2);
    rect_cut_left(&buttons, THEME_GAP);
    if (widget_button(ui, add,
                      &(ButtonDesc){"New", .lit = settings->macros.count == 0,
                                    .disabled = settings->macros.count == SETTINGS_MAX_MACROS}))
        add_macro(game, editor);
    if (widget_button(ui, buttons, &(ButtonDesc){"Delete", .disabled = !editor->chosen})) {
        ARRAY_REMOVE(&settings->macros, editor->chosen - 1);
        settings_touch(settings);
        *editor = (Editor){.chosen = MIN(editor->chosen, settings->macros.count)};
    }
}

// True if the steps have moved.
static bool draw_step(Game *game, Editor *editor, Macro *macro, int index, Rect *page)
{
    Ui *ui = game->ui;
    Rect row = rect_cut_row(page, THEME_CONTROL_HEIGHT, 3);
    Rect remove = rect_cut_right(&row, 22), raise = rect_cut_right(&row, 22);
    TextField *field = &editor->steps[index];
    FieldResult typed = text_field(ui, row, field, &(FieldDesc){.max_size = INTENT_TEXT_SIZE - 1});
    if (typed.changed) {
        TEXT_COPY(macro->steps[index].text, field->text);
        settings_touch(game->settings);
    }
    if (typed.submitted)
        ui_focus(ui, 0);
    Intent intent;
    Error err;
    if (!typed.focused && field->text[0] && !intent_parse(field->text, &intent, &err))
        rect_cut_top(
            page, label_paragraph(ui, *page, label_coloured(STYLE_NOTE, COLOUR_FOE), err.text) + 3);

    IntentText step = macro->steps[index];
    if (widget_button(
            ui, raise,
            &(ButtonDesc){
                .symbol = SYMBOL_UP, .tip = "Earlier", .disabled = index == 0, .flat = true})) {
        macro->steps[index] = macro->steps[index - 1];
        macro->steps[index - 1] = step;
        return true;
    }
    if (!widget_button(ui, remove,
                       &(ButtonDesc){.symbol = SYMBOL_CLOSE, .tip = "Remove", .flat = true}))
        return false;
    for (macro->step_count--; index < macro->step_count; index++)
        macro->steps[index] = macro->steps[index + 1];
    return true;
}

// True if a step was added.
static bool draw_adder(Game *game, Editor *editor, Macro *macro, Rect rect)
{
    static const MenuItem items[] = {
        {"Say something", SYMBOL_SPEECH},      {"Use an item", SYMBOL_PLUS},
        {"Wear or wield", SYMBOL_SHIELD},      {"Wait", SYMBOL_COMPASS},
        {"Attack the next foe", SYMBOL_SWORD}, {"Hold", SYMBOL_HALT},
        {"Search, or take all", SYMBOL_TAKE},  {"Another action", SYMBOL_LIST},
    };
    static const char *const texts[] = {"say ",        "use ", "equip ", "wait 1",
                                        "attack_next", "hold", "loot",   ""};
    Ui *ui = game->ui;
    if (widget_button(ui, rect,
                      &(ButtonDesc){"Add a step", SYMBOL_PLUS,
                                    .disabled = macro->step_count == MACRO_MAX_STEPS}))
        menu_open_beside(ui, "steps", rect, 0);
    int chosen = menu_draw(ui, "steps", NULL, items, sizeof items / sizeof *items);
    Cargo cargo;
    IntentText step;
    if (chosen != MENU_NO_ITEM) {
        TEXT_COPY(step.text, texts[chosen]);
    } else if (ui_dropped_on(ui, ui->pane->shown, CARGO_ITEM, &cargo)) {
        const ItemDef *def = catalog_item(game_catalog(game), cargo.text);
        TEXT_FORMAT(step.text, "%s %s", def && def->slot != SLOT_NONE ? "equip" : "use",
                    cargo.text);
    } else {
        return false;
    }
    if (macro->step_count == MACRO_MAX_STEPS)
        return false;
    if (chosen != MENU_NO_ITEM)
        text_field_focus(ui, &editor->steps[macro->step_count]);
    macro->steps[macro->step_count++] = step;
    return true;
}

static void draw_macro(Game *game, Editor *editor, Macro *macro, Rect area)
{
    Ui *ui = game->ui;
    if (editor->loaded != editor->chosen) {
        text_field_set(&editor->name, macro->name);
        for (int i = 0; i < MACRO_MAX_STEPS; i++)
            text_field_set(&editor->steps[i], macro->steps[i].text);
        editor->loaded = editor->chosen;
    }
    Rect row = rect_cut_row(&area, THEME_CONTROL_HEIGHT, 2), key = rect_cut_right(&row, 100);
    rect_cut_right(&row, THEME_GAP);
    FieldResult named =
        text_field(ui, row, &editor->name, &(FieldDesc){"Name", .max_size = KEY_SIZE - 1});
    const Macro *namesake = settings_find_macro(game->settings, editor->name.text);
    if (named.changed && editor->name.text[0] > ' ' && (!namesake || namesake == macro)) {
        TEXT_COPY(macro->name, editor->name.text);
        settings_touch(game->settings);
    }
    if (named.submitted)
        ui_focus(ui, 0);
    if (!named.focused)
        text_field_set(&editor->name, macro->name);
    Chord chord = macro->chord;
    const char *loser = widget_chord(ui, key, "key", &chord)
                            ? settings_bind_macro(game->settings, macro, chord)
                            : NULL;
    if (loser)
        journal_alert(&game->journal, "%s is no longer the key of \"%s\".", chord_name(chord).text,
                      loser);

    widget_heading(ui, rect_cut_top(&area, THEME_TITLE_HEIGHT), "Steps");
    bool moved = draw_adder(game, editor, macro, rect_cut_bottom(&area, THEME_CONTROL_HEIGHT));
    rect_cut_bottom(&area, THEME_GAP);
    Rect page = scroll_begin(ui, "list", area);
    for (int i = 0; i < macro->step_count; i++)
        moved = draw_step(game, editor, macro, i, &page) || moved;
    scroll_end(ui, page);
    if (moved) {
        editor->loaded = 0;
        settings_touch(game->settings);
    }
}

static void draw_macros(Game *game, Rect body)
{
    Editor *editor = WINDOW_STATE(game, Editor);
    if (!editor->chosen || editor->chosen > game->settings->macros.count)
        editor->chosen = MIN(game->settings->macros.count, 1);
    draw_list(game, editor, rect_cut_left(&body, LIST_WIDTH));
    Rect gutter = rect_cut_left(&body, 2 * THEME_PADDING + 1);
    canvas_fill(game->ui->canvas, rect_inset(gutter, THEME_PADDING, 0),
                colour_faded(COLOUR_HAIRLINE, 0.6f));
    if (editor->chosen)
        draw_macro(game, editor, &game->settings->macros.items[editor->chosen - 1], body);
    else
        label_paragraph(
            game->ui, body, STYLE_NOTE,
            "A macro does several things in turn: change weapons, bandage, shout, attack. "
            "Give it a key, or drag it onto the action bar. Drag an item here to add it as a "
            "step.");
}

const WindowDef MACROS_WINDOW = {
    {"macros", "Macros", SYMBOL_BOLT, .size = {480, 290}, .least = {420, 190},
     .anchor = {0.1f, 0.2f}},
    draw_macros,
    RAIL_TOP,
};
