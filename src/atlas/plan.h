// All that is decided for the whole world before any region is made. After that it is only read.
#ifndef ATLAS_PLAN_H
#define ATLAS_PLAN_H

#include "atlas/geography.h"
#include "atlas/landforms.h"
#include "atlas/nature.h"
#include "atlas/roads.h"
#include "atlas/settlement.h"

typedef struct Site {
    const SiteKind *kind;
    Blob outline;
} Site;

typedef struct Plan {
    Catalog *catalog;
    Nature *nature;
    Geography geography;
    Settlement village;
    Roads roads;
    ARRAY(Site) trail_ends;
    ARRAY(Spawn) first_foes;
} Plan;

Plan *plan_create(uint64_t seed, int32_t size, const char *content_folder, Error *err);
void plan_destroy(Plan *plan); // accepts NULL

// Fills in all of a manifest but its hash and the counts of statics and sites.
void plan_describe(const Plan *plan, WorldManifest *manifest);

#endif
