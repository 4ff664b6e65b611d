// The presets of a project. Each save of one is a new file, named for what it holds.
#ifndef PAPERDOLL_WARDROBE_H
#define PAPERDOLL_WARDROBE_H

#include "paperdoll/preset.h"

enum {
    WARDROBE_NONE = -1,
    WARDROBE_MAX_BYTES = 64 << 20, // of all its presets
};

// From the file's name, so it is known even if the file is damaged.
void wardrobe_name(const Project *project, size_t index, char out[PRESET_NAME_SIZE]);
int wardrobe_find(const Project *project, const char *name); // or WARDROBE_NONE

// `digest` may be NULL.
bool wardrobe_load(const Project *project, size_t index, Preset *preset, DigestText *digest,
                   Error *err);

// Writes the file, and names it in the project in place of any with that name. Does not save.
bool wardrobe_store(Project *project, const Preset *preset, Error *err);

#endif
