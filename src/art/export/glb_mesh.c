#include "art/export/glb_mesh.h"

#include <cglm/struct.h>
#include <ctype.h>
#include <string.h>

#define CELL_METRES 0.06f // of a stamp: over a texel, or an eye would fade when drawn small
#define STAMP_LIFT 0.01f  // metres in front of the surface
#define STAMP_REACH 0.1f  // metres under the surface at which the game still shows it

typedef struct Joints {
    uint16_t bones[MESH_INFLUENCES];
} Joints;

typedef struct Builder {
    const Figure *figure;
    const FigureLook *look;
    const Palette *palette;
    const Mesh *mesh;
    ARRAY(vec3s) positions, normals, colours;
    ARRAY(Joints) joints;
    ARRAY(float) weights;
    ARRAY(uint32_t) indices;
} Builder;

static vec3s linear_colour(const Palette *palette, uint8_t ramp, float tone)
{
    vec3s colour;
    palette_colour(palette, ramp, tone, colour.raw);
    for (int i = 0; i < 3; i++) {
        float value = colour.raw[i];
        colour.raw[i] = value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
    }
    return glms_vec3_clamp(colour, 0, 1);
}

static vec3s colour_of(const Builder *builder, uint8_t paint_index, float tone)
{
    const FigurePaint *paint = &builder->figure->paints[paint_index];
    if (paint->trait == FIGURE_NO_TRAIT)
        return linear_colour(builder->palette, paint->ramp, tone);
    const FigureTrait *trait = &builder->figure->traits[paint->trait];
    const FigureChoice *choice =
        &trait->choices[builder->look->choices[paint->trait] % trait->choice_count];
    return linear_colour(builder->palette, choice->ramp, tone + choice->shade);
}

// The format wants unit normals, each joint once, and weights that add up.
static void add_vertex(Builder *builder, const MeshVertex *vertex, vec3s colour)
{
    bool has_normal = glms_vec3_norm2(vertex->rest.normal) > 0;
    ARRAY_PUSH(&builder->positions, glb_vector(vertex->rest.position));
    ARRAY_PUSH(&builder->normals,
               has_normal ? glb_vector(glms_vec3_normalize(vertex->rest.normal)) : GLMS_YUP);
    ARRAY_PUSH(&builder->colours, colour);

    Joints joints = {0};
    float weights[MESH_INFLUENCES] = {0}, sum = 0;
    for (int i = 0; i < MESH_INFLUENCES; i++) {
        int slot = 0;
        while (slot < i && weights[slot] > 0 && joints.bones[slot] != vertex->bones[i])
            slot++;
        if (vertex->weights[i] > 0)
            joints.bones[slot] = vertex->bones[i];
        weights[slot] += vertex->weights[i];
        sum += vertex->weights[i];
    }
    ARRAY_PUSH(&builder->joints, joints);
    for (int i = 0; i < MESH_INFLUENCES; i++)
        ARRAY_PUSH(&builder->weights, weights[i] / sum);
}

// Wound so that its front is the side that its normals point to.
static void add_triangle(Builder *builder, uint32_t a, uint32_t b, uint32_t c)
{
    const vec3s *at = builder->positions.items, *normals = builder->normals.items;
    vec3s face = glms_vec3_cross(glms_vec3_sub(at[b], at[a]), glms_vec3_sub(at[c], at[a]));
    vec3s outward = glms_vec3_add(normals[a], glms_vec3_add(normals[b], normals[c]));
    bool reversed = glms_vec3_dot(face, outward) < 0;
    ARRAY_PUSH(&builder->indices, a);
    ARRAY_PUSH(&builder->indices, reversed ? c : b);
    ARRAY_PUSH(&builder->indices, reversed ? b : c);
}

// A stamp may be pinned under the skin, since the game draws it nearer than it is.
static vec3s surfaced(const Mesh *mesh, vec3s at, vec3s normal)
{
    float depth = 0, distance;
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        vec3s corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = mesh->vertices[mesh->triangles[i].corners[k]].rest.position;
        if (glm_ray_triangle(at.raw, normal.raw, corners[0].raw, corners[1].raw, corners[2].raw,
                             &distance) &&
            distance < STAMP_REACH)
            depth = fmaxf(depth, distance);
    }
    return glms_vec3_muladds(normal, depth + STAMP_LIFT, at);
}

