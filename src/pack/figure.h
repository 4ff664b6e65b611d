// A person or a creature as the pack holds it: a skeleton, skinned layers and stepped clips.
// raster/figure.h turns one into a sprite image. A figure is modelled in metres, facing +x, with
// +y on its right and its feet on z = 0.
#ifndef PACK_FIGURE_H
#define PACK_FIGURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/place.h"
#include "mesh/clip.h"
#include "mesh/mesh.h"
#include "mesh/skeleton.h"
#include "pack/sprite.h"

enum {
    FIGURE_MAX_BONES = 64,
    FIGURE_MAX_LAYERS = 128,
    FIGURE_MAX_TRAITS = 8,
    FIGURE_MAX_CHOICES = 16,
    FIGURE_CHOICE_BITS = 5,
    FIGURE_MAX_PAINTS = 255,
    FIGURE_MAX_CLIPS = 128,
    FIGURE_MAX_FRAMES = 64, // in one clip
    FIGURE_MAX_FRAME_MS = 10000,
    FIGURE_MAX_VERTICES = 8192,   // in one layer
    FIGURE_MAX_TRIANGLES = 16384, // in one layer
    FIGURE_MAX_STAMPS = 32,       // in one layer
    FIGURE_STAMP_SIZE = 48,       // bytes of a stamp's rows, with the NUL
    FIGURE_NO_TRAIT = UINT8_MAX,  // on a paint that has one colour
    FIGURE_NO_CLIP = -1,
    LAYER_SET_WORDS = FIGURE_MAX_LAYERS / 64,
};

typedef struct LayerSet {
    uint64_t words[LAYER_SET_WORDS];
} LayerSet;

// How a bone's place is adjusted for the screen.
typedef struct FigureJoint {
    bool snapped; // it moves by whole texels, so what it carries keeps its shape
    float grip;   // how far it keeps pace with the ground in a gait: 1 for a foot, 0 for the body
} FigureJoint;

// One way that a trait can turn out.
typedef struct FigureChoice {
    uint8_t ramp;    // for the paints that follow the trait
    float shade;     // added to their tone
    LayerSet layers; // that it shows
} FigureChoice;

// Something that differs between individuals: skin, hair style, the dye of a tunic.
typedef struct FigureTrait {
    char name[KEY_SIZE];
    FigureChoice choices[FIGURE_MAX_CHOICES];
    size_t choice_count;
} FigureTrait;

typedef struct FigurePaint {
    uint8_t ramp;   // unused if it follows a trait
    uint8_t trait;  // or FIGURE_NO_TRAIT
    uint8_t accent; // the ramp of a stamp's letters
    SpriteKind kind;
    bool glows; // it keeps its own colour in shade and at night
} FigurePaint;

// The look of one vertex. A triangle takes the paint and the part of its first corner.
typedef struct FigureSurface {
    uint8_t paint;
    uint8_t part; // inner lines fall between the parts of a layer
    float tone;
    float occlusion; // tones lost for want of sky
} FigureSurface;

// A bitmap, as in RasterStamp, that follows a bone and shows while it faces the viewer.
typedef struct FigureStamp {
    MeshPoint rest;
    uint8_t bone, paint;
    float tone;
    char rows[FIGURE_STAMP_SIZE];
} FigureStamp;

typedef struct FigureLayer {
    char name[KEY_SIZE]; // an item's key shows the layer of that name
    LayerSet hides;
    Mesh mesh;
    FigureSurface *surfaces; // one for each vertex
    FigureStamp *stamps;
    size_t stamp_count;
} FigureLayer;

typedef struct FigureClip {
    Clip clip;
    LayerSet needs; // if any, it is a variant for looks that show one of these layers
    int frame_count;
    int frame_ms;
    int impact_frame;  // where the blow of an attack lands
    float stride;      // metres covered by one cycle of a gait; 0 in other clips
    bool loops;        // otherwise the last frame holds
    bool left_side_on; // mirrored in the facings that would show its right side
} FigureClip;

typedef struct Figure {
    float label_height; // texels from the feet to just over the head
    float squash;       // as in RasterOptions
    float end_on_turn;  // radians added when it faces straight up or down the screen
    LayerSet always;    // shown unless something hides them

    Skeleton skeleton;
    FigureJoint *joints; // one for each bone
    FigureTrait *traits;
    FigurePaint *paints;
    FigureLayer *layers;
    FigureClip *clips;
    size_t trait_count, paint_count, layer_count, clip_count;
} Figure;

// How one individual appears. It has no padding, so it can be hashed and compared as bytes.
typedef struct FigureLook {
    LayerSet layers;
    uint8_t choices[FIGURE_MAX_TRAITS];
} FigureLook;

void figure_destroy(Figure *figure); // accepts NULL

// The seed (a name's hash, an entity's id) picks the traits. `worn` lists the keys of the items
// worn and held; those that the figure has no layer for are passed over.
FigureLook figure_look(const Figure *figure, uint64_t seed, const char *const *worn,
                       size_t worn_count);

// The same with some traits chosen. `chosen` has FIGURE_CHOICE_BITS for each trait, the first
// trait lowest: a choice's index plus one, or 0 to leave it to the seed.
FigureLook figure_look_chosen(const Figure *figure, uint64_t seed, uint64_t chosen,
                              const char *const *worn, size_t worn_count);

// The variant of a clip that suits a look, or FIGURE_NO_CLIP. Every figure has "idle", "walk",
// "run", "stance", "attack", "hit" and "death", whose last frame is the corpse. Some have "graze".
int figure_find_clip(const Figure *figure, const FigureLook *look, const char *name);

// The frame to show some time after a clip began.
int figure_frame_at_time(const FigureClip *clip, double seconds);

// The frame of a gait after so many metres. Pacing by distance keeps the feet from sliding.
int figure_frame_at_distance(const FigureClip *clip, double metres);

// When a frame begins, as the time of its keyframes.
float figure_frame_seconds(const FigureClip *clip, int frame);

// How long a clip lasts, and how long after it begins its blow lands.
double figure_clip_seconds(const FigureClip *clip);
double figure_impact_seconds(const FigureClip *clip);

static inline bool layer_set_has(const LayerSet *set, size_t layer)
{
    return (set->words[layer / 64] >> (layer % 64) & 1) != 0;
}

static inline void layer_set_add(LayerSet *set, size_t layer)
{
    set->words[layer / 64] |= UINT64_C(1) << (layer % 64);
}

static inline void layer_set_join(LayerSet *set, const LayerSet *other)
{
    for (size_t i = 0; i < LAYER_SET_WORDS; i++)
        set->words[i] |= other->words[i];
}

#endif
