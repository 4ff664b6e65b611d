// The light of the sky at each hour. Colours are sRGB multipliers.
#ifndef RENDER_LIGHT_DAYLIGHT_H
#define RENDER_LIGHT_DAYLIGHT_H

#include <cglm/types-struct.h>

typedef struct Daylight {
    // Of the sun or moon, in degrees; the azimuth runs from +x towards +y. It always stands to the
    // viewer's left, so that shadows show and one face of every house is lit.
    float azimuth, elevation;
    vec3s sun, sky;
    vec3s shift;       // tones added in shadow, in the sun and in the brightest band
    vec3s tint;        // the hue that shade leans to, at its own brightness
    float tint_amount; // in shade
    float moonlight;   // how much of that tint falls on lit surfaces too
    vec3s lift;        // added last, so that nothing is black
    float lamps;       // how strongly lamps show out of doors
    float windows;     // how brightly windows and lanterns glow
    float clouds;      // the share of the ground that lies under a cloud's shadow
    float wind;        // 1 is a breeze
    float snow;        // how much of what faces the sky lies under snow
    int snow_ramp;
} Daylight;

Daylight daylight_blend(const Daylight *from, const Daylight *to, float t);

// Blends night, morning, day, golden hour and dusk. Any hour will do: it wraps round.
Daylight daylight_at(float hour);

// No sky at all.
Daylight daylight_underground(void);

#endif
