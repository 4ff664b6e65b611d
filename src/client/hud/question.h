// A card near the top of the screen that waits a while for an answer.
#ifndef CLIENT_HUD_QUESTION_H
#define CLIENT_HUD_QUESTION_H

#include "ui/widgets.h"

// Under `top`, which moves down past it, with the share of its time that is left along its foot.
// Returns the room above that.
Rect question_begin(Ui *ui, Point *top, float share_left);

bool question_answer(Ui *ui, Rect *card, ButtonDesc desc); // cut from the card's right

#endif
