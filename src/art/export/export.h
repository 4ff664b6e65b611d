// The baked art in formats that other programs read. docs/art.md gives the layout. The pack must
// have all its chunks.
#ifndef ART_EXPORT_EXPORT_H
#define ART_EXPORT_EXPORT_H

#include "art/art.h"
#include "pack/figure.h"
#include "pack/pack.h"

bool art_export(Pack *pack, const ArtEntries *entries, const char *folder, Error *err);

// Writes FOLDER/KEY.MAP.png, with the frames side by side, and FOLDER/KEY.json.
bool art_export_maps(Pack *pack, const Sprite *sprite, const char *folder, Error *err);

// Appends a binary glTF 2.0 file, whose first scene has that look.
void art_export_glb(const Figure *figure, const FigureLook *look, const Palette *palette,
                    const char *name, Buffer *out);

#endif
