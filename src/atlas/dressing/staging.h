// Chooses a scene and sets it out.
#ifndef ATLAS_DRESSING_STAGING_H
#define ATLAS_DRESSING_STAGING_H

#include "atlas/dressing/dressing.h"
#include "base/rng.h"
#include "world/draft.h"

typedef struct Casting {
    Setting setting;
    const SiteKind *site; // with SETTING_COUNT
    Country country;
    int32_t room; // the longest side that there is room for; 0 for any
} Casting;

// One showing of a scene.
typedef struct Staging {
    const Scene *scene; // NULL if none suits
    bool mirrored;
    uint64_t seed; // of its choices
    TileBox box;
} Staging;

// By weight. It is at (0, 0) until it is moved.
Staging staging_choose(const Dressing *dressing, const Casting *casting, Rng *rng);

void staging_centre(Staging *staging, int32_t x, int32_t y);

// A blocker that would be on a road, on guarded ground, in water or in another is left out.
void staging_set_out(const Staging *staging, Draft *draft);

// For choosing by weight in one pass: whether this entry replaces the one chosen so far.
static inline bool staging_wins(Rng *rng, int32_t weight, int32_t *total)
{
    *total += weight;
    return rng_chance(rng, weight, *total);
}

#endif
