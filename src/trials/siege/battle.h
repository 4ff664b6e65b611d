// A whole war on a cluster of two sims in one thread. Bots, by the public protocol, raise two
// towns, swear fealty, declare war and fight out the siege; a herald, who is a whole client, looks
// on. Game masters' lines give them their land, gear and places before the fight. In it they use
// those only to draw another kit from the baggage.
#ifndef TRIALS_SIEGE_BATTLE_H
#define TRIALS_SIEGE_BATTLE_H

#include "base/rng.h"
#include "sdk/player.h"
#include "trials/scenario/pocket.h"
#include "trials/siege/plan.h"
#include "world/estate/estate.h"
#include "world/path.h"

enum {
    BATTLE_USUAL_ATTACKERS = 40,
    BATTLE_USUAL_DEFENDERS = 24,
    BATTLE_LEAST_HOST = 2,
    BATTLE_GREATEST_HOST = 100,
    BATTLE_LONGEST_MS = 3600000, // outlasts any window
};

typedef enum Milestone {
    MILESTONE_STANDARD,
    MILESTONE_FIRST_STONE,
    MILESTONE_LADDER,
    MILESTONE_SAP,
    MILESTONE_BREACH, // there is a way on foot to the stone
    MILESTONE_TOWER,  // nothing is left of its top storey
    MILESTONE_CRASH,
    MILESTONE_RECOVERY,
    MILESTONE_ASSAULT,
    MILESTONE_HOLD,
    MILESTONE_END,
    MILESTONE_COUNT
} Milestone;

typedef struct BattleReport {
    int64_t ms;                       // since the window opened
    int64_t moments[MILESTONE_COUNT]; // likewise; 0 for one that has not come
    bool taken;
    bool truce;                                     // follows it
    int32_t towns, vassals, pieces, regions, nodes; // the last three are the castle's
    int32_t ruined, fallen[HOST_COUNT], engines_wrecked;

    // Across the crash: pieces that were gone, or ruined by nothing that was seen; and the castle's
    // treasure that the store no longer has at the end.
    int32_t pieces_lost, items_lost;
    bool balanced; // the audit, after the crash and at the end
} BattleReport;

// Everything here is borrowed.
typedef struct BattleDesc {
    const SiegePlan *plan;
    const Catalog *catalog;
    const char *art_folder; // NULL if nothing will be drawn
    uint64_t seed;
    int32_t hosts[HOST_COUNT];
    bool crashes; // the sim of the castle's stone is killed once the wall is breached
} BattleDesc;

typedef struct Soldier Soldier;

typedef struct Battle {
    BattleDesc desc;
    Pocket *pocket;
    Player *herald; // every bot knows of the walls what it does
    Pathfinder *pathfinder;
    Rng rng;
    ARRAY(Soldier *) soldiers; // the attackers, lord first, and then the defenders
    BattleReport report;
    ProtoEvent news; // of the siege
    Place seat;      // of the herald
    Place focus;     // where there is most to see
    int64_t opened_at, stepped_at, surveyed_at, raid_at;

    size_t killed; // the sim
    int32_t standing_at_crash, broken_since;
} Battle;

// Takes it up to the opening of the window. NULL on failure.
Battle *battle_create(const BattleDesc *desc, Error *err);
void battle_destroy(Battle *battle); // accepts NULL

// Lets the shard and the bots go on. Whoever updates the herald calls battle_observe after that.
void battle_advance(Battle *battle, int64_t ms);
void battle_observe(Battle *battle);

// Does all three, until the siege is decided or is that old.
void battle_run(Battle *battle, int64_t until_ms);

void battle_audit(Battle *battle); // once it is over

static inline bool battle_reached(const Battle *battle, Milestone milestone)
{
    return battle->report.moments[milestone] != 0;
}

const char *milestone_key(Milestone milestone);  // "breach"
const char *milestone_text(Milestone milestone); // "The wall is breached"

// For the battle's own files.
#define BATTLE_TREASURE "amber"
enum {
    BATTLE_TREASURE_AMOUNT = 40
};
int64_t battle_now(const Battle *battle);
const Estate *battle_castle(const Battle *battle); // NULL while the herald does not know it
bool battle_prepare(Battle *battle, Error *err);
void battle_direct(Battle *battle); // sets the focus, and moves the herald to see it

#endif
