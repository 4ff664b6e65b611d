// Who keeps shop, what each deals in, and how prices move.
#ifndef CATALOG_COMMERCE_H
#define CATALOG_COMMERCE_H

#include "catalog/folk.h"
#include "catalog/makings.h"
#include "catalog/powers.h"
#include "catalog/species.h"

enum {
    KEEPER_MAX_WARES = 64,
    KEEPER_MAX_WANTS = 96,
    KEEPER_MAX_FIXTURES = 6,
    SHOP_MAX_UNITS = 10000, // of one thing, that a shop stocks or takes
};

// A good whose price in a town follows how much of a resource lies near it.
typedef struct StapleDef {
    char key[KEY_SIZE];      // an item's
    char resource[KEY_SIZE]; // of the atlas
    int32_t share;           // percent of the price that follows it
} StapleDef;

typedef struct WareLine {
    char item[KEY_SIZE];
    int32_t stock; // where its resource is neither scarce nor plentiful
    bool local;    // it is stocked only where its resource is plentiful
} WareLine;

// An item must be all that the line names, so one that names nothing takes anything.
typedef struct WantLine {
    char item[KEY_SIZE];
    Family family;
    char verb[NAME_SIZE]; // of its use
    int32_t percent;      // of its price in the town
} WantLine;

typedef struct FixtureLine {
    char prop[KEY_SIZE]; // how its key begins
} FixtureLine;

// A role: anyone who can be talked to, whether or not it keeps a shop.
typedef struct KeeperDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char greeting[SENTENCE_SIZE];
    char service[KEY_SIZE]; // "bank", "market" or "stable", in place of a shop
    char species[KEY_SIZE];
    GearLine gear[SPECIES_MAX_GEAR];
    int32_t gear_count;
    Conduct conduct;

    // For the bake.
    char premises[KEY_SIZE];                   // there is one in every building of this kind
    bool everywhere;                           // and one out of doors in a settlement that has none
    FixtureLine fixtures[KEEPER_MAX_FIXTURES]; // it stands by the first of these that is there
    int32_t fixtures_count;

    WareLine wares[KEEPER_MAX_WARES];
    int32_t wares_count;
    WantLine wants[KEEPER_MAX_WANTS]; // the first that fits sets the price
    int32_t wants_count;
    int32_t purse; // gold that it pays out in the time that a shop restocks, over what it takes in
    Family works;  // the gear that it mends, refines and dyes
} KeeperDef;

static inline bool keeper_does_business(const KeeperDef *role)
{
    return role->service[0] || role->wares_count || role->wants_count;
}

// Part of the ruleset.
typedef struct Commerce {
    int32_t reach;                             // tiles, to a keeper or to a partner in a trade
    int32_t scarce_percent, plentiful_percent; // of a staple's value, at the two extremes
    int32_t gear_share;                        // percent of its price that follows its material
    int32_t local_plenty;                      // from which a town stocks its local wares
    int32_t shortage_percent;                  // added to the price as the shelf empties
    int32_t glut_percent;                      // taken from a bid as the shop gets its fill
    int32_t appetite;                          // gold's worth of one thing that is its fill
    int32_t restock_seconds;                   // in which a shop gets over either
    int32_t alms;                              // gold that a keeper gives beggars in that time
    int32_t quality_share;                     // percent of what fine work adds that a keeper pays

    // What a keeper's work costs.
    int32_t mend_percent;   // of the worth that comes back
    int32_t mend_scars;     // percent of the wear that is lost for good
    int32_t refine_percent; // of the new worth, doubled for each rank above the ordinary
    int32_t refine_rank;    // the best quality that a keeper reaches
    int32_t dye_percent;    // of the worth
} Commerce;

#endif
