// Adaptive arithmetic coding, for small records that a general compressor has no time to learn.
//
// One piece of code describes a format for both writing and reading. Each function takes the value
// to write, which a reader ignores, and returns the value written or read.
#ifndef BASE_CODER_H
#define BASE_CODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

// What has been learnt about one question. All the odds here know nothing when zeroed.
typedef struct Odds {
    int16_t lean; // towards yes, in 65536ths from even
    uint16_t seen;
} Odds;

// For numbers that are mostly small.
typedef struct NumberOdds {
    Odds sign, longer[32], top[33][4];
} NumberOdds;

typedef struct ByteOdds {
    Odds tree[256];
} ByteOdds;

typedef struct Coder {
    Buffer *out; // NULL when reading
    Reader in;
    uint32_t low, range; // the interval that the answers so far leave
    uint32_t code;       // the bytes being read
    bool failed;         // for good: a value was out of range, or the bytes ran out
} Coder;

Coder coder_writing(Buffer *out);
Coder coder_reading(const void *bytes, size_t size);

// Writes the last bytes. False if anything failed, or if a reader has bytes left.
bool coder_finish(Coder *coder);

bool coder_flag(Coder *coder, Odds *odds, bool flag);

// Whether `*value` is the guess. If so, a reader sets it.
bool coder_guess(Coder *coder, Odds *odds, int32_t *value, int32_t guess);

// One of `count`, none likelier than another at first. `tree` has 2 * count odds, or `count` if
// that is a power of two.
int32_t coder_choice(Coder *coder, Odds *tree, int32_t value, int32_t count);

// Cheapest near `guess`. On failure, even an earlier one, the result is `min`.
int32_t coder_number(Coder *coder, NumberOdds *odds, int64_t value, int32_t guess, int32_t min,
                     int32_t max);

// A reader fills `text`. Fails unless it ends within `size` bytes.
void coder_text(Coder *coder, ByteOdds *odds, char *text, size_t size);

#endif
