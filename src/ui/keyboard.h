// The keyboard's part in ui_begin and ui_end. The toolkit's own.
#ifndef UI_KEYBOARD_H
#define UI_KEYBOARD_H

#include "ui/ui.h"

void keyboard_begin(Ui *ui);
void keyboard_end(Ui *ui); // Tab and Esc, if no widget used them

#endif
