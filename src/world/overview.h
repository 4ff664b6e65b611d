// A small picture of the whole world, for the map in the game and for the weather.
#ifndef WORLD_OVERVIEW_H
#define WORLD_OVERVIEW_H

#include "base/json_reader.h"
#include "base/json_writer.h"

enum {
    OVERVIEW_MAX_SIDE = 256,
    OVERVIEW_LEVEL_SHADE = '5',
};

// What the weather is drawn from.
typedef struct Climate {
    int32_t temperature; // the mean, in degrees Celsius
    int32_t rain;        // percent of the time that it rains or snows
    int32_t fog;         // percent of the time that it is foggy
} Climate;

// What a dot of the picture is covered by.
typedef struct Cover {
    char letter;
    const char *key, *name;
    uint8_t colour[3];
    Climate climate; // without rain, it has none of its own
} Cover;

// Zeroed if the world has none.
typedef struct Overview {
    int32_t side;
    char *covers; // a letter for each dot, row by row
    char *shades; // a digit for each, from dark to light
} Overview;

const Cover *overview_cover(char letter); // the sea for one that this version does not know
const Cover *overview_cover_named(const char *key);

// The mean over the land within `radius` dots of one; `fallback` if there is none.
Climate overview_climate(const Overview *overview, int32_t column, int32_t row, int32_t radius,
                         Climate fallback);

// As the member "map", which may be absent.
bool overview_parse(JsonValue parent, Overview *overview, Error *err);
void overview_write(const Overview *overview, JsonWriter *json);
Overview overview_copy(const Overview *overview);
void overview_free(Overview *overview);

#endif
