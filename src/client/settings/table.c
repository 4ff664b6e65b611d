#include "client/settings/table.h"

// clang-format off
#define PICTURE(...) {"Picture", __VA_ARGS__, .for_renderer = true}
#define VOLUME(key, label) \
    {"Sound", key, label, SETTING_NUMBER, 70, .max = 100, .step = 5, .unit = " %"}
#define EFFECT_ROW(id, name, ...) [SETTING_FIRST_EFFECT + EFFECT_##id] = \
    {"Effects", name, name, SETTING_CHOICE, 0, {"auto", "off", "on"}, .for_renderer = true},

static const SettingDef DEFS[SETTING_COUNT] = {
    [SETTING_SCALE]      = {"Interface", "scale", "Size", SETTING_NUMBER, 0,
                            .min = 75, .max = 300, .step = 5, .unit = " %", .automatic = true},
    [SETTING_PALETTE]    = {"Interface", "palette", "Colours of names", SETTING_CHOICE,
                            PALETTE_CLASSIC, {"classic", "colour-blind"}},
    [SETTING_NAMEPLATES] = {"Interface", "nameplates", "Names over heads", SETTING_CHOICE,
                            NAMEPLATES_PLAYERS, {"none", "players", "all"}},
    [SETTING_BUBBLES]    = {"Interface", "bubbles", "Speech over heads", SETTING_SWITCH, 1},
    [SETTING_NUMBERS]    = {"Interface", "numbers", "Floating numbers", SETTING_SWITCH, 1},
    [SETTING_TIMESTAMPS] = {"Interface", "timestamps", "Times in chat", SETTING_SWITCH, 0},
    [SETTING_HINTS]      = {"Interface", "hints", "Hints for newcomers", SETTING_SWITCH, 1},

    [SETTING_VOLUME]           = VOLUME("volume", "Everything"),
    [SETTING_EFFECTS_VOLUME]   = VOLUME("effects", "Steps, blows and creatures"),
    [SETTING_AMBIENCE_VOLUME]  = VOLUME("ambience", "Land and weather"),
    [SETTING_MUSIC_VOLUME]     = VOLUME("music", "Music"),
    [SETTING_INTERFACE_VOLUME] = VOLUME("interface_sounds", "Interface"),

    [SETTING_FULLSCREEN] = {"Picture", "fullscreen", "Full screen", SETTING_SWITCH, 0},
    [SETTING_QUALITY] = PICTURE("quality", "Quality", SETTING_CHOICE, 0,
                                {"auto", "low", "medium", "high"}),
    [SETTING_ROOFS]   = PICTURE("roofs", "Roofs", SETTING_CHOICE, 0,
                                {"auto", "hidden", "ground-floor"}),
    [SETTING_CROWNS]  = PICTURE("crowns", "Crowns of trees", SETTING_CHOICE, 0,
                                {"auto", "hidden", "shown"}),
    [SETTING_SKY]     = PICTURE("sky", "Weather", SETTING_CHOICE, 0,
                                {"auto", "fair", "rain", "snow", "fog"}),
    RENDER_EFFECTS(EFFECT_ROW)
};
// clang-format on

const SettingDef *setting_def(SettingId id)
{
    return &DEFS[id];
}

int setting_choice_count(const SettingDef *def)
{
    int count = 0;
    while (count < SETTING_MAX_CHOICES && def->choices[count])
        count++;
    return count;
}
