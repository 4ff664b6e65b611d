#include "base/maths.h"
#include "base/text.h"
#include "catalog/field_tables.h"

enum {
    MAX_GOLD = 1000000,
    MAX_HOURS = 24 * 365,
    HOUR_MS = 3600000,
};

static const SchemaField PEERAGE_FIELDS[] = {
    {FIELD_INT(PeerageDef, subjects, 0, 100000)},
    {FIELD_NAME(PeerageDef, vassal)},
    {FIELD_NAME(PeerageDef, sovereign)},
};
static const Schema PEERAGE = {SCHEMA_OF(PeerageDef, "peerage", PEERAGE_FIELDS)};

static const SchemaField REALMS_FIELDS[] = {
    {FIELD_INT(RealmsDef, found_gold, 0, MAX_GOLD)},
    {FIELD_INT(RealmsDef, renounce_gold, 0, MAX_GOLD)},
    {FIELD_INT(RealmsDef, forsworn_hours, 0, MAX_HOURS)},
    {FIELD_INT(RealmsDef, absence_hours, 2, MAX_HOURS)},
    {FIELD_INT(RealmsDef, tribute_percent, 0, 100)},
    {FIELD_INT(RealmsDef, most_tribute_percent, 0, 100)},
    {FIELD_INT(RealmsDef, collectors_percent, 0, 100)},
    {FIELD_INT(RealmsDef, upkeep_gold, 0, MAX_GOLD)},
    {FIELD_INT(RealmsDef, member_gold, 0, MAX_GOLD)},
    {FIELD_INT(RealmsDef, fief_upkeep_gold, 0, MAX_GOLD / 10)},
    {FIELD_INT(RealmsDef, fief_gold, 0, MAX_GOLD)},
    {FIELD_INT(RealmsDef, fief_yield, 0, 10000)},
    {FIELD_INT(RealmsDef, fief_hours, 1, MAX_HOURS)},
    {FIELD_KEY(RealmsDef, poor_yield), .refers_to = SECTION_ITEMS},
    {FIELD_INT(RealmsDef, plunder_gold, 0, MAX_GOLD)},
    {FIELD_INT(RealmsDef, vassalage_gold, 0, MAX_GOLD)},
    {FIELD_INT(RealmsDef, annexation_gold, 0, MAX_GOLD)},
    {FIELD_INT(RealmsDef, notice_minutes, 0, MAX_HOURS)},
    {FIELD_INT(RealmsDef, window_minutes, 1, 24 * 60)},
    {FIELD_INT(RealmsDef, war_hours, 1, MAX_HOURS)},
    {FIELD_INT(RealmsDef, truce_hours, 0, MAX_HOURS)},
    {FIELD_INT(RealmsDef, plunder_percent, 0, 100)},
    {FIELD_INT(RealmsDef, reparation_percent, 0, 100)},
    {FIELD_LIST(RealmsDef, peerages, &PEERAGE)},
};
const Schema realms_schema = {SCHEMA_OF(RealmsDef, "realms", REALMS_FIELDS)};

int32_t realms_price_of_war(const RealmsDef *rules, const char *aim)
{
    return text_equal(aim, "plunder")      ? rules->plunder_gold
           : text_equal(aim, "vassalage")  ? rules->vassalage_gold
           : text_equal(aim, "annexation") ? rules->annexation_gold
                                           : -1;
}

int32_t realms_yield(const RealmsDef *rules, int32_t deposits, int64_t uncollected_ms)
{
    int64_t ms = MIN(MAX(uncollected_ms, 0), (int64_t)rules->fief_hours * HOUR_MS);
    return (int32_t)(ms * rules->fief_yield * MIN(deposits, FIEF_MAX_DEPOSITS) / HOUR_MS);
}
