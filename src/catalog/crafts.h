// What can be made, where and from what. The shard and the client work out the odds alike.
#ifndef CATALOG_CRAFTS_H
#define CATALOG_CRAFTS_H

#include "base/error.h"
#include "catalog/catalog.h"

enum {
    CRAFT_MAX_STATIONS = 24,
    RECIPE_MAX_NEEDS = 6,
    RECIPE_MAX_BILL = RECIPE_MAX_NEEDS + 1, // with its stock
    FIND_MAX_ITEMS = 16,
};

typedef struct StationLine {
    char prop[KEY_SIZE];
} StationLine;

typedef struct TierLine {
    int32_t skill; // that a material of this tier needs
} TierLine;

// Skills are in tenths.
struct CraftDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char skill[KEY_SIZE];
    char tool[KEY_SIZE];     // empty if it needs none
    char station[NAME_SIZE]; // "an anvil"
    StationLine stations[CRAFT_MAX_STATIONS];
    int32_t stations_count;
    int32_t reach; // tiles from a station
    int32_t ms;    // for one piece
    TierLine tiers[TIER_MAX];
    int32_t tiers_count;

    // The chance rises from nothing, this far below what a piece needs, to certainty this far
    // above.
    int32_t hopeless_below, sure_above;
    int32_t waste_percent;   // of the makings, when it fails
    int32_t salvage_percent; // of its stock, that a master gets back from a sound piece
    int32_t mark_rank;       // the least quality that bears its maker's name
};

typedef struct Need {
    char item[KEY_SIZE];
    int32_t amount;
} Need;

struct RecipeDef {
    char key[KEY_SIZE];
    char craft[KEY_SIZE];
    char group[NAME_SIZE]; // "Blades"
    char item[KEY_SIZE];
    int32_t amount;
    int32_t skill; // below which it cannot be tried
    int32_t stock; // pieces of any one material of the item's family, which it is then made of
    Need needs[RECIPE_MAX_NEEDS];
    int32_t needs_count;
    int32_t mana;
    char design[KEY_SIZE]; // an item that must have been studied
    bool by_hand;          // without the craft's tool
};

typedef enum RiteKind {
    RITE_FILL,
    RITE_REROLL,
    RITE_IMPRINT, // with its first need, which a failure spares
    RITE_KIND_COUNT
} RiteKind;

// It is worked on a piece by the craft that makes such pieces.
struct RiteDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    RiteKind kind;
    int32_t skill;
    int32_t tier; // the highest that it works on
    Slot slot;    // if set: only on what is worn there, which takes one such rite in all
    Need needs[RECIPE_MAX_NEEDS];
    int32_t needs_count;
};

typedef struct FindLine {
    char item[KEY_SIZE];
} FindLine;

// One of a list of rare things, which creatures leave beside their loot.
struct FindDef {
    char key[KEY_SIZE];
    FindLine items[FIND_MAX_ITEMS];
    int32_t items_count;
    char species[KEY_SIZE]; // empty for any
    int32_t min_danger;
    bool lawless; // only on the isles

    // Chances in a thousand. A boss counts as neither plain nor elite.
    int32_t plain, elite, each_modifier, boss;
};

// What one try uses up.
typedef struct Bill {
    Need lines[RECIPE_MAX_BILL];
    int32_t count;
} Bill;

// What must hold between definitions, once their keys are known to resolve.
bool recipe_check(const Catalog *catalog, const RecipeDef *recipe, Error *err);
bool rite_check(const Catalog *catalog, const RiteDef *rite, Error *err);

// Each returns NULL if there is none.
const CraftDef *catalog_craft(const Catalog *catalog, const char *key);
const RecipeDef *catalog_recipe(const Catalog *catalog, const char *key);
const RiteDef *catalog_rite(const Catalog *catalog, const char *key);
const CraftDef *craft_at(const Catalog *catalog, const char *prop);
const RecipeDef *recipe_making(const Catalog *catalog, const char *item);

bool craft_works_at(const CraftDef *craft, const char *prop);
int32_t craft_tier(const CraftDef *craft, int32_t skill); // from 1

// The material that `key` names, or with no key the plainest. NULL if it does not suit the recipe,
// as none does one without stock. The next two take what this returns.
const MaterialDef *recipe_material(const Catalog *catalog, const RecipeDef *recipe,
                                   const char *key);
int32_t recipe_skill(const CraftDef *craft, const RecipeDef *recipe, const MaterialDef *material);
Bill recipe_bill(const RecipeDef *recipe, const MaterialDef *material);

Bill rite_bill(const RiteDef *rite);
const char *rite_objection(const Catalog *catalog, const RiteDef *rite, const ItemDef *def,
                           const ItemMake *make); // a literal; NULL if it suits that piece

// To repair a piece is easier than to make it.
int32_t repair_skill(const Catalog *catalog, const RecipeDef *recipe, const ItemMake *make);
// Of a piece's stock: one for each quarter of its durability that is worn away, or part of one.
Bill repair_bill(const Catalog *catalog, const RecipeDef *recipe, const ItemMake *make);
// What comes back: of its stock, or else of its first need. The amount may be 0.
Need salvage_yield(const Catalog *catalog, const RecipeDef *recipe, const ItemMake *make,
                   int32_t skill);

// Chances are in a thousand. `needed` is the skill that the work needs.
int32_t craft_chance(const CraftDef *craft, int32_t skill, int32_t needed);
bool craft_grades(const ItemDef *def); // whether it is made in qualities
int32_t craft_rank_chance(int32_t skill, int32_t needed, int32_t rank); // of that rank or better

#endif