static void add_cell(Builder *builder, const FigureStamp *stamp, float column, float row, char cell)
{
    vec3s normal = glms_vec3_normalize(stamp->rest.normal);
    vec3s across =
        glms_vec3_normalize(glms_vec3_cross(normal, fabsf(normal.z) > 0.9f ? GLMS_XUP : GLMS_ZUP));
    vec3s down = glms_vec3_cross(normal, across);
    vec3s colour =
        isdigit((unsigned char)cell)
            ? colour_of(builder, stamp->paint, stamp->tone + (float)(cell - '5') / 2)
            : linear_colour(builder->palette, builder->figure->paints[stamp->paint].accent,
                            (float)(cell - 'a'));
    uint32_t first = (uint32_t)builder->positions.count;
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, below = corner / 2;
        vec3s at = stamp->rest.position;
        at = glms_vec3_muladds(across, (column + (float)right) * CELL_METRES, at);
        at = glms_vec3_muladds(down, (row + (float)below) * CELL_METRES, at);
        at = surfaced(builder->mesh, at, normal);
        add_vertex(builder, &(MeshVertex){{at, normal}, {stamp->bone}, {1}}, colour);
    }
    add_triangle(builder, first, first + 1, first + 2);
    add_triangle(builder, first + 1, first + 3, first + 2);
}

// A small square for each cell, so that a face keeps its eyes.
static void add_stamp(Builder *builder, const FigureStamp *stamp)
{
    const char *const separators = "/ \n\t";
    float width = (float)strcspn(stamp->rows, separators), row = -0.5f;
    for (const char *next = stamp->rows; *next; next++)
        row -= *next == '/' ? 0.5f : 0;
    for (const char *next = stamp->rows; *next; next += strspn(next, separators)) {
        size_t length = strcspn(next, separators);
        for (size_t i = 0; i < length; i++)
            if (next[i] != '.')
                add_cell(builder, stamp, (float)i - width / 2, row, next[i]);
        next += length;
        row++;
    }
}

static void write_primitive(GlbFile *file, JsonWriter *json, const Builder *builder)
{
    size_t count = builder->positions.count;
    json_begin_object(json, NULL);
    json_begin_object(json, "attributes");
    json_put_int(json, "POSITION",
                 glb_file_add(file, GLB_POSITIONS, builder->positions.items, count));
    json_put_int(json, "NORMAL",
                 glb_file_add(file, GLB_VERTEX_VEC3, builder->normals.items, count));
    json_put_int(json, "COLOR_0",
                 glb_file_add(file, GLB_VERTEX_VEC3, builder->colours.items, count));
    json_put_int(json, "JOINTS_0", glb_file_add(file, GLB_JOINTS, builder->joints.items, count));
    json_put_int(json, "WEIGHTS_0", glb_file_add(file, GLB_WEIGHTS, builder->weights.items, count));
    json_end_object(json);
    json_put_int(json, "indices",
                 glb_file_add(file, GLB_INDICES, builder->indices.items, builder->indices.count));
    json_put_int(json, "material", 0);
    json_end_object(json);
}

void glb_mesh_write(GlbFile *file, JsonWriter *json, const Figure *figure, const FigureLayer *layer,
                    const FigureLook *look, const Palette *palette)
{
    Builder builder = {figure, look, palette, &layer->mesh};
    for (size_t i = 0; i < layer->mesh.vertex_count; i++) {
        const FigureSurface *surface = &layer->surfaces[i];
        add_vertex(&builder, &layer->mesh.vertices[i],
                   colour_of(&builder, surface->paint, surface->tone - surface->occlusion));
    }
    for (size_t i = 0; builder.positions.count > 0 && i < layer->mesh.triangle_count; i++) {
        const uint32_t *corners = layer->mesh.triangles[i].corners;
        add_triangle(&builder, corners[0], corners[1], corners[2]);
    }
    for (size_t i = 0; i < layer->stamp_count; i++)
        add_stamp(&builder, &layer->stamps[i]);

    json_begin_object(json, NULL);
    json_put_string(json, "name", layer->name);
    json_begin_array(json, "primitives");
    write_primitive(file, json, &builder);
    json_end_array(json);
    json_end_object(json);
    ARRAY_FREE(&builder.positions);
    ARRAY_FREE(&builder.normals);
    ARRAY_FREE(&builder.colours);
    ARRAY_FREE(&builder.joints);
    ARRAY_FREE(&builder.weights);
    ARRAY_FREE(&builder.indices);
}
