#include "rules/folk/persona.h"

#include "base/hash.h"
#include "base/text.h"
#include "catalog/phrases.h"
#include "proto/limits.h"

enum {
    BODY_MASK = 31 // a look's first trait
};

// Several peoples share a town on a small world.
static const PeopleDef *native_of(const Catalog *catalog, const Townships *townships,
                                  const Township *town, uint64_t seed)
{
    const PeopleDef *chosen = NULL;
    uint64_t found = 0;
    ARRAY_FOR_EACH (const Workplace, each, &townships->workplaces) {
        if (each->town != township_index(townships, town))
            continue;
        const KeeperDef *role = catalog_keeper(catalog, each->keeper);
        if (role && role->conduct.mentor && hash_mix(seed + found) % (found + 1) == 0)
            chosen = catalog_people(catalog, role->conduct.people);
        found += role && role->conduct.mentor;
    }
    return chosen;
}

// One of the realm's own peoples, if it has any.
static const PeopleDef *subject_of(const Catalog *catalog, const char *realm, uint64_t seed)
{
    const PeopleDef *chosen = NULL;
    uint64_t best = 0;
    for (size_t i = 0; i < catalog->people_count; i++) {
        const PeopleDef *people = &catalog->peoples[i];
        bool subject = text_equal(faction_name(people->faction), realm);
        uint64_t merit = (uint64_t)subject << 32 | (uint32_t)hash_mix(seed + i);
        if (merit >= best) {
            best = merit;
            chosen = people;
        }
    }
    return chosen;
}

void persona_name(const Catalog *catalog, const KeeperDef *role, const PeopleDef *people,
                  int64_t look, char name[NAME_SIZE])
{
    const char *tongue = people ? people->key : "";
    uint64_t dice = hash_mix((uint64_t)look);
    Phrase given =
        phrases_pick(catalog, (look & BODY_MASK) == SEX_FEMALE ? "women" : "men", tongue, dice);
    Phrase kin = phrases_pick(catalog, "kin", tongue, hash_mix(dice));
    if (role->conduct.called[0] || !given.text[0])
        text_copy(name, NAME_SIZE, role->conduct.called[0] ? role->conduct.called : role->name);
    else
        text_format(name, NAME_SIZE, kin.text[0] ? "%s %s" : "%s%s", given.text, kin.text);
}

Persona persona_draw(const Catalog *catalog, const Townships *townships, const Township *town,
                     const KeeperDef *role, uint64_t seed)
{
    seed = hash_mix(seed);
    const Conduct *conduct = &role->conduct;
    Persona persona = {.people = catalog_people(catalog, conduct->people)};
    if (!persona.people && town &&
        (int32_t)(hash_mix(~seed) % 100) < catalog->ruleset.townlife.native_percent)
        persona.people = native_of(catalog, townships, town, seed);
    if (!persona.people)
        persona.people = subject_of(catalog, town ? town->realm : "", seed);
    int64_t sex = conduct->sex ? conduct->sex : seed >> 63 ? SEX_MALE : SEX_FEMALE;
    persona.look = ((int64_t)(seed & PROTO_LOOK_MAX) & ~(int64_t)BODY_MASK) | sex;
    persona_name(catalog, role, persona.people, persona.look, persona.name);
    return persona;
}

Persona persona_of(const Catalog *catalog, const Townships *townships, const Workplace *workplace)
{
    const KeeperDef *role = catalog_keeper(catalog, workplace->keeper);
    if (role)
        return persona_draw(catalog, townships, &townships->towns.items[workplace->town], role,
                            hash_cell(workplace->place.x, workplace->place.y, 0));
    Persona unknown = {0};
    TEXT_COPY(unknown.name, workplace->keeper);
    return unknown;
}
