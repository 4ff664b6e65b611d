// The state that the parts of the client share while a character is played.
#ifndef CLIENT_GAME_H
#define CLIENT_GAME_H

#include <stdbool.h>

#include "client/camera.h"
#include "client/controls/intent.h"
#include "client/journal.h"
#include "client/playbill.h"
#include "client/settings/settings.h"
#include "client/soundscape/soundscape.h"
#include "client/spectacle/spectacle.h"
#include "client/stage.h"
#include "client/thing.h"
#include "ui/ui.h"

enum {
    GAME_MAX_PINNED = 4
};

// What can be dragged.
typedef enum CargoKind {
    CARGO_ITEM = 1, // its id, and its key as the text
    CARGO_INTENT,   // as intent_parse reads it; the id is 1 + the slot that it comes from, or 0
} CargoKind;

// What is under the pointer, and what a click there would do.
typedef struct Hover {
    Thing thing;
    Intent click;
    double since;
} Hover;

// The right button, from going down over the world: a click opens a menu, and holding it runs.
typedef struct Steering {
    bool held, running;
    double since;
    Thing thing;
} Steering;

// A skill that waits for a click to aim it.
typedef struct Skilling {
    const SkillDef *skill; // NULL if there is none
    bool second;           // it has had its first click
    ProtoSkill asked;
} Skilling;

typedef struct MacroRun {
    Macro macro;
    int next; // it is over at macro.step_count
    double resumes_at;
} MacroRun;

// The layout that the desk shows.
typedef struct LayoutInUse {
    int width, height;
    uint32_t changes;
} LayoutInUse;

// See hud/law.h.
typedef struct LawNotes {
    bool begun;
    int ground;               // the Jurisdiction that the player was last told of
    double there_at, told_at; // when it last stood on that, and when it was told
    Id warned_of;
    double warned_at;
} LawNotes;

// See hud/siege.h.
typedef struct SiegeNotes {
    ProtoEvent news;
    double heard_at;
    bool attacks;
} SiegeNotes;

typedef struct Mason Mason; // see building/mason.h

struct Game {
    Player *player;
    Renderer *renderer;
    Ui *ui;
    Settings *settings;

    double now; // seconds
    double started_at;
    float hour;
    bool quitting, logging_out;
    bool hud_hidden;
    const Playbill *playbill; // NULL unless it is a demo

    Camera camera;
    Stage stage;
    Spectacle spectacle;
    Soundscape *soundscape;
    int panes_heard; // how many were open in the frame before
    Journal journal;
    LayoutInUse layout;
    LawNotes law;
    SiegeNotes siege;
    Mason *mason;

    Hover hover;
    Steering steering;
    double stepped_at; // when a key last asked for one step
    MacroRun run;
    Place destination; // of the last click to walk
    double destination_at;

    Casting armed; // what the next click lets go; it has no power if none
    Skilling skilling;
    Id engine;               // that the next click gives an order
    const PowerDef *weighed; // under the pointer, on the action bar or in the spellbook
    bool guarding;           // its key is held
    bool cycled;             // from one foe to another, ever
    double timeline_wanted_at;

    Id selected;
    Id engaged;                 // the last whom the player chose to go after
    Id pinned[GAME_MAX_PINNED]; // 0 where there is none
    Thing pointed;              // in a pane, for the key that examines
    Thing examined;
    Thing menu; // of the context menu
    bool menu_wanted;
};

static inline const Catalog *game_catalog(const Game *game)
{
    return player_shard(game->player)->catalog;
}

static inline const Puppet *game_self(const Game *game)
{
    return stage_find(&game->stage, player_self(game->player)->id);
}

static inline int32_t game_setting(const Game *game, SettingId id)
{
    return settings_get(game->settings, id);
}

static inline int64_t game_now_ms(const Game *game)
{
    return (int64_t)(game->now * 1000 + 0.5);
}

#endif
