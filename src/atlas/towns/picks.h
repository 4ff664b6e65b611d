// Lotteries whose entries may be kept to some towns, or to some parts of one.
#ifndef ATLAS_TOWNS_PICKS_H
#define ATLAS_TOWNS_PICKS_H

#include "atlas/places/places.h"
#include "base/rng.h"
#include "catalog/schema.h"

enum {
    PICKS_MAX = 32,
    PICKS_MAX_TAGS = 8,
};

typedef enum District {
    DISTRICT_CIVIC,
    DISTRICT_RICH,
    DISTRICT_GATE,
    DISTRICT_CRAFT,
    DISTRICT_COMMON,
    DISTRICT_OUTER,
    DISTRICT_COUNT
} District;

typedef enum Clime {
    CLIME_GREEN,
    CLIME_ARID,
    CLIME_FROZEN,
    CLIME_COUNT
} Clime;

// A tag is a culture, a tier, a district, a clime, or "port".
enum {
    TAG_CULTURES = 0,
    TAG_TIERS = TAG_CULTURES + CULTURE_COUNT,
    TAG_DISTRICTS = TAG_TIERS + TIER_COUNT,
    TAG_CLIMES = TAG_DISTRICTS + DISTRICT_COUNT,
    TAG_PORT = TAG_CLIMES + CLIME_COUNT,
    TAG_COUNT
};

typedef struct Tag {
    int32_t tag;
} Tag;

// Of each sort of tag that it names, one must hold.
typedef struct Only {
    Tag of[PICKS_MAX_TAGS];
    int32_t of_count;
} Only;

// A bit for each tag that holds somewhere.
typedef uint32_t Locale;

// A key with its weight in a lottery, or with how many there are to be.
typedef struct Pick {
    char key[KEY_SIZE];
    int32_t count;
    Only only;
} Pick;

typedef struct Picks {
    Pick of[PICKS_MAX];
    int32_t of_count;
} Picks;

extern const Schema ONLY_RECORD, PICKS_RECORD;

Locale locale_of(const Town *town, District district);
bool locale_suits(Locale locale, const Only *only);

// Draws a key by weight; NULL if none suits.
const char *picks_draw(const Picks *picks, Locale locale, Rng *rng);

#endif
