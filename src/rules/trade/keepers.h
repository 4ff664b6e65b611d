// The people who keep a town's shops and services. A workplace is part of the world and holds the
// business; its keeper is a creature that the workplace's region puts there, and nothing harms.
#ifndef RULES_TRADE_KEEPERS_H
#define RULES_TRADE_KEEPERS_H

#include "rules/arena.h"
#include "rules/carrier.h"
#include "rules/outcome.h"
#include "rules/trade/tallies.h"

typedef struct Shop {
    const KeeperDef *def;
    const Workplace *workplace;
    const Township *town;
    Id keeper; // 0 until it has been put there
} Shop;

// Those of one region.
typedef struct Shops {
    ARRAY(Shop) list;
    Tallies tallies;
    Shop stall; // of the last who had no post, for that one command
    Workplace pitch;
} Shops;

void keepers_begin(Arena *arena);
void keepers_step(Arena *arena); // staffs the workplaces that are empty
void keepers_free(Shops *shops);
void keepers_carry(Carrier carrier, Shops *shops);

// Whether a keeper of that service, in any region, is within reach. `town` is optional.
Outcome keeper_check_reach(const Arena *arena, const Body *player, const char *service,
                           const Township **town);

// The town of a keeper with that service who works within so many tiles; NULL if none does.
const Township *keeper_town_near(const Arena *arena, Place place, const char *service,
                                 int32_t tiles);

const Shop *keeper_shop(const Arena *arena, Id keeper); // NULL unless it has a post here

// Any of the folk who is within reach, and who then turns to the player. If it is next door this
// stalls and sends the player there, so a handler returns any outcome that gives no body.
Outcome keeper_meet(Arena *arena, Body *player, Id keeper, Body **body);

// Likewise, for its shop.
Outcome keeper_attend(Arena *arena, Body *player, Id keeper, const Shop **shop);

// How a shop's count of `key` runs down, if it takes the ruleset's time to get over `full`.
TallyName keeper_tally(const Arena *arena, const Shop *shop, TallyKind kind, const char *key,
                       int32_t full);

#endif
