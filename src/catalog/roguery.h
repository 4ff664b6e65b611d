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
    int32_t track_hidden;   // of Tracking, from which it finds those who hide

    int32_t hiding_least;                 // Hiding fails here, and is sure at 100
    int32_t watch_range;                  // tiles from which a foe keeps one from hiding
    int32_t sneak_least, sneak_sure;      // of Stealth, in no armour
    int32_t skill_per_armour;             // added to both
    int32_t search_range;                 // tiles, with no Detecting Hidden
    int32_t skill_per_tile;               // taken from the watch, or added to the search
    int32_t search_luck;                  // either way, against the hider's skill
    int32_t easiest_theft, hardest_theft; // of what weighs nothing, and of the most
    int32_t never_noticed;                // a thief goes unnoticed by a roll of its skill in this
    int32_t steady_poisoner;              // below this, a failure may poison the poisoner
    int32_t poison_slip_percent;          // as often as this
    int32_t pick_snap_percent;            // of the tries at a lock that fail
    int32_t trap_slip_percent;            // of the careful tries at a trap that fail
} RogueryDef;

#endif
