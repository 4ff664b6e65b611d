// A part's geometry and materials, as they stand in a preset's metadata.
#ifndef PAPERDOLL_PRESET_SHAPE_H
#define PAPERDOLL_PRESET_SHAPE_H

#include "import/document.h"
#include "paperdoll/preset.h"

json_t *preset_floats(const float *numbers, size_t count);

// Adds "mesh", "materials" and perhaps "skin". `numbers` has the preset's number for each of the
// asset's files.
void preset_shape_write(const PresetPart *part, const int32_t *numbers, json_t *out);

// The part's files have been read; they are the preset's from `first_file` on.
void preset_shape_read(Document *doc, json_t *source, size_t first_file, PresetPart *part);

#endif
