#include "base/maths.h"
#include "ui/popup.h"
#include "ui/symbol.h"
#include "ui/widgets.h"

enum {
    LEAST_WIDTH = 130,
    MOST_WIDTH = 320,
    SYMBOL_ROOM = 28,
    MARGIN = 4,
    RULE_HEIGHT = 7
};

void menu_open_beside(Ui *ui, const char *name, Rect rect, uint64_t subject)
{
    ui->menu = (UiMenu){.id = ui_id(ui, name),
                        .beside = rect,
                        .subject = subject,
                        .lit = MENU_NO_ITEM,
                        .drawn = true,
                        .opened_in = ui->frame,
                        .opener = ui->focus};
    ui->focus = 0;
}

void menu_open(Ui *ui, const char *name, uint64_t subject)
{
    menu_open_beside(ui, name, (Rect){ui->pointer.x + 2, ui->pointer.y, 0, 0}, subject);
}

bool menu_is_open(const Ui *ui, const char *name)
{
    return ui->menu.id == ui_id(ui, name);
}

static Rect place_menu(Ui *ui, const char *title, const MenuItem *items, int count)
{
    Rect beside = ui->menu.beside;
    Rect rect = {beside.x, rect_bottom(beside) + 2, LEAST_WIDTH, 2 * MARGIN};
    if (title) {
        rect.width = fmaxf(rect.width, label_width(ui, STYLE_TITLE, title) + 3 * THEME_PADDING);
        rect.height += THEME_TITLE_HEIGHT;
    }
    for (int i = 0; i < count; i++) {
        float key = items[i].key ? widget_keycap_width(ui, items[i].key) + THEME_PADDING : 0;
        rect.width = fmaxf(rect.width, SYMBOL_ROOM + label_width(ui, STYLE_BODY, items[i].text) +
                                           key + 2 * THEME_PADDING);
        rect.height += THEME_ROW_HEIGHT + (items[i].ruled && i > 0 ? RULE_HEIGHT : 0);
    }
    rect.width = fmaxf(fminf(rect.width, MOST_WIDTH), beside.width);
    if (rect_bottom(rect) > ui->screen.height)
        rect.y = beside.y - 2 - rect.height;
    return rect_kept_in(rect, ui->screen);
}

static void follow_arrows(Ui *ui, const MenuItem *items, int count)
{
    for (int step; (step = ui_key(ui, KEY_DOWN) ? 1 : ui_key(ui, KEY_UP) ? -1 : 0);) {
        int lit = ui->menu.lit == MENU_NO_ITEM && step < 0 ? 0 : ui->menu.lit;
        for (int tried = 0; tried < count; tried++) {
            lit = maths_wrap(lit + step, count);
            if (!items[lit].disabled) {
                ui->menu.lit = lit;
                break;
            }
        }
    }
}

static void draw_item(Ui *ui, Rect row, const MenuItem *item, bool lit)
{
    if (lit)
        canvas_fill(ui->canvas, row, COLOUR_CHOSEN);
    Rect symbol = rect_cut_left(&row, SYMBOL_ROOM);
    if (item->symbol)
        symbol_draw(ui, rect_centre(symbol), 14, item->symbol,
                    item->disabled ? COLOUR_FAINT : COLOUR_BRASS);
    rect_cut_right(&row, THEME_GAP);
    if (item->key && item->key[0]) {
        Rect cap = rect_cut_right(&row, widget_keycap_width(ui, item->key));
        widget_keycap(ui, (Point){cap.x, rect_centre(cap).y}, item->key, 0.8f);
    }
    label_draw_in(ui, row, label_coloured(STYLE_BODY, item->disabled ? COLOUR_FAINT : COLOUR_TEXT),
                  item->text);
}

int menu_draw(Ui *ui, const char *name, const char *title, const MenuItem *items, int count)
{
    UiMenu *menu = &ui->menu;
    if (!menu_is_open(ui, name))
        return MENU_NO_ITEM;
    ui_push_layer(ui, LAYER_MENU);
    Rect whole = place_menu(ui, title, items, count), rest = rect_inset(whole, 1, MARGIN);
    canvas_fill(ui->canvas, whole, COLOUR_NIGHT);
    widget_glass(ui, whole, 1);
    if (title) {
        widget_title(
            ui,
            rect_inset(rect_cut_row(&rest, THEME_TITLE_HEIGHT - MARGIN, MARGIN), THEME_PADDING, 0),
            title);
        widget_rule(ui, rest.x, rest.y - 2, rest.width);
    }

    follow_arrows(ui, items, count);
    int chosen = menu->lit < count && ui_key(ui, KEY_ENTER) ? menu->lit : MENU_NO_ITEM;
    for (int i = 0; i < count; i++) {
        if (items[i].ruled && i > 0)
            widget_rule(ui, rest.x, rect_centre(rect_cut_top(&rest, RULE_HEIGHT)).y, rest.width);
        Rect row = rect_cut_top(&rest, THEME_ROW_HEIGHT);
        Control control =
            items[i].disabled ? (Control){0} : ui_handle(ui, menu->id + 1 + (UiId)i, row);
        menu->lit = control.hovered ? i : menu->lit;
        chosen = control.clicked ? i : chosen;
        draw_item(ui, row, &items[i], i == menu->lit);
    }

    bool pressed_outside = (ui->pressed || ui->right_pressed) && menu->opened_in != ui->frame &&
                           !rect_contains(whole, ui->pointer);
    menu->drawn = chosen == MENU_NO_ITEM && !pressed_outside && !ui_key(ui, KEY_ESCAPE);
    // The press that closes a menu does nothing else.
    if (menu->drawn)
        ui_claim(ui, ui->screen);
    else if (menu->opener)
        ui_focus(ui, menu->opener);
    ui_pop(ui);
    return chosen;
}
