// A place, a hero and foes, as content/scenarios/NAME.lua sets them out. It says nothing of what
// then happens. docs/scenarios.md lists the declarations.
#ifndef TRIALS_SCENARIO_SCENARIO_H
#define TRIALS_SCENARIO_SCENARIO_H

#include "catalog/catalog.h"
#include "world/baked.h"

enum {
    SCENARIO_MAX_LINES = 24,
    SCENARIO_LINE_SIZE = 96,
};

typedef struct ScenarioLine {
    char gm[SCENARIO_LINE_SIZE]; // a game master's
} ScenarioLine;

typedef struct ScenarioSpot {
    int32_t x, y; // from the middle of the world
    char key[KEY_SIZE];
} ScenarioSpot;

typedef struct ScenarioPlan {
    char title[NAME_SIZE];
    char text[SENTENCE_SIZE];
    char hero[NAME_SIZE];
    char mind[KEY_SIZE]; // the build that plays the hero when nobody does
    int32_t hour;
    ScenarioSpot start, camera;
    ScenarioSpot door; // which the hero shuts, if it has a key
    ScenarioLine outfit[SCENARIO_MAX_LINES], opening[SCENARIO_MAX_LINES];
    int32_t outfit_count, opening_count;
} ScenarioPlan;

typedef struct Scenario {
    ScenarioPlan plan;
    BakedWorld *world;
} Scenario;

// A mistake fails with "FILE:LINE: what is wrong". Free it even then.
bool scenario_load(Scenario *scenario, const char *content_folder, const char *name,
                   const Catalog *catalog, Error *err);
void scenario_free(Scenario *scenario);

// Loads every script of the folder, and stops at the first mistake.
bool scenario_check_all(const char *content_folder, const Catalog *catalog, Error *err);

Place scenario_place(ScenarioSpot spot);

#endif
