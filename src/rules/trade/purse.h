// A character's gold, which is coins like any other item, and the journal of where it went.
#ifndef RULES_TRADE_PURSE_H
#define RULES_TRADE_PURSE_H

#include "rules/arena.h"
#include "rules/outcome.h"

#define PURSE_COIN "gold"

// What gold changed hands for. All but the kind is optional.
typedef struct Payment {
    const char *kind; // a literal, which is also the ledger's reason: "purchase"
    const char *key;  // of the goods
    int32_t amount;
    const char *party; // a name
} Payment;

int64_t purse_count(const Body *player); // what it carries

// To and from the world at large, so the coins are destroyed or created. Each happens wholly or
// not at all. No gold succeeds and writes no line.
Outcome purse_pay(Arena *arena, Body *player, int64_t gold, Payment payment);
Outcome purse_receive(Arena *arena, Body *player, int64_t gold, Payment payment);

// Moves carried coins. It may stop half way, so call it within an ItemAttempt.
ProtoError purse_hand_over(Arena *arena, Body *player, int64_t gold, ItemSpot to);

// The line alone, for coins that have just come (or gone, if `gold` is negative) in another way.
// Whatever else has changed since the last line gets one of the kind "other", so they all add up.
void purse_note(Arena *arena, Body *player, int64_t gold, Payment payment);

#endif
