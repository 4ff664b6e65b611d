// A line whose thickness tapers: a peninsula, a gulf, an isle or a range of mountains.
#ifndef ATLAS_LAND_LIMB_H
#define ATLAS_LAND_LIMB_H

#include <math.h>

#include "atlas/land/chart.h"

typedef struct Limb {
    ChartPoint from, to;
    float from_radius, to_radius;
} Limb;

// How far inside it a point is; negative outside.
static inline float limb_depth(const Limb *limb, ChartPoint point)
{
    float du = limb->to.u - limb->from.u, dv = limb->to.v - limb->from.v;
    float u = point.u - limb->from.u, v = point.v - limb->from.v;
    float along = maths_clampf((u * du + v * dv) / (du * du + dv * dv + 1e-9f), 0, 1);
    u -= du * along;
    v -= dv * along;
    return maths_lerp(limb->from_radius, limb->to_radius, along) - sqrtf(u * u + v * v);
}

// The angle runs from east towards south.
static inline ChartPoint limb_point_from(ChartPoint origin, float angle, float distance)
{
    return (ChartPoint){origin.u + cosf(angle) * distance, origin.v + sinf(angle) * distance};
}

// Moves a point by up to `reach`, smoothly, so that straight limbs come out crooked.
static inline ChartPoint limb_warp(ChartPoint point, uint64_t seed, float reach, float width,
                                   int octaves)
{
    return (ChartPoint){point.u + reach * chart_wave(seed, point.u, point.v, width, octaves),
                        point.v + reach * chart_wave(seed + 64, point.u, point.v, width, octaves)};
}

#endif
