#include "client/settings/settings.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

#define KEY_PREFIX "key."

Settings *settings_create(void)
{
    Settings *settings = MEMORY_NEW(Settings);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings_put(settings, id, setting_def(id)->fallback);
    settings_reset_keys(settings);
    settings->unsaved = false;
    return settings;
}

void settings_destroy(Settings *settings)
{
    if (!settings)
        return;
    ARRAY_FREE(&settings->macros);
    ARRAY_FREE(&settings->layouts);
    ARRAY_FREE(&settings->bars);
    ARRAY_FREE(&settings->hints_seen);
    ARRAY_FREE(&settings->unknown);
    free(settings);
}

void settings_touch(Settings *settings)
{
    settings->unsaved = true;
}

int32_t settings_get(const Settings *settings, SettingId id)
{
    return settings->now.values[id];
}

void settings_put(Settings *settings, SettingId id, int32_t value)
{
    const SettingDef *def = setting_def(id);
    if (def->kind != SETTING_NUMBER)
        value =
            maths_clamp(value, 0, def->kind == SETTING_SWITCH ? 1 : setting_choice_count(def) - 1);
    else if (value != 0 || !def->automatic)
        value = maths_clamp(value, def->min, def->max);
    settings->now.values[id] = settings->kept.values[id] = value;
    settings->unsaved = true;
}

RenderSettings settings_for_renderer(const Settings *settings, RenderQuality automatic)
{
    RenderSettings render = render_settings_preset(automatic);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingDef *def = setting_def(id);
        if (def->for_renderer && settings_get(settings, id) != 0)
            render_settings_set(&render, def->key, def->choices[settings_get(settings, id)], NULL);
    }
    return render;
}

static bool parse_value(const SettingDef *def, const char *text, int32_t *out, Error *err)
{
    int64_t number = 0;
    if (def->kind == SETTING_NUMBER) {
        if (!(def->automatic && text_equal(text, "auto")) &&
            !text_parse_int(text, def->min, def->max, &number))
            return error_set(err, "%s must be %s%d to %d, not \"%.40s\"", def->key,
                             def->automatic ? "auto or " : "", def->min, def->max, text);
        *out = (int32_t)number;
        return true;
    }
    static const SettingDef as_switch = {.choices = {"off", "on", "false", "true"}};
    const SettingDef *words = def->kind == SETTING_SWITCH ? &as_switch : def;
    int count = setting_choice_count(words);
    for (int i = 0; i < count; i++) {
        if (text_equal(text, words->choices[i])) {
            *out = def->kind == SETTING_SWITCH ? i % 2 : i;
            return true;
        }
    }
    count = def->kind == SETTING_SWITCH ? 2 : count;
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&list, "%s%s",
                      i == 0           ? ""
                      : i + 1 == count ? " or "
                                       : ", ",
                      words->choices[i]);
    error_write(err, "%s must be %s, not \"%.40s\"", def->key, buffer_text(&list), text);
    buffer_free(&list);
    return false;
}

// Returns the action that had it.
static const Action *unbind(Choices *choices, Chord chord)
{
    const Action *loser = NULL;
    for (size_t i = 0; i < action_count() && chord.key != KEY_NONE; i++) {
        for (int which = 0; which < ACTION_CHORDS; which++) {
            if (chord_equal(choices->chords[i][which], chord)) {
                choices->chords[i][which] = (Chord){0};
                loser = action_at(i);
            }
        }
    }
    return loser;
}

static bool set_chords(Choices *choices, const Action *action, const char *text, Error *err)
{
    Chord chords[ACTION_CHORDS] = {0};
    for (int which = 0; *(text += strspn(text, " ")); which++) {
        ChordName name;
        TEXT_FORMAT(name.text, "%.*s", (int)strcspn(text, " "), text);
        text += strcspn(text, " ");
        if (which == ACTION_CHORDS)
            return error_set(err, KEY_PREFIX "%s takes at most %d keys", action->key,
                             ACTION_CHORDS);
        if (!chord_parse(name.text, &chords[which], err))
            return error_prefix(err, KEY_PREFIX "%s", action->key);
    }
    for (int which = 0; which < ACTION_CHORDS; which++)
        unbind(choices, chords[which]);
    memcpy(choices->chords[action_index(action)], chords, sizeof chords);
    return true;
}

