#include "atlas/towns/picks.h"

#include "atlas/dressing/staging.h"

static const char *const TAGS[TAG_COUNT] = {
    "karrish", "aelwyn", "imperial", "orcish", "capital", "city",  "town",
    "village", "fort",   "civic",    "rich",   "gate",    "craft", "common",
    "outer",   "green",  "arid",     "frozen", "port",
};

static const SchemaField TAG_FIELDS[] = {{FIELD_CHOICE(Tag, tag, TAGS)}};
static const Schema TAG = {SCHEMA_OF(Tag, "tag", TAG_FIELDS)};
static const SchemaField ONLY_FIELDS[] = {{FIELD_LIST(Only, of, &TAG), .optional = true}};
const Schema ONLY_RECORD = {SCHEMA_OF(Only, "only", ONLY_FIELDS)};

static const SchemaField PICK_FIELDS[] = {
    {FIELD_KEY(Pick, key)},
    {FIELD_INT(Pick, count, 1, 100)},
    {FIELD_GROUP(Pick, only, &ONLY_RECORD), .optional = true},
};
static const Schema PICK = {SCHEMA_OF(Pick, "pick", PICK_FIELDS)};
static const SchemaField PICKS_FIELDS[] = {{FIELD_LIST(Picks, of, &PICK)}};
const Schema PICKS_RECORD = {SCHEMA_OF(Picks, "picks", PICKS_FIELDS)};

static Clime clime_of(Biome biome)
{
    if (biome == BIOME_DESERT || biome == BIOME_ASHLAND)
        return CLIME_ARID;
    bool frozen = biome == BIOME_TUNDRA || biome == BIOME_SNOWFIELD || biome == BIOME_PEAK;
    return frozen ? CLIME_FROZEN : CLIME_GREEN;
}

Locale locale_of(const Town *town, District district)
{
    return 1u << (TAG_CULTURES + town->culture) | 1u << (TAG_TIERS + town->tier) |
           1u << (TAG_DISTRICTS + district) | 1u << (TAG_CLIMES + clime_of(town->biome)) |
           (town->port ? 1u << TAG_PORT : 0);
}

bool locale_suits(Locale locale, const Only *only)
{
    static const int SORTS[] = {TAG_CULTURES, TAG_TIERS, TAG_DISTRICTS,
                                TAG_CLIMES,   TAG_PORT,  TAG_COUNT};
    Locale named = 0;
    for (int32_t i = 0; i < only->of_count; i++)
        named |= 1u << only->of[i].tag;
    for (size_t i = 1; i < COUNT_OF(SORTS); i++) {
        Locale of_sort = named & ((1u << SORTS[i]) - (1u << SORTS[i - 1]));
        if (of_sort && !(of_sort & locale))
            return false;
    }
    return true;
}

const char *picks_draw(const Picks *picks, Locale locale, Rng *rng)
{
    const char *key = NULL;
    int32_t total = 0;
    for (const Pick *pick = picks->of; pick < picks->of + picks->of_count; pick++)
        if (locale_suits(locale, &pick->only) && staging_wins(rng, pick->count, &total))
            key = pick->key;
    return key;
}
