#include "client/hud/question.h"

#include "base/maths.h"

enum {
    CARD_WIDTH = 460,
    CARD_HEIGHT = 46,
    BUTTON_WIDTH = 66,
};

Rect question_begin(Ui *ui, Point *top, float share_left)
{
    Rect card = {roundf(top->x - CARD_WIDTH / 2.0f), top->y, CARD_WIDTH, CARD_HEIGHT};
    top->y += CARD_HEIGHT + 3;
    widget_panel(ui, card);
    card = rect_inset(card, 6, 4);
    widget_bar(ui, rect_cut_bottom(&card, 2), maths_clampf(share_left, 0, 1), COLOUR_BRASS, 1);
    rect_cut_bottom(&card, 3);
    return card;
}

bool question_answer(Ui *ui, Rect *card, ButtonDesc desc)
{
    Rect rect = rect_cut_right(card, BUTTON_WIDTH);
    rect_cut_right(card, 3);
    return widget_button(ui, rect_inset(rect, 0, 4), &desc);
}
