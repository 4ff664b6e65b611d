// A 3D model as its file describes it, with no corrections: in metres, right-handed, y up and
// facing +z. All of it refers to its parts by index, since names need not be unique.
#ifndef IMPORT_ASSET_H
#define IMPORT_ASSET_H

#include "base/array.h"
#include "base/buffer.h"
#include "import/bitmap.h"
#include "mesh/clip.h"
#include "mesh/mesh.h"

enum {
    ASSET_NONE = -1,
    ASSET_NAME_SIZE = 128,
    ASSET_FILE_NAME_SIZE = 241,
    ASSET_MAX_BYTES = 256 << 20, // of all its files together
    ASSET_MAX_FILES = 256,
    ASSET_MAX_TEXTURE_SIDE = 8192,
    ASSET_MAX_TEXTURE_BYTES = 512 << 20, // of all, decoded
    ASSET_MAX_NODES = 16384,
    ASSET_MAX_BINDINGS = 65536,
    ASSET_MAX_MATERIALS = 4096,
    ASSET_MAX_VERTICES = 1000000,
    ASSET_MAX_TRIANGLES = 1000000,
    ASSET_MAX_INFLUENCES = 16, // on one vertex
    ASSET_MAX_DELTAS = 8000000,
    ASSET_MAX_CLIPS = 1024,
    ASSET_MAX_CLIP_SECONDS = 36000,
};

typedef struct AssetNode {
    char name[ASSET_NAME_SIZE];
    int32_t parent; // an earlier node, or ASSET_NONE
    Transform rest;
    bool is_joint;                           // a skin follows it
    bool keeps_size;                         // it is moved by its parent's scale, but not stretched
    uint32_t first_triangle, triangle_count; // of its own mesh, in a glTF file
} AssetNode;

// What a vertex can follow. A rigid mesh follows one, whose inverse bind is the identity.
typedef struct AssetBinding {
    mat4s inverse_bind;
    int32_t node;
} AssetBinding;

typedef struct AssetInfluence {
    uint32_t binding;
    float weight; // those of a vertex sum to 1
} AssetInfluence;

typedef struct AssetVertex {
    MeshPoint rest; // its normal is zero if the faces are flat
    vec2s uv;       // from the texture's top left
    vec4s colour;   // linear
    uint32_t first_influence, influence_count;
} AssetVertex;

typedef struct AssetTriangle {
    uint32_t corners[3]; // anticlockwise from the front
    uint32_t material;
} AssetTriangle;

typedef enum AssetWrap {
    ASSET_REPEAT,
    ASSET_CLAMP,
    ASSET_MIRROR,
    ASSET_WRAP_COUNT
} AssetWrap;

typedef struct AssetMaterial {
    vec4s colour;    // linear
    int32_t texture; // a file, or ASSET_NONE
    AssetWrap wraps[2];
    float cutoff; // there is a hole where alpha is below it; 0 if it is solid
    bool double_sided;
} AssetMaterial;

// Moves a run of vertices, before skinning, by a run of deltas times one of the asset's weights.
typedef struct AssetMorph {
    uint32_t weight, first_vertex, first_delta, count;
} AssetMorph;

typedef struct AssetClip {
    char name[ASSET_NAME_SIZE];
    float duration;
    Clip nodes;
    Clip morphs; // a channel's `bone` is a weight, which takes its x
} AssetClip;

typedef struct AssetFile {
    char name[ASSET_FILE_NAME_SIZE]; // from the model's folder
    Buffer bytes;
    bool embedded; // it came out of another file, and its name is made up
    Bitmap bitmap; // if a material uses it
} AssetFile;

typedef struct Asset {
    ARRAY(AssetNode) nodes;
    ARRAY(AssetBinding) bindings;
    ARRAY(AssetInfluence) influences;
    ARRAY(AssetVertex) vertices;
    ARRAY(AssetTriangle) triangles;
    ARRAY(AssetMaterial) materials;
    ARRAY(float) weights; // of the morphs, at rest
    ARRAY(AssetMorph) morphs;
    ARRAY(MeshPoint) deltas;
    ARRAY(AssetClip) clips;
    ARRAY(AssetFile) files; // the first is the model's own
    Buffer notes;           // a line for each thing in the file that is not drawn as it says
} Asset;

// Reads glTF, GLB, FBX or OBJ, by the name's ending, and nothing outside the file's folder. An
// error names the file. On failure the asset is zeroed.
bool asset_load(const char *path, Asset *asset, Error *err);

// The same for glTF and GLB alone, for programs that do without assimp.
bool asset_load_gltf(const char *path, Asset *asset, Error *err);

void asset_free(Asset *asset); // accepts a zeroed one, and zeroes it

size_t asset_joint_count(const Asset *asset);

// The node of `asset` that stands for one of `other`: it has that name, and of several the one
// whose ancestors' names agree longest. ASSET_NONE if there is none, or no telling which.
int32_t asset_match_node(const Asset *asset, const Asset *other, int32_t node);

// Moves over the clips of another file on the same rig. A file's only clip is given `name`, since
// such clips tend to be called alike. Fails, adding none, if one moves a joint that is not here.
bool asset_take_clips(Asset *asset, Asset *other, const char *name, Error *err);

#endif
