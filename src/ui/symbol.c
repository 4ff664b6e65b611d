#include "ui/symbol.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"

enum {
    GRID = 24,
    MOST_NUMBERS = 48
};

#define STROKE 1.5f        // of the grid
#define THINNEST_LINE 1.1f // pixels

// One letter of a path and its numbers.
typedef struct Stroke {
    char kind;
    float numbers[MOST_NUMBERS];
    int count;
} Stroke;

static bool next_stroke(const char **path, Stroke *stroke)
{
    if (!**path)
        return false;
    *stroke = (Stroke){.kind = *(*path)++};
    for (char *end; stroke->count < MOST_NUMBERS; *path = end) {
        float number = strtof(*path, &end);
        if (end == *path)
            break;
        stroke->numbers[stroke->count++] = number;
    }
    return true;
}

static float distance_to_segment(Point p, Point a, Point b)
{
    Point run = {b.x - a.x, b.y - a.y}, off = {p.x - a.x, p.y - a.y};
    float t = (off.x * run.x + off.y * run.y) / fmaxf(run.x * run.x + run.y * run.y, 1e-6f);
    t = maths_clampf(t, 0, 1);
    return hypotf(off.x - run.x * t, off.y - run.y * t);
}

// Negative within the ink.
static float distance_to(const Stroke *stroke, Point p, float half_width)
{
    const float *n = stroke->numbers;
    if (stroke->kind == 'O' || stroke->kind == 'D') {
        float from_rim = hypotf(p.x - n[0], p.y - n[1]) - n[2];
        return stroke->kind == 'D' ? from_rim : fabsf(from_rim) - half_width;
    }
    int corners = stroke->count / 2;
    float nearest = INFINITY;
    bool inside = false;
    for (int i = stroke->kind == 'M'; i < corners; i++) {
        int j = (i + corners - 1) % corners;
        Point a = {n[2 * j], n[2 * j + 1]}, b = {n[2 * i], n[2 * i + 1]};
        nearest = fminf(nearest, distance_to_segment(p, a, b));
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    if (stroke->kind == 'F')
        return inside ? -nearest : nearest;
    return nearest - half_width;
}

static const CanvasImage *rasterise(Canvas *canvas, uint64_t key, const char *path, int side)
{
    float per_pixel = (float)GRID / (float)side;
    float half_width = fmaxf(STROKE, THINNEST_LINE * per_pixel) / 2;
    Colour *pixels = MEMORY_NEW_ARRAY(Colour, (size_t)side * side);
    for (Stroke stroke; next_stroke(&path, &stroke);) {
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                Point p = {((float)x + 0.5f) * per_pixel, ((float)y + 0.5f) * per_pixel};
                float cover = 0.5f - distance_to(&stroke, p, half_width) / per_pixel;
                uint8_t ink = (uint8_t)(maths_clampf(cover, 0, 1) * 255);
                if (ink > pixels[y * side + x].a)
                    pixels[y * side + x] = (Colour){ink, ink, ink, ink};
            }
        }
    }
    const CanvasImage *image =
        canvas_add_image(canvas, key, (CanvasImage){side, side, -side / 2, -side / 2}, pixels);
    free(pixels);
    return image;
}

void symbol_draw(Ui *ui, Point centre, float size, const char *path, Colour colour)
{
    int side = maths_clamp(maths_round(size * canvas_scale(ui->canvas)), 1, CANVAS_MAX_IMAGE_SIDE);
    uint64_t key = hash_bytes(path, strlen(path), (uint64_t)side);
    const CanvasImage *image = canvas_find_image(ui->canvas, key);
    canvas_image(ui->canvas, image ? image : rasterise(ui->canvas, key, path, side), centre, 1,
                 colour);
}
