// A key with its modifiers, and its name as players read and write it: "Ctrl+Shift+F5".
#ifndef PLATFORM_CHORD_H
#define PLATFORM_CHORD_H

#include <stdbool.h>

#include "base/error.h"
#include "platform/input.h"

// A zeroed chord is no key, and its name is empty.
typedef struct Chord {
    int key;
    bool control, alt, shift;
} Chord;

typedef struct ChordName {
    char text[32];
} ChordName;

Chord chord_of(const InputEvent *event); // no key unless the event presses one that is no modifier
bool chord_equal(Chord a, Chord b);
ChordName chord_name(Chord chord);
bool chord_parse(const char *name, Chord *out, Error *err); // in any case

#endif
