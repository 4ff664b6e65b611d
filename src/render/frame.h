// Everything that one frame shows, apart from the world's map.
#ifndef RENDER_FRAME_H
#define RENDER_FRAME_H

#include <stdbool.h>
#include <stddef.h>

#include "base/place.h"
#include "pack/figure.h"
#include "render/effects/weather.h"
#include "render/fx/fx.h"
#include "render/profile.h"
#include "render/settings.h"
#include "render/view.h"

// Something that moves or can be picked up: a posed figure, or a sprite lying on the ground.
typedef struct Actor {
    Id id;               // the same from frame to frame; picking reports it
    WorldPoint position; // of its feet

    const Figure *figure; // from renderer_figure; NULL to draw `sprite` instead
    FigureLook look;
    int clip, frame;
    Direction facing;
    const char *sprite; // a key in the pack, such as "item_gold"
    FigureColour tint;  // of the sprite; no ramp leaves it plain

    float fade;       // 0 is solid; towards 1 it dissolves in a dither
    bool flashing;    // drawn white, just after a hit
    bool highlighted; // outlined brightly, under the cursor
    bool revealed;    // opens a see-through circle in what stands before it
    bool rides;       // on the actor before it in the frame, whose id it shares
} Actor;

typedef enum GhostHue {
    GHOST_FITS,
    GHOST_REFUSED,
    GHOST_DOOMED,
    GHOST_PLANNED,
    GHOST_HUE_COUNT
} GhostHue;

// A sprite of what is not there, in one glowing colour. It casts no shadow and is never picked.
typedef struct Ghost {
    const char *sprite;
    WorldPoint origin;
    uint8_t variant;
    GhostHue hue;
} Ghost;

// Each hides what the one before it does, and more.
typedef enum Cutaway {
    CUT_NOTHING,
    CUT_STOREYS, // above the slice's
    CUT_ROOFS,
    CUT_NEAR_WALLS,
    CUT_PARTITIONS,
    CUTAWAY_COUNT
} Cutaway;

// Within its box, this decides what is cut away, wherever the viewer is. Trees there are bare.
typedef struct Slice {
    TileBox box;
    int level;
    Cutaway cutaway;
} Slice;

static inline bool slice_hides(const Slice *slice, const Static *fixture)
{
    int above = fixture->place.level - slice->level;
    return (slice->cutaway >= CUT_STOREYS && above > 0) ||
           (slice->cutaway >= CUT_ROOFS && above == 0 && (fixture->kind->traits & STATIC_ROOF));
}

typedef struct RenderFrame {
    View view;
    RenderSettings settings;
    float hour;     // 0 to 24
    double seconds; // drives wind, water, flames and fades; hold it still to freeze the picture

    Weather weather; // from weather_at

    bool has_viewer; // roofs and crowns hide for the viewer
    WorldPoint viewer;
    int viewer_level;

    const Actor *actors;
    size_t actor_count;
    const Fx *fx;
    size_t fx_count;
    const TileMark *marks;
    size_t mark_count;
    const Ghost *ghosts;
    size_t ghost_count;
    Slice slice; // optional

    // Do all outstanding work now, instead of spreading it over frames. For screenshots,
    // recordings and loading screens.
    bool exhaustive;

    RenderProfile *profile; // optional: is filled in
} RenderFrame;

#endif
