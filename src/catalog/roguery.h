// What content says of venoms, sneaking, theft and tracking. Skills are in tenths.
#ifndef CATALOG_ROGUERY_H
#define CATALOG_ROGUERY_H

#include <stdbool.h>

#include "base/place.h"

// What Poisoning makes of an item.
typedef struct VenomDef {
    char power[KEY_SIZE]; // follows a wound or a mouthful; empty if the item is no venom
    int32_t skill;        // that applies it half the time
    int32_t doses;        // blows that one coat lasts
} VenomDef;

typedef struct RogueryDef {
    int32_t sneak_needs_hiding;
    int32_t skill_per_step; // of Stealth, for each step between two rolls
    int32_t theft_weight;   // tenths of a stone: the most that one theft takes
    int32_t theft_percent;  // likewise, of a stack
    bool theft_lawless_only;
    char pockets[KEY_SIZE]; // the nature of the creatures that can be robbed
    char animals[KEY_SIZE]; // the nature that Tracking calls animals
    int32_t track_range;    // tiles, at 100
} RogueryDef;

#endif
