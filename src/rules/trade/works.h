// What a keeper does to a piece of its own family, for a fee that follows the piece's worth. So
// the finer the gear, the more it costs to keep.
#ifndef RULES_TRADE_WORKS_H
#define RULES_TRADE_WORKS_H

#include "rules/trade/prices.h"

typedef enum KeeperWork {
    WORK_MEND,   // takes the wear away
    WORK_REFINE, // raises the quality by a rank
    WORK_DYE,
    WORK_COUNT
} KeeperWork;

const char *work_key(KeeperWork work);
KeeperWork work_from_key(const char *key); // WORK_COUNT if there is none

typedef struct Estimate {
    const char *objection; // NULL if the keeper will do it
    int64_t fee;
    ItemMake make; // as it would come back; the caller chooses the dye
} Estimate;

Estimate work_estimate(const Catalog *catalog, const KeeperDef *keeper, Goods piece,
                       KeeperWork work);

#endif
