// Pictures and films of what has been drawn into framebuffer 0. Not in the browser.
#ifndef PLATFORM_CAPTURE_H
#define PLATFORM_CAPTURE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "platform/speaker.h"

// Opaque RGBA, top row first. The caller frees it.
uint8_t *capture_pixels(int width, int height);

bool capture_save_png(const char *path, int width, int height, Error *err);

typedef struct Recording Recording;

// Starts ffmpeg, which must be on the PATH; the file's ending selects the format. The sound is
// drawn from its source as frames are added.
Recording *recording_start(const char *path, int width, int height, SoundSource sound, Error *err);

// Adds the picture as often as it takes to keep the film `seconds` long, so that it plays at the
// speed of life however slowly it was drawn.
bool recording_add_frame(Recording *recording, double seconds, Error *err);

// Waits for the file to be written, and frees the recording. Accepts NULL.
bool recording_finish(Recording *recording, Error *err);

#endif
