// A week in the life of a town. Its people live by players' commands, and every figure is read from
// the ledger, the market or a purse.
#ifndef TRIALS_ECONOMY_ECONOMY_H
#define TRIALS_ECONOMY_ECONOMY_H

#include "base/array.h"
#include "base/error.h"
#include "catalog/catalog.h"

enum {
    ECONOMY_DAYS = 7,
    ECONOMY_PEOPLE = 9,

    // Gold runs away unless, in the last three days, wealth grows by at most this much of what
    // sources make, and they make at most that much of what they did in the three days before.
    ECONOMY_JUDGED_DAYS = 3,
    ECONOMY_MAX_KEPT_PERCENT = 25,
    ECONOMY_MAX_GROWTH_PERCENT = 125,
};

typedef struct EconomyDesc {
    const Catalog *catalog;
    uint64_t seed;
    int32_t day_minutes; // 0 is the ruleset's
} EconomyDesc;

// In gold. What a trader pays a keeper for its cargo is no sink, and is taken off what it sells
// for.
typedef struct EconomyDay {
    int64_t made, sunk, held;
    int64_t stock; // the worth of all else that people own
} EconomyDay;

typedef struct EconomyFlow {
    char reason[KEY_SIZE]; // the ledger's
    int64_t made, sunk;
} EconomyFlow;

typedef enum Venue {
    VENUE_FROM_KEEPERS,
    VENUE_TO_KEEPERS,
    VENUE_MARKET,
    VENUE_COUNT
} Venue;

typedef struct EconomyPrice {
    char key[KEY_SIZE];
    Venue venue;
    int64_t amount, gold;
    double first, last; // gold for each
} EconomyPrice;

typedef struct EconomyPurse {
    const char *vocation; // a literal
    int64_t gold;
    int64_t profit; // its takings less the costs of its trade, from the second day
} EconomyPurse;

typedef struct EconomyReport {
    int64_t commands, refusals;
    int64_t opening; // gold that the people came with
    int64_t cargo;   // gold paid to keepers for goods to sell again
    EconomyDay days[ECONOMY_DAYS];
    ARRAY(EconomyFlow) flows;
    ARRAY(EconomyPrice) prices;
    EconomyPurse purses[ECONOMY_PEOPLE];
    bool balanced; // at the end of every day
    Error problem; // the audit's first
} EconomyReport;

typedef struct EconomyVerdict {
    double sunk_percent, kept_percent, growth_percent;
    const char *loser; // a vocation that does not cover its costs, if there is one
    bool ok;
} EconomyVerdict;

// Fails if the content lacks something that the town is made of. Free the report either way.
bool economy_run(const EconomyDesc *desc, EconomyReport *report, Error *err);
void economy_report_free(EconomyReport *report);

EconomyVerdict economy_judge(const EconomyReport *report);

#endif
