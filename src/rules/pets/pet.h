// A pet is a record that its master's character holds, and so exists exactly once. Its body is only
// a likeness: it is made when the pet should be seen, and goes when it hears nothing of its master.
#ifndef RULES_PETS_PET_H
#define RULES_PETS_PET_H

#include "base/array.h"
#include "base/place.h"

typedef enum PetState {
    // It has a body while its master is near.
    PET_FOLLOW, // it only defends itself
    PET_GUARD,  // it also joins its master's fights
    PET_STAY,
    PET_ATTACK, // then it guards
    PET_LAST_AFOOT = PET_ATTACK,

    PET_RIDDEN,
    PET_FALLEN,
    PET_STABLED, // it takes no slots
    PET_STATE_COUNT
} PetState;

// All of it is in the character's stored state, which is also how it goes to another node.
typedef struct Pet {
    Id id;   // of the creature that was tamed
    Id body; // 0 while it has none
    char species[KEY_SIZE];
    char name[KEY_SIZE];
    PetState state;
    Id foe;
    Place place; // these three as last seen
    int32_t hits, max_hits;
    int32_t loyalty; // minutes until it leaves
    int32_t misses;  // times in a row that its body was looked for in vain
} Pet;

typedef ARRAY(Pet) Pets;

// What a pet's body knows.
typedef struct Collar {
    Id pet; // 0 on any other creature
    char name[KEY_SIZE];
    PetState state;
} Collar;

#endif
