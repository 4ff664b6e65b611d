#include "atlas/party.h"

#include "base/text.h"

static const SchemaField MEMBER_FIELDS[] = {
    {FIELD_KEY(PartyMember, species)},
    {FIELD_INT(PartyMember, least, 0, SPAWN_MAX_COUNT)},
    {FIELD_INT(PartyMember, most, 1, SPAWN_MAX_COUNT)},
    {FIELD_INT(PartyMember, min_danger, 1, SPAWN_MAX_DANGER)},
    {FIELD_INT(PartyMember, max_danger, 1, SPAWN_MAX_DANGER)},
};
static const Schema MEMBER = {SCHEMA_OF(PartyMember, "member", MEMBER_FIELDS)};

static const SchemaField PARTY_FIELDS[] = {{FIELD_LIST(Party, members, &MEMBER)}};
const Schema PARTY_SCHEMA = {SCHEMA_OF(Party, "party", PARTY_FIELDS)};

bool party_check(const Party *party, const Catalog *catalog, Error *err)
{
    if (!party->members_count || !party->members[0].least)
        return error_set(err, "a party needs at least one of its first member");
    for (const PartyMember *member = party->members; member < party->members + party->members_count;
         member++) {
        if (!catalog_species(catalog, member->species))
            return error_set(err, "there is no species \"%s\"", member->species);
        if (member->least > member->most || member->min_danger > member->max_danger)
            return error_set(err, "a range of \"%s\" runs backwards", member->species);
    }
    return true;
}

static bool belongs(const PartyMember *member, int32_t danger)
{
    return danger >= member->min_danger && danger <= member->max_danger;
}

bool party_suits(const Party *party, int32_t danger)
{
    return belongs(&party->members[0], danger);
}

Band party_draw(const Party *party, Spawn model, Rng *rng)
{
    Band band = {0};
    for (const PartyMember *member = party->members; member < party->members + party->members_count;
         member++) {
        model.count = (uint8_t)rng_range(rng, member->least, member->most);
        if (!model.count || !belongs(member, model.danger))
            continue;
        TEXT_COPY(model.species, member->species);
        band.spawns[band.spawn_count++] = model;
        band.size += model.count;
    }
    return band;
}

bool party_find_chest(const Catalog *catalog, const char *prop, Place place, int32_t danger,
                      Spawn *chest)
{
    const ItemDef *item = catalog_item(catalog, prop);
    if (!item || !item->fixed || !item->container.max_items)
        return false;
    *chest = (Spawn){.place = place, .count = 1, .kind = SPAWN_CHEST, .danger = (uint8_t)danger};
    TEXT_COPY(chest->species, prop);
    return true;
}
