// The ways to break a cluster. Each leaves it whole again.
#ifndef TRIALS_CHAOS_FAULTS_H
#define TRIALS_CHAOS_FAULTS_H

#include "trials/chaos/trial.h"

typedef struct Fault {
    const char *name;
    bool (*strike)(Trial *trial);
} Fault;

typedef ARRAY(Fault) Faults;

// Appends those that the list names, or all if it is NULL.
bool faults_parse(const char *list, Faults *faults, Error *err);

#endif
