// One player's standing in one quest: whether it may be taken, and what is to be done next.
#ifndef RULES_QUESTS_VENTURE_H
#define RULES_QUESTS_VENTURE_H

#include "rules/arena.h"
#include "rules/outcome.h"
#include "rules/quests/binding.h"

// It lasts until the player's book changes.
typedef struct Venture {
    Arena *arena;
    Body *player;
    QuestBinding binding;
    Undertaking *undertaking; // NULL if it has never been taken
    const QuestStep *step;    // that is being done, or would be once it is taken
} Venture;

typedef enum VentureNeed {
    NEED_ACCEPT,
    NEED_WORK, // the step's own
    NEED_FOLLOWER,
    NEED_REPORT, // to the step's person
    NEED_CLAIM,  // anywhere
} VentureNeed;

typedef struct Goal {
    VentureNeed need;
    bool placed; // else it can be done anywhere
    Place place;
    const Workplace *person; // who is there, if it is a person
    const char *name;        // of the place, or NULL
} Goal;

// Binds it to the town where it was taken, or else to the nearest that has its giver. False if the
// world or the content lacks it.
bool venture_open(Venture *venture, Arena *arena, Body *player, const QuestDef *quest);

// Whether the player is among those to whom it is offered now, whatever its level.
bool venture_is_offered(const Arena *arena, const Body *player, const QuestDef *quest);
bool venture_is_too_hard(const Arena *arena, const Body *player, const QuestDef *quest);

int32_t venture_have(const Venture *venture); // toward the step's count
int32_t venture_need(const Venture *venture); // 0 if it counts nothing
Goal venture_goal(const Venture *venture);
bool venture_is_at(const Venture *venture, const Goal *goal);

// Where a town has two of a trade, either will do. `wanted` may be NULL.
bool venture_is_person(const Workplace *wanted, const Workplace *met);

// A place, moved off any tree or pond once the map knows of it.
Place venture_ground(const Arena *arena, Place place);

void venture_expand(const Venture *venture, const char *text, char *out, size_t out_size);
#define VENTURE_EXPAND(venture, text, out) venture_expand(venture, text, out, sizeof(out))

#endif
