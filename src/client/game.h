// The state that the parts of the client share while a character is played.
#ifndef CLIENT_GAME_H
#define CLIENT_GAME_H

#include <stdbool.h>

#include "client/camera.h"
#include "client/intent.h"
#include "client/journal.h"
#include "client/stage.h"
#include "ui/text_field.h"

// What is under the pointer, and what a click there would do.
typedef struct Hover {
    Pick pick;
    Intent click;
} Hover;

typedef struct Windows {
    bool chat_open;
    TextField chat_line;

    bool pack_open;
    size_t pack_first_row, loot_first_row;
    Id grabbed; // the held item that the button went down on
} Windows;

struct Game {
    Player *player;
    Renderer *renderer;
    Ui *ui;
    RenderSettings settings;

    double now; // seconds
    double started_at;
    float hour;
    bool quitting;

    Camera camera;
    Stage stage;
    Journal journal;
    Windows windows;

    Hover hover;
    double hover_since;
    bool pointer_steers; // the right button went down over the world
    Place destination;   // of the last click to walk
    double destination_at;
};

static inline const Catalog *game_catalog(const Game *game)
{
    return player_shard(game->player)->catalog;
}

static inline const Puppet *game_self(const Game *game)
{
    return stage_find(&game->stage, player_self(game->player)->id);
}

#endif
