// What towns are made of, as content/towns/*.lua declares it. docs/towns.md explains the fields.
#ifndef ATLAS_TOWNS_CHARTER_H
#define ATLAS_TOWNS_CHARTER_H

#include "atlas/dressing/dressing.h"
#include "atlas/towns/picks.h"
#include "buildings/lore.h"
#include "catalog/catalog.h"

typedef struct DistrictDef {
    District key;
    Picks premises;
} DistrictDef;

typedef struct YardDef {
    char key[KEY_SIZE];
    Terrain terrain;
    Picks fence;    // stems of an _x and a _y prop; optional
    Picks features; // each is set out, in order, before the props; optional
    Picks props;
    int32_t density; // percent of its places that are taken
    int32_t spacing; // tiles from one place to the next
    bool rows;       // one kind of prop to a row
} YardDef;

// What stands on a plot.
typedef struct PremisesDef {
    char key[KEY_SIZE];
    char building[KEY_SIZE]; // the generator's kind, if that is not the key
    char room[KEY_SIZE];     // optional: replaces the kind's first room
    bool paved;              // the ground before it
    int32_t width, depth;    // the least, of the building
    District district;       // where it goes if it is required
    char sign[KEY_SIZE];     // optional
    Picks yards, frontage;
    Picks crown; // for the top of its roof; optional
} PremisesDef;

typedef struct TierDef {
    Tier key;
    bool walled, market, lamps;
    Terrain street, lane, square;
    int32_t square_width, square_depth;
    int32_t band, block; // the depth of the outermost plots; the usual gap between cross streets
    int32_t high_band;   // the depth of the plots north of the square
    int32_t fields;      // percent of the ordinary plots that are farmed and not built on
    Picks required, caps;
    Picks premises; // optional: replaces the lotteries of the districts
} TierDef;

typedef enum Seat {
    SEAT_CASTLE,
    SEAT_GREAT_TREE
} Seat;

typedef struct CultureDef {
    Culture key;
    char style[KEY_SIZE]; // of its buildings
    char wall[KEY_SIZE];  // the stem of its pieces
    int32_t variant;      // of the wall's pieces, from 1
    Seat seat;
    bool unpaved;
    bool climbable; // its wall has a walk
    char lamp[KEY_SIZE];
} CultureDef;

// Props for what belongs to nobody, but for `lots`, which are yards.
typedef struct Commons {
    Picks verge, overhead, litter; // of the streets
    Picks trees, plants;           // on waste ground
    Picks cargo, boats;            // on and beside the piers
    Picks lots;                    // on plots with no building, and at the far end of deep ones
} Commons;

typedef enum TownSpot {
    TOWN_SPOT_CENTRE,
    TOWN_SPOT_SQUARE,
    TOWN_SPOT_MARKET,
    TOWN_SPOT_GATE,
    TOWN_SPOT_QUAY,
    TOWN_SPOT_GREEN,
    TOWN_SPOT_COURT,
    TOWN_SPOT_CRAFTS,
    TOWN_SPOT_COUNT
} TownSpot;

typedef struct TownScene {
    Scene scene;
    TownSpot at;
    Only only;
    int32_t most; // in one town
} TownScene;

typedef struct Charter {
    const Catalog *catalog; // borrowed
    BuildingLore *buildings;
    TierDef tiers[TIER_COUNT];
    CultureDef cultures[CULTURE_COUNT];
    DistrictDef districts[DISTRICT_COUNT];
    ARRAY(YardDef) yards;
    ARRAY(PremisesDef) premises;
    Commons commons;
    ARRAY(TownScene) scenes;
} Charter;

Charter *charter_load(const char *content_folder, const Catalog *catalog, Error *err);
void charter_destroy(Charter *charter); // accepts NULL

// NULL if there is none; the keys in a loaded charter all resolve.
const YardDef *charter_yard(const Charter *charter, const char *key);
const PremisesDef *charter_premises(const Charter *charter, const char *key);

const BuildingKind *charter_building_kind(const Charter *charter, const PremisesDef *premises);

#endif
