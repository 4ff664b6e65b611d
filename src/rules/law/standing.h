// All that the law needs to know of a body. It goes with whatever the body does and with its
// mirror, so that any arena can judge. A follower has its master's.
#ifndef RULES_LAW_STANDING_H
#define RULES_LAW_STANDING_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Repute {
    REPUTE_NONE, // a beast or a monster
    REPUTE_GUARD,
    REPUTE_INNOCENT,
    REPUTE_HUNTER, // an innocent who has set on an outlaw, and so is fair game for outlaws
    REPUTE_CRIMINAL,
    REPUTE_MURDERER,
    REPUTE_COUNT
} Repute;

typedef enum Camp {
    CAMP_NONE,
    CAMP_ATTACK,
    CAMP_DEFENCE,
    CAMP_COUNT
} Camp;

typedef struct Standing {
    uint8_t repute;  // Repute
    uint8_t faction; // one more than its Faction; 0 if it has none
    bool wanted;     // by the guards
    uint8_t camp;    // Camp, while it is on the field of a siege
} Standing;

static inline bool standing_is_outlaw(const Standing *standing)
{
    return standing->repute >= REPUTE_CRIMINAL;
}

static inline bool standings_are_besieging(const Standing *a, const Standing *b)
{
    return a->camp && b->camp && a->camp != b->camp;
}

#endif
