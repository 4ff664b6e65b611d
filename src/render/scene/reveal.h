// Keeps figures in sight: opens the viewer's building, bares the trees that hide the viewer, and
// cuts peepholes before figures that are still hidden.
#ifndef RENDER_SCENE_REVEAL_H
#define RENDER_SCENE_REVEAL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "render/frame.h"
#include "render/scene/scenery.h"

// Something that is opening or closing.
typedef struct Opening {
    uint64_t key;
    float amount; // 1 is wide open
    bool wanted;
} Opening;

// A zeroed one has nothing open.
typedef struct Reveal {
    ARRAY(Opening) openings;
    double seconds; // of the last frame
    float elapsed;
} Reveal;

void reveal_free(Reveal *reveal);

// NULL if there is no viewer, or the viewer is outdoors.
const Building *reveal_viewers_building(const WorldMap *map, const RenderFrame *frame);

// Gives every piece a fresh look, and sets the scenery's peepholes.
void reveal_update(Reveal *reveal, Scenery *scenery, const Camera *camera,
                   const RenderFrame *frame);

#endif
