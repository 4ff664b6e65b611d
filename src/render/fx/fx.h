// The spells, blows and statuses that show in a frame. The renderer keeps nothing of them: every
// particle follows from the seed and the time. See docs/effects.md.
#ifndef RENDER_FX_FX_H
#define RENDER_FX_FX_H

#include <cglm/types-struct.h>

#include "base/array.h"
#include "pack/fx.h"
#include "render/view.h"
#include "world/shapes.h"

#define FX_PERSON_STATURE 40.0f // texels; effects are written for it, and scaled to other bodies

typedef struct FxEnd {
    WorldPoint feet;
    float stature; // 0 where no body stands
} FxEnd;

typedef ARRAY(WorldPoint) FxTiles;

// One part of an effect, as it plays.
typedef struct Fx {
    const FxDef *def; // from renderer_fx
    FxPart part;
    uint64_t seed;
    double age;   // seconds since it began
    double lasts; // how long a part that lasts was meant to
    double ends;  // its age when it stops sending anything out; INFINITY until that is known
    FxEnd caster, target;

    FxForm form;
    float reach;      // tiles from the area's origin to its edge
    float half_angle; // of a cone, in degrees
    FxTiles tiles;    // the middle of each in the area; they belong to whoever made the Fx
} Fx;

// A tinted tile, which follows the ground and lies under whatever stands on it.
typedef struct TileMark {
    Place place;
    float height;
    vec4s colour;  // sRGB, and the opacity of its fill
    uint8_t edges; // that are drawn solid: 1 north, 2 east, 4 south and 8 west
} TileMark;

typedef ARRAY(TileMark) TileMarks;

// Adds the tiles that the area reaches, with a line round them all. They fill in from the origin
// as `progress` rises from 0 to 1.
void fx_mark_area(TileMarks *marks, const WorldMap *map, const Area *area, vec4s colour,
                  float progress);

// Gives it the form, reach and tiles of the area. Free the tiles with ARRAY_FREE.
void fx_cover_area(Fx *fx, const WorldMap *map, const Area *area);

bool fx_is_over(const Fx *fx);
bool fx_plays(const Fx *fx, const FxLayer *layer);

// The view, thrown about by those of the effects that shake it.
View fx_shaken(View view, const Fx *list, size_t count);

#endif
