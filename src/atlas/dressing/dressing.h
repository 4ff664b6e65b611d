// What is strewn over the country and set out in it, as content/dressing/*.lua declares it.
// docs/dressing.md lists the fields.
#ifndef ATLAS_DRESSING_DRESSING_H
#define ATLAS_DRESSING_DRESSING_H

#include "atlas/nature.h"

enum {
    DRESSING_RATE_UNIT = 1000000, // a rate of every spot
    DRESSING_GUIDE_STEP = 8192,
    SCENE_MAX_SIDE = 25, // at a named site
    SCENE_MAX_WILD_SIDE = 13,
    CROP_STAGES = 4,
};

// Where something may be.
typedef struct Range {
    Lands lands; // any one of them; 0 for everywhere
    int32_t min_danger, max_danger;
} Range;

// What a range is held against.
typedef struct Country {
    Lands lands;
    int32_t danger;
} Country;

static inline bool range_includes(Range range, Country country)
{
    return (!range.lands || range.lands & country.lands) && country.danger >= range.min_danger &&
           country.danger <= range.max_danger;
}

// A prop, and the one that takes its place when x and y are swapped, which may be itself.
typedef struct Twins {
    StaticKind plain, mirrored;
} Twins;

// One line of a scatter.
typedef struct Strewn {
    Twins twins;
    Range range;
    int32_t drift;
    uint64_t seed;
    int64_t rates_end; // its rate, and those of all before it in its list
} Strewn;

typedef struct StrewnList {
    ARRAY(Strewn) lines;
    int64_t total;         // of their rates
    ARRAY(uint32_t) guide; // for each DRESSING_GUIDE_STEP of the total, the line that it begins in
} StrewnList;

// What the scatters add to one habitat.
typedef struct Strewing {
    StrewnList blockers, cover;
} Strewing;

typedef enum Setting {
    SETTING_OPEN,
    SETTING_FOREST,
    SETTING_EDGE,
    SETTING_ROADSIDE,
    SETTING_BANK,
    SETTING_BEACH,
    SETTING_CLIFF,
    SETTING_FIELD,
    SETTING_PADDOCK,
    SETTING_FORK,
    SETTING_LANDING,
    SETTING_COUNT // the setting of a scene that is for a site
} Setting;

typedef struct ScenePiece {
    Twins twins;
    int32_t x, y, lift;
    int32_t choice, choices; // each tile takes one of its choices
} ScenePiece;

typedef struct Scene {
    char key[KEY_SIZE];
    char file[KEY_SIZE]; // the name of its script, without ".lua"
    Setting setting;
    const SiteKind *site;
    Range range;
    int32_t weight;
    int32_t width, depth;
    bool can_mirror;
    bool needs_level; // it has walls, or props of several tiles
    Terrain ground;
    uint32_t trodden[SCENE_MAX_SIDE]; // for each row, a bit for each tile that gets that ground
    ARRAY(ScenePiece) pieces;
} Scene;

typedef struct Crop {
    StaticKind stages[CROP_STAGES];
    Range range;
    int32_t weight;
} Crop;

typedef struct Hedge {
    Twins along, gate;
    bool has_gate;
    Range range;
    int32_t weight;
} Hedge;

typedef struct Dressing {
    const Nature *nature; // borrowed
    Strewing *strewings;  // one for each of nature's habitats
    ARRAY(Scene) scenes;
    ARRAY(Crop) crops;
    ARRAY(Hedge) hedges;
    int32_t percents[SETTING_COUNT]; // of such spots that get a scene
} Dressing;

// A mistake fails with "FILE:LINE: what is wrong".
Dressing *dressing_load(const char *content_folder, const Nature *nature, Error *err);
void dressing_destroy(Dressing *dressing); // accepts NULL

static inline const Strewing *dressing_of(const Dressing *dressing, const Habitat *habitat)
{
    return &dressing->strewings[habitat - dressing->nature->habitats.items];
}

#endif
