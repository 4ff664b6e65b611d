// What the files of this folder share.
#ifndef CLIENT_SPECTACLE_SHOWS_H
#define CLIENT_SPECTACLE_SHOWS_H

#include "client/spectacle/spectacle.h"

// What one update works with.
typedef struct Director {
    Spectacle *spectacle;
    Stage *stage;
    const ShardData *shard;
} Director;

// Starts a part now, between two puppets. The show may be changed until the next is started.
// NULL if there is no such effect, or no room.
Show *show_start(const Director *director, const char *look, FxPart part, const Puppet *caster,
                 const Puppet *target);

// The one that has not ended, or NULL.
Show *show_find(const Director *director, FxPart part, Id caster, const char *key);

void show_end(const Director *director, Show *show); // accepts NULL

void show_event(const Director *director, const ProtoEvent *event);

#endif
