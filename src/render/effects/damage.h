// How blows show on statics: a flash and a shake, cracks that stay, and the break. Cracking and
// breaking go through every texel of a sprite, so only so much of it is done in one frame.
#ifndef RENDER_EFFECTS_DAMAGE_H
#define RENDER_EFFECTS_DAMAGE_H

#include "base/idmap.h"
#include "render/effects/debris.h"
#include "render/renderer.h"
#include "render/scene/scenery.h"

enum {
    DAMAGE_TEXELS_PER_FRAME = 12000, // though one sprite is always done, however large
    DAMAGE_MAX_BLOWS = 256,          // shaking, or waiting to break; further ones show nothing
};

typedef struct Blow {
    uint64_t name; // as piece_name
    Impact impact;
    uint64_t image_key;
    bool broken, begun;
    double began; // the time of the first frame to show it
} Blow;

// A zeroed Damage holds nothing.
typedef struct Damage {
    ARRAY(Blow) blows;
    IdMap cracked; // the cracked image of each damaged piece in the scenery, by its id
    uint64_t frame_number;
} Damage;

void damage_free(Damage *damage);

// Passes over a blow on a static that is not in the map, or whose sprite has not arrived.
void damage_strike(Damage *damage, const Scenery *scenery, const StaticBlow *blow);

// Adds to the look of the scenery's pieces. A static that waits its turn to break is put in the
// air, whole. Returns whether nothing had to wait.
bool damage_update(Damage *damage, Scenery *scenery, const RenderFrame *frame, Debris *debris,
                   Air *air);

#endif
