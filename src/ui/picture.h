// The world's art within the interface: sprites as icons, and posed figures as portraits.
#ifndef UI_PICTURE_H
#define UI_PICTURE_H

#include "pack/pack.h"
#include "raster/figure.h"
#include "ui/ui.h"

// In the middle of the box, as large as fits; pixel art grows only by whole numbers. False if the
// pack has no such sprite. Draws nothing until the sprite's chunk has come.
bool picture_sprite(Ui *ui, Rect box, Pack *pack, const char *key, Colour tint);
bool picture_variant(Ui *ui, Rect box, Pack *pack, const char *key, uint32_t variant, Colour tint);

// The same for an item, in the colour of its material or dye.
bool picture_item(Ui *ui, Rect box, Pack *pack, const char *key, FigureColour dye, Colour tint);

// Standing in the box, at a size that does not change as it turns or moves.
void picture_figure(Ui *ui, Rect box, const Palette *palette, const FigurePose *pose);

// All of this one pose, as large as fits.
void picture_whole(Ui *ui, Rect box, const Palette *palette, const FigurePose *pose);

// A person's head and shoulders, filling the box.
void picture_portrait(Ui *ui, Rect box, const Palette *palette, const FigurePose *pose);

#endif
