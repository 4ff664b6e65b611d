// The settings that are lists: macros, layouts, action bars and hints.
#include "base/text.h"
#include "client/settings/settings.h"

Macro *settings_find_macro(const Settings *settings, const char *name)
{
    ARRAY_FOR_EACH (Macro, macro, &settings->macros)
        if (text_equal_ignoring_case(macro->name, name))
            return macro;
    return NULL;
}

Macro *settings_add_macro(Settings *settings, const char *name)
{
    Macro macro = {0};
    if (!name[0] || !TEXT_COPY(macro.name, name) || settings_find_macro(settings, name) ||
        settings->macros.count == SETTINGS_MAX_MACROS)
        return NULL;
    ARRAY_PUSH(&settings->macros, macro);
    settings->unsaved = true;
    return ARRAY_LAST(&settings->macros);
}

const SavedLayout *settings_find_layout(const Settings *settings, const char *character, int width,
                                        int height)
{
    const SavedLayout *latest = NULL;
    ARRAY_FOR_EACH (const SavedLayout, layout, &settings->layouts) {
        if (!text_equal(layout->character, character))
            continue;
        if (layout->width == width && layout->height == height)
            return layout;
        latest = layout;
    }
    return latest;
}

void settings_keep_layout(Settings *settings, const char *character, int width, int height,
                          const Desk *desk)
{
    const SavedLayout *old = settings_find_layout(settings, character, width, height);
    if (old && old->width == width && old->height == height)
        ARRAY_REMOVE(&settings->layouts, (size_t)(old - settings->layouts.items));
    else if (settings->layouts.count == SETTINGS_MAX_LAYOUTS)
        ARRAY_REMOVE(&settings->layouts, 0);
    SavedLayout layout = {.width = width, .height = height};
    TEXT_COPY(layout.character, character);
    desk_copy_layout(&layout.desk, desk);
    ARRAY_PUSH(&settings->layouts, layout);
    settings->unsaved = true;
}

const ActionBar *settings_find_bar(const Settings *settings, const char *character)
{
    ARRAY_FOR_EACH (const ActionBar, bar, &settings->bars)
        if (text_equal(bar->character, character))
            return bar;
    return NULL;
}

void settings_keep_bar(Settings *settings, const ActionBar *bar)
{
    const ActionBar *old = settings_find_bar(settings, bar->character);
    if (old || settings->bars.count == SETTINGS_MAX_BARS)
        ARRAY_REMOVE(&settings->bars, old ? (size_t)(old - settings->bars.items) : 0);
    ARRAY_PUSH(&settings->bars, *bar);
    settings->unsaved = true;
}

bool settings_hint_was_seen(const Settings *settings, const char *key)
{
    ARRAY_FOR_EACH (const SavedWord, seen, &settings->hints_seen)
        if (text_equal(seen->key, key))
            return true;
    return false;
}

void settings_see_hint(Settings *settings, const char *key)
{
    if (settings_hint_was_seen(settings, key) || settings->hints_seen.count == SETTINGS_MAX_HINTS)
        return;
    SavedWord seen = {0};
    TEXT_COPY(seen.key, key);
    ARRAY_PUSH(&settings->hints_seen, seen);
    settings->unsaved = true;
}
