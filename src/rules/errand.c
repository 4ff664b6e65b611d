#include "rules/errand.h"

#include "rules/arena_state.h"
#include "rules/commands.h"

enum {
    DEFERENCE_MS = 400
};

Outcome errand_to_region(Body *player, RegionId region)
{
    player->player->on_errand = true;
    player->player->errand = region;
    return (Outcome){.stalled = true};
}

// Two players who ask for each other at once would swap regions for ever, so the lower id stays
// where it is for every other spell, the first included.
Outcome errand_to_body(const Arena *arena, Body *player, const Sighting *other)
{
    Player *state = player->player;
    int64_t waited =
        state->stalled_until ? COMMAND_STALL_MS - (state->stalled_until - arena->now) : 0;
    state->on_errand =
        !other->is_player || player->id > other->id || waited / DEFERENCE_MS % 2 == 1;
    state->errand = other->owner;
    return (Outcome){.stalled = true};
}
