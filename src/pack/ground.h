// How each terrain looks. The ground has no images: these recipes, written by content/art/ground,
// tell the renderer how to paint every texel, so that it never repeats. Sizes are in texels.
#ifndef PACK_GROUND_H
#define PACK_GROUND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/place.h"

#define GROUND_BLOB_KEY "ground"

enum {
    GROUND_FORMAT = 1,
    GROUND_MAX_MATERIALS = 32,
    GROUND_MAX_PATTERNS = 8,
    GROUND_MAX_COVERS = 12,
};

typedef enum GroundPatternKind {
    GROUND_PATCHES, // broad clouds of lighter and darker tone
    GROUND_SPOTS,   // blots that cover `share` of the ground
    GROUND_VEINS,   // winding lines, `share` wide
    GROUND_STONES,  // a rounded stone in `share` of the cells; packed tight when that is 1
    GROUND_ROWS,    // ridges that run along x
    GROUND_SLABS,   // staggered rectangles in line with the tiles
    GROUND_PATTERN_KIND_COUNT,
} GroundPatternKind;

// Confines something to the places where a broad noise is high.
typedef struct GroundDrift {
    float size;  // 0 for everywhere
    float above; // from 0 to 1
} GroundDrift;

typedef struct GroundPattern {
    GroundPatternKind kind;
    uint8_t ramp;   // if there is one, `tone` replaces the ground's; otherwise it is added
    uint8_t accent; // the ramp of some of the stones or slabs
    bool glows;
    float width, height; // of one feature
    float tone, accent_tone;
    float share;
    GroundDrift drift;
} GroundPattern;

// A small sprite that grows on the ground by itself.
typedef struct GroundCover {
    char sprite[KEY_SIZE];
    float chance;      // in each cell of about 7 by 7
    float edge_chance; // instead, where another terrain is close
    GroundDrift drift;
    bool blends; // takes the ramp and the local tone of the ground
} GroundCover;

typedef struct GroundMaterial {
    char key[KEY_SIZE]; // a terrain's, or "cliff" for ground too steep for any of them
    uint8_t ramp;
    float tone;
    bool bladed;  // its grain is upright blades, not an even dither
    bool liquid;  // darker with depth, with banks, foam and reflections
    uint8_t rank; // at a border, the higher rank lies on top
    float wander; // how far its borders stray from the tiles' edges
    float ragged; // how far its grain frays a border where it lies on top
    float lip;    // tones of shade that it throws on what lies below
    float rim_width, rim_tone;
    uint8_t bank_ramp, bank_height; // where it stands over a liquid
    float bank_tone;
    GroundPattern patterns[GROUND_MAX_PATTERNS];
    GroundCover covers[GROUND_MAX_COVERS];
    size_t pattern_count, cover_count;
} GroundMaterial;

typedef struct GroundArt {
    GroundMaterial materials[GROUND_MAX_MATERIALS];
    size_t count;
} GroundArt;

// Any bytes are safe to hand it. On failure, discard `art`.
bool ground_art_decode(const void *bytes, size_t size, GroundArt *art, Error *err);

const GroundMaterial *ground_art_find(const GroundArt *art, const char *key); // NULL if absent

#endif
