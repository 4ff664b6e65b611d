// The binary part of a glTF file while it is being written, and the file's final assembly.
#ifndef ART_EXPORT_GLB_FILE_H
#define ART_EXPORT_GLB_FILE_H

#include "base/array.h"
#include "base/json_writer.h"

typedef enum GlbData {
    GLB_POSITIONS,
    GLB_VERTEX_VEC3,
    GLB_WEIGHTS,
    GLB_JOINTS,  // four uint16_t
    GLB_INDICES, // uint32_t
    GLB_TIMES,
    GLB_KEY_VEC3,
    GLB_KEY_VEC4,
    GLB_MATRICES,
} GlbData;

typedef struct GlbAccessor {
    GlbData data;
    size_t offset, count;
} GlbAccessor;

typedef struct GlbFile {
    Buffer binary;
    ARRAY(GlbAccessor) accessors;
} GlbFile;

// Copies `count` elements, of floats unless GlbData says otherwise. Returns the accessor's index.
int64_t glb_file_add(GlbFile *file, GlbData data, const void *elements, size_t count);

// Ends the root object that `json` has open, appends the whole file to `out` and frees `file`.
void glb_file_finish(GlbFile *file, JsonWriter *json, Buffer *out);

#endif
