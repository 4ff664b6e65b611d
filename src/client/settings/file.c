// settings.json. Only what differs from the defaults is written, so new defaults reach old players.
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/settings/settings.h"

enum {
    MAX_FILE_SIZE = 2 << 20,
    MAX_UNKNOWN = 256,
    MAX_SET_ASIDE = 1000,
    MAX_SIDE = 1 << 16
};

static void write_value(JsonWriter *json, const SettingDef *def, int32_t value)
{
    if (def->kind == SETTING_SWITCH)
        json_put_bool(json, def->key, value);
    else if (def->kind == SETTING_CHOICE)
        json_put_string(json, def->key, def->choices[value]);
    else if (def->automatic && value == 0)
        json_put_string(json, def->key, "auto");
    else
        json_put_int(json, def->key, value);
}

static void write_choices(const Settings *settings, JsonWriter *json)
{
    Settings *defaults = settings_create();
    json_begin_object(json, "settings");
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (settings->kept.values[id] != defaults->kept.values[id])
            write_value(json, setting_def(id), settings->kept.values[id]);
    for (size_t i = 0; i < action_count(); i++) {
        const Chord *chords = settings->kept.chords[i], *usual = defaults->kept.chords[i];
        if (chord_equal(chords[0], usual[0]) && chord_equal(chords[1], usual[1]))
            continue;
        SavedWord word;
        TEXT_FORMAT(word.key, "key.%s", action_at(i)->key);
        TEXT_FORMAT(word.json, "%s%s%s", chord_name(chords[0]).text,
                    chords[0].key && chords[1].key ? " " : "", chord_name(chords[1]).text);
        json_put_string(json, word.key, word.json);
    }
    ARRAY_FOR_EACH (const SavedWord, word, &settings->unknown)
        json_put_raw(json, word->key, word->json, strlen(word->json));
    json_end_object(json);
    settings_destroy(defaults);
}

static void write_intents(JsonWriter *json, const char *key, const IntentText *intents, int count)
{
    json_begin_array(json, key);
    for (int i = 0; i < count; i++)
        json_put_string(json, NULL, intents[i].text);
    json_end_array(json);
}

static void write_records(const Settings *settings, JsonWriter *json)
{
    json_begin_array(json, "macros");
    ARRAY_FOR_EACH (const Macro, macro, &settings->macros) {
        json_begin_object(json, NULL);
        json_put_string(json, "name", macro->name);
        json_put_string(json, "key", chord_name(macro->chord).text);
        write_intents(json, "steps", macro->steps, macro->step_count);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "bars");
    ARRAY_FOR_EACH (const ActionBar, bar, &settings->bars) {
        json_begin_object(json, NULL);
        json_put_string(json, "character", bar->character);
        write_intents(json, "slots", bar->slots, ACTION_BAR_SLOTS);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "hints_seen");
    ARRAY_FOR_EACH (const SavedWord, seen, &settings->hints_seen)
        json_put_string(json, NULL, seen->key);
    json_end_array(json);
    json_begin_array(json, "layouts");
    ARRAY_FOR_EACH (const SavedLayout, layout, &settings->layouts) {
        json_begin_object(json, NULL);
        json_put_string(json, "character", layout->character);
        json_put_int(json, "width", layout->width);
        json_put_int(json, "height", layout->height);
        desk_write(&layout->desk, json, "desk");
        json_end_object(json);
    }
    json_end_array(json);
}

bool settings_save(Settings *settings, Error *err)
{
    if (!settings->unsaved || !settings->path.text[0])
        return true;
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_int(&json, "format", SETTINGS_FORMAT);
    write_choices(settings, &json);
    write_records(settings, &json);
    json_end_object(&json);
    buffer_append_text(&text, "\n");
    FilePath folder = files_parent(settings->path.text);
    settings->unsaved =
        !files_make_folder(folder.text, err) ||
        !files_write(settings->path.text, text.bytes, text.size, FILE_WRITE_DURABLE, err);
    buffer_free(&text);
    return !settings->unsaved;
}

static bool is_known(const char *key)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (text_equal(setting_def(id)->key, key))
            return true;
    return text_starts_with(key, "key.") && action_find(key + strlen("key."));
}

// A setting that this version lacks is written back as it was.
static bool read_choice(Settings *settings, JsonValue member, Error *err)
{
    SavedWord word = {0};
    char value[INTENT_TEXT_SIZE / 2];
    int64_t number = 0;
    bool on = false;
    if (!json_get_string(json_key(member), NULL, word.key, sizeof word.key, err))
        return false;
    if (json_get_bool(member, NULL, &on, NULL))
        TEXT_COPY(value, on ? "true" : "false");
    else if (json_get_int(member, NULL, INT32_MIN, INT32_MAX, &number, NULL))
        TEXT_FORMAT(value, "%d", (int)number);
    else if (!json_get_string(member, NULL, value, sizeof value, err))
        return false;
    if (is_known(word.key))
        return settings_set(settings, word.key, value, err);

    Buffer quoted = {0};
    json_put_string(&(JsonWriter){.out = &quoted}, NULL, value);
    if (TEXT_COPY(word.json, json_type(member) == JSON_TYPE_STRING ? buffer_text(&quoted) : value))
        ARRAY_PUSH(&settings->unknown, word);
    buffer_free(&quoted);
    return true;
}

