// The damage pipeline, on the side of the body that suffers: criticals, armour, resists, block and
// shields; then threat, stagger and death.
#ifndef RULES_COMBAT_DAMAGE_H
#define RULES_COMBAT_DAMAGE_H

#include "rules/border.h"

#define DAMAGE_ALREADY_DEAD "That is already dead."

typedef enum Manner {
    MANNER_MELEE,
    MANNER_AFAR,      // a missile, a spell or a blast
    MANNER_UNSEEN,    // it cannot be blocked
    MANNER_LINGERING, // nor does it meet armour, stagger or spoil a spell
} Manner;

typedef struct Harm {
    const Source *source;
    int32_t amount;
    DamageChannel channel;
    Manner manner;
    const char *cause; // the key of a power, a status or a prop; NULL for a blow
    int32_t threat;    // percent more than the damage
} Harm;

// Returns the hits that it lost, which may be its last.
int32_t damage_inflict(Arena *arena, Body *target, const Harm *harm);

// Never revives. Returns the hits that it gained.
int32_t damage_heal(Arena *arena, Body *target, int32_t amount, const char *cause);

// Whether a timed parry turns this aside. If so it has been paid for and told.
bool damage_parry(Arena *arena, Body *target, const Source *source, const char *cause);

// Tells that an attack came to nothing: `how` is "cover", "parried", "resisted", "immune" or "".
void damage_miss(Arena *arena, Body *target, const Source *source, const char *cause,
                 const char *how);

// The target is now in a fight, and knows with whom.
void damage_provoke(Arena *arena, Body *target, const Source *source, int32_t threat);

#endif
