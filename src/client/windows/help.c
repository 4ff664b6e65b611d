// Every key as it is bound now, and what the mouse and the chat line do.
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/controls/slash.h"
#include "client/windows/windows.h"

enum {
    TAB_KEYS,
    TAB_MOUSE,
    TAB_COMMANDS,
    COLUMN_WIDTH = 236,
    LINE_HEIGHT = 21
};

typedef struct Tip {
    const char *input, *effect; // a heading has no effect
} Tip;

static const Tip MOUSE[] = {
    {"In the world"},
    {"Click", "Walk, attack, take, search, gather, or work a door"},
    {"Right-click", "Menu"},
    {"Hold right", "Run towards the pointer"},
    {"Shift-click", "Attack a player, or strike scenery"},
    {"Ctrl-click", "Pin to a target card"},
    {"Wheel", "Zoom"},
    {"With a spell on the pointer"},
    {"Click", "Let it go there; so does its key again"},
    {"Right-click", "Put it away"},
    {"With items"},
    {"Double-click", "Use, wear, take off or take"},
    {"Drag", "Into a bag, onto a stack, the paperdoll, the action bar or the ground"},
    {"Shift-drag", "The same with part of a stack"},
    {"With windows"},
    {"Drag title", "Move; at the left, right or bottom of the screen, dock"},
    {"Drag edge", "Resize"},
    {"Click column", "Sort"},
};

static const Tip COMMANDS[] = {
    {"/wave, /bow, /cheer", "Emote; so do /dance, /laugh, /point"},
    {"/cast fireball", "Use a spell or an ability by its key"},
    {"/use bandage", "Use an item by its key"},
    {"/equip dagger", "Wear or wield one"},
    {"/macro NAME", "Run a macro"},
    {"/pack", "Any action by its key, as in macros"},
    {"/quit", "Quit"},
};

static void draw_tips(Ui *ui, Rect *page, const Tip *tips, size_t count)
{
    for (const Tip *tip = tips; tip < tips + count; tip++) {
        Rect row = rect_cut_top(page, tip->effect ? LINE_HEIGHT + 2 : THEME_TITLE_HEIGHT + 2);
        if (!tip->effect) {
            widget_heading(ui, row, tip->input);
            continue;
        }
        widget_keycap(ui, (Point){rect_cut_left(&row, 130).x, rect_centre(row).y}, tip->input, 1);
        label_draw_in(ui, row, STYLE_BODY, tip->effect);
    }
}

static void draw_commands(Ui *ui, Rect *page)
{
    for (size_t i = 0; i < slash_count(); i++) {
        const Slash *slash = slash_at(i);
        if (i == 0 || !text_equal(slash->group, slash_at(i - 1)->group))
            draw_tips(ui, page, &(Tip){slash->group}, 1);
        char input[2 * KEY_SIZE];
        TEXT_FORMAT(input, "/%.*s%s%s", (int)strcspn(slash->names, " "), slash->names,
                    slash->usage[0] ? " " : "", slash->usage);
        if (slash->help)
            draw_tips(ui, page, &(Tip){input, slash->help}, 1);
    }
    draw_tips(ui, page, COMMANDS, COUNT_OF(COMMANDS));
}

static void draw_action(Game *game, Rect row, const Action *action)
{
    Ui *ui = game->ui;
    char key[KEY_SIZE + 32];
    TEXT_FORMAT(key, "In chat and in macros: %s", action->key);
    if (action->intent.kind != INTENT_RUN && action->intent.kind != INTENT_PAN)
        tooltip_hint(ui, row, key, NULL);
    for (int which = ACTION_CHORDS; which-- > 0;) {
        ChordName name = chord_name(game->settings->now.chords[action_index(action)][which]);
        if (name.text[0])
            widget_keycap(
                ui,
                (Point){rect_cut_right(&row, widget_keycap_width(ui, name.text) + 3).x + 3,
                        rect_centre(row).y},
                name.text, 1);
    }
    label_draw_in(ui, row, STYLE_BODY, action->label);
}

// Each group goes into the column that is shortest so far.
static void draw_keys(Game *game, Rect *page)
{
    enum {
        MOST_COLUMNS = 4,
        GUTTER = 20
    };
    int count = (int)fminf(fmaxf(page->width / COLUMN_WIDTH, 1), MOST_COLUMNS);
    float width = floorf((page->width + GUTTER) / (float)count);
    Rect columns[MOST_COLUMNS] = {0}, *column = columns;
    for (int i = 0; i < count; i++)
        columns[i] = (Rect){page->x + width * (float)i, page->y, width - GUTTER, page->height};
    for (size_t i = 0; i < action_count(); i++) {
        const Action *action = action_at(i);
        if (i == 0 || !text_equal(action->group, action_at(i - 1)->group)) {
            for (int other = 0; other < count; other++)
                column = columns[other].y < column->y ? &columns[other] : column;
            widget_heading(game->ui, rect_cut_top(column, THEME_TITLE_HEIGHT + 2), action->group);
        }
        draw_action(game, rect_cut_top(column, LINE_HEIGHT), action);
    }
    for (int i = 0; i < count; i++)
        page->y = fmaxf(page->y, columns[i].y);
}

static void draw_help(Game *game, Rect body)
{
    static const char *const tabs[] = {"Keys", "Mouse", "Commands"};
    Ui *ui = game->ui;
    int *tab = WINDOW_STATE(game, int);
    widget_tabs(ui, pane_bar(ui), tabs, COUNT_OF(tabs), 0, tab);
    Rect page = scroll_begin(ui, tabs[*tab], rect_inset(body, 4, -2));
    if (*tab == TAB_KEYS)
        draw_keys(game, &page);
    else if (*tab == TAB_MOUSE)
        draw_tips(ui, &page, MOUSE, COUNT_OF(MOUSE));
    else
        draw_commands(ui, &page);
    scroll_end(ui, page);
}

const WindowDef HELP_WINDOW = {
    {"help", "Help", SYMBOL_HELP, .size = {780, 524}, .least = {300, 200}, .anchor = {0.35f, 0}},
    draw_help,
    RAIL_BOTTOM,
};
