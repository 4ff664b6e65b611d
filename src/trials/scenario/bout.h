// One fight of a scenario, on a shard of its own, as its hero's client sees it.
#ifndef TRIALS_SCENARIO_BOUT_H
#define TRIALS_SCENARIO_BOUT_H

#include "sdk/player.h"
#include "trials/scenario/pocket.h"
#include "trials/scenario/scenario.h"

typedef enum BoutOutcome {
    BOUT_UNDECIDED,
    BOUT_WON,
    BOUT_LOST,
    BOUT_NO_SURVIVORS,
} BoutOutcome;

// The first time that a power went off, or that a prop with that key broke.
typedef struct Moment {
    char key[KEY_SIZE];
    int64_t ms;
} Moment;

typedef ARRAY(Moment) Moments;

// Times count from the opening.
typedef struct BoutReport {
    BoutOutcome outcome;
    int64_t ms; // so far, or until it was decided
    int32_t foes, foes_slain, broken;
    Moments powers, breakages;
} BoutReport;

// Everything here is borrowed.
typedef struct BoutDesc {
    const Scenario *scenario;
    const Catalog *catalog;
    const char *art_folder; // NULL if nothing will be drawn
    uint64_t seed;
    bool automatic; // the shard's mind plays the hero
} BoutDesc;

typedef struct Bout {
    BoutDesc desc;
    Pocket *pocket;
    Player *hero;
    BoutReport report;
    ARRAY(Id) foes;
    bool hero_fell;
    int64_t opened_at, last_death_at;
} Bout;

// Takes it up to the opening, with the hero outfitted and in place. NULL on failure.
Bout *bout_create(const BoutDesc *desc, Error *err);
void bout_destroy(Bout *bout); // accepts NULL

// Whoever updates the hero and advances the pocket calls this after each player_update.
void bout_observe(Bout *bout);

// Does all three, until the fight is decided or is that old. False if the shard refused an order.
bool bout_run(Bout *bout, int64_t until_ms, Error *err);

const char *bout_outcome_key(BoutOutcome outcome); // "no_survivors"

#endif
