// What grows and lives where, as content/atlas/*.lua declares it. docs/atlas.md lists the fields.
#ifndef ATLAS_NATURE_H
#define ATLAS_NATURE_H

#include <stdbool.h>
#include <stdint.h>

#include "atlas/drifts.h"
#include "atlas/party.h"
#include "atlas/realms/lore.h"
#include "catalog/catalog.h"
#include "world/statics.h"
#include "world/terrain.h"

enum {
    NATURE_MAX_PLANTS = 16, // in one list
    NOOK_MAX_RADIUS = 8,
    SITE_MAX_RADIUS = 14,
    BIOME_MAX_STANDS = 6,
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

// The habitats that roads, water and ploughing give in any biome.
typedef enum WildHabitat {
    HABITAT_ROAD,
    HABITAT_VERGE,
    HABITAT_SURF,
    HABITAT_BEACH,
    HABITAT_DUNE,
    HABITAT_POND,
    HABITAT_SHALLOWS,
    HABITAT_BANK,
    HABITAT_CRAG,
    HABITAT_CROP,
    WILD_HABITAT_COUNT
} WildHabitat;

// A kind of wood, and its share of a biome's.
typedef struct Stand {
    char key[KEY_SIZE];
    int32_t percent;
    const Habitat *habitat;
} Stand;

typedef struct BiomeDef {
    Biome key;
    char name[NAME_SIZE];
    Terrain terrain, floor, shore; // in the open, under trees and by the sea
    Terrain patch;
    int32_t patches; // percent of the ground
    bool patches_on_rock;
    int32_t woods;                       // roughly the percent that is wooded
    char open[KEY_SIZE], edge[KEY_SIZE]; // habitats
    const Habitat *open_habitat, *edge_habitat;
    Stand stands[BIOME_MAX_STANDS];
    int32_t stands_count;
} BiomeDef;

typedef enum SpanKind {
    SPAN_WOODEN_BRIDGE,
    SPAN_STONE_BRIDGE,
    SPAN_PIER,
    SPAN_KIND_COUNT
} SpanKind;

// The props of something that is walked on over water. `_x` is for one that runs east.
typedef struct Span {
    SpanKind kind;
    char deck_x[KEY_SIZE], deck_y[KEY_SIZE], rail_x[KEY_SIZE], rail_y[KEY_SIZE];
} Span;

// Cover that gathers round a tree or shrub.
typedef struct Companion {
    char of[KEY_SIZE];
    int32_t radius;
    Plant cover[NATURE_MAX_PLANTS];
    int32_t cover_count;
} Companion;

typedef enum SiteForm {
    SITE_CLEARING,
    SITE_POND,
    SITE_CRAG,
} SiteForm;

// A small place that differs from the country around it. One with `lands` is planned for the whole
// world, and named. One with percents is a nook: it may be in any square of 32 tiles.
typedef struct SiteKind {
    char key[KEY_SIZE];
    SiteForm form;
    char habitat[KEY_SIZE]; // of the ground within it or, for a pond or crag, around it
    int32_t min_radius, max_radius;
    int32_t percent_in_forest, percent_in_open;
    Liking lands[LORE_MAX_LANDS];
    int32_t lands_count;
    Liking only_in[LORE_MAX_LANDS]; // for a nook: where these weigh more than 0
    int32_t only_in_count;
    int32_t min_danger;
    bool beached; // a named site that is moved to the nearest strand
} SiteKind;

typedef enum WildlifeRole {
    WILDLIFE_HERD,
    WILDLIFE_PARTY, // hostile, and sometimes elite
    WILDLIFE_PATROL,
    WILDLIFE_CAMP, // it holds a named site
    WILDLIFE_ROLE_COUNT
} WildlifeRole;

// Tiles east and south of where new characters begin.
typedef struct StartOffset {
    int32_t x, y;
} StartOffset;

// A party, and where it is found.
typedef struct Wildlife {
    WildlifeRole role;
    char encounter[KEY_SIZE]; // whose weight in a zone is its own; with none it weighs 1 everywhere
    int32_t elsewhere;        // its weight in the zones that do not list that
    char site[KEY_SIZE];      // of a camp
    Liking only_in[LORE_MAX_LANDS];
    int32_t only_in_count;
    Party party;
    int32_t radius;
    bool first_foe;       // one of these waits beside the road west of the home village
    StartOffset by_start; // unless it is 0, 0, this herd is there and nowhere else
} Wildlife;

typedef struct Nature {
    const Catalog *catalog; // borrowed
    const Lore *lore;       // borrowed
    Drifts *drifts;
    ARRAY(Habitat) habitats;
    const Habitat *wild[WILD_HABITAT_COUNT];
    BiomeDef biomes[BIOME_COUNT];
    bool has_biomes;
    Span spans[SPAN_KIND_COUNT];
    ARRAY(Companion) companions;
    ARRAY(SiteKind) sites;
    ARRAY(Wildlife) wildlife;
} Nature;

// A mistake fails with "FILE:LINE: what is wrong".
Nature *nature_load(const char *content_folder, const Catalog *catalog, const Lore *lore,
                    Error *err);
void nature_destroy(Nature *nature); // accepts NULL

// NULL if unknown.
const Habitat *nature_habitat(const Nature *nature, const char *key);
const SiteKind *nature_site(const Nature *nature, const char *key);

#endif
