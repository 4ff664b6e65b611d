// Everything that a key can be bound to. The help page and the settings both list this table.
#ifndef CLIENT_CONTROLS_ACTIONS_H
#define CLIENT_CONTROLS_ACTIONS_H

#include <stddef.h>

#include "client/controls/intent.h"

enum {
    ACTIONS_MAX = 128,
    ACTION_CHORDS = 2,
    ACTION_BAR_SLOTS = 16
};

typedef struct Action {
    const char *group; // actions of one group follow one another
    const char *key;
    const char *label;
    const char *chords[ACTION_CHORDS]; // by default
    Intent intent;
    const char *symbol; // those that have one can be put on the action bar
} Action;

size_t action_count(void);
const Action *action_at(size_t index);
size_t action_index(const Action *action);
const Action *action_find(const char *key); // NULL if there is none

#endif
