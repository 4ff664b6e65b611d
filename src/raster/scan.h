// Walks the points of a grid that a triangle covers. Point (x, y) lies at (x + 0.5, y + 0.5), and
// triangles that share an edge leave no gap along it.
#ifndef RASTER_SCAN_H
#define RASTER_SCAN_H

#include <math.h>
#include <stdbool.h>

#include <cglm/types-struct.h>

#include "base/maths.h"

typedef struct Scan {
    vec3s top, middle, bottom;
    float long_slope, upper_slope, lower_slope; // x for each y along the edges
    float depth_per_x, depth_per_y;
    int first_row, end_row, columns;
} Scan;

typedef struct ScanRow {
    int first, end;
    float depth; // at `first`; add Scan.depth_per_x for each point
} ScanRow;

// The first point at or after a coordinate, within 0 to `limit`.
static inline int scan_point_from(float coordinate, int limit)
{
    return -maths_floor(0.5f - maths_clampf(coordinate, 0, (float)limit));
}

static inline void scan_order(vec3s *upper, vec3s *lower)
{
    vec3s first = *upper, second = *lower;
    *upper = first.y <= second.y ? first : second;
    *lower = first.y <= second.y ? second : first;
}

static inline float scan_slope(vec3s upper, vec3s lower)
{
    return (lower.x - upper.x) / MAX(lower.y - upper.y, 1e-9f);
}

// The corners' z is the depth. False if the triangle covers no row.
static inline bool scan_begin(Scan *scan, vec3s a, vec3s b, vec3s c, int columns, int rows)
{
    scan_order(&a, &b);
    scan_order(&b, &c);
    scan_order(&a, &b);
    float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    int first_row = scan_point_from(a.y, rows), end_row = scan_point_from(c.y, rows);
    if (first_row >= end_row || fabsf(area) < 1e-3f)
        return false;
    *scan = (Scan){
        .top = a,
        .middle = b,
        .bottom = c,
        .long_slope = scan_slope(a, c),
        .upper_slope = scan_slope(a, b),
        .lower_slope = scan_slope(b, c),
        .depth_per_x = ((b.z - a.z) * (c.y - a.y) - (c.z - a.z) * (b.y - a.y)) / area,
        .depth_per_y = ((c.z - a.z) * (b.x - a.x) - (b.z - a.z) * (c.x - a.x)) / area,
        .first_row = first_row,
        .end_row = end_row,
        .columns = columns,
    };
    return true;
}

static inline ScanRow scan_row(const Scan *scan, int row)
{
    float y = (float)row + 0.5f, down = y - scan->top.y;
    float one = scan->top.x + down * scan->long_slope;
    float other = y < scan->middle.y ? scan->top.x + down * scan->upper_slope
                                     : scan->middle.x + (y - scan->middle.y) * scan->lower_slope;
    int first = scan_point_from(MIN(one, other), scan->columns);
    float across = (float)first + 0.5f - scan->top.x;
    return (ScanRow){
        .first = first,
        .end = scan_point_from(MAX(one, other), scan->columns),
        .depth = scan->top.z + across * scan->depth_per_x + down * scan->depth_per_y,
    };
}

#endif
