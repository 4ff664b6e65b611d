// What the land yields, the maps that lead to it, and what campers burn. Skills are in tenths.
#ifndef CATALOG_HARVESTS_H
#define CATALOG_HARVESTS_H

#include "catalog/catalog.h"

enum {
    HARVEST_MAX_SOURCES = 32,
    HARVEST_MAX_TOOLS = 8,
    HARVEST_MAX_YIELDS = 6,
    CHART_MAX_GUARDIANS = 6,
    YIELD_CERTAIN = 1000,
};

typedef struct KeyLine {
    char key[KEY_SIZE];
} KeyLine;

// Each is a kind of task, with its own sound.
typedef enum HarvestWork {
    HARVEST_PICK,
    HARVEST_MINE,
    HARVEST_CHOP,
    HARVEST_DIG,
    HARVEST_FISH,
    HARVEST_CUT,
    HARVEST_WORK_COUNT
} HarvestWork;

typedef struct YieldLine {
    char item[KEY_SIZE];
    int32_t min, max;
    int32_t chance;    // in YIELD_CERTAIN
    int32_t skill;     // below which it is passed over
    int32_t low, high; // the window of its roll; if they are equal there is none
} YieldLine;

struct HarvestDef {
    char key[KEY_SIZE];
    char verb[NAME_SIZE];  // "mine"
    char label[NAME_SIZE]; // "Mining"
    HarvestWork work;
    int32_t ms;    // of one stroke
    int32_t reach; // tiles

    // What it is taken from.
    KeyLine props[HARVEST_MAX_SOURCES];
    KeyLine carcasses[HARVEST_MAX_SOURCES];
    KeyLine animals[HARVEST_MAX_SOURCES];
    int32_t props_count, carcasses_count, animals_count;
    bool water;

    char skill[KEY_SIZE];             // empty if it takes none
    KeyLine tools[HARVEST_MAX_TOOLS]; // any one, carried
    int32_t tools_count;
    int32_t wear_percent; // of strokes that take a point from the tool

    // A stroke tries for the first yield whose chance comes up. If it gets that, each of the
    // extras has its own chance too.
    YieldLine yields[HARVEST_MAX_YIELDS], extras[HARVEST_MAX_YIELDS];
    int32_t yields_count, extras_count;

    int32_t min_strokes, max_strokes; // that yield, before it is spent
    int32_t regrow_seconds;
    bool stays;                // the prop, when it is spent
    char leaves[KEY_SIZE];     // a prop that stands in for it meanwhile
    char marks[KEY_SIZE];      // the status that an animal has meanwhile
    char click_with[KEY_SIZE]; // if set, a click means it only with this item in hand
    bool not_in_towns;
};

// A map. One that `becomes` another is a blank, on which the richest vein nearby is marked. One
// with a `danger` leads to treasure.
struct ChartDef {
    char key[KEY_SIZE]; // an item's
    int32_t low, high;  // the window of Cartography
    char becomes[KEY_SIZE];
    int32_t danger;
    int32_t rolls; // of that danger's chest loot
    char tool[KEY_SIZE], chest[KEY_SIZE];
    KeyLine guardians[CHART_MAX_GUARDIANS];
    int32_t guardians_count;
};

// What a camp fire is lit from.
struct FuelDef {
    char key[KEY_SIZE]; // an item's
    int32_t low, high;  // the window of Camping
    char prop[KEY_SIZE];
    int32_t burn_seconds;
    char status[KEY_SIZE]; // for the players round it when it is lit
    int32_t radius;
    int32_t min_seconds, max_seconds; // of the status, with no skill and with 100
};

// Each returns NULL if there is none.
const HarvestDef *catalog_harvest(const Catalog *catalog, const char *key);
const ChartDef *catalog_chart(const Catalog *catalog, const char *key);
const FuelDef *catalog_fuel(const Catalog *catalog, const char *key);
const HarvestDef *harvest_of_prop(const Catalog *catalog, const char *prop);
const HarvestDef *harvest_of_carcass(const Catalog *catalog, const char *species);
const HarvestDef *harvest_of_animal(const Catalog *catalog, const char *species);
const HarvestDef *harvest_of_water(const Catalog *catalog);

const char *harvest_work_key(HarvestWork work); // "mine"

bool catalog_land_yields(const Catalog *catalog, const char *item);

#endif
