// A figure's layer as one glTF mesh, with its colours in its vertices.
#ifndef ART_EXPORT_GLB_MESH_H
#define ART_EXPORT_GLB_MESH_H

#include "art/export/glb_file.h"
#include "pack/figure.h"

// A figure faces +x with z up, in left-handed axes; a glTF model faces +z with y up.
static inline vec3s glb_vector(vec3s own)
{
    return (vec3s){{-own.y, own.z, own.x}};
}

// Writes one element of "meshes". The layer has triangles or stamps.
void glb_mesh_write(GlbFile *file, JsonWriter *json, const Figure *figure, const FigureLayer *layer,
                    const FigureLook *look, const Palette *palette);

#endif
