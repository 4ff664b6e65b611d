// A widget that shows pixels: centred, unsmoothed and never stretched more one way than the other.
#ifndef STUDIO_SCREEN_H
#define STUDIO_SCREEN_H

#include <cglm/types-struct.h>

#include "studio/form.h"

// Drawn over the picture, and measured in its pixels.
typedef struct ScreenMarks {
    vec2s frame; // the size of a box about its middle; zero for none
    vec2s cross;
    bool has_cross;
} ScreenMarks;

GtkWidget *screen_create(void);
void screen_show(GtkWidget *area, const uint8_t *rgba, int width, int height, ScreenMarks marks);

#endif
