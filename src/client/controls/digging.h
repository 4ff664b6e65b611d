// Marking out ground to be worked: a tool is chosen in its window, and dragged over the world.
#ifndef CLIENT_CONTROLS_DIGGING_H
#define CLIENT_CONTROLS_DIGGING_H

#include "client/game.h"
#include "sdk/ground.h"

typedef struct Digging {
    const EarthworkDef *work; // NULL while no tool is in hand
    int32_t steps;            // by which one drag digs or raises; 0 selects 1
    bool pointing, dragging;
    Place from, to;
} Digging;

Digging *digging_of(Game *game);

// False if there was none in hand. Work that is under way goes on.
bool digging_put_away(Game *game);

// While a tool is in hand, the left button is its own.
void digging_follow_pointer(Game *game, const Input *input);

void digging_mark(Game *game, TileMarks *marks);
void digging_draw_verdict(Game *game); // beside the pointer

#endif
