#include "render/gpu/program.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "render/gpu/texture.h"
#include "render/shader_sources.h"

enum {
    LOG_SIZE = 400
};

static bool attach(GLuint program, GLenum stage, const char *defines, const char *source,
                   Error *err)
{
    const char *start =
        stage == GL_VERTEX_SHADER ? "#version 300 es\n#define VERTEX\n" : "#version 300 es\n";
    const char *parts[] = {start, defines, common_glsl, "#line 1\n", source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, shader);
    } else {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        error_write(err, "the graphics driver cannot compile an OpenGL ES 3.0 shader: %s", log);
    }
    glDeleteShader(shader);
    return compiled;
}

static bool link_stages(GLuint program, Error *err)
{
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return true;
    char log[LOG_SIZE] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return error_set(err, "the graphics driver cannot link an OpenGL ES 3.0 shader: %s", log);
}

static void connect_inputs(GLuint program)
{
#define AS_NAME(id, name) name,
    static const char *const samplers[UNIT_COUNT] = {TEXTURE_UNITS(AS_NAME)};
    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);
    GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX)
        glUniformBlockBinding(program, block, PROGRAM_FRAME_BINDING);
}

GLuint program_build(const char *defines, const char *vertex, const char *fragment, Error *err)
{
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, defines, vertex, err) ||
        !attach(program, GL_FRAGMENT_SHADER, defines, fragment, err) ||
        !link_stages(program, err)) {
        glDeleteProgram(program);
        return 0;
    }
    connect_inputs(program);
    return program;
}

GLuint program_build_cover(const char *defines, const char *fragment, Error *err)
{
    Buffer all = {0};
    buffer_printf(&all, "#define COVER\n%s", defines);
    GLuint program = program_build(buffer_text(&all), cover_vert_glsl, fragment, err);
    buffer_free(&all);
    return program;
}
