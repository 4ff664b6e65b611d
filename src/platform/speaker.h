// The audio device.
#ifndef PLATFORM_SPEAKER_H
#define PLATFORM_SPEAKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Something that makes sound: `fill` writes the next frames, left and right samples in turn.
typedef struct SoundSource {
    void (*fill)(void *context, int16_t *samples, size_t frames);
    void *context;
    int rate; // frames a second
} SoundSource;

typedef struct Speaker Speaker;

// From now on the source is called as the device needs it, perhaps on another thread. NULL if there
// is no device.
Speaker *speaker_open(SoundSource source, Error *err);
void speaker_close(Speaker *speaker); // before the window closes; accepts NULL

// Whether the user has named a driver, such as the one that writes to a file.
bool speaker_is_chosen(void);

#endif
