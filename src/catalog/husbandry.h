// What can be tamed, how pets are kept, and what music does. Skills are in tenths.
#ifndef CATALOG_HUSBANDRY_H
#define CATALOG_HUSBANDRY_H

#include <stdbool.h>

#include "base/place.h"

enum {
    HUSBANDRY_MAX_PETS = 16,
    HUSBANDRY_MAX_FOODS = 24,
    MUSIC_MAX_INSTRUMENTS = 8,
};

typedef enum Diet {
    DIET_GREENS,
    DIET_MEAT,
    DIET_ANY,
    DIET_COUNT
} Diet;

// Of a species. With no slots it cannot be tamed.
typedef struct TamingDef {
    int32_t slots;
    int32_t skill; // at which the chance begins to rise from nothing; it may be below 0
    Diet diet;
    int32_t ride_step_ms; // 0 if it cannot be ridden
} TamingDef;

typedef struct FoodDef {
    char item[KEY_SIZE];
    Diet diet;
} FoodDef;

typedef struct HusbandryDef {
    int32_t taming_span; // from a species' skill to certain success
    int32_t taming_ms;
    char taming_status[KEY_SIZE];
    int32_t docile_below;    // a species of less skill obeys anyone
    int32_t loyalty_minutes; // from wholly content to gone, in its master's company
    int32_t meal_percent;    // of that
    FoodDef foods[HUSBANDRY_MAX_FOODS];
    int32_t foods_count;
    int32_t stalls, stable_fee;
    int32_t revival_fee; // for each slot
    int32_t revival_skill;
    char dressing[KEY_SIZE], crook[KEY_SIZE];
} HusbandryDef;

typedef struct InstrumentDef {
    char item[KEY_SIZE];
} InstrumentDef;

typedef struct MusicDef {
    InstrumentDef instruments[MUSIC_MAX_INSTRUMENTS];
    int32_t instruments_count;
    char peace_status[KEY_SIZE], discord_status[KEY_SIZE];
    int32_t peace_ms, crowd_peace_ms, discord_ms; // at 100.0, and half that at none
} MusicDef;

bool husbandry_eats(const HusbandryDef *rules, Diet diet, const char *item);

// In a hundred, for one try.
int32_t husbandry_taming_percent(const HusbandryDef *rules, const TamingDef *taming, int32_t skill);

#endif
