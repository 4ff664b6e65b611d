// Shows an item as moved from the moment that the command is sent. What is shown is always made
// afresh from what the shard has said and the moves still on their way, so a refused move rolls
// back by being forgotten.
#ifndef SDK_MOVES_H
#define SDK_MOVES_H

#include "catalog/catalog.h"
#include "proto/command.h"
#include "sdk/live_view.h"

typedef struct Belongings {
    ItemList held;
    ItemList opened; // in the container on the ground that the character is looking into
} Belongings;

typedef struct PendingMove {
    ProtoCommandType type;
    ProtoItem item; // as it was
    int32_t amount;
    ProtoHolder to; // zeroed for the ground
    bool from_held, from_opened, to_held, to_opened;
    int64_t held_before; // of its key, in all
    Id stand_in;         // the id of a new stack, until the shard has given it one
    int64_t forget_at;   // once it is accepted, if no delta has shown it by then; else 0
} PendingMove;

// Zeroed, there are none.
typedef struct Moves {
    ARRAY(PendingMove) pending;
    Belongings shown;
    uint64_t sent;
} Moves;

void moves_free(Moves *moves);

// These pass over a command that moves no item. The second is true if the move concerned the
// opened container, whose list it brings up to date as far as it can.
void moves_sent(Moves *moves, const ProtoCommand *command, const LiveView *view,
                const Catalog *catalog);
bool moves_answered(Moves *moves, const ProtoCommand *command, bool accepted, LiveView *view,
                    int64_t now);

bool moves_touch_opened(const Moves *moves); // whether an unanswered one does
void moves_show(Moves *moves, const LiveView *view, const Catalog *catalog, int64_t now);
bool moves_is_stand_in(Id item);

#endif
