#include "ui/canvas.h"

#include <GLES3/gl3.h>
#include <math.h>
#include <stddef.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/idmap.h"
#include "base/maths.h"
#include "base/memory.h"

// Texel (0, 0) of the texture is white, for shapes; images are packed in shelves after it.
enum { TEXTURE_SIDE = 1024, FIRST_SHELF = 2, IMAGE_GAP = 1 };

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

typedef struct Vertex {
    float x, y, u, v; // in pixels and texels
    Colour colour;
} Vertex;

typedef struct Edges {
    float left, top, right, bottom;
} Edges;

struct Canvas {
    GLuint program, layout, vertex_buffer, texture;
    GLint scales_uniform;
    ARRAY(Vertex) vertices;

    int width, height;
    float scale;
    Edges clip;

    IdMap images; // of CanvasImage
    int shelf_x, shelf_y, shelf_height;
};

static const Edges WHITE_TEXEL = {0.5f, 0.5f, 0.5f, 0.5f};

static void attach_shader(GLuint program, GLenum stage, const char *source)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static bool build_program(Canvas *canvas, Error *err)
{
    canvas->program = glCreateProgram();
    attach_shader(canvas->program, GL_VERTEX_SHADER, VERTEX_SHADER);
    attach_shader(canvas->program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    glLinkProgram(canvas->program);
    GLint linked = 0;
    glGetProgramiv(canvas->program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char reason[256] = "";
        glGetProgramInfoLog(canvas->program, sizeof reason, NULL, reason);
        return error_set(err, "the graphics driver refuses the interface's shaders: %s", reason);
    }
    canvas->scales_uniform = glGetUniformLocation(canvas->program, "scales");
    return true;
}

static void upload(const Canvas *canvas, const CanvasImage *image, const Colour *pixels)
{
    glBindTexture(GL_TEXTURE_2D, canvas->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, image->u, image->v, image->width, image->height, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
}

Canvas *canvas_create(Error *err)
{
    Canvas *canvas = MEMORY_NEW(Canvas);
    if (!build_program(canvas, err)) {
        canvas_destroy(canvas);
        return NULL;
    }
    glGenVertexArrays(1, &canvas->layout);
    glBindVertexArray(canvas->layout);
    glGenBuffers(1, &canvas->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->vertex_buffer);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), NULL);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer offset as a pointer.
    const void *colour_offset = (const void *)offsetof(Vertex, colour);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), colour_offset);
    glBindVertexArray(0);

    glGenTextures(1, &canvas->texture);
    glBindTexture(GL_TEXTURE_2D, canvas->texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, TEXTURE_SIDE, TEXTURE_SIDE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    upload(canvas, &(CanvasImage){.width = 1, .height = 1}, &(Colour){255, 255, 255, 255});
    canvas->shelf_y = FIRST_SHELF;
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (!canvas)
        return;
    glDeleteProgram(canvas->program);
    glDeleteVertexArrays(1, &canvas->layout);
    glDeleteBuffers(1, &canvas->vertex_buffer);
    glDeleteTextures(1, &canvas->texture);
    idmap_free_with_values(&canvas->images);
    ARRAY_FREE(&canvas->vertices);
    free(canvas);
}

void canvas_begin(Canvas *canvas, int width, int height, float scale)
{
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas_clip(canvas, NULL);
}

static void flush(Canvas *canvas)
{
    if (canvas->vertices.count == 0)
        return;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, canvas->width, canvas->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(canvas->program);
    glUniform4f(canvas->scales_uniform, 2.0f / (float)canvas->width, -2.0f / (float)canvas->height,
                1.0f / TEXTURE_SIDE, 1.0f / TEXTURE_SIDE);
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    glBindTexture(GL_TEXTURE_2D, canvas->texture);
    glBindVertexArray(canvas->layout);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(canvas->vertices.count * sizeof(Vertex)),
                 canvas->vertices.items, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)canvas->vertices.count);
    glBindVertexArray(0);
    glDisable(GL_BLEND);
    canvas->vertices.count = 0;
}

void canvas_end(Canvas *canvas)
{
    flush(canvas);
}

float canvas_scale(const Canvas *canvas)
{
    return canvas->scale;
}

static Edges pixel_edges(const Canvas *canvas, Rect rect)
{
    float left = roundf(rect.x * canvas->scale);
    float top = roundf(rect.y * canvas->scale);
    return (Edges){left, top, fmaxf(roundf((rect.x + rect.width) * canvas->scale), left + 1),
                   fmaxf(roundf((rect.y + rect.height) * canvas->scale), top + 1)};
}

void canvas_clip(Canvas *canvas, const Rect *rect)
{
    canvas->clip = rect ? pixel_edges(canvas, *rect)
                        : (Edges){0, 0, (float)canvas->width, (float)canvas->height};
}

// Corners go clockwise from the top left.
static void add_quad(Canvas *canvas, const Vertex corners[4])
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        ARRAY_PUSH(&canvas->vertices, corners[order[i]]);
}

