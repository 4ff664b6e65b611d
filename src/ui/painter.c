#include "ui/painter.h"

#include <GLES3/gl3.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "ui/repaint.h"

#define FORMAT_BGRA 0x80E1 // of GL_EXT_texture_format_BGRA8888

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
                                      "uniform highp sampler2D images;\n"
                                      "in vec2 uv;\n"
                                      "in vec4 tint;\n"
                                      "out vec4 pixel;\n"
                                      "void main() { pixel = texture(images, uv) * tint; }\n";

// Lays the kept picture over the screen. Mesa's software driver is eight times as fast if the
// shader is just this, the sampler is of high precision, and the texture is BGRA and clamped.
static const char LAYING_SHADER[] = "#version 300 es\n"
                                    "precision highp float;\n"
                                    "uniform highp sampler2D images;\n"
                                    "in vec2 uv;\n"
                                    "out vec4 pixel;\n"
                                    "void main() { pixel = texture(images, uv); }\n";

typedef struct Program {
    GLuint id;
    GLint scales_uniform;
} Program;

struct Painter {
    Program drawing, laying;
    GLuint layout, vertex_buffer, texture;
    GLuint picture, framebuffer;
    Repaint repaint;
    ARRAY(Vertex) vertices;
    ARRAY(GLint) starts; // of each changed patch's vertices, and the end of the last
};

static void attach_shader(GLuint program, GLenum stage, const char *source)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static bool build_program(Program *program, const char *fragment_shader, Error *err)
{
    program->id = glCreateProgram();
    attach_shader(program->id, GL_VERTEX_SHADER, VERTEX_SHADER);
    attach_shader(program->id, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program->id);
    GLint linked = 0;
    glGetProgramiv(program->id, GL_LINK_STATUS, &linked);
    if (!linked) {
        char reason[256] = "";
        glGetProgramInfoLog(program->id, sizeof reason, NULL, reason);
        return error_set(err, "the graphics driver refuses the interface's shaders: %s", reason);
    }
    program->scales_uniform = glGetUniformLocation(program->id, "scales");
    return true;
}

static GLuint make_texture(GLenum format, int width, int height)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, format, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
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
    if (!build_program(&painter->drawing, FRAGMENT_SHADER, err) ||
        !build_program(&painter->laying, LAYING_SHADER, err)) {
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

    painter->texture = make_texture(GL_RGBA, PAINTER_TEXTURE_SIDE, PAINTER_TEXTURE_SIDE);
    glGenFramebuffers(1, &painter->framebuffer);
    return painter;
}

void painter_destroy(Painter *painter)
{
    if (!painter)
        return;
    glDeleteProgram(painter->drawing.id);
    glDeleteProgram(painter->laying.id);
    glDeleteFramebuffers(1, &painter->framebuffer);
    glDeleteTextures(1, &painter->picture);
    repaint_free(&painter->repaint);
    ARRAY_FREE(&painter->starts);
    glDeleteVertexArrays(1, &painter->layout);
    glDeleteBuffers(1, &painter->vertex_buffer);
    glDeleteTextures(1, &painter->texture);
    ARRAY_FREE(&painter->vertices);
    free(painter);
}

static void add_quad(Painter *painter, const Vertex corners[4])
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    ARRAY_RESERVE(&painter->vertices, painter->vertices.count + COUNT_OF(order));
    for (size_t i = 0; i < COUNT_OF(order); i++)
        painter->vertices.items[painter->vertices.count++] = corners[order[i]];
}

// Returns where their vertices end.
static GLint add_patches(Painter *painter, const Patches *patches)
{
    ARRAY_FOR_EACH (const Patch, patch, patches) {
        float left = (float)patch->left, top = (float)patch->top;
        float right = (float)patch->right, bottom = (float)patch->bottom;
        float height = (float)painter->repaint.height; // the picture's rows run upwards
        add_quad(painter, (Vertex[]){{left, top, left, height - top},
                                     {right, top, right, height - top},
                                     {right, bottom, right, height - bottom},
                                     {left, bottom, left, height - bottom}});
    }
    return (GLint)painter->vertices.count;
}

// Draws from the glyphs and images into the picture, or from the picture onto the screen.
static void use_program(const Painter *painter, bool laying)
{
    const Program *program = laying ? &painter->laying : &painter->drawing;
    float width = (float)painter->repaint.width, height = (float)painter->repaint.height;
    glBindTexture(GL_TEXTURE_2D, laying ? painter->picture : painter->texture);
    glBindFramebuffer(GL_FRAMEBUFFER, laying ? 0 : painter->framebuffer);
    glUseProgram(program->id);
    glUniform4f(program->scales_uniform, 2 / width, -2 / height,
                1 / (laying ? width : PAINTER_TEXTURE_SIDE),
                1 / (laying ? height : PAINTER_TEXTURE_SIDE));
}

static bool attach_picture(Painter *painter, GLenum format, int width, int height)
{
    glDeleteTextures(1, &painter->picture);
    painter->picture = make_texture(format, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, painter->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, painter->picture,
                           0);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static void make_picture(Painter *painter, int width, int height)
{
    const char *extensions = (const char *)glGetString(GL_EXTENSIONS);
    bool has_bgra = extensions && strstr(extensions, "GL_EXT_texture_format_BGRA8888");
    if (!has_bgra || !attach_picture(painter, FORMAT_BGRA, width, height))
        attach_picture(painter, GL_RGBA, width, height);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
}

// The vertices from `wiping` to the first start are the changed patches themselves, with no colour.
static void redraw_changes(Painter *painter, GLint wiping)
{
    const GLint *starts = painter->starts.items;
    use_program(painter, false);
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, wiping, starts[0] - wiping);
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    for (size_t i = 0; i < painter->repaint.changed.count; i++) {
        Patch patch = painter->repaint.changed.items[i];
        glScissor(patch.left, painter->repaint.height - patch.bottom, patch.right - patch.left,
                  patch.bottom - patch.top);
        glDrawArrays(GL_TRIANGLES, starts[i], starts[i + 1] - starts[i]);
    }
    glDisable(GL_SCISSOR_TEST);
}

void painter_draw(Painter *painter, const Quad *quads, size_t count, int width, int height)
{
    Repaint *repaint = &painter->repaint;
    if (count == 0 || width <= 0 || height <= 0)
        return;
    glActiveTexture(GL_TEXTURE0);
    glDisable(GL_SCISSOR_TEST);
    if (width != repaint->width || height != repaint->height)
        make_picture(painter, width, height);
    repaint_update(repaint, quads, count, width, height);

    painter->vertices.count = painter->starts.count = 0;
    GLint covering = add_patches(painter, &repaint->covered);
    ARRAY_PUSH(&painter->starts, add_patches(painter, &repaint->changed));
    ARRAY_FOR_EACH (const Patch, patch, &repaint->changed) {
        for (size_t i = 0; i < count; i++)
            if (patches_meet(*patch, repaint->bounds.items[i]))
                add_quad(painter, quads[i].corners);
        ARRAY_PUSH(&painter->starts, (GLint)painter->vertices.count);
    }
    glBindVertexArray(painter->layout);
    glBindBuffer(GL_ARRAY_BUFFER, painter->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(painter->vertices.count * sizeof(Vertex)),
                 painter->vertices.items, GL_STREAM_DRAW);

    glViewport(0, 0, width, height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindSampler(0, 0);
    if (repaint->changed.count > 0)
        redraw_changes(painter, covering);
    use_program(painter, true);
    glEnable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, covering);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
}
