#include "rules/character.h"

#include <string.h>

#include "base/text.h"

enum {
    BASE_HITS = 50
};

void character_free(Character *character)
{
    ARRAY_FREE(&character->skills);
    ARRAY_FREE(&character->holdings.items);
    ARRAY_FREE(&character->modifiers);
}

void character_begin(Character *character, const Ruleset *ruleset)
{
    character->base[ATTRIBUTE_STRENGTH] = ruleset->starting_strength;
    character->base[ATTRIBUTE_DEXTERITY] = ruleset->starting_dexterity;
    character->base[ATTRIBUTE_INTELLIGENCE] = ruleset->starting_intelligence;
    for (int32_t i = 0; i < ruleset->starting_skills_count; i++) {
        Skill skill = {.tenths = ruleset->starting_skills[i].value};
        TEXT_COPY(skill.key, ruleset->starting_skills[i].skill);
        ARRAY_PUSH(&character->skills, skill);
    }
    character_refresh(character, ruleset);
    character->stamina = character_max_stamina(character);
    character->mana = character_max_mana(character);
}

void character_refresh(Character *character, const Ruleset *ruleset)
{
    _Static_assert((int)SLOT_COUNT <= (int)PROTO_WORN_MAX, "every slot fits in `worn`");
    character->modifiers.count = 0;
    character->worn = (ProtoKeys){0};
    character->attack = &ruleset->fists;
    for (Slot slot = SLOT_BACKPACK + 1; slot < SLOT_COUNT; slot++) {
        const Item *item = holdings_in_slot(&character->holdings, slot);
        if (!item || !item->def)
            continue;
        TEXT_COPY(character->worn.keys[character->worn.count], item->key);
        character->worn.count++;
        if (item->def->armour)
            ARRAY_PUSH(&character->modifiers,
                       (Modifier){ATTRIBUTE_ARMOUR, item->def->armour, item->id});
        if (slot == SLOT_MAIN_HAND && item->def->weapon.ap)
            character->attack = &item->def->weapon;
    }

    // These are read every tick, and so are not looked up each time.
    memset(character->added, 0, sizeof character->added);
    ARRAY_FOR_EACH (const Modifier, modifier, &character->modifiers)
        character->added[modifier->attribute] += modifier->added;
    character->attack_skill = character_skill(character, character->attack->skill);
    character->revision++;
}

int32_t character_attribute(const Character *character, Attribute attribute)
{
    return character->base[attribute] + character->added[attribute];
}

int32_t character_skill(const Character *character, const char *key)
{
    ARRAY_FOR_EACH (const Skill, skill, &character->skills)
        if (text_equal(skill->key, key))
            return skill->tenths;
    return 0;
}

int32_t character_max_hits(const Character *character)
{
    return BASE_HITS + character_attribute(character, ATTRIBUTE_STRENGTH) / 2;
}

int32_t character_max_stamina(const Character *character)
{
    return character_attribute(character, ATTRIBUTE_DEXTERITY);
}

int32_t character_max_mana(const Character *character)
{
    return character_attribute(character, ATTRIBUTE_INTELLIGENCE);
}
