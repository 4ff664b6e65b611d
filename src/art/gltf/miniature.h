// A model remade at the game's size: each face has one shade, and fine detail is welded away
// until the rest fits a number of vertices.
#ifndef ART_GLTF_MINIATURE_H
#define ART_GLTF_MINIATURE_H

#include "art/gltf/shades.h"
#include "import/pose.h"

enum {
    MINIATURE_LEFT_OUT = 0,
    MINIATURE_MAX_PARTS = 32,
};

typedef struct MiniatureDesc {
    const Asset *asset;
    const AssetPose *pose; // in texels
    const uint8_t *parts;  // for each triangle: from 1, or MINIATURE_LEFT_OUT
    const Palette *palette;
    uint64_t ramps;       // as for shades_choose
    size_t most_vertices; // and twice as many triangles
} MiniatureDesc;

// A piece of one of the asset's triangles.
typedef struct MiniaturePatch {
    vec3s corners[3]; // each as shares of the triangle's own
    uint32_t triangle;
    uint8_t part;
    Shade shade;
} MiniaturePatch;

typedef ARRAY(MiniaturePatch) MiniaturePatches;

typedef struct MiniatureVertex {
    MeshVertex mesh; // its bones are the asset's nodes, the heaviest first
    uint8_t part;
    Shade shade;
} MiniatureVertex;

typedef struct Miniature {
    ARRAY(MiniatureVertex) vertices;
    ARRAY(MeshTriangle) triangles; // in order of part and shade
} Miniature;

// Cuts the triangles where their shade changes. The caller frees the array.
MiniaturePatches miniature_paint(const MiniatureDesc *desc);

// Fills a zeroed miniature, which must be freed even after a failure.
bool miniature_make(const MiniatureDesc *desc, Miniature *miniature, Error *err);
void miniature_free(Miniature *miniature);

#endif
