// Keeps a puppet for everything in the player's view, and lists them as actors for the renderer.
#ifndef CLIENT_STAGE_H
#define CLIENT_STAGE_H

#include <stdbool.h>

#include "client/puppet.h"
#include "sdk/player.h"

// A zeroed stage is empty.
typedef struct Stage {
    IdMap puppets;
    double now; // seconds
    // Leaves out whatever moves on the shard's time, and holds the rest still.
    bool frozen;

    ARRAY(Actor) actors;
    bool complete; // no figure is still to come
} Stage;

void stage_free(Stage *stage);

// Follows the player's view and its events.
void stage_update(Stage *stage, const Player *player, double now);

// Fills `actors`. Puppets fade out towards `view_radius` tiles from the player.
void stage_cast(Stage *stage, const Player *player, Renderer *renderer, int view_radius,
                Id highlighted);

Puppet *stage_find(const Stage *stage, Id id); // NULL if there is none

#endif
