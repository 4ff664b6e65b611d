// What towns are made of, as content/towns/*.lua declares it. docs/towns.md explains the fields.
#ifndef ATLAS_TOWNS_CHARTER_H
#define ATLAS_TOWNS_CHARTER_H

#include "atlas/places/places.h"
#include "base/rng.h"
#include "buildings/lore.h"
#include "catalog/catalog.h"

enum {
    CHARTER_MAX_PICKS = 16
};

// A key with its weight in a lottery, or with how many there are to be.
typedef struct Pick {
    char key[KEY_SIZE];
    int32_t count;
} Pick;

typedef struct Picks {
    Pick of[CHARTER_MAX_PICKS];
    int32_t of_count;
} Picks;

typedef enum District {
    DISTRICT_CIVIC,
    DISTRICT_RICH,
    DISTRICT_GATE,
    DISTRICT_CRAFT,
    DISTRICT_COMMON,
    DISTRICT_OUTER,
    DISTRICT_COUNT
} District;

typedef struct DistrictDef {
    District key;
    Picks premises;
} DistrictDef;

typedef struct YardDef {
    char key[KEY_SIZE];
    Terrain terrain;
    char fence[KEY_SIZE]; // the stem of an _x and a _y prop; optional
    Picks props;
    int32_t density; // percent of its places that are taken
    int32_t spacing; // tiles from one place to the next
    bool rows;       // one kind of prop to a row
} YardDef;

// What stands on a plot.
typedef struct PremisesDef {
    char key[KEY_SIZE];
    char building[KEY_SIZE]; // the generator's kind, if that is not the key
    int32_t width, depth;    // the least, of the building
    District district;       // where it goes if it is required
    char sign[KEY_SIZE];     // optional
    Picks yards, frontage;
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
    char lamp[KEY_SIZE], tree[KEY_SIZE], centrepiece[KEY_SIZE];
} CultureDef;

typedef struct Charter {
    const Catalog *catalog; // borrowed
    BuildingLore *buildings;
    TierDef tiers[TIER_COUNT];
    CultureDef cultures[CULTURE_COUNT];
    DistrictDef districts[DISTRICT_COUNT];
    ARRAY(YardDef) yards;
    ARRAY(PremisesDef) premises;
} Charter;

Charter *charter_load(const char *content_folder, const Catalog *catalog, Error *err);
void charter_destroy(Charter *charter); // accepts NULL

// NULL if there is none; the keys in a loaded charter all resolve.
const YardDef *charter_yard(const Charter *charter, const char *key);
const PremisesDef *charter_premises(const Charter *charter, const char *key);

const BuildingKind *charter_building_kind(const Charter *charter, const PremisesDef *premises);

// Draws a key by weight; NULL from an empty list.
const char *picks_draw(const Picks *picks, Rng *rng);

#endif
