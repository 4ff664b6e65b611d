#include "ui/painter.h"

#include <GLES3/gl3.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

static const char VERTEX_SHADER[] = "#version 300 es\n"
                                    "layout(location = 0) in vec4 corner;\n"
                                    "layout(location = 1) in vec4 colour;\n"
                                    "uniform vec4 scales;\n"
                                    "out vec2 uv;\n"
                                    "out vec4 tint;\n"
                                    "void main() {\n"
                                    "    vec2 at = corner.xy * scales.xy + vec2(-1.0, 1.0);\n"
                                    "    gl_Position = vec4(at, 0.0, 1.0);\n"
                                    "    uv = corner.zw * scales.zw;\n"
                                    "    tint = vec4(colour.rgb * colour.a, colour.a);\n"
                                    "}\n";

static const char FRAGMENT_SHADER[] = "#version 300 es\n"
                                      "precision highp float;\n"
                                      "uniform sampler2D images;\n"
                                      "in vec2 uv;\n"
                                      "in vec4 tint;\n"
                                      "out vec4 pixel;\n"
                                      "void main() { pixel = texture(images, uv) * tint; }\n";

struct Painter {
    GLuint program, layout, vertex_buffer, texture;
    GLint scales_uniform;
    ARRAY(Vertex) vertices;
};

static void attach_shader(GLuint program, GLenum stage, const char *source)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static bool build_program(Painter *painter, Error *err)
{
    painter->program = glCreateProgram();
    attach_shader(painter->program, GL_VERTEX_SHADER, VERTEX_SHADER);
    attach_shader(painter->program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    glLinkProgram(painter->program);
    GLint linked = 0;
    glGetProgramiv(painter->program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char reason[256] = "";
        glGetProgramInfoLog(painter->program, sizeof reason, NULL, reason);
        return error_set(err, "the graphics driver refuses the interface's shaders: %s", reason);
    }
    painter->scales_uniform = glGetUniformLocation(painter->program, "scales");
    return true;
}

void painter_upload(Painter *painter, const CanvasImage *image, const Colour *pixels)
{
    glBindTexture(GL_TEXTURE_2D, painter->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, image->u, image->v, image->width, image->height, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
}

Painter *painter_create(Error *err)
{
    Painter *painter = MEMORY_NEW(Painter);
    if (!build_program(painter, err)) {
        painter_destroy(painter);
        return NULL;
    }
    glGenVertexArrays(1, &painter->layout);
    glBindVertexArray(painter->layout);
    glGenBuffers(1, &painter->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, painter->vertex_buffer);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), NULL);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer offset as a pointer.
    const void *colour_offset = (const void *)offsetof(Vertex, colour);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), colour_offset);
    glBindVertexArray(0);

    glGenTextures(1, &painter->texture);
    glBindTexture(GL_TEXTURE_2D, painter->texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, PAINTER_TEXTURE_SIDE, PAINTER_TEXTURE_SIDE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return painter;
}

void painter_destroy(Painter *painter)
{
    if (!painter)
        return;
    glDeleteProgram(painter->program);
    glDeleteVertexArrays(1, &painter->layout);
    glDeleteBuffers(1, &painter->vertex_buffer);
    glDeleteTextures(1, &painter->texture);
    ARRAY_FREE(&painter->vertices);
    free(painter);
}

void painter_draw(Painter *painter, const Quad *quads, size_t count, int width, int height)
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (size_t q = 0; q < count; q++)
        for (size_t i = 0; i < COUNT_OF(order); i++)
            ARRAY_PUSH(&painter->vertices, quads[q].corners[order[i]]);
    if (painter->vertices.count == 0)
        return;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(painter->program);
    glUniform4f(painter->scales_uniform, 2.0f / (float)width, -2.0f / (float)height,
                1.0f / PAINTER_TEXTURE_SIDE, 1.0f / PAINTER_TEXTURE_SIDE);
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    glBindTexture(GL_TEXTURE_2D, painter->texture);
    glBindVertexArray(painter->layout);
    glBindBuffer(GL_ARRAY_BUFFER, painter->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(painter->vertices.count * sizeof(Vertex)),
                 painter->vertices.items, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)painter->vertices.count);
    glBindVertexArray(0);
    glDisable(GL_BLEND);
    painter->vertices.count = 0;
}
