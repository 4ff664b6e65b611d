#include "base/histogram.h"

#include <math.h>

// Finest where a tick of 50 ms has its budget.
static const double BOUNDS_MS[HISTOGRAM_BUCKETS] = {
    0.25, 0.5, 1,  2,  3,  4,  5,  6,  7,   8,   9,   10,   11,   12,
    13,   14,  15, 16, 20, 25, 35, 50, 100, 250, 500, 1000, 2500, INFINITY,
};

void histogram_add(Histogram *histogram, double seconds)
{
    int bucket = 0;
    while (seconds > histogram_bound_seconds(bucket))
        bucket++;
    histogram->buckets[bucket]++;
    histogram->count++;
    histogram->sum_seconds += seconds;
}

double histogram_bound_seconds(int bucket)
{
    return BOUNDS_MS[bucket] / 1000;
}
