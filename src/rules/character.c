#include "rules/character.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "catalog/gear.h"

void character_free(Character *character)
{
    ARRAY_FREE(&character->skills);
    ARRAY_FREE(&character->holdings.items);
}

void character_begin(Character *character, const CallingDef *calling)
{
    character->base[STAT_STRENGTH] = calling->strength;
    character->base[STAT_DEXTERITY] = calling->dexterity;
    character->base[STAT_INTELLIGENCE] = calling->intelligence;
    character->skills.count = 0;
    for (int32_t i = 0; i < calling->skills_count; i++)
        character_set_skill(character, calling->skills[i].skill, calling->skills[i].value);
}

const ItemDef *character_worn(const Character *character, Slot slot)
{
    const Item *item = holdings_in_slot(&character->holdings, slot);
    return item ? item->def : NULL;
}

static void sum_gear(Character *character, const Catalog *catalog)
{
    const Holdings *holdings = &character->holdings;
    bool has_bank = holdings_in_slot(holdings, SLOT_BANK);
    int64_t load = 0;
    character->weapon = (AttackDef){0};
    character->gear = (StatBlock){0};
    ARRAY_FOR_EACH (const Item, item, &holdings->items) {
        if (!has_bank || !holdings_is_banked(holdings, item))
            load += item_weight(catalog, item, item->amount);
        if (item->slot <= SLOT_BACKPACK || !item->def)
            continue;
        ResolvedItem worn = item_resolve(catalog, item->def, &item->traits.make);
        stats_add(&character->gear, &worn.bonus, 1);
        if (item->slot == SLOT_MAIN_HAND)
            character->weapon = worn.weapon;
    }
    character->load = (int32_t)MIN(load, INT32_MAX);
}

void character_refresh(Character *character, const Catalog *catalog)
{
    _Static_assert(SLOT_FOCUS - SLOT_MAIN_HAND <= (int)PROTO_WORN_MAX, "every slot fits in `worn`");
    if (!character->people[0])
        TEXT_COPY(character->people, catalog->ruleset.starting_people);
    sum_gear(character, catalog);
    ProtoKeys worn = {0}, tints = {0};
    for (Slot slot = SLOT_BACKPACK + 1; slot < SLOT_FOCUS; slot++) {
        const Item *item = holdings_in_slot(&character->holdings, slot);
        if (!item || !item->def)
            continue;
        const char *tint = make_tint(&item->traits.make);
        int32_t at = worn.count++;
        TEXT_COPY(worn.keys[at], item->key);
        TEXT_COPY(tints.keys[at], tint);
        if (tint[0])
            tints.count = worn.count;
    }
    character->revision += memcmp(&worn, &character->worn, sizeof worn) != 0 ||
                           memcmp(&tints, &character->tints, sizeof tints) != 0;
    character->worn = worn;
    character->tints = tints;
}

StatBlock character_stats(const Character *character)
{
    StatBlock stats = {0};
    memcpy(stats.values, character->base, sizeof character->base);
    stats_add(&stats, &character->gear, 1);
    return stats;
}

static Skill *find_skill(const Character *character, const char *key)
{
    ARRAY_FOR_EACH (Skill, skill, &character->skills)
        if (text_equal(skill->key, key))
            return skill;
    return NULL;
}

int32_t character_skill(const Character *character, const char *key)
{
    const Skill *skill = find_skill(character, key);
    return skill ? skill->tenths : 0;
}

void character_set_skill(Character *character, const char *key, int32_t tenths)
{
    Skill *skill = find_skill(character, key);
    if (!skill) {
        ARRAY_PUSH(&character->skills, (Skill){0});
        skill = ARRAY_LAST(&character->skills);
        TEXT_COPY(skill->key, key);
    }
    skill->tenths = tenths;
}
