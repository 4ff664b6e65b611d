// What a step pays and takes, as one exchange.
#ifndef RULES_QUESTS_REWARDS_H
#define RULES_QUESTS_REWARDS_H

#include "catalog/quests.h"
#include "rules/arena.h"

typedef struct Rewards {
    Item models[QUEST_MAX_REWARDS + QUEST_MAX_GIFTS + 1];
    size_t count;
} Rewards;

// What suits this character, of what ending one step pays and beginning the next gives. Either step
// may be NULL.
Rewards rewards_of(const Catalog *catalog, const Character *character, const QuestStep *ended,
                   const QuestStep *begun);

// Takes what the ended step wanted, and makes those. All of it happens, or none.
ProtoError rewards_settle(Arena *arena, Body *player, const QuestStep *ended,
                          const QuestStep *begun);

#endif
