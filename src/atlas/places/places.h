// The places of a world. The plan decides where each is; its builder then fills in its draft.
#ifndef ATLAS_PLACES_PLACES_H
#define ATLAS_PLACES_PLACES_H

#include "atlas/ground/landforms.h"
#include "atlas/nature.h"
#include "atlas/realms/lore.h"
#include "world/manifest.h"

typedef enum Tier {
    TIER_CAPITAL,
    TIER_CITY,
    TIER_TOWN,
    TIER_VILLAGE,
    TIER_FORT,
    TIER_COUNT
} Tier;

const char *tier_key(Tier tier);

typedef enum RoadRank {
    ROAD_TRAIL, // to a dungeon; it fords all but the Sunder
    ROAD_TRACK, // to a village; it fords brooks
    ROAD_ROAD,
    ROAD_HIGHWAY,
    ROAD_RANK_COUNT
} RoadRank;

enum {
    APPROACH_CLEARANCE = 2 // tiles outside a town's radius, which its towers may take
};

// Where a road stops, up to four tiles beyond that.
typedef struct Approach {
    Place place;
    RoadRank rank;
} Approach;

typedef struct Town {
    char name[WORLD_NAME_SIZE];
    Tier tier;
    Realm realm;
    Culture culture;
    bool home; // the village where characters start, which a script lays out
    uint64_t seed;

    // The ground is level within the radius, and dry but for a port's sea.
    Place centre;
    int32_t radius;
    bool port;
    Direction sea; // of a port: north, east, south or west
    ARRAY(Approach) approaches;

    // From its builder.
    Biome biome; // at its centre
    Draft *draft;
    Place square; // a tile that can be stood on, and reached from every approach
    int32_t buildings, plots;
    Lots lots;       // one for each of those
    int32_t wanting; // buildings that its tier requires and that found no room
} Town;

typedef struct Dungeon {
    char name[WORLD_NAME_SIZE];
    const DungeonKind *kind;
    int32_t danger;
    uint64_t seed;

    // The ground is level and dry within the radius of the mouth, and a trail comes from the south
    // to just inside it. Nothing else is underground within `reach` tiles on each axis.
    Place mouth;
    int32_t radius, reach;

    struct Delve *delve; // from its builder
} Dungeon;

// A landmark that has a name and is on the map, or a nook that has neither.
typedef struct Site {
    char name[WORLD_NAME_SIZE];
    const SiteKind *kind;
    Blob outline;
} Site;

// A pier, at the end of a track.
typedef struct Landing {
    char name[WORLD_NAME_SIZE];
    Place foot;   // the last dry tile
    Place inland; // from where the track runs straight to it
    Direction heading;
    int32_t length;
} Landing;

typedef struct Ferry {
    size_t from, to; // landings: the first on the main island, the second on an isle
} Ferry;

typedef struct Bridge {
    TileBox deck; // with a dry tile at each end
    bool runs_east;
    int32_t height;
    RoadRank rank;
} Bridge;

typedef struct Province {
    char name[WORLD_NAME_SIZE];
    Realm realm;
    Place seat;
    int32_t cells;
} Province;

typedef struct Deposit {
    const Resource *resource;
    Place place;
} Deposit;

#endif
