#include "ui/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/idmap.h"
#include "base/maths.h"
#include "base/memory.h"
#include "ui/painter.h"

// Texel (0, 0) of the texture is white, for shapes; images are packed in shelves after it.
enum {
    FIRST_SHELF = 2,
    IMAGE_GAP = 1,
    CROWDED_SHELF = PAINTER_TEXTURE_SIDE * 3 / 4
};

#define WHITE 0.5f
#define ARC_ERROR 0.2f // pixels by which a chord may miss its arc

typedef struct Edges {
    float left, top, right, bottom;
} Edges;

// Quads that were added one after another on one layer.
typedef struct Run {
    int layer;
    size_t first, count;
} Run;

struct Canvas {
    Painter *painter;
    ARRAY(Quad) quads, ordered;
    ARRAY(Run) runs;

    int width, height;
    float scale;
    Edges clip;

    IdMap images; // of CanvasImage
    uint32_t images_added;
    int shelf_x, shelf_y, shelf_height;
    bool fresh;   // the texture was emptied before this frame
    bool crowded; // it is to be emptied before the next
};

static const Edges WHITE_TEXEL = {WHITE, WHITE, WHITE, WHITE};

Canvas *canvas_create(Error *err)
{
    Painter *painter = painter_create(err);
    if (!painter)
        return NULL;
    Canvas *canvas = MEMORY_NEW(Canvas);
    *canvas = (Canvas){.painter = painter, .scale = 1, .shelf_y = FIRST_SHELF};
    painter_upload(painter, &(CanvasImage){.width = 1, .height = 1}, &(Colour){255, 255, 255, 255});
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (!canvas)
        return;
    painter_destroy(canvas->painter);
    idmap_free_with_values(&canvas->images);
    ARRAY_FREE(&canvas->quads);
    ARRAY_FREE(&canvas->ordered);
    ARRAY_FREE(&canvas->runs);
    free(canvas);
}

void canvas_begin(Canvas *canvas, int width, int height, float scale)
{
    // Whatever is still in use comes back as it is drawn.
    canvas->fresh = canvas->crowded || scale != canvas->scale;
    if (canvas->fresh) {
        idmap_free_with_values(&canvas->images);
        canvas->images = (IdMap){0};
        canvas->shelf_x = canvas->shelf_height = 0;
        canvas->shelf_y = FIRST_SHELF;
        canvas->crowded = false;
    }
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas->clip = (Edges){0, 0, (float)width, (float)height};
    canvas->quads.count = canvas->runs.count = 0;
    canvas_set_layer(canvas, 0);
}

void canvas_set_layer(Canvas *canvas, int layer)
{
    ARRAY_PUSH(&canvas->runs, (Run){layer, canvas->quads.count, 0});
}

static int compare_runs(const void *left, const void *right)
{
    const Run *a = left, *b = right;
    return a->layer != b->layer ? a->layer - b->layer
                                : (a->first > b->first) - (a->first < b->first);
}

