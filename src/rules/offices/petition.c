#include "rules/offices/petition.h"

#include "rules/arena_state.h"
#include "rules/commands.h"

enum {
    REPEAT_TICKS = 4
};

bool petition_is_pending(const Body *player)
{
    return player->player->stalled_until != 0;
}

Outcome petition_send(Arena *arena, Body *player, RegionId office)
{
    const Player *state = player->player;
    bool pending = petition_is_pending(player);
    if (pending && arena->now >= state->stalled_until)
        return (Outcome){PROTO_ERROR_NO_ANSWER};
    int64_t deadline = pending ? state->stalled_until : arena->now + COMMAND_STALL_MS;
    if (!pending || arena->now / ARENA_TICK_MS % REPEAT_TICKS == 0)
        ARRAY_PUSH(&arena->out.petitions,
                   (Petition){office, player->id, state->inbox.items[0], deadline});
    return (Outcome){.stalled = true};
}

void arena_answer_petition(Arena *arena, Id character, Reader answer)
{
    tape_note_petition(arena, character, answer);
    Player *state = arena_body(arena, character)->player;
    uint64_t type = reader_varuint(&answer);
    ArenaReply reply = {character, .owns_message = true};
    if (!proto_reply_unpack(&answer, &reply.reply))
        return;
    const ProtoCommand *first = state->inbox.count ? &state->inbox.items[0] : NULL;
    if (!first || first->type != type || first->seq != reply.reply.seq) {
        proto_reply_free(&reply.reply); // it answers a repeat
        return;
    }
    ARRAY_PUSH(&arena->out.replies, reply);
    ARRAY_REMOVE(&state->inbox, 0);
    state->stalled_until = 0;
}
