// The question of how many of a stack to move, or to post and to whom.
#include "base/maths.h"
#include "base/text.h"
#include "client/belongings.h"
#include "client/windows/windows.h"

typedef struct Split {
    Id item, into;
    int32_t amount;
    TextField field;
    bool posting;
    TextField recipient;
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

void split_open_to_post(Game *game, Id item)
{
    Split *split = WINDOW_STATE(game, Split);
    *split = (Split){item, .posting = true, .recipient = split->recipient};
    set_amount(split, belongings_find(game, item)->amount);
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
    Rect body = dialog_begin(ui, split->posting ? "Send by post" : "How many?",
                             (Point){300, split->posting ? 188 : 158});
    if (split->posting &&
        text_field(ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, THEME_GAP), &split->recipient,
                   &(FieldDesc){"To whom?", SYMBOL_PERSON, .max_size = PROTO_NAME_MAX})
            .submitted)
        text_field_focus(ui, &split->field);
    Rect row = rect_cut_row(&body, 36, THEME_GAP);
    thing_draw_item(game, rect_cut_left(&row, row.height), item);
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
    if (split->posting) {
        verb = "Send";
        valid = valid && split->recipient.text[0];
    }
    Rect yes = rect_cut_right(&buttons, (buttons.width - THEME_GAP) / 2);
    rect_cut_right(&buttons, THEME_GAP);
    bool accepted = widget_button(ui, yes, &(ButtonDesc){verb, .lit = valid, .disabled = !valid}) ||
                    (valid && (typed.submitted || ui_key(ui, KEY_ENTER)));
    if (accepted && split->posting)
        player_post(game->player, split->item, split->amount, split->recipient.text);
    else if (accepted)
        belongings_move(game, split->item, split->amount, split->into);
    if (widget_button(ui, buttons, &(ButtonDesc){"Cancel"}) || accepted || ui_key(ui, KEY_ESCAPE)) {
        split->item = 0;
        dialog_close(ui);
    }
    dialog_end(ui);
}
