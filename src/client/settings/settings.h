// What the player has chosen: values, keys, macros, and each character's action bar and layouts.
// Read the fields freely; change them through these functions, which note that a save is due.
#ifndef CLIENT_SETTINGS_SETTINGS_H
#define CLIENT_SETTINGS_SETTINGS_H

#include "base/array.h"
#include "base/files.h"
#include "client/controls/actions.h"
#include "client/settings/table.h"
#include "platform/chord.h"
#include "ui/desk.h"

enum {
    SETTINGS_FORMAT = 1,
    SETTINGS_MAX_MACROS = 32,
    SETTINGS_MAX_LAYOUTS = 48, // past these two, what was changed longest ago is forgotten
    SETTINGS_MAX_BARS = 48,
    SETTINGS_MAX_HINTS = 256,
    MACRO_MAX_STEPS = 12,
};

typedef struct IntentText {
    char text[INTENT_TEXT_SIZE]; // as intent_parse reads it, or empty
} IntentText;

typedef struct Macro {
    char name[KEY_SIZE];
    Chord chord;
    IntentText steps[MACRO_MAX_STEPS];
    int step_count;
} Macro;

typedef struct Choices {
    int32_t values[SETTING_COUNT];
    Chord chords[ACTIONS_MAX][ACTION_CHORDS];
} Choices;

typedef struct SavedLayout {
    char character[NAME_SIZE];
    int32_t width, height; // of the screen, in points
    Desk desk;
} SavedLayout;

typedef struct ActionBar {
    char character[NAME_SIZE];
    IntentText slots[ACTION_BAR_SLOTS];
} ActionBar;

// A key, and for a setting that this version lacks its value as JSON.
typedef struct SavedWord {
    char key[2 * KEY_SIZE];
    char json[INTENT_TEXT_SIZE];
} SavedWord;

typedef struct Settings {
    Choices now;  // in force
    Choices kept; // in the file: the same, but for what settings_override changed
    ARRAY(Macro) macros;
    ARRAY(SavedLayout) layouts; // the latest last
    ARRAY(ActionBar) bars;
    ARRAY(SavedWord) hints_seen, unknown;

    FilePath path; // empty if they are never saved
    bool unsaved;
} Settings;

Settings *settings_create(void);           // the defaults
void settings_destroy(Settings *settings); // accepts NULL

// Reads the file if there is one, and saves there from then on. One that is damaged, or of a newer
// format, is renamed and the defaults stay: that returns false, with a sentence for the player.
bool settings_load(Settings *settings, const char *path, Error *err);
bool settings_save(Settings *settings, Error *err); // atomically, if anything has changed

int32_t settings_get(const Settings *settings, SettingId id);
void settings_put(Settings *settings, SettingId id, int32_t value); // clamped
RenderSettings settings_for_renderer(const Settings *settings, RenderQuality automatic);

// Sets "scale" to "150", or "key.pack" to "B Ctrl+I". The first is for this run alone.
bool settings_override(Settings *settings, const char *key, const char *value, Error *err);
bool settings_set(Settings *settings, const char *key, const char *value, Error *err);

// A chord has one meaning: giving it to an action or a macro takes it from any other, whose label
// or name is returned (else NULL).
const char *settings_bind(Settings *settings, const Action *action, int which, Chord chord);
const char *settings_bind_macro(Settings *settings, Macro *macro, Chord chord);
void settings_reset_keys(Settings *settings);
ChordName settings_key_name(const Settings *settings, const char *action_key); // empty if unbound

// What a chord means. Shift is passed over unless something is bound with it.
Intent settings_intent_of(const Settings *settings, Chord chord);

Macro *settings_find_macro(const Settings *settings, const char *name);
Macro *settings_add_macro(Settings *settings,
                          const char *name); // NULL if taken, or there is no room
void settings_touch(Settings *settings);     // after changing a macro in place

// The layout for that screen, else the character's latest, else NULL.
const SavedLayout *settings_find_layout(const Settings *settings, const char *character, int width,
                                        int height);
void settings_keep_layout(Settings *settings, const char *character, int width, int height,
                          const Desk *desk);

const ActionBar *settings_find_bar(const Settings *settings, const char *character);
void settings_keep_bar(Settings *settings, const ActionBar *bar);

bool settings_hint_was_seen(const Settings *settings, const char *key);
void settings_see_hint(Settings *settings, const char *key);

#endif
