#include "render/settings.h"

#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"

#define AS_NAME(id, name, quality) name,
#define AS_QUALITY(id, name, quality) quality,
static const char *const effect_names[EFFECT_COUNT] = {RENDER_EFFECTS(AS_NAME)};
static const RenderQuality effect_qualities[EFFECT_COUNT] = {RENDER_EFFECTS(AS_QUALITY)};

static const char *const quality_names[] = {"low", "medium", "high"};
static const char *const roof_names[ROOF_MODE_COUNT] = {"auto", "hidden", "ground-floor"};
static const char *const crown_names[CROWN_MODE_COUNT] = {"auto", "hidden", "shown"};
static const char *const sky_names[SKY_MODE_COUNT] = {"auto", "fair", "rain", "snow", "fog"};
static const char *const switch_names[] = {"off", "on"};

RenderSettings render_settings_preset(RenderQuality quality)
{
    RenderSettings settings = {.roofs = ROOFS_AUTO, .crowns = CROWNS_AUTO};
    for (int effect = 0; effect < EFFECT_COUNT; effect++)
        settings.effects[effect] = quality >= effect_qualities[effect];
    return settings;
}

// The position of a word among the choices, or -1 with an error that lists them.
static int choose(const char *what, const char *word, const char *const *choices, size_t count,
                  Error *err)
{
    for (size_t i = 0; i < count; i++) {
        if (text_equal(word, choices[i]))
            return (int)i;
    }
    Buffer list = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&list, "%s%s", i == 0 ? "" : i + 1 == count ? " or " : ", ", choices[i]);
    error_write(err, "%s must be %s, not \"%.40s\"", what, buffer_text(&list), word);
    buffer_free(&list);
    return -1;
}

bool render_settings_set(RenderSettings *settings, const char *name, const char *value, Error *err)
{
    int choice;
    if (text_equal(name, "quality")) {
        choice = choose(name, value, quality_names, COUNT_OF(quality_names), err);
        if (choice >= 0) {
            RenderSettings preset = render_settings_preset((RenderQuality)choice);
            memcpy(settings->effects, preset.effects, sizeof preset.effects);
        }
    } else if (text_equal(name, "roofs")) {
        choice = choose(name, value, roof_names, ROOF_MODE_COUNT, err);
        if (choice >= 0)
            settings->roofs = (RoofMode)choice;
    } else if (text_equal(name, "crowns")) {
        choice = choose(name, value, crown_names, CROWN_MODE_COUNT, err);
        if (choice >= 0)
            settings->crowns = (CrownMode)choice;
    } else if (text_equal(name, "sky")) {
        choice = choose(name, value, sky_names, SKY_MODE_COUNT, err);
        if (choice >= 0)
            settings->sky = (SkyMode)choice;
    } else {
        int effect = choose("an effect", name, effect_names, EFFECT_COUNT, err);
        choice = effect < 0 ? -1 : choose(name, value, switch_names, COUNT_OF(switch_names), err);
        if (choice >= 0)
            settings->effects[effect] = choice;
    }
    return choice >= 0;
}

const char *render_effect_name(RenderEffect effect)
{
    return effect_names[effect];
}

const char *render_roof_mode_name(RoofMode mode)
{
    return roof_names[mode];
}
