// The field tables of a role's conduct, of phrases and of the ruleset's townlife.
#include "catalog/field_tables.h"

static const char *const LIVES[LIFE_CHOSEN_COUNT] = {"post", "day", "night", "road", "follow"};
static const char *const SEXES[SEX_COUNT] = {"either", "male", "female"};

static bool check_train_line(const void *record, Error *err)
{
    const TrainLine *line = record;
    return !line->role[0] != !line->species[0] || error_set(err, "it needs a role or a species");
}

static const SchemaField TRAIN_FIELDS[] = {
    {FIELD_KEY(TrainLine, role), .optional = true, .refers_to = SECTION_KEEPERS},
    {FIELD_KEY(TrainLine, species), .optional = true, .refers_to = SECTION_SPECIES},
};
static const Schema TRAIN = {SCHEMA_OF(TrainLine, "member", TRAIN_FIELDS),
                             .check = check_train_line};

static bool check_conduct(const void *record, Error *err)
{
    const Conduct *conduct = record;
    if (conduct->mentor && !conduct->people[0])
        return error_set(err, "a mentor needs a people");
    for (int32_t i = 0; i < conduct->raiders_count; i++)
        if (!conduct->raiders[i].species[0])
            return error_set(err, "each raider needs a species");
    return !conduct->mortal || conduct->life == LIFE_ROAD || conduct->life == LIFE_FOLLOW ||
           error_set(err, "only those on the roads can be mortal");
}

static const SchemaField CONDUCT_FIELDS[] = {
    {FIELD_CHOICE(Conduct, life, LIVES), .optional = true},
    {FIELD_NAME(Conduct, called), .optional = true},
    {FIELD_KEY(Conduct, people), .optional = true, .refers_to = SECTION_PEOPLES},
    {FIELD_CHOICE(Conduct, sex, SEXES), .optional = true},
    {FIELD_BOOL(Conduct, motley)},
    {FIELD_BOOL(Conduct, mortal)},
    {FIELD_KEY(Conduct, work), .optional = true},
    {FIELD_INT(Conduct, weight, 0, 1000), .optional = true},
    {FIELD_NAME(Conduct, tiers), .optional = true},
    {FIELD_NAME(Conduct, realms), .optional = true},
    {FIELD_BOOL(Conduct, mentor)},
    {FIELD_BOOL(Conduct, ferries)},
    {FIELD_INT(Conduct, heals, 0, 1000), .optional = true},
    {FIELD_LIST(Conduct, teaches, &skill_value_schema), .optional = true},
    {FIELD_LIST(Conduct, train, &TRAIN), .optional = true},
    {FIELD_LIST(Conduct, raiders, &TRAIN), .optional = true},
};
const Schema conduct_schema = {SCHEMA_OF(Conduct, "conduct", CONDUCT_FIELDS),
                               .check = check_conduct};

static const SchemaField PHRASES_FIELDS[] = {
    {FIELD_KEY(PhrasesDef, key)},
    {FIELD_NAME(PhrasesDef, text)},
};
const Schema phrases_schema = {SCHEMA_OF(PhrasesDef, "phrases", PHRASES_FIELDS)};

static bool check_townlife(const void *record, Error *err)
{
    const Townlife *life = record;
    return (life->rise_hour < life->rest_hour && life->rest_hour < life->bed_hour) ||
           error_set(err, "people must rise, rest and go to bed in that order");
}

static const SchemaField TOWNLIFE_FIELDS[] = {
    {FIELD_INT(Townlife, residents_percent, 0, 1000)},
    {FIELD_INT(Townlife, residents_max, 0, 128)},
    {FIELD_INT(Townlife, native_percent, 0, 100)},
    {FIELD_INT(Townlife, rise_hour, 0, 23)},
    {FIELD_INT(Townlife, rest_hour, 0, 23)},
    {FIELD_INT(Townlife, bed_hour, 0, 23)},
    {FIELD_KEY(Townlife, seat)},
    {FIELD_INT(Townlife, murmur_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(Townlife, rumour_tiles, 1, PLACE_MAX_COORDINATE)},
    {FIELD_INT(Townlife, free_level, 0, 1000)},
    {FIELD_INT(Townlife, lesson_gold, 0, 10000)},
    {FIELD_INT(Townlife, traffic_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(Townlife, raid_percent, 0, 100)},
    {FIELD_INT(Townlife, raid_gold, 0, MAX_AMOUNT)},
};
const Schema townlife_schema = {SCHEMA_OF(Townlife, "townlife", TOWNLIFE_FIELDS),
                                .check = check_townlife};
