// Smoked glass, brass hairlines, serif words and tabular figures. Colour is only ever a signal.
#ifndef UI_THEME_H
#define UI_THEME_H

#include "ui/label.h"

#define COLOUR_WHITE ((Colour){255, 255, 255, 255})
#define COLOUR_NIGHT ((Colour){9, 11, 16, 255})
#define COLOUR_GLASS_TOP ((Colour){21, 24, 32, 236})
#define COLOUR_GLASS_BOTTOM ((Colour){11, 13, 18, 230})
#define COLOUR_WELL ((Colour){0, 0, 0, 130})
#define COLOUR_HOVER ((Colour){214, 178, 108, 36})
#define COLOUR_CHOSEN ((Colour){214, 178, 108, 62})
#define COLOUR_STRIPE ((Colour){255, 255, 255, 7})
#define COLOUR_BRASS ((Colour){214, 178, 108, 255})
#define COLOUR_HAIRLINE ((Colour){190, 156, 92, 96})
#define COLOUR_TEXT ((Colour){238, 231, 213, 255})
#define COLOUR_MUTED ((Colour){164, 160, 150, 255})
#define COLOUR_FAINT ((Colour){164, 160, 150, 110})

#define COLOUR_HITS ((Colour){206, 72, 62, 255})
#define COLOUR_STAMINA ((Colour){200, 168, 72, 255})
#define COLOUR_MANA ((Colour){82, 134, 208, 255})
#define COLOUR_MANA_TEXT ((Colour){126, 172, 236, 255})
#define COLOUR_FRIEND ((Colour){150, 200, 255, 255})
#define COLOUR_PARTY ((Colour){112, 226, 196, 255})
#define COLOUR_FOE ((Colour){255, 132, 112, 255})
#define COLOUR_GAIN ((Colour){168, 220, 140, 255})
#define COLOUR_ELITE ((Colour){255, 220, 96, 255})
#define COLOUR_WARNING ((Colour){255, 196, 110, 255})

#define STYLE_TITLE ((LabelStyle){FONT_SERIF, 16, COLOUR_TEXT, .small_caps = true})
#define STYLE_HEADING ((LabelStyle){FONT_SERIF, 14, COLOUR_MUTED, .small_caps = true})
#define STYLE_BODY ((LabelStyle){FONT_SERIF, 16, COLOUR_TEXT})
#define STYLE_NOTE ((LabelStyle){FONT_SERIF, 15, COLOUR_MUTED})
#define STYLE_FIGURES ((LabelStyle){FONT_MONO, 12, COLOUR_TEXT, .align = ALIGN_RIGHT})
#define STYLE_SMALL ((LabelStyle){FONT_MONO, 10, COLOUR_MUTED})

enum {
    THEME_PADDING = 8, // within a panel
    THEME_GAP = 6,     // between widgets
    THEME_TITLE_HEIGHT = 26,
    THEME_ROW_HEIGHT = 22,     // of a table, a menu or a tooltip
    THEME_CONTROL_HEIGHT = 24, // of a button, a field or a slider
};

#endif
