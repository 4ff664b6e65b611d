// Makes the calls on a tape again, on an arena of its own, and compares its state each tick.
#ifndef RULES_TAPE_PLAYBACK_H
#define RULES_TAPE_PLAYBACK_H

#include "catalog/catalog.h"
#include "world/baked.h"

typedef struct Playback Playback;

// Both are borrowed, and must be those that the tape was made with.
Playback *playback_create(const BakedWorld *world, const Catalog *catalog);
void playback_destroy(Playback *playback); // accepts NULL

typedef enum PlaybackOutcome {
    PLAYBACK_SAME,
    PLAYBACK_DIFFERS,
    PLAYBACK_DAMAGED,
} PlaybackOutcome;

// Takes what one call of a TapeSink was given. Unless all is the same it fills `err`, and must be
// given no more.
PlaybackOutcome playback_feed(Playback *playback, Reader entries, Error *err);

typedef struct PlaybackStatus {
    int64_t runs;  // how often the region was started
    int64_t ticks; // that were the same
    int64_t commands;
    int64_t tick;  // the last that was begun: shard time, in ticks
    uint64_t hash; // of the state after the last that was the same
} PlaybackStatus;

PlaybackStatus playback_status(const Playback *playback);

#endif
