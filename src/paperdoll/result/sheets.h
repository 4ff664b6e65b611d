// A result in the forms that other programs open. Each clip becomes one animation for each view.
#ifndef PAPERDOLL_RESULT_SHEETS_H
#define PAPERDOLL_RESULT_SHEETS_H

#include "paperdoll/result/result.h"

// Copies the atlases into the folder, and writes NAME.json, which is an Aseprite sheet, NAME.tres,
// which is a Godot 4 SpriteFrames, and NAME.tscn, a scene that plays it with its feet on the
// origin.
bool sheets_write(const Result *result, const char *folder, Error *err);

#endif
