// How the people of the towns and the roads live, and what they say. A role is a KeeperDef.
#ifndef CATALOG_FOLK_H
#define CATALOG_FOLK_H

#include "catalog/species.h"

enum {
    ROLE_MAX_LESSONS = 10,
    ROLE_MAX_TRAIN = 6,
    PHRASES_SIZE = 1536,
};

#define PHRASES_SEPARATOR '|'

typedef enum Life {
    LIFE_POST,   // stands where the bake put it, at every hour
    LIFE_DAY,    // lives in a town, and goes about it from morning to night
    LIFE_NIGHT,  // likewise, from dusk to dawn
    LIFE_ROAD,   // leads its train along the roads
    LIFE_FOLLOW, // only ever goes with someone else
    LIFE_CHOSEN_COUNT,

    // Of those whom a holding calls up, whatever their role. See rules/charters.
    LIFE_GARRISON = LIFE_CHOSEN_COUNT,
    LIFE_WARBAND,
    LIFE_COUNT
} Life;

// As the figure of a person numbers its bodies.
typedef enum Sex {
    SEX_EITHER,
    SEX_MALE,
    SEX_FEMALE,
    SEX_COUNT
} Sex;

// One of the two.
typedef struct TrainLine {
    char role[KEY_SIZE];
    char species[KEY_SIZE];
} TrainLine;

// All of a role but its shop.
typedef struct Conduct {
    Life life;
    char called[NAME_SIZE]; // these three are drawn for each person unless they are given
    char people[KEY_SIZE];
    Sex sex;
    bool motley;         // what it wears undyed is in its people's colours
    bool mortal;         // it can be hurt, and fights as its species does
    char work[KEY_SIZE]; // the clip that it repeats at work
    int32_t weight;      // among those of the same life

    // Where the bake posts it. Each text is a list of words, and an empty one allows all.
    char tiers[NAME_SIZE], realms[NAME_SIZE];
    bool mentor;  // only in the home town of its people
    bool ferries; // at each landing, whose ferry it offers

    int32_t heals; // gold for each of the patient's levels; 0 if it does not heal
    SkillValue teaches[ROLE_MAX_LESSONS];
    int32_t teaches_count;

    TrainLine train[ROLE_MAX_TRAIN]; // who follow it on the road
    int32_t train_count;
    TrainLine raiders[ROLE_MAX_TRAIN]; // who fall upon it
    int32_t raiders_count;
} Conduct;

// Names or lines to choose from, parted by PHRASES_SEPARATOR. docs/people.md lists the keys.
typedef struct PhrasesDef {
    char key[KEY_SIZE];
    char text[PHRASES_SIZE];
} PhrasesDef;

// Part of the ruleset.
typedef struct Townlife {
    int32_t residents_percent; // of the doors in a region
    int32_t residents_max;     // in a region
    int32_t native_percent;    // of a home town's folk who are of its people
    int32_t rise_hour, rest_hour, bed_hour;
    char seat[KEY_SIZE];    // how the key of a prop to sit on begins
    int32_t murmur_seconds; // between remarks in a region
    int32_t rumour_tiles;
    int32_t free_level;      // up to which healers ask nothing
    int32_t lesson_gold;     // for a point of a skill
    int32_t traffic_seconds; // between parties on a region's roads, on average; 0 for none
    int32_t raid_percent;    // of the parties that have raiders
    int32_t raid_gold;       // for whoever helps to beat them off
} Townlife;

#endif
