#include "catalog/field_tables.h"

#include "base/text.h"

enum {
    MAX_BONUS = 1000
};

#define AS_KEY(NAME, name) #name,
#define AS_FIELD(NAME, name) {FIELD_INT(StatBlock, name, -MAX_BONUS, MAX_BONUS), .optional = true},
#define AS_RESIST_FIELD(NAME, name) AS_FIELD(NAME, resist_##name)

const char *const damage_channel_keys[DAMAGE_CHANNEL_COUNT] = {DAMAGE_CHANNELS(AS_KEY)};

static const SchemaField STATS_FIELDS[STAT_COUNT] = {STATS(AS_FIELD)
                                                         DAMAGE_CHANNELS(AS_RESIST_FIELD)};
const Schema stats_schema = {SCHEMA_OF(StatBlock, "bonus", STATS_FIELDS)};

const char *stat_key(Stat stat)
{
    return STATS_FIELDS[stat].name;
}

Stat stat_from_key(const char *key)
{
    Stat stat = 0;
    while (stat < STAT_COUNT && !text_equal(stat_key(stat), key))
        stat++;
    return stat;
}

const char *damage_channel_key(DamageChannel channel)
{
    return damage_channel_keys[channel];
}

void stats_add(StatBlock *sum, const StatBlock *added, int32_t times)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        sum->values[stat] += added->values[stat] * times;
}
