#include "rules/character.h"

#include <string.h>

#include "base/text.h"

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

void character_refresh(Character *character, const Ruleset *ruleset)
{
    _Static_assert(SLOT_COUNT - SLOT_MAIN_HAND <= (int)PROTO_WORN_MAX, "every slot fits in `worn`");
    if (!character->people[0])
        TEXT_COPY(character->people, ruleset->starting_people);
    ProtoKeys worn = {0}, tints = {0};
    for (Slot slot = SLOT_BACKPACK + 1; slot < SLOT_COUNT; slot++) {
        const Item *item = holdings_in_slot(&character->holdings, slot);
        if (!item || !item->def)
            continue;
        const char *tint = item->traits.dye[0] ? item->traits.dye : item->traits.material;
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
    ARRAY_FOR_EACH (const Item, item, &character->holdings.items) {
        if (item->slot <= SLOT_BACKPACK || !item->def)
            continue;
        stats_add(&stats, &item->def->bonus, 1);
        stats.armour += item->def->armour;
    }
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
