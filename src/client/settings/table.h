// Every setting. A new one is an id here and a row in table.c: the file, --set and the settings
// window all follow from those.
#ifndef CLIENT_SETTINGS_TABLE_H
#define CLIENT_SETTINGS_TABLE_H

#include <stdint.h>

#include "render/settings.h"

enum {
    SETTING_MAX_CHOICES = 8
};

typedef enum SettingId {
    SETTING_SCALE,
    SETTING_PALETTE,
    SETTING_NAMEPLATES,
    SETTING_BUBBLES,
    SETTING_NUMBERS,
    SETTING_TIMESTAMPS,
    SETTING_HINTS,
    SETTING_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_AMBIENCE_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_INTERFACE_VOLUME,
    SETTING_FULLSCREEN,
    SETTING_QUALITY,
    SETTING_ROOFS,
    SETTING_CROWNS,
    SETTING_SKY,
    SETTING_FIRST_EFFECT, // then one for each RenderEffect
    SETTING_COUNT = SETTING_FIRST_EFFECT + EFFECT_COUNT
} SettingId;

// The choices of some of them.
enum {
    PALETTE_CLASSIC,
    PALETTE_COLOUR_BLIND
};
enum {
    NAMEPLATES_NONE,
    NAMEPLATES_PLAYERS,
    NAMEPLATES_ALL
};

typedef enum SettingKind {
    SETTING_SWITCH,
    SETTING_NUMBER,
    SETTING_CHOICE
} SettingKind;

typedef struct SettingDef {
    const char *group; // settings of one group follow one another
    const char *key;
    const char *label;
    SettingKind kind;
    int32_t fallback; // 0 or 1, the number, or the choice's index
    const char *choices[SETTING_MAX_CHOICES];
    int32_t min, max, step;
    const char *unit;
    bool automatic;    // a number that may also be "auto", which is 0
    bool for_renderer; // render_settings_set takes its key and any choice but "auto"
} SettingDef;

const SettingDef *setting_def(SettingId id);
int setting_choice_count(const SettingDef *def);

#endif
