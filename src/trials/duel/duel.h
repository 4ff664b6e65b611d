// Fights without a shard: builds against creatures on an open field, by the game's own rules, with
// both sides played by its tactics.
#ifndef TRIALS_DUEL_DUEL_H
#define TRIALS_DUEL_DUEL_H

#include "base/buffer.h"
#include "catalog/catalog.h"

enum {
    DUEL_MAX_SIDE = 16,
    DUEL_MAX_TIER = 5,
    DUEL_MAX_SECONDS = 300, // a fight that lasts longer is lost
};

typedef struct DuelDesc {
    const Catalog *catalog;
    const BuildDef *build;
    const SpeciesDef *species;
    int32_t players, creatures; // 0 selects 1
    bool sets_skills;           // all that the build has, to `skill`
    int32_t skill;              // in tenths
    int32_t lair;               // the danger of a boss's lair; 0 selects its own
    int32_t fights;
    uint64_t seed;
} DuelDesc;

typedef struct DuelResult {
    int32_t fights, wins, timeouts;
    double win_rate;
    double seconds_to_win, hits_left; // means over the wins; the second is from 0 to 1
    double dealt, taken;              // means over all the fights
} DuelResult;

DuelResult duel_run(const DuelDesc *desc);

// A class as it is created at tier 0, and else its complete build. NULL if there is none.
const BuildDef *duel_build(const Catalog *catalog, const char *class, int32_t tier);

// Whether it is of those that are hunted and fight back: not prey, livestock, a boss or a summons.
bool duel_is_opponent(const SpeciesDef *species);

// Appends the roster and the win rates of every class and tier, as Markdown.
void duel_write_tables(const Catalog *catalog, int32_t fights, uint64_t seed, Buffer *out);

#endif
