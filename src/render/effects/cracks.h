// Where a static cracks and comes apart: along the borders of Voronoi cells in the space that its
// sprite fills. Cracks and chunks use the same cells, so it splits where it was cracked.
#ifndef RENDER_EFFECTS_CRACKS_H
#define RENDER_EFFECTS_CRACKS_H

#include <stdbool.h>
#include <stdint.h>

#include "pack/sprite.h"

typedef struct CrackPattern {
    uint64_t seed;
    float cell_metres;
} CrackPattern;

// Leaves, petals and flames do not crack: they scatter.
bool crack_texel_is_solid(const SpriteTexel *texel);

// A larger thing gets larger cells. For a tree, pass its bare twin.
CrackPattern crack_pattern(const SpriteImage *image, uint64_t seed);

// Names the cell at a height on the view ray through a texel, all in texels from the origin.
uint64_t crack_cell(const CrackPattern *pattern, int x, int y, float height);

// A copy with the same extent, which the caller frees. `damage` runs from 0 to 1, and a crack that
// shows at one damage shows at every greater.
SpriteImage crack_image(const SpriteImage *image, const CrackPattern *pattern, float damage);

#endif
