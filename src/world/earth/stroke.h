// What one stroke of an earthwork would do to a tile, as far as the map can tell: the shard decides
// by this, and a client shows it beforehand. Rights, tools and bodies are the shard's to check.
#ifndef WORLD_EARTH_STROKE_H
#define WORLD_EARTH_STROKE_H

#include "catalog/earthworks.h"
#include "world/earth/earth.h"

typedef enum StrokeVerdict {
    STROKE_WORKS,
    STROKE_NEEDLESS, // the tile is as the work would leave it
    STROKE_NOT_YET,  // no tunnel has come that far
    STROKE_REFUSED,
} StrokeVerdict;

typedef struct Stroke {
    StrokeVerdict verdict;
    const char *why; // a literal, unless it works
    StaticPatch patches[2];
    size_t patch_count;
    const EarthworkDef *crop; // that it reaps or uproots
    bool floods;              // nobody may stand there
    bool drains;              // it fills a moat
    bool last;                // the tile will need no more
} Stroke;

// The place is on the level where the worker stands. `height` is what digging, raising and
// levelling work towards.
Stroke earth_stroke(const WorldMap *map, const Catalog *catalog, const EarthworkDef *work,
                    Place place, int32_t height);

// For an order that names none: a step down or up from the tile, or else that of the worker.
int32_t earth_default_height(const WorldMap *map, const Catalog *catalog, const EarthworkDef *work,
                             Place tile, Place worker);

// What was sown on a tile, and (optional) whether it is ripe; NULL if nothing was.
const EarthworkDef *earth_crop_at(const WorldMap *map, const Catalog *catalog, Place place,
                                  bool *ripe);

#endif
