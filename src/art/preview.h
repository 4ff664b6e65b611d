// Pictures of baked art. The pack must have all its chunks.
#ifndef ART_PREVIEW_H
#define ART_PREVIEW_H

#include "art/art.h"
#include "pack/pack.h"

// Writes sheets of every frame, by day and night: one pair for each group and each figure. With a
// `name`, all the sprites share one pair of that name.
bool art_write_sheets(Pack *pack, const ArtEntries *entries, const char *name, const char *folder,
                      Error *err);

#endif
