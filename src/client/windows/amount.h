// A number that is typed or slid.
#ifndef CLIENT_WINDOWS_AMOUNT_H
#define CLIENT_WINDOWS_AMOUNT_H

#include "ui/text_field.h"

typedef struct Amount {
    int32_t value;
    TextField field;
} Amount;

void amount_set(Amount *amount, int32_t value);

// Keeps the value from `least` to `most`. True if Enter was pressed in its field.
bool amount_draw(Ui *ui, Rect row, Amount *amount, int32_t least, int32_t most);

#endif
