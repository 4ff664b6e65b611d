// Turns SDL's events into Input. Native only.
#ifndef PLATFORM_EVENTS_H
#define PLATFORM_EVENTS_H

#include "platform/input.h"

// Replaces the input's events with those of the next frame.
void events_gather(Input *input);

#endif
