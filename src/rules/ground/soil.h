// What time does to a region's ground: crops grow, and what was worked off any claim heals. Both go
// by stored deadlines, so they need nobody near.
#ifndef RULES_GROUND_SOIL_H
#define RULES_GROUND_SOIL_H

#include "catalog/earthworks.h"
#include "rules/arena.h"
#include "rules/carrier.h"
#include "rules/stored.h"

typedef struct Crop {
    Place place;
    char key[KEY_SIZE]; // of the earthwork that sowed it
    int64_t sown_at;
    char shown[KEY_SIZE]; // the prop that stands for it on the map, if any
} Crop;

typedef struct Soil {
    ARRAY(Crop) crops;
    int64_t grows_at; // when a crop next changes
    int64_t heals_at; // 0 if nothing has been worked
    bool unsaved;
} Soil;

void soil_sow(Arena *arena, Place place, const EarthworkDef *crop);
void soil_uproot(Arena *arena, Place place);
const Crop *soil_find(const Arena *arena, Place place); // NULL if there is none

void soil_note_work(Arena *arena, bool wild);
size_t soil_count_worked(const Arena *arena, bool wild_only); // tiles

// In an arena's first step it puts the crops on the map again.
void soil_step(Arena *arena, bool first);

void soil_write(const Soil *soil, JsonWriter *json);
bool soil_read(Soil *soil, JsonValue state, Error *err);
void soil_carry(Carrier carrier, Soil *soil);

#endif
