// Reads content/art/palette.lua.
#ifndef ART_PALETTE_SCRIPT_H
#define ART_PALETTE_SCRIPT_H

#include "base/error.h"
#include "pack/palette.h"

bool art_read_palette(const char *content_folder, Palette *palette, Error *err);

#endif
