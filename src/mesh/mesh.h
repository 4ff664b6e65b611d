// Indexed triangles whose vertices follow bones. What a surface looks like is its user's business,
// kept in arrays beside the vertices.
#ifndef MESH_MESH_H
#define MESH_MESH_H

#include <stddef.h>
#include <stdint.h>

#include <cglm/types-struct.h>

enum {
    MESH_INFLUENCES = 4
};

typedef struct MeshPoint {
    vec3s position, normal;
} MeshPoint;

typedef struct MeshVertex {
    MeshPoint rest;
    uint16_t bones[MESH_INFLUENCES];
    float weights[MESH_INFLUENCES]; // they sum to 1; unused ones are 0
} MeshVertex;

typedef struct MeshTriangle {
    uint32_t corners[3];
} MeshTriangle;

typedef struct Mesh {
    MeshVertex *vertices;
    MeshTriangle *triangles;
    size_t vertex_count, triangle_count;
} Mesh;

void mesh_free(Mesh *mesh); // accepts a zeroed mesh, and zeroes it

// The normal stays square to the surface under any scale, a mirror included. It has length 1, or 0
// where it had none or the surface has collapsed.
MeshPoint mesh_move(MeshPoint point, const mat4s *matrix);

// Moves a vertex by the matrices of skeleton_skin.
MeshPoint mesh_skin(const MeshVertex *vertex, const mat4s *skin);

#endif
