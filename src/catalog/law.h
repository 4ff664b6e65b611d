// What content says of crime and of the guards.
#ifndef CATALOG_LAW_H
#define CATALOG_LAW_H

#include "base/place.h"

typedef struct LawDef {
    int32_t criminal_seconds; // from the last crime; a hunter is fair game for as long
    int32_t murders;          // that make a murderer
    int32_t murder_minutes;   // of play, for one to be forgotten
    int32_t grace_seconds;    // for which guards let a murderer be after waking
    int32_t call_range;       // tiles from a caller, or from a guard's own eyes
    int32_t witness_range;    // within which townsfolk call by themselves
    char guard[KEY_SIZE];     // a species; with none, towns have no guards
} LawDef;

#endif
