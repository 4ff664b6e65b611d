// Emotes and sitting: for show, and of no effect on anything else.
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/movement.h"
#include "rules/social/chat.h"

Outcome command_emote(Arena *arena, Body *player, const ProtoCommand *command)
{
    if (!catalog_emote(arena->desc.catalog, command->emote.key))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such emote."};
    Outcome outcome = chat_admit(arena, player);
    if (outcome.error)
        return outcome;
    ProtoEvent event = {.type = PROTO_EVENT_EMOTED, .who = player->id};
    TEXT_COPY(event.key, command->emote.key);
    arena_emit(arena, event);
    player->sitting = false;
    return (Outcome){0};
}

Outcome command_sit(Arena *arena, Body *player, const ProtoCommand *command)
{
    (void)command;
    if (body_is_fighting(player, arena->now))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You cannot sit down in a fight."};
    movement_cancel_steps(arena, player);
    body_forget_target(player);
    body_clear_route(player);
    player->sitting = true;
    return (Outcome){0};
}
