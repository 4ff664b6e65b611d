// How each kind of dungeon is dug and dressed, as content/dungeons/kinds.lua declares it.
#ifndef ATLAS_DUNGEONS_STYLE_H
#define ATLAS_DUNGEONS_STYLE_H

#include "atlas/party.h"
#include "atlas/realms/lore.h"
#include "catalog/catalog.h"
#include "world/terrain.h"

enum {
    STYLE_MAX_LINES = 10,
    STYLE_MAX_CHAMBERS = 8,
    STYLE_MAX_YARD = 24,
    STYLE_MAX_DWELLERS = 8,
};

typedef enum Digging {
    DIGGING_HALLS,   // square rooms and straight corridors, with doors
    DIGGING_CAVERNS, // round rooms and winding tunnels
    DIGGING_COUNT
} Digging;

typedef enum Spot {
    SPOT_ANYWHERE,
    SPOT_BACK,   // against a north or west wall, whose face is seen
    SPOT_EDGE,   // against any wall
    SPOT_MIDDLE, // one
    SPOT_CORNERS,
    SPOT_ROWS, // as many as fit, on both sides of an aisle
    SPOT_COUNT
} Spot;

// Some of one prop in a room. One that has no prop of its own key has KEY_s and KEY_e.
typedef struct RoomProp {
    char key[KEY_SIZE];
    Spot spot;
    int32_t least, most;
} RoomProp;

typedef struct Chamber {
    RoomProp props[STYLE_MAX_LINES];
    int32_t props_count;
} Chamber;

typedef struct YardProp {
    char key[KEY_SIZE];
    int32_t x, y; // from the mouth
} YardProp;

typedef struct DungeonStyle {
    char key[KEY_SIZE]; // of a DungeonKind
    Digging digging;
    int32_t floors, rooms; // at danger 1; rooms are on each floor

    char wall[KEY_SIZE]; // and KEY_low
    char floor[KEY_SIZE];
    char door[KEY_SIZE];   // KEY_x and KEY_y; may be empty
    char leaves[KEY_SIZE]; // that hang in it: KEY_left_x to KEY_right_y; may be empty
    char trap[KEY_SIZE];
    char lamp[KEY_SIZE]; // along the corridors

    char mouth[KEY_SIZE];
    Terrain ground;
    bool ruins; // the yard is a fallen town
    YardProp yard[STYLE_MAX_YARD];
    int32_t yard_count;

    Chamber every_room, lair;
    Chamber chambers[STYLE_MAX_CHAMBERS];
    int32_t chambers_count;
    Party dwellers[STYLE_MAX_DWELLERS];
    int32_t dwellers_count;
    Party boss; // with its retinue
} DungeonStyle;

typedef ARRAY(DungeonStyle) DungeonStyles;

// Loads a style for each of the lore's kinds, with all its props and species checked. A mistake
// fails with "FILE:LINE: what is wrong". The caller frees `styles` either way.
bool dungeon_styles_load(DungeonStyles *styles, const char *content_folder, const Catalog *catalog,
                         const Lore *lore, Error *err);

const DungeonStyle *dungeon_style_find(const DungeonStyles *styles, const char *key); // or NULL

// The prop STEM + SUFFIX, or else the prop STEM, or else NULL.
const PropDef *dungeon_prop(const Catalog *catalog, const char *stem, const char *suffix);

#endif
