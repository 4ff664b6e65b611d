// Lit previews of sprite images, drawn without a graphics driver.
#ifndef ART_SHEET_H
#define ART_SHEET_H

#include "base/error.h"
#include "pack/palette.h"
#include "pack/sprite.h"

// Rows of images standing on grass, with shadows and outlines. A row that grows too wide wraps.
typedef struct Sheet Sheet;

Sheet *sheet_create(const Palette *palette);
void sheet_destroy(Sheet *sheet); // accepts NULL

// Copies the image. The images of a row have their origins on one line.
void sheet_add(Sheet *sheet, const SpriteImage *image);
void sheet_end_row(Sheet *sheet);

// Ends the row, and writes FOLDER/NAME_day.png and FOLDER/NAME_night.png, enlarged.
bool sheet_write(Sheet *sheet, const char *folder, const char *name, Error *err);

#endif
