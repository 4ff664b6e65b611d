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
#include "pack/palette.h"
#include "pack/sprite.h"

enum {
    FIGURE_MAX_BONES = 64,
    FIGURE_MAX_LAYERS = 512,
    FIGURE_MAX_TRAITS = 8,
    FIGURE_MAX_CHOICES = 64,
    FIGURE_MAX_TINTS = 16, // in one look
    FIGURE_MAX_OUTFITS = 32,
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
    FIGURE_NONE = -1,
    LAYER_SET_WORDS = FIGURE_MAX_LAYERS / 64,
};

#define PERSON_FIGURE "person" // its first trait is the people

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
    char name[KEY_SIZE]; // may be empty
    uint8_t ramp;        // for the paints that follow the trait
    float shade;         // added to their tone
    LayerSet layers;     // that it shows
    LayerSet needs;      // if any, it is offered only where an earlier trait shows one of these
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
    bool glows;     // it keeps its own colour in shade and at night
    bool tinted;    // it takes the colour of its layer's item, if that has one
    uint16_t weave; // the darker texels of a 4 by 4 tile on the screen, by rows from bit 0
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

// How a layer changes one bone, and so all that is bound to it in any layer. Children move with
// its size but do not take it on. The size of the first bone also lengthens the stride.
typedef struct FigureBuild {
    uint8_t bone;
    vec3s size;  // along its own axes
    vec3s shift; // of its joint
    float pitch; // radians bowed forward
} FigureBuild;

typedef struct FigureLayer {
    char name[KEY_SIZE]; // an item's key shows the layer of that name
    LayerSet hides;
    Mesh mesh;
    FigureSurface *surfaces; // one for each vertex
    FigureStamp *stamps;
    size_t stamp_count;
    FigureBuild *build;
    size_t build_count;
    float taller; // texels by which it raises the label
    bool tinted;
    uint8_t tint_paint; // if so, the paint whose colour it has when its item has none
} FigureLayer;

typedef struct FigureClip {
    Clip clip;
    LayerSet needs; // if any, it is a variant for looks that show one of these layers
    int frame_count;
    int frame_ms;
    int impact_frame;  // where the blow of an attack lands
    float stride;      // metres covered by one cycle of a gait; 0 in other clips
    float end_on_turn; // added to the figure's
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
    LayerSet *outfits; // things that go together, for sheets and the gallery
    size_t trait_count, paint_count, layer_count, clip_count, outfit_count;
} Figure;

typedef struct FigureColour {
    uint8_t ramp;
    int8_t shade; // in SPRITE_TONE_STEPS
} FigureColour;

// How one individual appears. It has no padding, so it can be hashed and compared as bytes.
typedef struct FigureLook {
    LayerSet layers;
    uint8_t choices[FIGURE_MAX_TRAITS];
    FigureColour tints[FIGURE_MAX_TINTS]; // of the tinted layers that show, in their order
    float added_height, added_stride;     // by its build: texels, and a share of the stride
} FigureLook;

// What a look is made from.
typedef struct FigureWish {
    uint64_t seed; // a name's hash or an entity's id; it picks the traits that are not chosen
    // FIGURE_CHOICE_BITS for each trait, the first lowest: a place in its offer, from 1; or 0.
    uint64_t chosen;
    const char *const *worn;   // the keys of items; those that have no layer are passed over
    const FigureColour *tints; // optional: one for each of those, with no ramp if it is plain
    size_t worn_count;
    const LayerSet *outfit; // optional: more to wear
} FigureWish;

// The choices of a trait that are open to somebody. There is at least one.
typedef struct FigureOffer {
    uint8_t choices[FIGURE_MAX_CHOICES];
    size_t count;
} FigureOffer;

void figure_destroy(Figure *figure); // accepts NULL

FigureLook figure_look_wished(const Figure *figure, const FigureWish *wish);
FigureLook figure_look(const Figure *figure, uint64_t seed, const char *const *worn,
                       size_t worn_count);

// It depends on the `choices` of the traits before it, and never on what is worn.
FigureOffer figure_offer(const Figure *figure, const uint8_t *choices, size_t trait);

// Indices, or FIGURE_NONE.
int figure_find_choice(const FigureTrait *trait, const char *name);
int figure_find_layer(const Figure *figure, const char *name);

FigureColour figure_colour(uint8_t ramp, float shade);
float figure_height(const Figure *figure, const FigureLook *look); // of its label, in texels
float figure_stride(const FigureClip *clip, const FigureLook *look);

// The variant of a clip that suits a look, or FIGURE_NO_CLIP. Every figure has "idle", "walk",
// "run", "stance", "attack", "hit" and "death", whose last frame is the corpse. Some have "graze".
int figure_find_clip(const Figure *figure, const FigureLook *look, const char *name);

// The frame to show some time after a clip began.
int figure_frame_at_time(const FigureClip *clip, double seconds);

// The frame of a gait after so many metres. Pacing by distance keeps the feet from sliding.
int figure_frame_at_distance(const FigureClip *clip, const FigureLook *look, double metres);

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

static inline bool layer_sets_meet(const LayerSet *a, const LayerSet *b)
{
    uint64_t shared = 0;
    for (size_t i = 0; i < LAYER_SET_WORDS; i++)
        shared |= a->words[i] & b->words[i];
    return shared != 0;
}

static inline bool layer_set_is_empty(const LayerSet *set)
{
    return !layer_sets_meet(set, set);
}

static inline void layer_set_join(LayerSet *set, const LayerSet *other)
{
    for (size_t i = 0; i < LAYER_SET_WORDS; i++)
        set->words[i] |= other->words[i];
}

#endif
