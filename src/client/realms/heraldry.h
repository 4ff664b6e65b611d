// Banners. One is a number of four choices: its field, a second colour, a division and a charge.
#ifndef CLIENT_REALMS_HERALDRY_H
#define CLIENT_REALMS_HERALDRY_H

#include "ui/ui.h"

void heraldry_draw(Ui *ui, Point centre, float size, int32_t banner);
Colour heraldry_colour(int32_t banner); // its field's

// Four rows of choices, from the top of the page.
void heraldry_draw_designer(Ui *ui, Rect *page, int32_t *banner);

#endif
