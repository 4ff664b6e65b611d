#include "mesh/mesh.h"

#include <stdlib.h>

#include <cglm/struct.h>

void mesh_free(Mesh *mesh)
{
    free(mesh->vertices);
    free(mesh->triangles);
    *mesh = (Mesh){0};
}

// By the cofactors: the inverse transpose up to a scale, and defined for a flat matrix too.
static vec3s turn_normal(const vec4s columns[4], vec3s normal)
{
    vec3s x = glms_vec3(columns[0]), y = glms_vec3(columns[1]), z = glms_vec3(columns[2]);
    vec3s yz = glms_vec3_cross(y, z);
    vec3s turned = glms_vec3_scale(yz, normal.x);
    turned = glms_vec3_muladds(glms_vec3_cross(z, x), normal.y, turned);
    turned = glms_vec3_muladds(glms_vec3_cross(x, y), normal.z, turned);
    bool mirrored = glms_vec3_dot(x, yz) < 0;
    return glms_vec3_normalize(mirrored ? glms_vec3_negate(turned) : turned);
}

MeshPoint mesh_move(MeshPoint point, const mat4s *matrix)
{
    return (MeshPoint){
        .position = glms_mat4_mulv3(*matrix, point.position, 1),
        .normal = turn_normal(matrix->col, point.normal),
    };
}

MeshPoint mesh_skin(const MeshVertex *vertex, const mat4s *skin)
{
    mat4s blend = {0};
    for (int i = 0; i < MESH_INFLUENCES; i++) {
        if (vertex->weights[i] == 0)
            continue;
        for (int column = 0; column < 4; column++)
            blend.col[column] = glms_vec4_muladds(skin[vertex->bones[i]].col[column],
                                                  vertex->weights[i], blend.col[column]);
    }
    return mesh_move(vertex->rest, &blend);
}
