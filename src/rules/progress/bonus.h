// What gear and statuses do to a skill.
#ifndef RULES_PROGRESS_BONUS_H
#define RULES_PROGRESS_BONUS_H

#include "rules/body.h"

// Goes through the sources of one skill's bonuses. Start with the first two and zeros.
typedef struct BonusWalk {
    const Body *body;
    const char *skill;

    const char *source; // the key of the item or the status that it has come to
    int64_t ends_at;    // of that; 0 if it has no end
    int32_t add, percent;
    size_t statuses_seen, slots_seen;
} BonusWalk;

bool bonus_next(BonusWalk *walk);                          // false after the last
int32_t bonus_so_far(const BonusWalk *walk, int32_t base); // never below 0

int32_t bonus_apply(const Body *body, const char *skill, int32_t base); // all of them

#endif
