// What one body does to something that another arena may own. The actor's arena decides range,
// sight and dice; the owner applies the result, once.
#ifndef RULES_EFFECT_H
#define RULES_EFFECT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/place.h"

typedef struct StaticName {
    Place place;
    char key[KEY_SIZE]; // empty names nothing
} StaticName;

typedef enum EffectKind {
    EFFECT_BLOW,   // on the body `target`; no damage is a miss
    EFFECT_STRIKE, // on `fixture`
    EFFECT_SLAIN,  // tells a creature's home that `target` died elsewhere
    EFFECT_KIND_COUNT
} EffectKind;

typedef struct Effect {
    EffectKind kind;
    Id actor, target;
    bool by_player;
    int32_t damage; // before armour
    StaticName fixture;
    uint8_t hops; // borders crossed in search of the target
} Effect;

#endif
