// A weapon, a pair of fists or a creature's bite.
#ifndef CATALOG_ATTACK_H
#define CATALOG_ATTACK_H

#include <stdbool.h>

#include "base/place.h"
#include "catalog/stats.h"

typedef struct AttackDef {
    int32_t damage_min, damage_max;
    DamageChannel channel;
    int32_t ap;    // recovery after a blow, in action points; 0 if there is no attack
    int32_t reach; // tiles
    bool two_handed;
    bool sweeps;               // it also hits the objects round its target
    char missile[KEY_SIZE];    // how what it shoots looks; empty for melee
    char ammunition[KEY_SIZE]; // the item that a player spends on each shot
    char rider[KEY_SIZE];      // a power whose effects follow each blow that wounds
    char skill[KEY_SIZE];      // empty for a creature, which has one skill for everything
    char sound[KEY_SIZE];      // it makes swing_SOUND and hit_SOUND
} AttackDef;

typedef struct SkillValue {
    char skill[KEY_SIZE];
    int32_t value; // tenths
} SkillValue;

#endif
