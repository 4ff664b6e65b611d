// Lines of UTF-8 text. Text is only ever drawn as text: it holds no markup.
#ifndef UI_LABEL_H
#define UI_LABEL_H

#include <stdbool.h>
#include <stddef.h>

#include "ui/ui.h"

enum {
    LABEL_MAX_LINES = 16,
    LABEL_LINE_SIZE = 256
};

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

typedef struct LabelStyle {
    FontFace face;
    float size; // points to the em
    Colour colour;
    bool small_caps; // and spaced out
    bool halo;       // for text straight over the world
    Align align;
} LabelStyle;

typedef struct LabelLines {
    char lines[LABEL_MAX_LINES][LABEL_LINE_SIZE];
    int count;
} LabelLines;

float label_width(Ui *ui, LabelStyle style, const char *text);

// `at` is halfway up a capital letter. Returns the width.
float label_draw(Ui *ui, Point at, LabelStyle style, const char *text);

// Aligned within the box, and ended with an ellipsis if it is too wide.
void label_draw_in(Ui *ui, Rect box, LabelStyle style, const char *text);

// Wraps text into the box from its top, and returns the height that it takes. With a box of no
// height it only measures.
float label_paragraph(Ui *ui, Rect box, LabelStyle style, const char *text);
float label_line_height(LabelStyle style);

// Breaks at spaces where it can, and drops what does not fit in LABEL_MAX_LINES.
void label_wrap(Ui *ui, LabelStyle style, const char *text, float width, LabelLines *out);

static inline LabelStyle label_coloured(LabelStyle style, Colour colour)
{
    style.colour = colour;
    return style;
}

static inline LabelStyle label_aligned(LabelStyle style, Align align)
{
    style.align = align;
    return style;
}

#endif
