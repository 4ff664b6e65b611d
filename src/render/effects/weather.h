// The weather is a pure function of the world, the place and the shard's time. Every player works
// out the same, and nothing about it is sent or stored.
#ifndef RENDER_EFFECTS_WEATHER_H
#define RENDER_EFFECTS_WEATHER_H

#include <stdint.h>

#include "render/light/daylight.h"
#include "render/view.h"
#include "world/manifest.h"

// Each runs from 0 to 1. Zeroed weather is fair.
typedef struct Weather {
    float rain, snow, fog;
} Weather;

// Changes smoothly with time and place. A shard's first minutes are always fair.
Weather weather_at(const WorldManifest *world, WorldPoint place, int64_t shard_ms);

// The light of an hour under this weather.
Daylight weather_light(Weather weather, Daylight light);

#endif
