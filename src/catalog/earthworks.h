// The ways of working one tile of ground.
#ifndef CATALOG_EARTHWORKS_H
#define CATALOG_EARTHWORKS_H

#include "catalog/crafts.h"
#include "catalog/harvests.h"

enum {
    CROP_MAX_STAGES = 6
};

typedef enum EarthDeed {
    EARTH_DIG, // these three work towards a height
    EARTH_RAISE,
    EARTH_LEVEL,
    EARTH_MOAT,
    EARTH_COVER,
    EARTH_RESTORE,
    EARTH_SOW,
    EARTH_REAP,
    EARTH_SHAFT,
    EARTH_TUNNEL,
    EARTH_DEED_COUNT
} EarthDeed;

struct EarthworkDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];  // "Dig"
    char label[NAME_SIZE]; // "Digging"
    char text[SENTENCE_SIZE];
    char group[NAME_SIZE]; // with `rank`, its place in the window
    int32_t rank;
    char icon[KEY_SIZE]; // a prop, or else an item

    EarthDeed deed;
    char terrain[KEY_SIZE]; // that a cover leaves
    bool wild;              // it needs no claim
    int32_t ms;             // of one stroke
    char skill[KEY_SIZE];   // that it trains, and that its yields go by

    KeyLine tools[HARVEST_MAX_TOOLS]; // any one, carried
    int32_t tools_count;
    int32_t wear_percent;
    Need needs; // for each tile; it has no item if there is none

    // Each has its own chance. A crop's come when it is reaped.
    YieldLine yields[HARVEST_MAX_YIELDS];
    int32_t yields_count;

    KeyLine stages[CROP_MAX_STAGES]; // props; the last is the ripe one
    int32_t stages_count;
    int32_t grow_minutes;
};

// Each returns NULL if there is none.
const EarthworkDef *catalog_earthwork(const Catalog *catalog, const char *key);
const EarthworkDef *earthwork_of_deed(const Catalog *catalog, EarthDeed deed);
const EarthworkDef *earthwork_of_crop(const Catalog *catalog, const char *prop); // at any stage

#endif
