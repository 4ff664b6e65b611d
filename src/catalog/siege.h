// What content says of sieges and their engines.
#ifndef CATALOG_SIEGE_H
#define CATALOG_SIEGE_H

#include <stdbool.h>

#include "base/place.h"

// The props that the rules know by name. The variant of a ladder or a sap is the quarter, clockwise
// from north, in which its wall lies.
#define SIEGE_LADDER "siege_ladder"
#define SIEGE_SAP "sap_mouth"
#define SIEGE_FIRED_SAP "sap_fired"
#define SIEGE_STANDARD "war_standard"

// Of a species. Its shot is its first power.
typedef struct EngineDef {
    int32_t crew; // with whom it is at its quickest; 0 if the species is no engine
    int32_t reload_ms;
    bool rolls;
    bool light;   // it may stand on a wall walk
    bool at_will; // with no order it shoots at the nearest foe
} EngineDef;

typedef struct SiegeDef {
    int32_t high_ground_percent; // more damage for a shot from a higher storey
    int32_t engines_each;        // that one character may have near it
    int32_t climb_ms;
    int32_t sap_rounds, sap_round_ms, sap_fuse_ms;

    int32_t hold_seconds;               // for which the stone must be held
    int32_t hold_reach;                 // tiles from it within which one counts
    int32_t standard_min, standard_max; // tiles outside the claim
    int32_t wave_seconds;               // the fallen of a siege wake together, this often
} SiegeDef;

#endif
