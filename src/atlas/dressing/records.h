// The declarations of content/dressing as content/atlas/dress.lua hands them over.
#ifndef ATLAS_DRESSING_RECORDS_H
#define ATLAS_DRESSING_RECORDS_H

#include "atlas/dressing/dressing.h"

enum {
    RECORD_MAX_KEYS = 32,
    RECORD_MAX_LINES = 128,
    RECORD_MAX_PIECES = 2048,
};

typedef struct KeyRecord {
    char key[KEY_SIZE];
} KeyRecord;

typedef struct RangeRecord {
    Liking lands[LAND_COUNT];
    int32_t lands_count;
    int32_t min_danger, max_danger;
} RangeRecord;

typedef struct LineRecord {
    char key[KEY_SIZE];
    int32_t rate;
} LineRecord;

typedef struct ScatterRecord {
    KeyRecord habitats[RECORD_MAX_KEYS];
    int32_t habitats_count;
    LineRecord props[RECORD_MAX_LINES];
    int32_t props_count;
    int32_t drift;
    RangeRecord range;
} ScatterRecord;

typedef struct PieceRecord {
    char key[KEY_SIZE];
    int32_t x, y, lift, choice, choices;
} PieceRecord;

typedef struct RowRecord {
    int32_t tiles; // a bit for each
} RowRecord;

typedef struct SceneRecord {
    char key[KEY_SIZE], at[KEY_SIZE];
    int32_t weight;
    RangeRecord range;
    Terrain ground;
    RowRecord trodden[SCENE_MAX_SIDE];
    int32_t trodden_count;
    PieceRecord pieces[RECORD_MAX_PIECES];
    int32_t pieces_count;
} SceneRecord;

typedef struct CropRecord {
    KeyRecord stages[CROP_STAGES];
    int32_t stages_count;
    int32_t weight;
    RangeRecord range;
} CropRecord;

typedef struct HedgeRecord {
    char along[KEY_SIZE], gate[KEY_SIZE];
    int32_t weight;
    RangeRecord range;
} HedgeRecord;

typedef struct SettingRecord {
    Setting at;
    int32_t percent;
} SettingRecord;

extern const char *const SETTING_KEYS[SETTING_COUNT];
extern const Schema SCATTER_RECORD, SCENE_RECORD, CROP_RECORD, HEDGE_RECORD, SETTING_RECORD;

// Reads all but where it goes. The caller frees the pieces, even if it fails.
bool scene_read(Scene *scene, const SceneRecord *record, const Catalog *catalog, Error *err);

#endif
