#include "rules/character.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "catalog/growth.h"

enum {
    PILLAR_SKILLS = 3
};

static const char *const LOCKS[LOCK_COUNT] = {"up", "down", "locked"};

void character_free(Character *character)
{
    quest_book_free(&character->quests);
    ARRAY_FREE(&character->wallet);
    ARRAY_FREE(&character->circle.contacts);
    ARRAY_FREE(&character->skills);
    workshop_free(&character->workshop);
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
    character->gear_has_skills = false;
    ARRAY_FOR_EACH (const Item, item, &holdings->items) {
        if (!has_bank || !holdings_is_banked(holdings, item))
            load += item_weight(catalog, item, item->amount);
        if (item->slot <= SLOT_BACKPACK || !item->def)
            continue;
        ResolvedItem worn = item_resolve(catalog, item->def, &item->traits.make);
        stats_add(&character->gear, &worn.bonus, 1);
        character->gear_has_skills |= item->def->skills_count > 0;
        if (item->slot == SLOT_MAIN_HAND)
            character->weapon = worn.weapon;
    }
    character->load = (int32_t)MIN(load, INT32_MAX);
}

static void sum_pillars(Character *character, const Catalog *catalog)
{
    int32_t best[PILLAR_COUNT][PILLAR_SKILLS] = {0}; // falling
    ARRAY_FOR_EACH (const Skill, skill, &character->skills) {
        const SkillDef *def = catalog_skill(catalog, skill->key);
        int32_t value = skill->tenths;
        for (size_t i = 0; def && i < PILLAR_SKILLS; i++) {
            int32_t lesser = MIN(value, best[def->pillar][i]);
            best[def->pillar][i] = MAX(value, best[def->pillar][i]);
            value = lesser;
        }
    }
    for (Pillar pillar = PILLAR_MIGHT; pillar < PILLAR_COUNT; pillar++)
        character->pillars[pillar] =
            (best[pillar][0] + best[pillar][1] + best[pillar][2]) / PILLAR_SKILLS;
    character->title = growth_title(&catalog->ruleset.progress, character->pillars);
}

void character_refresh(Character *character, const Catalog *catalog)
{
    _Static_assert(SLOT_FOCUS - SLOT_MAIN_HAND <= (int)PROTO_WORN_MAX, "every slot fits in `worn`");
    if (!character->people[0])
        TEXT_COPY(character->people, catalog->ruleset.starting_people);
    character->level = MAX(character->level, 1);
    sum_pillars(character, catalog);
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

Lock character_lock(const Character *character, const char *key)
{
    Stat stat = stat_from_key(key);
    if (stat < STAT_BASE_COUNT)
        return character->stat_locks[stat];
    const Skill *skill = find_skill(character, key);
    return skill ? skill->lock : LOCK_UP;
}

void character_set_lock(Character *character, const char *key, Lock lock)
{
    Stat stat = stat_from_key(key);
    if (stat < STAT_BASE_COUNT) {
        character->stat_locks[stat] = lock;
        return;
    }
    character_set_skill(character, key, character_skill(character, key));
    find_skill(character, key)->lock = lock;
}

const char *lock_name(Lock lock)
{
    return LOCKS[lock];
}

bool lock_from_name(const char *name, Lock *lock)
{
    for (*lock = LOCK_UP; *lock < LOCK_COUNT; (*lock)++)
        if (text_equal(name, LOCKS[*lock]))
            return true;
    return false;
}
