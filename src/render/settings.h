// What the player can switch: a quality preset, single effects, and how roofs and crowns hide.
#ifndef RENDER_SETTINGS_H
#define RENDER_SETTINGS_H

#include <stdbool.h>

#include "base/error.h"

typedef enum RenderQuality {
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH
} RenderQuality;

// Identifier, name, and the lowest preset that turns the effect on.
#define RENDER_EFFECTS(X)                         \
    X(SEE_THROUGH, "see_through", QUALITY_LOW)    \
    X(LAMPS, "lamps", QUALITY_LOW)                \
    X(SHADOWS, "shadows", QUALITY_MEDIUM)         \
    X(OUTLINES, "outlines", QUALITY_MEDIUM)       \
    X(WIND, "wind", QUALITY_MEDIUM)               \
    X(REFLECTIONS, "reflections", QUALITY_MEDIUM) \
    X(PARTICLES, "particles", QUALITY_MEDIUM)     \
    X(DEBRIS, "debris", QUALITY_MEDIUM)           \
    X(WEATHER, "weather", QUALITY_MEDIUM)         \
    X(SHAKE, "shake", QUALITY_MEDIUM)             \
    X(BLOOM, "bloom", QUALITY_HIGH)               \
    X(CLOUDS, "clouds", QUALITY_HIGH)

#define AS_EFFECT_ID(id, name, quality) EFFECT_##id,
typedef enum RenderEffect {
    RENDER_EFFECTS(AS_EFFECT_ID) EFFECT_COUNT
} RenderEffect;
#undef AS_EFFECT_ID

typedef enum RoofMode {
    ROOFS_AUTO,         // the building that the viewer is in opens down to the viewer's storey
    ROOFS_HIDDEN,       // no roof is drawn
    ROOFS_GROUND_FLOOR, // neither roofs nor storeys above the viewer's
    ROOF_MODE_COUNT
} RoofMode;

typedef enum CrownMode {
    CROWNS_AUTO, // a tree that hides the viewer fades to its bare twin
    CROWNS_HIDDEN,
    CROWNS_SHOWN,
    CROWN_MODE_COUNT
} CrownMode;

// SKY_AUTO shows the shard's weather; the others show that weather in its place, at full strength.
typedef enum SkyMode {
    SKY_AUTO,
    SKY_FAIR,
    SKY_RAIN,
    SKY_SNOW,
    SKY_FOG,
    SKY_MODE_COUNT
} SkyMode;

typedef struct RenderSettings {
    bool effects[EFFECT_COUNT];
    RoofMode roofs;
    CrownMode crowns;
    SkyMode sky;
} RenderSettings;

RenderSettings render_settings_preset(RenderQuality quality);

// Changes one setting by name, or fails with a message that lists the choices:
//   quality  low | medium | high (resets every effect)
//   roofs    auto | hidden | ground-floor
//   crowns   auto | hidden | shown
//   sky      auto | fair | rain | snow | fog
//   EFFECT   on | off
bool render_settings_set(RenderSettings *settings, const char *name, const char *value, Error *err);

const char *render_effect_name(RenderEffect effect);
const char *render_roof_mode_name(RoofMode mode);

#endif
