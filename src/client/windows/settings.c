// Every setting and key, by group. Each change holds at once.
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/windows/windows.h"

enum {
    TAB_KEYS = 4,
    CHORD_WIDTH = 116,
    AUTO_WIDTH = 70
};

static const char *const TABS[] = {"Interface", "Picture", "Effects", "Sound", [TAB_KEYS] = "Keys"};

typedef struct SettingsPage {
    int tab;
    TextField filter;
    char note[160];
} SettingsPage;

static bool draw_number(Ui *ui, Rect place, const SettingDef *def, int32_t *value)
{
    bool automatic = def->automatic && *value == 0;
    if (def->automatic &&
        widget_checkbox(ui, rect_cut_left(&place, AUTO_WIDTH), "auto", &automatic)) {
        *value = automatic ? 0 : 100;
        return true;
    }
    SliderDesc slider = {def->key, def->min, def->max, def->step, def->unit};
    return !automatic && widget_slider(ui, place, &slider, value);
}

static void draw_setting(Game *game, Rect *page, SettingId id)
{
    Ui *ui = game->ui;
    const SettingDef *def = setting_def(id);
    Rect place = widget_form_row(ui, page, naming_key(def->label).text);
    int32_t value = game_setting(game, id);
    bool on = value, changed;
    ui_push_name(ui, def->key);
    if (def->kind == SETTING_SWITCH) {
        changed = widget_checkbox(ui, place, "", &on);
        value = on;
    } else if (def->kind == SETTING_CHOICE) {
        changed =
            widget_choice(ui, place, def->key, def->choices, setting_choice_count(def), &value);
    } else {
        changed = draw_number(ui, place, def, &value);
    }
    ui_pop(ui);
    if (changed)
        settings_put(game->settings, id, value);
}

static void draw_binding(Game *game, SettingsPage *state, Rect row, const Action *action)
{
    Rect keys = rect_cut_right(&row, ACTION_CHORDS * CHORD_WIDTH);
    label_draw_in(game->ui, row, STYLE_BODY, action->label);
    ui_push_name(game->ui, action->key);
    for (int which = 0; which < ACTION_CHORDS; which++) {
        Chord chord = game->settings->now.chords[action_index(action)][which];
        Rect box = rect_inset(rect_cut_left(&keys, CHORD_WIDTH), 2, 0);
        if (!widget_chord(game->ui, box, which ? "second" : "first", &chord))
            continue;
        const char *loser = settings_bind(game->settings, action, which, chord);
        state->note[0] = '\0';
        if (loser)
            TEXT_FORMAT(state->note, "%s was taken from \"%s\".", chord_name(chord).text, loser);
    }
    ui_pop(game->ui);
}

static bool mentions(const char *text, const char *word)
{
    for (char part[TEXT_FIELD_SIZE]; *text; text++) {
        TEXT_FORMAT(part, "%.*s", (int)strlen(word), text);
        if (text_equal_ignoring_case(part, word))
            return true;
    }
    return false;
}

static void draw_keys(Game *game, SettingsPage *state, Rect body)
{
    Ui *ui = game->ui;
    Rect top = rect_cut_row(&body, THEME_CONTROL_HEIGHT, THEME_GAP);
    if (widget_button(ui, rect_cut_right(&top, CHORD_WIDTH), &(ButtonDesc){"Reset all keys"}))
        settings_reset_keys(game->settings);
    rect_cut_right(&top, THEME_GAP);
    text_field(ui, top, &state->filter, &(FieldDesc){"Filter", SYMBOL_SEARCH, KEY_SIZE});
    label_draw_in(ui, rect_cut_bottom(&body, THEME_ROW_HEIGHT),
                  label_coloured(STYLE_NOTE, state->note[0] ? COLOUR_WARNING : COLOUR_MUTED),
                  state->note[0] ? state->note
                                 : "Click a key, then press the new one. Backspace clears it.");
    rect_cut_bottom(&body, THEME_GAP);

    Rect page = scroll_begin(ui, "keys", body);
    const char *group = "";
    for (size_t i = 0; i < action_count(); i++) {
        const Action *action = action_at(i);
        if (!mentions(action->label, state->filter.text))
            continue;
        if (!text_equal(action->group, group))
            widget_heading(ui, rect_cut_top(&page, THEME_TITLE_HEIGHT), action->group);
        group = action->group;
        draw_binding(game, state, rect_cut_row(&page, THEME_CONTROL_HEIGHT, 2), action);
    }
    scroll_end(ui, page);
}

static void draw_settings(Game *game, Rect body)
{
    SettingsPage *state = WINDOW_STATE(game, SettingsPage);
    widget_tabs(game->ui, rect_cut_row(&body, THEME_TITLE_HEIGHT, 10), TABS, COUNT_OF(TABS), 0,
                &state->tab);
    if (state->tab == TAB_KEYS) {
        draw_keys(game, state, body);
        return;
    }
    Rect page = scroll_begin(game->ui, TABS[state->tab], body);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (text_equal(setting_def(id)->group, TABS[state->tab]))
            draw_setting(game, &page, id);
    scroll_end(game->ui, page);
}

const WindowDef SETTINGS_WINDOW = {
    {"settings", "Settings", SYMBOL_GEAR, .size = {480, 416}, .least = {420, 220},
     .anchor = {0.2f, 0.1f}},
    draw_settings,
    RAIL_BOTTOM,
};
