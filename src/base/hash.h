// Hashes for tables, checksums and content names. None is for secrets.
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    HASH_TEXT_SIZE = 17
}; // 16 hex digits and a NUL

// XXH3, 64 bits. To hash several pieces, pass each result on as the next seed.
uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed);
uint64_t hash_text(const char *text);

void hash_format(uint64_t hash, char out[HASH_TEXT_SIZE]);
bool hash_parse(const char *text, uint64_t *out); // exactly 16 lower-case hex digits

// Spreads every bit of the input over the output.
static inline uint64_t hash_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9u;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBu;
    return value ^ (value >> 31);
}

// A stable random number for a cell of a grid.
static inline uint32_t hash_cell(int32_t x, int32_t y, uint64_t seed)
{
    uint64_t cell = (uint64_t)(uint32_t)x << 32 | (uint32_t)y;
    return (uint32_t)(hash_mix(cell + (seed + 1) * 0x9E3779B97F4A7C15u) >> 32);
}

#endif
