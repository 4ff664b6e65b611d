// What a blow or a power would meet on its way, by the rules' own sums and what the player can see.
#ifndef SDK_ODDS_H
#define SDK_ODDS_H

#include "sdk/player.h"
#include "world/fire.h"

enum {
    ODDS_UNKNOWN = -1
};

typedef struct Odds {
    int32_t range;
    bool in_range;
    bool clear;    // nothing is sure to stop it
    bool flies;    // low cover may stop it
    FireLine line; // unless it is dealt by hand; its statics last until the map changes
    int32_t past_cover_percent;
    int32_t hit_percent; // cover included; unknown against a player, whose skill is not told
} Odds;

// The player's own come from its sheet. Of another player, only what its statuses add is known.
StatBlock odds_stats_of(const Player *player, const ProtoEntity *body);
const AttackDef *odds_attack_of(const Player *player, const ProtoEntity *body);

Odds odds_of_attack(const Player *player, const ProtoEntity *target);

// `target` is NULL for a power that is aimed at a tile.
Odds odds_of_power(const Player *player, const PowerDef *power, Place at,
                   const ProtoEntity *target);

#endif
