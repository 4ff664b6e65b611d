// A player's side of the market. Every command needs a market clerk within reach.
#ifndef RULES_MARKET_CLERK_H
#define RULES_MARKET_CLERK_H

#include "rules/commands.h"
#include "rules/market/docket.h"
#include "rules/offices/letter.h"

Outcome command_market(Arena *arena, Body *player, const ProtoCommand *command); // cancel, collect
Outcome command_market_sell(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_market_buy(Arena *arena, Body *player, const ProtoCommand *command);

// Puts what fits in the backpack, and sends the rest back to wait. False if it must be tried again.
bool clerk_deliver(Arena *arena, Body *player, Parcel *parcel, const Docket *docket);

#define CLERK_FILLED "order_filled" // the letter that tells a buyer who was not at the counter

bool clerk_read_filled(Arena *arena, Body *player, const OpenLetter *letter);

#endif
