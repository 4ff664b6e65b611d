// What grows and lives where, as content/atlas/*.lua declares it. docs/world.md lists the fields.
#ifndef ATLAS_NATURE_H
#define ATLAS_NATURE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/error.h"
#include "catalog/catalog.h"
#include "world/statics.h"

enum {
    NATURE_MAX_PLANTS = 16, // in one list
    NATURE_MAX_PLACEMENTS = 32,
    SITE_MAX_RADIUS = 8,
};

// Anything that nature scatters, stones too.
typedef struct Plant {
    char key[KEY_SIZE];
    int32_t percent; // of the spots open to it
    int32_t drift;   // if not 0, it grows only in patches that cover this percent of the ground
    StaticKind kind; // from the catalog
    uint64_t seed;   // of its patches
} Plant;

// The atlas decides which one a tile has.
typedef struct Habitat {
    char key[KEY_SIZE];
    int32_t spacing; // of trees, in tiles
    Plant trees[NATURE_MAX_PLANTS];
    int32_t trees_count;
    Plant shrubs[NATURE_MAX_PLANTS];
    int32_t shrubs_count;
    Plant cover[NATURE_MAX_PLANTS];
    int32_t cover_count;
} Habitat;

// The habitats that the lie of the land gives; sites may name others.
typedef enum WildHabitat {
    HABITAT_MEADOW,
    HABITAT_FOREST_EDGE,
    HABITAT_OAK_WOOD,
    HABITAT_BIRCH_WOOD,
    HABITAT_AUTUMN_WOOD,
    HABITAT_PINE_WOOD,
    HABITAT_ROAD,
    HABITAT_VERGE,
    HABITAT_SURF,
    HABITAT_BEACH,
    HABITAT_DUNE,
    HABITAT_POND,
    HABITAT_SHALLOWS,
    HABITAT_BANK,
    HABITAT_CRAG,
    WILD_HABITAT_COUNT
} WildHabitat;

// Cover that gathers round a tree or shrub.
typedef struct Companion {
    char of[KEY_SIZE];
    int32_t radius;
    Plant cover[NATURE_MAX_PLANTS];
    int32_t cover_count;
} Companion;

// A prop at so many tiles east and south of some spot.
typedef struct Placement {
    char key[KEY_SIZE];
    int32_t x, y;
    int32_t lift; // texels above the ground
} Placement;

typedef enum WaysideSpot {
    WAYSIDE_FORK,    // across the road from the mouth of each trail
    WAYSIDE_LANDING, // the first tile of sea east of the coast road's end
} WaysideSpot;

typedef struct Wayside {
    WaysideSpot at;
    Placement props[NATURE_MAX_PLACEMENTS];
    int32_t props_count;
} Wayside;

typedef enum SiteForm {
    SITE_CLEARING,
    SITE_POND,
    SITE_CRAG,
} SiteForm;

// A small place that differs from the country around it.
typedef struct SiteKind {
    char key[KEY_SIZE];
    SiteForm form;
    char habitat[KEY_SIZE]; // of the ground within it or, for a pond or crag, around it
    int32_t min_radius, max_radius;
    int32_t percent_in_forest, percent_in_open;
    int32_t min_distance, max_distance;     // from the village
    bool ends_trails;                       // a road or trail may lead to one
    Placement props[NATURE_MAX_PLACEMENTS]; // from its middle
    int32_t props_count;
    char ring[KEY_SIZE]; // optional: a prop that stands in a circle
    int32_t ring_count, ring_radius;
} SiteKind;

typedef struct Wildlife {
    char species[KEY_SIZE];
    int32_t min_count, max_count;
    int32_t radius;
    int32_t percent_in_forest, percent_in_open;
    int32_t min_distance, max_distance; // from the village
    bool first_foe;                     // one of these waits beside the forest road
} Wildlife;

typedef struct Nature {
    const Catalog *catalog; // borrowed
    ARRAY(Habitat) habitats;
    const Habitat *wild[WILD_HABITAT_COUNT];
    ARRAY(Companion) companions;
    ARRAY(SiteKind) sites;
    ARRAY(Wayside) waysides;
    ARRAY(Wildlife) wildlife;
} Nature;

// A mistake fails with "FILE:LINE: what is wrong".
Nature *nature_load(const char *content_folder, const Catalog *catalog, Error *err);
void nature_destroy(Nature *nature); // accepts NULL

const Habitat *nature_habitat(const Nature *nature, const char *key); // NULL if unknown

#endif
