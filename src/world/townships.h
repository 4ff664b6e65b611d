// A world's settlements as the rules know them: where each lies, what its land has much or little
// of, and who works where in it. Nothing changes these after the bake, so threads may share them.
#ifndef WORLD_TOWNSHIPS_H
#define WORLD_TOWNSHIPS_H

#include "base/array.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/place.h"
#include "world/outings.h"
#include "world/tile_box.h"

enum {
    TOWNSHIP_NAME_SIZE = 64,
    TOWNSHIP_MAX_RESOURCES = 48,
};

typedef struct Plenty {
    char resource[KEY_SIZE];
    int32_t percent; // 0 in the world's poorest town, and 100 in its richest
} Plenty;

typedef struct Township {
    char name[TOWNSHIP_NAME_SIZE];
    char realm[KEY_SIZE];
    Place square;
    TileBox box;
    Plenty plenty[TOWNSHIP_MAX_RESOURCES];
    int32_t plenty_count;
} Township;

// Where a keeper does business. No two are on one tile.
typedef struct Workplace {
    char keeper[KEY_SIZE];
    Place place; // on the ground
    Direction facing;
    int32_t town; // its index
} Workplace;

// A zeroed one has no towns.
typedef struct Townships {
    ARRAY(Township) towns;
    ARRAY(Workplace) workplaces; // in the order of their towns
    Outings outings;
} Townships;

// The new town lasts until the next is added, and has the workplaces that are added meanwhile.
Township *townships_add_town(Townships *townships, const char *name, Place square, int32_t radius);
void townships_add_workplace(Townships *townships, const char *keeper, Place place,
                             Direction facing);
Townships townships_copy(const Townships *townships);
void townships_free(Townships *townships);

// The member "townships", which may be absent.
bool townships_parse(Townships *townships, JsonValue root, int32_t world_size, Error *err);
void townships_write(const Townships *townships, JsonWriter *json);

// NULL in the country and underground. `townships` may be NULL.
const Township *township_at(const Townships *townships, Place place);
int32_t township_index(const Townships *townships, const Township *town);
const Township *township_nearest(const Townships *townships, Place place); // NULL if there is none

// The first who has that role in a town, or with -1 in any. NULL if there is nobody.
const Workplace *townships_find(const Townships *townships, int32_t town, const char *role);

void township_set_plenty(Township *town, const char *resource, int32_t percent);
const Plenty *township_plenty(const Township *town, const char *resource); // NULL if it is unknown

#endif
