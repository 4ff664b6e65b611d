// Paints one particle of each shape on the easel.
#ifndef RENDER_FX_BRUSHES_H
#define RENDER_FX_BRUSHES_H

#include "pack/fx.h"
#include "render/fx/easel.h"

// A particle at one moment. Points and lengths are the easel's.
typedef struct Dab {
    const FxLayer *layer;
    Ink ink;
    vec3s at;
    vec3s way;        // its velocity, or for a beam or a bolt the whole of its length
    vec3s aim;        // along the ground from the caster to the target, of length 1
    float half_angle; // of a sweep, in radians
    float size, width;
    float age;     // from 0 to 1
    float seconds; // since its birth
    uint64_t seed;
    const SpriteImage *image;
} Dab;

typedef void Brush(Easel *easel, const Dab *dab);

// Bodies: brushes.c.
Brush brush_ball, brush_flame, brush_star, brush_bubble, brush_shell, brush_spike, brush_rock,
    brush_sprite;

// Lines: strokes.c.
Brush brush_spark, brush_shard, brush_arrow, brush_beam, brush_bolt, brush_ring, brush_sigil,
    brush_sweep, brush_slash;

// The texels within so far of where a point shows, cut to the view.
TexelRect brush_box(const Easel *easel, vec3s at, float across, float above, float below);

#endif