// What they say is checked when they are run, since a later version may know more actions.
static bool read_intents(JsonValue from, const char *key, IntentText *intents, int most, int *count,
                         Error *err)
{
    JsonValue list;
    if (!json_get_array(from, key, &list, err))
        return false;
    if (json_count(list) > (size_t)most)
        return json_fail(list, err, "more than %d", most);
    *count = 0;
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each))
        if (!json_get_string(each, NULL, intents[(*count)++].text, INTENT_TEXT_SIZE, err))
            return false;
    return true;
}

static bool read_macro(Settings *settings, JsonValue from, Error *err)
{
    char name[KEY_SIZE];
    ChordName key = {""};
    Chord chord;
    if (!json_get_string(from, "name", name, sizeof name, err) ||
        (json_has(from, "key") && !json_get_string(from, "key", key.text, sizeof key.text, err)) ||
        !chord_parse(key.text, &chord, err))
        return false;
    Macro *macro = settings_add_macro(settings, name);
    if (!macro)
        return json_fail(from, err, "a macro needs a name of its own");
    settings_bind_macro(settings, macro, chord);
    return read_intents(from, "steps", macro->steps, MACRO_MAX_STEPS, &macro->step_count, err);
}

static bool read_bar(Settings *settings, JsonValue from, Error *err)
{
    ActionBar bar = {0};
    int count = 0;
    if (!json_get_string(from, "character", bar.character, sizeof bar.character, err) ||
        !read_intents(from, "slots", bar.slots, ACTION_BAR_SLOTS, &count, err))
        return false;
    settings_keep_bar(settings, &bar);
    return true;
}

static bool read_hint(Settings *settings, JsonValue from, Error *err)
{
    char key[KEY_SIZE];
    if (!json_get_string(from, NULL, key, sizeof key, err))
        return false;
    settings_see_hint(settings, key);
    return true;
}

static bool read_layout(Settings *settings, JsonValue from, Error *err)
{
    SavedLayout layout = {0};
    JsonValue desk;
    if (!json_get_string(from, "character", layout.character, sizeof layout.character, err) ||
        !json_get_int32(from, "width", 1, MAX_SIDE, &layout.width, err) ||
        !json_get_int32(from, "height", 1, MAX_SIDE, &layout.height, err) ||
        !json_get_object(from, "desk", &desk, err) || !desk_read(&layout.desk, desk, err))
        return false;
    settings_keep_layout(settings, layout.character, layout.width, layout.height, &layout.desk);
    return true;
}

static bool read_parts(Settings *settings, JsonValue root, Error *err)
{
    static const struct {
        const char *key;
        bool (*get)(JsonValue from, const char *key, JsonValue *out, Error *err);
        bool (*read)(Settings *settings, JsonValue each, Error *err);
        size_t most;
    } parts[] = {
        {"settings", json_get_object, read_choice, SETTING_COUNT + ACTIONS_MAX + MAX_UNKNOWN},
        {"macros", json_get_array, read_macro, SETTINGS_MAX_MACROS},
        {"bars", json_get_array, read_bar, SETTINGS_MAX_BARS},
        {"hints_seen", json_get_array, read_hint, SETTINGS_MAX_HINTS},
        {"layouts", json_get_array, read_layout, SETTINGS_MAX_LAYOUTS},
    };
    int64_t format = 0;
    if (!json_get_int(root, "format", 1, JSON_INT_MAX, &format, err))
        return false;
    if (format > SETTINGS_FORMAT)
        return error_set(err, "it was written by a newer version of the game");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        JsonValue list = {0};
        if (!json_has(root, parts[i].key))
            continue;
        if (!parts[i].get(root, parts[i].key, &list, err))
            return false;
        if (json_count(list) > parts[i].most)
            return json_fail(list, err, "more than %zu entries", parts[i].most);
        for (JsonValue each = json_first(list); json_exists(each); each = json_next(each))
            if (!parts[i].read(settings, each, err))
                return false;
    }
    return true;
}

static Settings *read_file(const char *path, Error *err)
{
    Buffer text = {0};
    JsonDocument *document = NULL;
    if (files_read(path, MAX_FILE_SIZE, &text, err))
        document = json_parse(buffer_text(&text), text.size, (JsonLimits){0}, err);
    Settings *settings = settings_create();
    if (!document || !read_parts(settings, json_root(document), err)) {
        settings_destroy(settings);
        settings = NULL;
    }
    json_document_destroy(document);
    buffer_free(&text);
    return settings;
}

// An earlier file that was set aside is never overwritten.
static bool set_aside(const char *path, FilePath *aside)
{
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        *aside = files_path("%s.kept-%d", path, number);
        if (!files_exists(aside->text))
            return files_rename(path, aside->text, NULL);
    }
    return false;
}

bool settings_load(Settings *settings, const char *path, Error *err)
{
    Error cause;
    Settings *read = files_exists(path) ? read_file(path, &cause) : settings_create();
    if (read) {
        Settings replaced = *settings;
        *settings = *read;
        *read = replaced;
        settings_destroy(read);
        settings->path = files_path("%s", path);
        settings->unsaved = false;
        return true;
    }
    FilePath aside;
    if (!set_aside(path, &aside))
        return error_set(err,
                         "The settings in %s cannot be read or moved (%s), so the defaults are "
                         "used and nothing is saved.",
                         path, cause.text);
    settings->path = files_path("%s", path);
    return error_set(
        err, "The settings cannot be read (%s), so the defaults are used. The file is kept as %s.",
        cause.text, aside.text);
}
