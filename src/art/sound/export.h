// Writes a pack's sounds out, to be heard or looked at.
#ifndef ART_SOUND_EXPORT_H
#define ART_SOUND_EXPORT_H

#include "art/art.h"
#include "pack/pack.h"

// Each sound among the entries becomes FOLDER/SCRIPT/KEY.wav: its takes in a row, as loud as the
// game plays them from close by. The pack must have all its chunks.
bool art_export_sounds(Pack *pack, const ArtEntries *entries, const char *folder, Error *err);

#endif
