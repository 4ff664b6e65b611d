// Where an arena sends its tape: every call that is made on it, and its state's hashes each tick.
#ifndef RULES_TAPE_SINK_H
#define RULES_TAPE_SINK_H

#include "base/buffer.h"

enum {
    TAPE_FORMAT = 2 // raise it whenever an entry or what travel.c packs changes
};

// A zeroed sink records nothing. `write` is called before each step, so that a crash in one leaves
// its cause on the tape, and when the arena ends. Once it returns false the arena stops recording.
typedef struct TapeSink {
    bool (*write)(void *context, Reader entries);
    void *context;
} TapeSink;

#endif