static void add_box(Canvas *canvas, Edges at, Edges texels, const Colour colours[4])
{
    Edges cut = {fmaxf(at.left, canvas->clip.left), fmaxf(at.top, canvas->clip.top),
                 fminf(at.right, canvas->clip.right), fminf(at.bottom, canvas->clip.bottom)};
    if (cut.left >= cut.right || cut.top >= cut.bottom)
        return;
    float across = (texels.right - texels.left) / (at.right - at.left);
    float down = (texels.bottom - texels.top) / (at.bottom - at.top);
    Edges uv = {texels.left + (cut.left - at.left) * across, texels.top + (cut.top - at.top) * down,
                texels.left + (cut.right - at.left) * across,
                texels.top + (cut.bottom - at.top) * down};
    add_quad(canvas, (Vertex[]){{cut.left, cut.top, uv.left, uv.top, colours[0]},
                                {cut.right, cut.top, uv.right, uv.top, colours[1]},
                                {cut.right, cut.bottom, uv.right, uv.bottom, colours[2]},
                                {cut.left, cut.bottom, uv.left, uv.bottom, colours[3]}});
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour)
{
    canvas_shade_down(canvas, rect, colour, colour);
}

void canvas_shade_down(Canvas *canvas, Rect rect, Colour top, Colour bottom)
{
    add_box(canvas, pixel_edges(canvas, rect), WHITE_TEXEL, (Colour[]){top, top, bottom, bottom});
}

void canvas_shade_across(Canvas *canvas, Rect rect, Colour left, Colour right)
{
    add_box(canvas, pixel_edges(canvas, rect), WHITE_TEXEL, (Colour[]){left, right, right, left});
}

void canvas_outline(Canvas *canvas, Rect rect, Colour colour)
{
    Edges e = pixel_edges(canvas, rect);
    float line = fmaxf(floorf(canvas->scale), 1);
    const Edges sides[] = {
        {e.left, e.top, e.right, e.top + line},
        {e.left, e.bottom - line, e.right, e.bottom},
        {e.left, e.top + line, e.left + line, e.bottom - line},
        {e.right - line, e.top + line, e.right, e.bottom - line},
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        add_box(canvas, sides[i], WHITE_TEXEL, (Colour[]){colour, colour, colour, colour});
}

void canvas_line(Canvas *canvas, Point from, Point to, float width, Colour colour)
{
    float length = hypotf(to.x - from.x, to.y - from.y);
    if (length == 0)
        return;
    Point side = {(from.y - to.y) / length * width / 2, (to.x - from.x) / length * width / 2};
    const Point points[] = {{from.x - side.x, from.y - side.y},
                            {to.x - side.x, to.y - side.y},
                            {to.x + side.x, to.y + side.y},
                            {from.x + side.x, from.y + side.y}};
    Vertex corners[4];
    for (size_t i = 0; i < COUNT_OF(points); i++)
        corners[i] = (Vertex){points[i].x * canvas->scale, points[i].y * canvas->scale,
                              WHITE_TEXEL.left, WHITE_TEXEL.top, colour};
    add_quad(canvas, corners);
}

const CanvasImage *canvas_find_image(const Canvas *canvas, uint64_t key)
{
    return idmap_get(&canvas->images, key);
}

// When the texture is full it starts again; whatever is still in use comes back as it is drawn.
static void find_room(Canvas *canvas, CanvasImage *image)
{
    if (canvas->shelf_x + image->width > TEXTURE_SIDE) {
        canvas->shelf_y += canvas->shelf_height + IMAGE_GAP;
        canvas->shelf_x = canvas->shelf_height = 0;
    }
    if (canvas->shelf_y + image->height > TEXTURE_SIDE) {
        flush(canvas);
        idmap_free_with_values(&canvas->images);
        canvas->images = (IdMap){0};
        canvas->shelf_x = canvas->shelf_height = 0;
        canvas->shelf_y = FIRST_SHELF;
    }
    image->u = canvas->shelf_x;
    image->v = canvas->shelf_y;
    canvas->shelf_x += image->width + IMAGE_GAP;
    canvas->shelf_height = MAX(canvas->shelf_height, image->height);
}

const CanvasImage *canvas_add_image(Canvas *canvas, uint64_t key, CanvasImage shape,
                                    const Colour *pixels)
{
    ASSERT(shape.width <= CANVAS_MAX_IMAGE_SIDE && shape.height <= CANVAS_MAX_IMAGE_SIDE);
    find_room(canvas, &shape);
    upload(canvas, &shape, pixels);
    CanvasImage *image = memory_copy(&shape, sizeof shape);
    free(idmap_remove(&canvas->images, key));
    idmap_put(&canvas->images, key, image);
    return image;
}

void canvas_image(Canvas *canvas, const CanvasImage *image, Point at, float zoom, Colour tint)
{
    float left = roundf(at.x * canvas->scale + (float)image->left * zoom);
    float top = roundf(at.y * canvas->scale + (float)image->top * zoom);
    Edges screen = {left, top, left + (float)image->width * zoom,
                    top + (float)image->height * zoom};
    Edges texels = {(float)image->u, (float)image->v, (float)(image->u + image->width),
                    (float)(image->v + image->height)};
    add_box(canvas, screen, texels, (Colour[]){tint, tint, tint, tint});
}
