// A set of equipment, such as a helmet and a sword: models that are rendered together, each on a
// bone of each body. It holds all that it needs, and is saved as one .ppe file.
#ifndef PAPERDOLL_PRESET_H
#define PAPERDOLL_PRESET_H

#include "paperdoll/doll.h"

enum {
    PRESET_NAME_SIZE = 65,
    PRESET_PROVENANCE_SIZE = 4097,
    PRESET_MAX_BYTES = 32 << 20,
    PRESET_MAX_PARTS = 32,
    PRESET_MAX_FILES = 32,
    PRESET_MAX_FILE_BYTES = 8 << 20,
    PRESET_MAX_VERTICES = 80000,
    PRESET_MAX_TRIANGLES = 160000,
    PRESET_MAX_TEXTURE_SIDE = 2048,
    PRESET_MAX_TEXTURE_BYTES = 64 << 20,
    PRESET_MAX_OFFSET = 100, // metres
    PRESET_MAX_SCALE = 10000,
};

typedef struct PresetPart {
    char name[ASSET_NAME_SIZE];
    // It has no clips or morphs. A rigid part has one node. A skinned one has its own rig's, which
    // are matched by name to the body's.
    Asset asset;
    bool skinned;
    // For a rigid part. Each bone is a path (joints.h), or NULL.
    char *bones[SEX_COUNT];
    vec3s offset;   // metres along the bone's axes
    vec3s rotation; // degrees about x, then y, then z
    float scale;
    float specular; // 0 to 1, times the shiny map's luminance if there is one
    AssetFile shiny;
} PresetPart;

typedef struct Preset {
    char name[PRESET_NAME_SIZE];
    char provenance[PRESET_PROVENANCE_SIZE];
    bool applies[SEX_COUNT];
    DigestText rigs[SEX_COUNT]; // the signature of each rig when it was bound, or empty
    ARRAY(PresetPart) parts;
} Preset;

bool preset_check_name(const char *name, Error *err);
void preset_free(Preset *preset); // accepts a zeroed one, and zeroes it

// Adds a part on no bone. If `skinned`, the model must have a skin; if not, it is taken at rest.
bool preset_add_part(Preset *preset, const char *path, bool skinned, Error *err);
void preset_remove_part(Preset *preset, size_t index);
bool preset_set_shiny(PresetPart *part, const char *path, Error *err); // NULL clears it

// Puts a rigid part on a bone (joints_find), or checks a skinned one, and makes the preset apply to
// that body as its rig is now.
bool preset_bind(Preset *preset, size_t part, const Doll *doll, const char *bone, Error *err);

// Binds every part again after a rig has changed, each to the bone that has its old one's name.
bool preset_rebind(Preset *preset, const Doll *doll, Error *err);

// Appends the body's node for each of the part's bindings. Fails if one is not there.
typedef ARRAY(int32_t) PresetSockets;
bool preset_find_sockets(const PresetPart *part, const Doll *doll, PresetSockets *out, Error *err);

mat4s preset_part_matrix(const PresetPart *part); // from a rigid part's space to its bone's

// A node's matrix with its resting scale taken out, so that what is put on it keeps its size.
mat4s preset_socket(mat4s placed, mat4s at_rest);

// The .ppe container. Encoding fails past a limit; on failure to decode, the preset is zeroed.
bool preset_encode(const Preset *preset, Buffer *out, Error *err);
bool preset_decode(const void *bytes, size_t size, Preset *preset, Error *err);

#endif
