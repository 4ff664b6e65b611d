// What the player means, whichever key, click, menu or macro said it.
#ifndef CLIENT_CONTROLS_INTENT_H
#define CLIENT_CONTROLS_INTENT_H

#include "base/error.h"
#include "base/place.h"

enum {
    INTENT_TEXT_SIZE = 128
};

typedef enum IntentKind {
    INTENT_NONE,
    // Held, and never applied: `number` is a Direction on the screen, where north is up.
    INTENT_RUN,
    INTENT_PAN,

    INTENT_STEP,     // once, in the direction `number` on the screen
    INTENT_WALK,     // to `place`
    INTENT_PASS,     // takes the passage that begins at `place`, or asks which
    INTENT_APPROACH, // `entity`
    INTENT_TALK,     // to `entity`
    INTENT_DEAL,     // with `entity`: visits a keeper, or opens a trade with a player
    INTENT_SELECT,   // `entity`
    INTENT_PIN,      // `entity` to a target card, or off it; 0 is the selected one
    INTENT_ATTACK,   // `entity`; 0 is the selected one
    INTENT_ATTACK_NEXT,
    INTENT_TARGET,  // selects the next foe, or with a negative `number` the one before
    INTENT_CAST,    // the power whose key is `text`
    INTENT_RELEASE, // the armed power, at `entity` or else `place`
    INTENT_SKILL,   // whose key, and perhaps a choice, is `text`; on `entity` if there is one
    INTENT_POINT,   // the armed skill, at the body or item `entity` or else `place`
    INTENT_GUARD,   // while its key is held; applied, it raises or lowers the guard
    INTENT_HOLD,    // stop walking and fighting, or leave off holding
    INTENT_PET,     // the order `text`, for the pet `entity` or else all; "ride" also dismounts
    INTENT_SIEGE,   // works an engine, a ladder or a sap: see engines.h
    INTENT_ESTATE,  // builds, or uses what was built: see building/building.h
    INTENT_MEDITATE,
    INTENT_CORPSE, // runs to the character's own
    INTENT_QUEST,  // does the next thing for the quest that is followed
    INTENT_STRIKE, // the static at `place` whose key is `text`, as are the next five
    INTENT_DOOR,
    INTENT_GATHER, // or with no key the water there, or `entity`
    INTENT_PRAY,
    INTENT_BANK,
    INTENT_CRAFT,
    INTENT_LOOT,    // `entity`; 0 is all that lies in open remains, else the nearest
    INTENT_EXAMINE, // what is pointed at or selected
    INTENT_USE,     // a held item whose key is `text`
    INTENT_EQUIP,   // the same
    INTENT_QUAFF,   // whatever heals soonest
    INTENT_SLOT,    // `number` of the action bar
    INTENT_BELT,    // uses its slot `number`
    INTENT_MACRO,   // named `text`
    INTENT_WAIT,    // `number` milliseconds, within a macro
    INTENT_SAY,     // `text`
    INTENT_LINE,    // `text`, as if it were typed in the chat
    INTENT_CHAT,    // starts a line with `text`
    INTENT_WINDOW,  // opens or closes the pane whose key is `text`
    INTENT_FOCUS,   // gives the keys to the pane in front
    INTENT_CANCEL,
    INTENT_HIDE_HUD,
    INTENT_CYCLE_ROOFS,
    INTENT_ZOOM, // by `number`
    INTENT_QUIT,
    INTENT_KIND_COUNT
} IntentKind;

typedef struct Intent {
    IntentKind kind;
    int number;
    char text[INTENT_TEXT_SIZE];
    Place place;
    Id entity;
} Intent;

// Reads the key of an action ("attack_next"), or "cast POWER", "use ITEM", "equip ITEM",
// "skill SKILL [CHOICE]", "say WORDS", "macro NAME" or "wait SECONDS". This is how macros and the
// action bar are written down.
bool intent_parse(const char *text, Intent *out, Error *err);

typedef struct Game Game;

void intent_apply(Game *game, const Intent *intent);

void intent_run_macro(Game *game); // takes the running macro's next step, if it is due

// Says a line aloud, or runs it if it starts with a slash.
void intent_submit_line(Game *game, const char *line);

#endif
