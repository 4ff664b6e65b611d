// The peoples, lands and riches of the world, as content/atlas/lore/*.lua declares them.
#ifndef ATLAS_REALMS_LORE_H
#define ATLAS_REALMS_LORE_H

#include "atlas/land/chart.h"
#include "base/error.h"
#include "catalog/schema.h"

enum {
    LORE_MAX_LANDS = 12,
    LORE_MAX_ZONE_ENCOUNTERS = 16,
    LORE_MAX_DANGER = 5,
};

// What a cell can be said to be: its Biome, its Realm after those, and these.
typedef enum Land {
    LAND_FIRST_REALM = BIOME_COUNT,
    LAND_COAST = LAND_FIRST_REALM + REALM_COUNT,
    LAND_RIVERSIDE,
    LAND_ROADSIDE,
    LAND_FOOTHILLS,
    LAND_COUNT
} Land;

typedef uint32_t Lands; // a bit for each Land

typedef struct Liking {
    Land land;
    int32_t weight;
} Liking;

extern const Schema LORE_LIKING;

Lands lore_lands_of(const Chart *chart, int32_t index);

// The sum of the weights that apply, and never below 0.
int32_t lore_weigh(const Liking *likings, int32_t count, Lands lands);

typedef enum Culture {
    CULTURE_KARRISH,
    CULTURE_AELWYN,
    CULTURE_IMPERIAL,
    CULTURE_ORCISH,
    CULTURE_COUNT
} Culture;

typedef struct RealmDef {
    Realm key;
    char name[NAME_SIZE];
    Culture culture;
    bool lawless, contested, sanctuary;
    int32_t min_danger, max_danger;
    Liking hardships[LORE_MAX_LANDS]; // percent added to its people's cost of crossing a land
    int32_t hardships_count;
} RealmDef;

typedef struct Encounter {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    int32_t min_danger, max_danger;
} Encounter;

typedef struct ZoneEncounter {
    char key[KEY_SIZE];
    int32_t weight;
} ZoneEncounter;

// A cell is in the zone that weighs it highest.
typedef struct Zone {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    Liking lands[LORE_MAX_LANDS];
    int32_t lands_count;
    ZoneEncounter encounters[LORE_MAX_ZONE_ENCOUNTERS];
    int32_t encounters_count;
} Zone;

typedef enum ResourceGroup {
    RESOURCE_ORE,
    RESOURCE_RARE_ORE,
    RESOURCE_TREASURE,
    RESOURCE_STONE,
    RESOURCE_WOOD,
    RESOURCE_GRAIN,
    RESOURCE_REAGENT,
    RESOURCE_GROUP_COUNT
} ResourceGroup;

typedef struct Resource {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    ResourceGroup group;
    char lode[KEY_SIZE];                         // the prop that stands round each deposit, if any
    int32_t karrak, aelwyn, march, wilds, isles; // deposits in a world of full size
    Liking lands[LORE_MAX_LANDS];
    int32_t lands_count;
} Resource;

typedef struct DungeonKind {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    bool greatest; // there is one, in the middle of the March
    Liking lands[LORE_MAX_LANDS];
    int32_t lands_count;
} DungeonKind;

typedef struct Lore {
    RealmDef realms[REALM_COUNT];
    ARRAY(Encounter) encounters;
    ARRAY(Zone) zones;
    ARRAY(Resource) resources;
    ARRAY(DungeonKind) dungeons;
} Lore;

// A mistake fails with "FILE:LINE: what is wrong".
Lore *lore_load(const char *content_folder, Error *err);
void lore_destroy(Lore *lore); // accepts NULL

const Encounter *lore_encounter(const Lore *lore, const char *key); // NULL if unknown

const char *lore_land_key(Land land); // of a Biome too
const char *lore_realm_key(Realm realm);
const char *lore_culture_key(Culture culture);
const char *lore_group_key(ResourceGroup group);

#endif
