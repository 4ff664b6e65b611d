// How long things took, in fixed buckets from a quarter of a millisecond up.
#ifndef BASE_HISTOGRAM_H
#define BASE_HISTOGRAM_H

#include <stdint.h>

enum {
    HISTOGRAM_BUCKETS = 28
};

// A zeroed histogram is empty.
typedef struct Histogram {
    uint64_t buckets[HISTOGRAM_BUCKETS]; // each time counts in one alone
    uint64_t count;
    double sum_seconds;
} Histogram;

void histogram_add(Histogram *histogram, double seconds);

// The longest time that a bucket takes. The last one's is infinite.
double histogram_bound_seconds(int bucket);

#endif
