#include "rules/character.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum {
    BASE_HITS = 50
};

const char *attribute_key(Attribute attribute)
{
    static const char *const keys[ATTRIBUTE_COUNT] = {
        [ATTRIBUTE_STRENGTH] = "strength",
        [ATTRIBUTE_DEXTERITY] = "dexterity",
        [ATTRIBUTE_INTELLIGENCE] = "intelligence",
        [ATTRIBUTE_ARMOUR] = "armour",
    };
    return keys[attribute];
}

void character_free(Character *character)
{
    ARRAY_FREE(&character->timers);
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

static void add_modifiers(Character *character, const char *source, const BonusDef *bonus,
                          int32_t armour, int64_t ends_at)
{
    const int32_t added[ATTRIBUTE_COUNT] = {bonus->strength, bonus->dexterity, bonus->intelligence,
                                            armour};
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (added[attribute] == 0)
            continue;
        ARRAY_PUSH(&character->modifiers,
                   (Modifier){attribute, added[attribute], .ends_at = ends_at});
        TEXT_COPY(ARRAY_LAST(&character->modifiers)->source, source);
    }
}

static void show_worn(Character *character, const Item *item)
{
    int32_t at = character->worn.count++;
    const char *tint = item->traits.dye[0] ? item->traits.dye : item->traits.material;
    TEXT_COPY(character->worn.keys[at], item->key);
    TEXT_COPY(character->tints.keys[at], tint);
    if (tint[0])
        character->tints.count = at + 1;
}

void character_refresh(Character *character, const Ruleset *ruleset)
{
    _Static_assert(SLOT_COUNT - SLOT_MAIN_HAND <= (int)PROTO_WORN_MAX, "every slot fits in `worn`");
    character->modifiers.count = 0;
    character->worn = character->tints = (ProtoKeys){0};
    if (!character->people[0])
        TEXT_COPY(character->people, ruleset->starting_people);
    character->attack = &ruleset->fists;
    for (Slot slot = SLOT_BACKPACK + 1; slot < SLOT_COUNT; slot++) {
        const Item *item = holdings_in_slot(&character->holdings, slot);
        if (!item || !item->def)
            continue;
        show_worn(character, item);
        add_modifiers(character, item->key, &item->def->bonus, item->def->armour, 0);
        if (slot == SLOT_MAIN_HAND && item->def->weapon.ap)
            character->attack = &item->def->weapon;
    }
    character->timers_due_at = 0;
    ARRAY_FOR_EACH (const Timer, timer, &character->timers) {
        add_modifiers(character, timer->key, &timer->bonus, 0, timer->ends_at);
        if (!character->timers_due_at || timer->ends_at < character->timers_due_at)
            character->timers_due_at = timer->ends_at;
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
    return MAX(character->base[attribute] + character->added[attribute], 0);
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