static bool set_choice(Choices *choices, const char *key, const char *value, Error *err)
{
    const Action *action =
        text_starts_with(key, KEY_PREFIX) ? action_find(key + strlen(KEY_PREFIX)) : NULL;
    if (action)
        return set_chords(choices, action, value, err);
    Buffer keys = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (text_equal(setting_def(id)->key, key)) {
            buffer_free(&keys);
            return parse_value(setting_def(id), value, &choices->values[id], err);
        }
        buffer_printf(&keys, "%s, ", setting_def(id)->key);
    }
    error_write(err, "there is no setting \"%.40s\"; there are %sand " KEY_PREFIX "ACTION", key,
                buffer_text(&keys));
    buffer_free(&keys);
    return false;
}

bool settings_override(Settings *settings, const char *key, const char *value, Error *err)
{
    return set_choice(&settings->now, key, value, err);
}

bool settings_set(Settings *settings, const char *key, const char *value, Error *err)
{
    if (!set_choice(&settings->now, key, value, err))
        return false;
    settings->unsaved = true;
    return set_choice(&settings->kept, key, value, err);
}

static const char *free_chord(Settings *settings, Chord chord)
{
    unbind(&settings->kept, chord);
    const Action *action = unbind(&settings->now, chord);
    const char *loser = action ? action->label : NULL;
    ARRAY_FOR_EACH (Macro, macro, &settings->macros) {
        if (chord.key != KEY_NONE && chord_equal(macro->chord, chord)) {
            macro->chord = (Chord){0};
            loser = macro->name;
        }
    }
    settings->unsaved = true;
    return loser;
}

const char *settings_bind(Settings *settings, const Action *action, int which, Chord chord)
{
    const char *loser = free_chord(settings, chord);
    size_t index = action_index(action);
    settings->now.chords[index][which] = settings->kept.chords[index][which] = chord;
    return loser == action->label ? NULL : loser;
}

const char *settings_bind_macro(Settings *settings, Macro *macro, Chord chord)
{
    const char *loser = free_chord(settings, chord);
    macro->chord = chord;
    return loser == macro->name ? NULL : loser;
}

void settings_reset_keys(Settings *settings)
{
    for (size_t i = 0; i < action_count(); i++) {
        for (int which = 0; which < ACTION_CHORDS; which++) {
            const char *name = action_at(i)->chords[which];
            Chord chord;
            bool parsed = chord_parse(name ? name : "", &chord, NULL);
            ASSERT(parsed);
            settings_bind(settings, action_at(i), which, chord);
        }
    }
}

ChordName settings_key_name(const Settings *settings, const char *action_key)
{
    const Action *action = action_find(action_key);
    if (!action)
        return (ChordName){""};
    const Chord *chords = settings->now.chords[action_index(action)];
    return chord_name(chords[chords[0].key == KEY_NONE]);
}

Intent settings_intent_of(const Settings *settings, Chord chord)
{
    if (chord.key == KEY_NONE)
        return (Intent){0};
    ARRAY_FOR_EACH (const Macro, macro, &settings->macros) {
        if (chord_equal(macro->chord, chord)) {
            Intent intent = {INTENT_MACRO};
            TEXT_COPY(intent.text, macro->name);
            return intent;
        }
    }
    for (size_t i = 0; i < action_count(); i++)
        for (int which = 0; which < ACTION_CHORDS; which++)
            if (chord_equal(settings->now.chords[i][which], chord))
                return action_at(i)->intent;
    if (!chord.shift)
        return (Intent){0};
    chord.shift = false;
    return settings_intent_of(settings, chord);
}
