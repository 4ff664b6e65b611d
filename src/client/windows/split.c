// The question of how many of a stack to move.
#include "base/maths.h"
#include "base/text.h"
#include "client/belongings.h"
#include "client/windows/windows.h"

typedef struct Split {
    Id item, into;
    int32_t amount;
    TextField field;
} Split;

static void set_amount(Split *split, int32_t amount)
{
    char figures[16];
    TEXT_FORMAT(figures, "%d", amount);
    text_field_set(&split->field, figures);
    split->field.anchor = 0;
    split->amount = amount;
}

void split_open(Game *game, Id item, Id into)
{
    Split *split = WINDOW_STATE(game, Split);
    *split = (Split){item, into};
    set_amount(split, MAX(belongings_find(game, item)->amount / 2, 1));
}

void split_draw(Game *game)
{
    Ui *ui = game->ui;
    Split *split = WINDOW_STATE(game, Split);
    const ProtoItem *item = belongings_find(game, split->item);
    if (!item) {
        split->item = 0;
        return;
    }
    Rect body = dialog_begin(ui, "How many?", (Point){300, 158});
    Rect row = rect_cut_row(&body, 36, THEME_GAP);
    thing_draw_icon(game, rect_cut_left(&row, row.height), item->key, COLOUR_WHITE);
    Rect field = rect_inset(rect_cut_right(&row, 64), 0, 6);
    label_draw_in(ui, rect_inset(row, THEME_GAP, 0), STYLE_BODY,
                  naming_stack(game_catalog(game), item->key, item->amount).text);

    FieldResult typed =
        text_field(ui, field, &split->field, &(FieldDesc){.max_size = 7, .digits = true});
    int64_t number = 0;
    bool valid = text_parse_int(split->field.text, 1, item->amount, &number);
    split->amount = valid ? (int32_t)number : split->amount;
    if (widget_slider(ui, rect_cut_top(&body, THEME_CONTROL_HEIGHT),
                      &(SliderDesc){"amount", 1, item->amount}, &split->amount))
        set_amount(split, split->amount);

    Rect buttons = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT + 2);
    const char *verb = !split->into ? "Drop" : split->into == item->in.container ? "Split" : "Move";
    Rect yes = rect_cut_right(&buttons, (buttons.width - THEME_GAP) / 2);
    rect_cut_right(&buttons, THEME_GAP);
    bool accepted = widget_button(ui, yes, &(ButtonDesc){verb, .lit = valid, .disabled = !valid}) ||
                    (valid && (typed.submitted || ui_key(ui, KEY_ENTER)));
    if (accepted)
        belongings_move(game, split->item, split->amount, split->into);
    if (widget_button(ui, buttons, &(ButtonDesc){"Cancel"}) || accepted || ui_key(ui, KEY_ESCAPE)) {
        split->item = 0;
        ui_focus(ui, 0);
    }
    dialog_end(ui);
}
