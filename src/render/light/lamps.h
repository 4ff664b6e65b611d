// Lamplight, and the dark of rooms. Neither lamps nor walls move, so the light that reaches each
// texel is worked out once, when its page is drawn, from the lamps that touch that page alone. The
// shader adds the hour, the flicker and the bands.
#ifndef RENDER_LIGHT_LAMPS_H
#define RENDER_LIGHT_LAMPS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "pack/pack.h"
#include "render/pages.h"
#include "render/view.h"

// shaders/light.frag.glsl has their colours.
typedef enum LampHue {
    LAMP_WARM,
    LAMP_FIRE,
    LAMP_RED,
    LAMP_GREEN,
    LAMP_BLUE,
    LAMP_VIOLET,
} LampHue;

// Positions are in tiles and heights in texels.
typedef struct Lamp {
    float x, y, height;
    float radius, power;
    LampHue hue;
    TexelRect rect;                // all that it can light
    size_t first_wall, wall_count; // in Lamps.near_walls
} Lamp;

// A straight run of wall: the line x = `at` or y = `at`, between `from` and `to` on the other axis.
typedef struct LampWall {
    bool along_x;
    float at, from, to;
    float bottom, top;
} LampWall;

typedef struct Room {
    TileBox box;
    int ceiling;
    TexelRect rect;
} Room;

// A zeroed set is empty.
typedef struct Lamps {
    ARRAY(Lamp) lamps;
    ARRAY(LampWall) walls;
    ARRAY(LampWall) near_walls; // lamp by lamp, those that can stand in its light
    ARRAY(Room) rooms;
    bool underground; // no roof can catch their light, so it reaches higher; set before adding
} Lamps;

// The light on something that moves, which has one value all over.
typedef struct LampSample {
    uint8_t lamp; // the top byte of SceneTexel.surface
    bool indoors;
} LampSample;

void lamps_clear(Lamps *lamps);
void lamps_free(Lamps *lamps);

// Adds a light of a sprite whose origin is at a point.
void lamps_add(Lamps *lamps, const SpriteLight *light, WorldPoint origin, const Palette *palette);
void lamps_add_wall(Lamps *lamps, const Static *wall);
void lamps_add_room(Lamps *lamps, const Building *building, int floor_height);

// Call it when all has been added, before any of the rest.
void lamps_finish(Lamps *lamps);

// Signs the pages that lamps and rooms touch.
void lamps_sign(const Lamps *lamps, PageGrid *grid);

void lamps_mark_rooms(const Lamps *lamps, const PageArea *area);
void lamps_light_page(const Lamps *lamps, const PageArea *area);
LampSample lamps_sample(const Lamps *lamps, WorldPoint point);

#endif
