// Carries out what players ask, each player's commands in the order in which they came.
#ifndef RULES_COMMANDS_H
#define RULES_COMMANDS_H

#include "rules/arena.h"

// What came of a command. A zeroed outcome is a plain `ok`.
typedef struct Outcome {
    ProtoError error;
    const char *message; // a literal; NULL selects the error's own
    bool durable;        // the `ok` waits for the commit
    bool stalled;        // try again next tick; the commands behind it wait too
    bool taken_over;     // the handler has seen to the reply
} Outcome;

#define COMMAND_STORE_FAILING "The shard cannot save at the moment, so items must wait."

typedef Outcome (*CommandHandler)(Arena *arena, Body *player, const ProtoCommand *command);

void commands_run(Arena *arena, Body *player);

// The handlers that live in other files.
Outcome command_items(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_open(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_drop(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_take(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_move(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_equip(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_send(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_post(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_use(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_stats(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_passages(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_pass(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_emote(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_sit(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_gm(Arena *arena, Body *player, const ProtoCommand *command);

#endif
