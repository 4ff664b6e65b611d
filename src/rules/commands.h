// Carries out what players ask, each player's commands in the order in which they came.
#ifndef RULES_COMMANDS_H
#define RULES_COMMANDS_H

#include "rules/arena.h"
#include "rules/outcome.h"

#define COMMAND_STORE_FAILING "The shard cannot save at the moment, so items must wait."

enum {
    COMMAND_STALL_MS = 3000 // for which a command may wait, as for another region
};

typedef Outcome (*CommandHandler)(Arena *arena, Body *player, const ProtoCommand *command);

void commands_run(Arena *arena, Body *player);

// The fields by which a command aims a power.
typedef struct CommandAim {
    Id target;
    ProtoMaybeInt x, y, level;
} CommandAim;

Outcome command_aim(Arena *arena, Body *player, Order order, CommandAim aim); // and gives it

// The handlers that live in other files.
Outcome command_attack(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_strike(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_door(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_cast(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_pray(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_stance(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_items(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_open(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_drop(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_take(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_move(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_equip(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_bank(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_belt(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_send(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_post(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_shop(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_buy(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_sell(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_commission(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_trade(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_deal(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_accept(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_decline(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_wallet(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_use(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_stats(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_skill(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_train(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_raise(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_powers(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_gather(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_earthwork(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_crafts(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_job(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_unqueue(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_passages(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_pass(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_emote(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_sit(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_gm(Arena *arena, Body *player, const ProtoCommand *command);

#endif
