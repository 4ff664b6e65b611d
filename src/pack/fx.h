// How a spell, a blow or a status looks and sounds: layers of particles, written by
// content/art/effects. docs/effects.md says what each field means. Lengths are texels.
#ifndef PACK_FX_H
#define PACK_FX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/place.h"

#define FX_BLOB_PREFIX "fx_" // and then the effect's key

enum {
    FX_FORMAT = 1,
    FX_MAX_LAYERS = 64,
    FX_MAX_POINTS = 6,      // of a curve
    FX_MAX_PARTICLES = 600, // that a layer sends out in one round
    FX_MAX_SIZE = 320,      // of one particle
};

// These lists are in the order of those in content/art/effects/kit/fx.lua.
typedef enum FxPart {
    FX_GATHER, // lasts through the wind-up
    FX_RELEASE,
    FX_FLIGHT, // lasts until the missile lands
    FX_FUSE,   // lasts through the delay
    FX_BURST,
    FX_STRIKE, // on each body that the burst hurts
    FX_AURA,   // lasts until it is ended
    FX_PART_COUNT
} FxPart;

typedef enum FxForm {
    FX_SINGLE,
    FX_ROUND,
    FX_POINTED, // a cone or a line
    FX_FORM_COUNT
} FxForm;

typedef enum FxAnchor {
    FX_NOWHERE,
    FX_AT_TARGET,
    FX_AT_CASTER,
    FX_AT_HAND,
    FX_AT_MISSILE,
    FX_AT_PATH,
    FX_AT_AREA,
    FX_AT_TIP,
    FX_ANCHOR_COUNT
} FxAnchor;

typedef enum FxShape {
    FX_BALL,
    FX_FLAME,
    FX_SPARK,
    FX_STAR,
    FX_BUBBLE,
    FX_SHARD,
    FX_SPIKE,
    FX_ROCK,
    FX_ARROW,
    FX_SPRITE,
    FX_BEAM,
    FX_BOLT,
    FX_RING,
    FX_SIGIL,
    FX_SHELL,
    FX_SWEEP,
    FX_SLASH,
    FX_HAZE,
    FX_LIGHT,
    FX_STAIN,
    FX_SHAKE,
    FX_SOUND,
    FX_SHAPE_COUNT
} FxShape;

// clang-format off
#define FX_FLAGS(X) X(glows) X(follows) X(inward) X(even) X(wave) X(reach)
#define FX_NUMBERS(X) \
    X(start) X(seconds) X(count) X(per_tile) X(cluster) X(gravity) X(drag) X(spin) X(sway) \
    X(ahead) X(slant) X(squash) X(fades) X(cools) X(rough) X(points) X(tilt) X(vary) \
    X(pitch)
#define FX_RANGES(X) X(life) X(radius) X(height) X(speed) X(up) X(forward)
#define FX_CURVES(X) X(size) X(width) X(tone)
// clang-format on

typedef struct FxRange {
    float min, max;
} FxRange;

// Values spread evenly over a particle's life.
typedef struct FxCurve {
    int count;
    float points[FX_MAX_POINTS];
} FxCurve;

#define FX_AS_FLAG(name) bool name;
#define FX_AS_NUMBER(name) float name;
#define FX_AS_RANGE(name) FxRange name;
#define FX_AS_CURVE(name) FxCurve name;

typedef struct FxLayer {
    FxPart part;
    FxShape shape;
    FxAnchor at, toward;
    uint8_t forms; // a bit for each FxForm in which it plays
    uint8_t ramp, cold_ramp;
    char name[KEY_SIZE]; // of its sprite or sound
    FX_FLAGS(FX_AS_FLAG)
    FX_NUMBERS(FX_AS_NUMBER)
    FX_RANGES(FX_AS_RANGE)
    FX_CURVES(FX_AS_CURVE)
} FxLayer;

typedef struct FxDef {
    char clip[KEY_SIZE]; // that its user performs; empty leaves the choice to the client
    float arc;           // its missile's rise for each tile flown
    bool chains;         // each strike comes from the body struck before
    float reach;         // tiles of the area over which the gallery shows it
    FxForm form;         // likewise
    size_t layer_count;
    FxLayer layers[];
} FxDef;

// Any bytes are safe to hand it. Release the result with free().
FxDef *fx_def_decode(const void *bytes, size_t size, Error *err);

bool fx_def_has(const FxDef *def, FxPart part);
bool fx_part_lasts(FxPart part); // its layers repeat until it ends

// How long after its beginning, or the end of one that lasts, something of a part can show.
float fx_def_seconds(const FxDef *def, FxPart part);

float fx_curve_at(const FxCurve *curve, float age); // the age runs from 0 to 1

#endif
