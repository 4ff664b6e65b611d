// Small images packed on shelves in one texture. Nothing is removed: a full atlas is emptied, and
// whatever is still in use is added again.
#ifndef RENDER_GPU_ATLAS_H
#define RENDER_GPU_ATLAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/idmap.h"
#include "render/gpu/texture.h"
#include "render/texel.h"

typedef struct AtlasEntry {
    int x, y;       // in the texture
    TexelRect rect; // the image's extent around its origin
} AtlasEntry;

typedef struct AtlasShelf {
    int top, height, used;
} AtlasShelf;

typedef struct Atlas {
    Texture texture;
    ARRAY(AtlasShelf) shelves;
    IdMap entries; // AtlasEntry by key
} Atlas;

Atlas atlas_make(TextureFormat format, int side);
void atlas_free(Atlas *atlas);
void atlas_clear(Atlas *atlas);

const AtlasEntry *atlas_find(const Atlas *atlas, uint64_t key); // NULL if absent

// The key must be absent. NULL if there is no room.
const AtlasEntry *atlas_add(Atlas *atlas, uint64_t key, TexelRect rect, const void *data);

#endif
