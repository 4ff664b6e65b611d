// What the building generator is told: kinds, rooms and styles (content/buildings) and the props
// that it may use. atlas/towns/building_lore.h loads it. docs/buildings.md explains each field.
#ifndef BUILDINGS_LORE_H
#define BUILDINGS_LORE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/place.h"
#include "catalog/definitions.h"
#include "world/statics.h"

enum {
    BUILDING_MIN_SIDE = 5,
    BUILDING_MAX_SIDE = 24,
    BUILDING_MAX_STOREYS = 3,
};

typedef enum BuildingShape {
    BUILDING_I,
    BUILDING_L,
    BUILDING_T,
    BUILDING_U,
    BUILDING_H,
    BUILDING_Z,
    BUILDING_CROSS,
    BUILDING_COURTYARD,
    BUILDING_SHAPE_COUNT
} BuildingShape;

// How well a kind is built. A style has materials for each.
typedef enum BuildingGrade {
    BUILDING_HUMBLE,
    BUILDING_COMMON,
    BUILDING_GRAND,
    BUILDING_MARTIAL, // has arrow slits and battlements
    BUILDING_GRADE_COUNT
} BuildingGrade;

typedef enum FurnitureSite {
    FURNITURE_WALL,    // its back to a north or west wall
    FURNITURE_HEAD,    // in the middle of the wall that faces the front
    FURNITURE_HUNG,    // on a north or west wall
    FURNITURE_COUNTER, // a run of them, with room to serve behind
    FURNITURE_ROWS,    // on both sides of the aisle that leads to the head
    FURNITURE_EDGE,    // beside any wall, and by choice in a corner
    FURNITURE_MIDDLE,  // clear of the walls
    FURNITURE_RUG,     // as near the centre as it can lie
    FURNITURE_AISLE,   // a strip from the head to the front
    FURNITURE_SITE_COUNT
} FurnitureSite;

typedef struct Furniture {
    char prop[KEY_SIZE]; // less its _s or _e, if it has those twins
    FurnitureSite at;
    int32_t count;       // at most
    int32_t per;         // tiles of floor that each one needs
    int32_t chance;      // in a hundred that a room has any
    char seat[KEY_SIZE]; // set round it
    bool tall;           // would hide a window
    bool flue;           // has a chimney
} Furniture;

typedef struct RoomKind {
    char key[KEY_SIZE];
    char floor[KEY_SIZE]; // in place of the style's
    bool secluded;        // other rooms are reached through it only as a last resort
    Furniture furniture[24];
    int32_t furniture_count;
} RoomKind;

typedef struct RoomChoice {
    char room[KEY_SIZE];
    bool repeats; // also fills what is left when the program has run out
} RoomChoice;

typedef struct ShapeChoice {
    BuildingShape shape;
    int32_t weight;
} ShapeChoice;

typedef struct BuildingKind {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    BuildingGrade grade;
    int32_t min_frontage, max_frontage, min_depth, max_depth; // of the plot
    int32_t min_storeys, max_storeys;
    int32_t room_tiles; // the area of an ordinary room
    int32_t main_share; // how many times larger the main room may be
    bool corridor;      // upstairs rooms open off one
    bool tower;         // an octagon with a platform on top
    bool uncut;         // but with square corners: players build no others
    ShapeChoice shapes[BUILDING_SHAPE_COUNT];
    RoomChoice ground[8], upstairs[8]; // largest first
    int32_t shapes_count, ground_count, upstairs_count;
} BuildingKind;

// One set of materials.
typedef struct Fabric {
    BuildingGrade grade;
    char ground[KEY_SIZE], upper[KEY_SIZE], inner[KEY_SIZE]; // wall sets
    char roof[KEY_SIZE], floor[KEY_SIZE], stair[KEY_SIZE], door[KEY_SIZE];
    bool plinth;
} Fabric;

typedef struct BuildingStyle {
    char key[KEY_SIZE];
    int32_t cut_corners, bays, terraces, ivy; // chances in a hundred
    int32_t window_spacing;
    Fabric fabrics[12];
    int32_t fabrics_count;
} BuildingStyle;

typedef struct BuildingLore {
    ARRAY(BuildingKind) kinds;
    ARRAY(RoomKind) rooms;
    ARRAY(BuildingStyle) styles;
    ARRAY(StaticKind) props; // sorted by key
} BuildingLore;

// NULL if there is none.
const BuildingKind *building_kind(const BuildingLore *lore, const char *key);
const RoomKind *building_room(const BuildingLore *lore, const char *key);
const BuildingStyle *building_style(const BuildingLore *lore, const char *key);
const StaticKind *building_prop(const BuildingLore *lore, const char *key);

#endif
