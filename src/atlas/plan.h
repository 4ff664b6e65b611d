// All that is decided for the whole world before any region is made. After that it is only read.
#ifndef ATLAS_PLAN_H
#define ATLAS_PLAN_H

#include "atlas/dressing/dressing.h"
#include "atlas/ground/strokes.h"
#include "atlas/places/places.h"
#include "atlas/places/roads.h"
#include "catalog/catalog.h"

typedef struct Plan {
    const char *content_folder; // borrowed
    Catalog *catalog;
    Lore *lore;
    Nature *nature;
    Dressing *dressing;

    Chart chart;
    ARRAY(Province) provinces;
    ARRAY(Deposit) deposits;

    ARRAY(Town) towns;   // the home village first
    Townships townships; // one for each of those
    ARRAY(Dungeon) dungeons;
    ARRAY(Site) sites;
    ARRAY(Landing) landings;
    ARRAY(Ferry) ferries;
    Roads roads;
    ARRAY(Bridge) bridges;

    Strokes rivers, ways;

    Place start;
    Place home_gates[2]; // west and east
    ARRAY(Spawn) first_foes;
} Plan;

// A plan with its content, and nothing decided.
Plan *plan_load_content(const char *content_folder, Error *err);

Plan *plan_create(uint64_t seed, int32_t size, const char *content_folder, Error *err);
void plan_destroy(Plan *plan); // accepts NULL

// Fills in all of a manifest but its hash and the count of statics.
void plan_describe(const Plan *plan, WorldManifest *manifest);

#endif
