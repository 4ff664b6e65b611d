// Glyphs from the art pack's fonts, rasterised at the screen's resolution as they are needed.
#ifndef UI_FONTS_H
#define UI_FONTS_H

#include <stdbool.h>
#include <stdint.h>

#include "pack/pack.h"
#include "ui/canvas.h"

typedef struct Fonts Fonts;

typedef enum FontFace {
    FONT_SERIF,
    FONT_MONO,
    FONT_FALLBACK,
    FONT_FACE_COUNT
} FontFace;

typedef struct Glyph {
    FontFace face; // the fallback is used if this face lacks the character
    uint32_t character;
    int pixels; // to the em
    bool halo;  // ringed in black, to be read against any picture
} Glyph;

Fonts *fonts_create(void);
void fonts_destroy(Fonts *fonts); // accepts NULL

// Asks the pack for the faces not yet loaded; the pack must outlive the fonts. True once none is
// still to come. A face that is missing or malformed is reported and left out.
bool fonts_load(Fonts *fonts, Pack *pack);

// In pixels.
float fonts_advance(Fonts *fonts, Glyph glyph);

// White, placed from the pen on the baseline. NULL if there is nothing to draw.
const CanvasImage *fonts_image(Fonts *fonts, Canvas *canvas, Glyph glyph);

#endif
