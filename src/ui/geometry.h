// Colours, points and rectangles. Lengths are in points, from the top left of the screen.
#ifndef UI_GEOMETRY_H
#define UI_GEOMETRY_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

typedef struct Point {
    float x, y;
} Point;

typedef struct Rect {
    float x, y, width, height;
} Rect;

static inline Colour colour_faded(Colour colour, float opacity)
{
    colour.a = (uint8_t)((float)colour.a * (opacity < 0 ? 0 : opacity > 1 ? 1 : opacity));
    return colour;
}

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width &&
           point.y < rect.y + rect.height;
}

static inline Rect rect_inset(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

// Layout by cutting: each takes a strip off one side of `rect` and returns it.
static inline Rect rect_cut_top(Rect *rect, float height)
{
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

static inline Rect rect_cut_bottom(Rect *rect, float height)
{
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

static inline Rect rect_cut_left(Rect *rect, float width)
{
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect rect_cut_right(Rect *rect, float width)
{
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

// The top strip, with `gap` below it thrown away.
static inline Rect rect_cut_row(Rect *rect, float height, float gap)
{
    Rect row = rect_cut_top(rect, height + gap);
    row.height = height;
    return row;
}

static inline float rect_right(Rect rect)
{
    return rect.x + rect.width;
}

static inline float rect_bottom(Rect rect)
{
    return rect.y + rect.height;
}

static inline Rect rect_around(Point centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

// Without width or height if they do not meet.
static inline Rect rect_overlap(Rect a, Rect b)
{
    float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    return (Rect){x, y, fmaxf(fminf(rect_right(a), rect_right(b)) - x, 0),
                  fmaxf(fminf(rect_bottom(a), rect_bottom(b)) - y, 0)};
}

// Moved, and shrunk if it must be, to lie within `bounds`.
static inline Rect rect_kept_in(Rect rect, Rect bounds)
{
    rect.width = fminf(rect.width, bounds.width);
    rect.height = fminf(rect.height, bounds.height);
    rect.x = fmaxf(fminf(rect.x, rect_right(bounds) - rect.width), bounds.x);
    rect.y = fmaxf(fminf(rect.y, rect_bottom(bounds) - rect.height), bounds.y);
    return rect;
}

#endif