void canvas_end(Canvas *canvas)
{
    ARRAY_SORT(&canvas->runs, compare_runs);
    ARRAY_RESERVE(&canvas->ordered, canvas->quads.count + 1);
    size_t count = 0;
    ARRAY_FOR_EACH (const Run, run, &canvas->runs) {
        if (run->count > 0)
            memcpy(canvas->ordered.items + count, canvas->quads.items + run->first,
                   run->count * sizeof(Quad));
        count += run->count;
    }
    painter_draw(canvas->painter, canvas->ordered.items, count, canvas->width, canvas->height);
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

void canvas_clip(Canvas *canvas, Rect rect)
{
    canvas->clip = rect.width > 0 && rect.height > 0 ? pixel_edges(canvas, rect) : (Edges){0};
}

static void add_quad(Canvas *canvas, const Vertex corners[4])
{
    ARRAY_PUSH(&canvas->quads, (Quad){{corners[0], corners[1], corners[2], corners[3]}});
    ARRAY_LAST(&canvas->runs)->count++;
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

static Vertex vertex_at(float x, float y, Colour colour)
{
    return (Vertex){x, y, WHITE, WHITE, colour};
}

static void add_slanted(Canvas *canvas, Vertex a, Vertex b, Vertex c, Vertex d)
{
    if (fmaxf(fmaxf(a.x, b.x), fmaxf(c.x, d.x)) > canvas->clip.left &&
        fminf(fminf(a.x, b.x), fminf(c.x, d.x)) < canvas->clip.right &&
        fmaxf(fmaxf(a.y, b.y), fmaxf(c.y, d.y)) > canvas->clip.top &&
        fminf(fminf(a.y, b.y), fminf(c.y, d.y)) < canvas->clip.bottom)
        add_quad(canvas, (Vertex[]){a, b, c, d});
}

// A stroke's cross-section: from `at`, along the unit vector `across`. All in pixels.
typedef struct Rib {
    Point at, across;
} Rib;

// A strip between two ribs, from `near` to `far` along them, that fades over a pixel at each side.
static void add_band(Canvas *canvas, Rib a, Rib b, float near, float far, Colour colour)
{
    float middle = (near + far) / 2;
    const float reach[] = {near - 0.5f, fminf(near + 0.5f, middle), fmaxf(far - 0.5f, middle),
                           far + 0.5f};
    const Colour colours[] = {colour_faded(colour, 0), colour, colour, colour_faded(colour, 0)};
    bool is_disc = near == 0;
    for (int i = is_disc; i < 3; i++) {
        float from = is_disc && i == 1 ? 0 : reach[i], to = reach[i + 1];
        if (to <= from)
            continue;
        add_slanted(canvas,
                    vertex_at(a.at.x + a.across.x * from, a.at.y + a.across.y * from, colours[i]),
                    vertex_at(b.at.x + b.across.x * from, b.at.y + b.across.y * from, colours[i]),
                    vertex_at(b.at.x + b.across.x * to, b.at.y + b.across.y * to, colours[i + 1]),
                    vertex_at(a.at.x + a.across.x * to, a.at.y + a.across.y * to, colours[i + 1]));
    }
}

void canvas_line(Canvas *canvas, Point from, Point to, float width, Colour colour)
{
    float length = hypotf(to.x - from.x, to.y - from.y), scale = canvas->scale;
    if (length == 0)
        return;
    Point across = {(from.y - to.y) / length, (to.x - from.x) / length};
    add_band(canvas, (Rib){{from.x * scale, from.y * scale}, across},
             (Rib){{to.x * scale, to.y * scale}, across}, -width * scale / 2, width * scale / 2,
             colour);
}

static Point towards(float turns)
{
    return (Point){sinf(turns * 2 * MATHS_PI), -cosf(turns * 2 * MATHS_PI)};
}

void canvas_arc(Canvas *canvas, Point centre, float radius, float width, float from, float to,
                Colour colour)
{
    float outer = radius * canvas->scale, inner = fmaxf(radius - width, 0) * canvas->scale;
    int steps = (int)ceilf((to - from) * MATHS_PI * sqrtf(outer / (2 * ARC_ERROR)));
    Rib last = {{centre.x * canvas->scale, centre.y * canvas->scale}, towards(from)};
    for (int i = 1; i <= steps; i++) {
        Rib next = {last.at, towards(maths_lerp(from, to, (float)i / (float)steps))};
        add_band(canvas, last, next, inner, outer, colour);
        last = next;
    }
}

static Vertex rim_of_box(Edges box, float turns, Colour colour)
{
    Point way = towards(turns);
    float longer = fmaxf(fabsf(way.x), fabsf(way.y));
    return vertex_at(maths_lerp(box.left, box.right, (1 + way.x / longer) / 2),
                     maths_lerp(box.top, box.bottom, (1 + way.y / longer) / 2), colour);
}

void canvas_sweep(Canvas *canvas, Rect rect, float share, Colour colour)
{
    Edges box = pixel_edges(canvas, rect);
    Vertex hub = vertex_at((box.left + box.right) / 2, (box.top + box.bottom) / 2, colour);
    for (int eighth = 0; eighth < 8; eighth++) {
        float from = fmaxf((float)eighth / 8, 1 - share), to = (float)(eighth + 1) / 8;
        if (from < to)
            add_slanted(canvas, hub, rim_of_box(box, from, colour), rim_of_box(box, to, colour),
                        hub);
    }
}

const CanvasImage *canvas_find_image(const Canvas *canvas, uint64_t key)
{
    return idmap_get(&canvas->images, key);
}

static bool find_room(Canvas *canvas, CanvasImage *image)
{
    if (canvas->shelf_x + image->width > PAINTER_TEXTURE_SIDE) {
        canvas->shelf_y += canvas->shelf_height + IMAGE_GAP;
        canvas->shelf_x = canvas->shelf_height = 0;
    }
    // Emptied well before it is full, so that no frame goes without an image.
    int bottom = canvas->shelf_y + image->height;
    canvas->crowded =
        canvas->crowded || bottom > (canvas->fresh ? PAINTER_TEXTURE_SIDE : CROWDED_SHELF);
    if (bottom > PAINTER_TEXTURE_SIDE)
        return false;
    image->u = canvas->shelf_x;
    image->v = canvas->shelf_y;
    canvas->shelf_x += image->width + IMAGE_GAP;
    canvas->shelf_height = MAX(canvas->shelf_height, image->height);
    return true;
}

const CanvasImage *canvas_add_image(Canvas *canvas, uint64_t key, CanvasImage shape,
                                    const Colour *pixels)
{
    const CanvasImage *old = canvas_find_image(canvas, key);
    if (old && old->width == shape.width && old->height == shape.height) {
        shape.u = old->u;
        shape.v = old->v;
    } else if (MAX(shape.width, shape.height) > CANVAS_MAX_IMAGE_SIDE ||
               !find_room(canvas, &shape)) {
        return NULL;
    }
    shape.serial = ++canvas->images_added;
    painter_upload(canvas->painter, &shape, pixels);
    CanvasImage *image = memory_copy(&shape, sizeof shape);
    free(idmap_remove(&canvas->images, key));
    idmap_put(&canvas->images, key, image);
    return image;
}

void canvas_image(Canvas *canvas, const CanvasImage *image, Point at, float zoom, Colour tint)
{
    if (!image)
        return;
    float left = roundf(at.x * canvas->scale + (float)image->left * zoom);
    float top = roundf(at.y * canvas->scale + (float)image->top * zoom);
    Edges screen = {left, top, left + (float)image->width * zoom,
                    top + (float)image->height * zoom};
    Edges texels = {(float)image->u, (float)image->v, (float)(image->u + image->width),
                    (float)(image->v + image->height)};
    size_t before = canvas->quads.count;
    add_box(canvas, screen, texels, (Colour[]){tint, tint, tint, tint});
    if (canvas->quads.count > before)
        ARRAY_LAST(&canvas->quads)->serial = image->serial;
}
