#include "platform/chord.h"

#include <string.h>

#include "base/text.h"

static ChordName key_name(int key)
{
    static const char *const named[KEY_COUNT] = {
        [KEY_SPACE] = "Space",    [KEY_ENTER] = "Enter",         [KEY_ESCAPE] = "Esc",
        [KEY_TAB] = "Tab",        [KEY_BACKSPACE] = "Backspace", [KEY_DELETE] = "Del",
        [KEY_INSERT] = "Ins",     [KEY_LEFT] = "Left",           [KEY_RIGHT] = "Right",
        [KEY_UP] = "Up",          [KEY_DOWN] = "Down",           [KEY_HOME] = "Home",
        [KEY_END] = "End",        [KEY_PAGE_UP] = "PgUp",        [KEY_PAGE_DOWN] = "PgDn",
        [KEY_PAD_PLUS] = "Num+",  [KEY_PAD_MINUS] = "Num-",      [KEY_MOUSE_3] = "Mouse3",
        [KEY_MOUSE_4] = "Mouse4", [KEY_MOUSE_5] = "Mouse5",
    };
    ChordName name = {""};
    if (key <= KEY_NONE || key >= KEY_COUNT)
        return name;
    if (named[key])
        TEXT_COPY(name.text, named[key]);
    else if (key >= KEY_PAD_0 && key <= KEY_PAD_9)
        TEXT_FORMAT(name.text, "Num%d", key - KEY_PAD_0);
    else if (key >= KEY_F1 && key <= KEY_F12)
        TEXT_FORMAT(name.text, "F%d", key - KEY_F1 + 1);
    else if (key >= 'a' && key <= 'z')
        name.text[0] = (char)(key - 'a' + 'A');
    else if (key < KEY_ENTER && strchr("0123456789`-=[]\\;',./", key))
        name.text[0] = (char)key;
    return name;
}

Chord chord_of(const InputEvent *event)
{
    if (event->kind != INPUT_KEY_DOWN || event->key >= KEY_SHIFT)
        return (Chord){0};
    return (Chord){event->key, event->control, event->alt, event->shift};
}

bool chord_equal(Chord a, Chord b)
{
    return a.key == b.key && a.control == b.control && a.alt == b.alt && a.shift == b.shift;
}

ChordName chord_name(Chord chord)
{
    ChordName name = {""};
    if (chord.key != KEY_NONE)
        TEXT_FORMAT(name.text, "%s%s%s%s", chord.control ? "Ctrl+" : "", chord.alt ? "Alt+" : "",
                    chord.shift ? "Shift+" : "", key_name(chord.key).text);
    return name;
}

static bool skip_modifier(const char **rest, const char *modifier, bool *held)
{
    ChordName start;
    TEXT_FORMAT(start.text, "%.*s", (int)strlen(modifier), *rest);
    if (!text_equal_ignoring_case(start.text, modifier))
        return false;
    *rest += strlen(modifier);
    *held = true;
    return true;
}

bool chord_parse(const char *name, Chord *out, Error *err)
{
    Chord chord = {0};
    const char *rest = name;
    while (skip_modifier(&rest, "Ctrl+", &chord.control) ||
           skip_modifier(&rest, "Alt+", &chord.alt) || skip_modifier(&rest, "Shift+", &chord.shift))
        continue;
    for (int key = 0; *rest && key < KEY_COUNT; key++)
        if (text_equal_ignoring_case(key_name(key).text, rest))
            chord.key = key;
    if (name[0] && chord.key == KEY_NONE)
        return error_set(err, "\"%s\" is no key; keys look like W, F5, Num8 or Ctrl+Space", name);
    *out = chord;
    return true;
}
