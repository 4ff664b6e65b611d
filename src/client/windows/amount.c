#include "client/windows/amount.h"

#include "base/maths.h"
#include "base/text.h"
#include "ui/widgets.h"

enum {
    FIELD_WIDTH = 72,
    MOST_DIGITS = 9
};

void amount_set(Amount *amount, int32_t value)
{
    char figures[16];
    TEXT_FORMAT(figures, "%d", value);
    text_field_set(&amount->field, figures);
    amount->field.anchor = 0;
    amount->value = value;
}

bool amount_draw(Ui *ui, Rect row, Amount *amount, int32_t least, int32_t most)
{
    most = MAX(most, least);
    FieldResult typed = text_field(ui, rect_cut_right(&row, FIELD_WIDTH), &amount->field,
                                   &(FieldDesc){.max_size = MOST_DIGITS, .digits = true});
    rect_cut_right(&row, THEME_GAP);
    int64_t number = -1;
    text_parse_int(amount->field.text, 0, INT32_MAX, &number);
    amount->value = maths_clamp((int32_t)number, least, most);
    bool slid = most > least &&
                widget_slider(ui, row, &(SliderDesc){"amount", least, most}, &amount->value);
    if (slid || number > most || (number != amount->value && !typed.focused))
        amount_set(amount, amount->value);
    return typed.submitted;
}
