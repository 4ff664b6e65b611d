// A character's designs and queue of jobs as the shard last told them, and when to ask again.
#ifndef SDK_CRAFTING_H
#define SDK_CRAFTING_H

#include "base/array.h"
#include "proto/message.h"

// A zeroed one is empty.
typedef struct Crafting {
    ARRAY(ProtoDesign) designs;
    ARRAY(ProtoJob) jobs;
    bool stale; // send `crafts` if so
} Crafting;

void crafting_free(Crafting *crafting);

bool crafting_knows(const Crafting *crafting, const char *design); // everyone knows ""

void crafting_take_update(Crafting *crafting, const ProtoMessage *update, Id self);
void crafting_take_reply(Crafting *crafting, const ProtoReply *reply);

#endif
