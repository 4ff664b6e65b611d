// What land costs and how it is kept. docs/realms.md explains each field.
#ifndef CATALOG_LAND_H
#define CATALOG_LAND_H

#include "base/place.h"

enum {
    // From a claim's stone to its furthest tile. The stone's region owns the whole claim, and knows
    // of bodies no further off than this.
    CLAIM_REACH = 24,
    CLAIM_MAX_SIDE = 2 * CLAIM_REACH + 1,
    CLAIM_MAX_PIECES = 8000,
};

// Part of the ruleset.
typedef struct LandDef {
    char stone[KEY_SIZE];                           // the item that founds a holding
    char stone_prop[KEY_SIZE], plot_prop[KEY_SIZE]; // what marks a holding, and a plot
    int32_t holding_radius;                         // of a new one
    int32_t holdings_each, plots_each;              // that one character may own
    int32_t plot_gold, land_gold;                   // for a tile in town, and for one more outside
    int32_t pieces_per_tile, chests_each;
    int32_t upkeep_hours; // a term
    int32_t upkeep_gold, tiles_per_gold, pieces_per_gold;
    int32_t free_terms, ruin_terms;
    int32_t refund_percent;
    int32_t undo_seconds;
    int32_t quiet_seconds; // after a blow, in which nothing is built
    int32_t fall_damage;   // for each storey, and for standing under what falls
} LandDef;

#endif
