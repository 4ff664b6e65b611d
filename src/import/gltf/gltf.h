// The state of reading one glTF 2.0 file. Failures are kept in `doc`.
#ifndef IMPORT_GLTF_GLTF_H
#define IMPORT_GLTF_GLTF_H

#include "import/document.h"
#include "import/loading.h"

// What became of one of the file's nodes.
typedef struct GltfNode {
    int32_t index; // among the asset's
    bool shown;    // it is in the scene
    uint32_t first_weight, weight_count;
} GltfNode;

typedef struct GltfSkin {
    uint32_t first_binding, joint_count;
} GltfSkin;

// How a material's texture lies on a mesh.
typedef struct GltfMapping {
    int set; // the N of TEXCOORD_N
    vec2s offset, scale;
    float rotation;
} GltfMapping;

typedef struct Gltf {
    Document doc;
    Asset *asset;
    const char *folder;
    Reader chunk;          // a GLB's binary one
    ARRAY(Reader) buffers; // their bytes are the asset's
    ARRAY(GltfNode) nodes;
    ARRAY(GltfSkin) skins;
    ARRAY(GltfMapping) mappings; // one for each of the asset's materials; the last is the default
    size_t numbers_left;         // that may yet be read: one accessor can be named many times
} Gltf;

// An accessor's elements, one after another, with sparse ones applied and integers normalised if
// it says so. The caller frees `numbers`.
typedef struct GltfValues {
    float *numbers; // NULL if it is absent, or on failure
    size_t count;
    int width; // numbers to an element
} GltfValues;

size_t gltf_count(Gltf *gltf, const char *list);
json_t *gltf_entry(Gltf *gltf, const char *list, size_t index);

// The index into a top-level list that the object has at `key`, or ASSET_NONE.
int32_t gltf_index(Gltf *gltf, json_t *object, const char *key, const char *list);
json_t *gltf_follow(Gltf *gltf, json_t *object, const char *key, const char *list); // or NULL

Reader gltf_view_bytes(Gltf *gltf, json_t *view);   // empty on failure
int32_t gltf_read_uri(Gltf *gltf, const char *uri); // one of the asset's files, or ASSET_NONE

// Reads the accessor that the object names at `key`. Its elements must have from `min_width` to
// `max_width` numbers, and there must be `count` of them unless that is 0.
GltfValues gltf_values(Gltf *gltf, json_t *object, const char *key, int min_width, int max_width,
                       size_t count);

// In this order.
void gltf_read_buffers(Gltf *gltf);
void gltf_read_materials(Gltf *gltf);
void gltf_read_nodes(Gltf *gltf);
void gltf_read_skins(Gltf *gltf);
void gltf_read_meshes(Gltf *gltf);
void gltf_read_animations(Gltf *gltf);

#endif
