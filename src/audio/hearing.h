// How a sound in one place is heard in another.
#ifndef AUDIO_HEARING_H
#define AUDIO_HEARING_H

#include "audio/mixer.h"
#include "world/map.h"

// Where a sound or a listener is. x and y are in tiles, which are metres.
typedef struct Spot {
    double x, y;
    int level;
    uint32_t building; // 0 out of doors
} Spot;

Spot hearing_spot(const WorldMap *map, double x, double y, int level);
Place hearing_place_of(Spot spot);

// Left and right are the screen's. A wall or a floor in between muffles.
Placement hearing_place(Spot ear, Spot source, float reach);

// For something that lies so many tiles east and south of the ear.
float hearing_pan(float east, float south);

#endif
