#include "catalog/gear.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum {
    FAILING_FROM_PERCENT = 25, // of its durability left; from there it falls to half its effect
    LOAD_SLOW_MAX = 300,
};

static const ItemMake PLAIN = {0};
static const Scales UNSCALED = {100, 100, 100, 100, 100};

// A make with its keys looked up.
typedef struct Parts {
    const MaterialDef *material;
    const QualityDef *quality;
    const Scales *by_material, *by_quality;
    const AffixDef *affixes[ITEM_MAX_AFFIXES];
    int32_t affix_count;
} Parts;

static Parts find_parts(const Catalog *catalog, const ItemMake *make)
{
    Parts parts = {make->material[0] ? catalog_material(catalog, make->material) : NULL,
                   make->quality[0] ? catalog_quality(catalog, make->quality) : NULL};
    parts.by_material = parts.material ? &parts.material->scales : &UNSCALED;
    parts.by_quality = parts.quality ? &parts.quality->scales : &UNSCALED;
    for (int32_t i = 0; i < make_affix_count(make); i++) {
        const AffixDef *affix = catalog_affix(catalog, make->affixes[i]);
        if (affix)
            parts.affixes[parts.affix_count++] = affix;
    }
    return parts;
}

// To the nearest whole number, but what was something never becomes nothing.
static int32_t scale(int32_t number, int32_t percent, int32_t second_percent)
{
    int64_t scaled = ((int64_t)number * percent * second_percent + 5000) / 10000;
    return number > 0 ? (int32_t)MIN(MAX(scaled, 1), INT32_MAX / 2) : number;
}

#define SCALED(parts, number, by) scale(number, (parts).by_material->by, (parts).by_quality->by)

static void add_words(char name[ITEM_NAME_SIZE], const char *joint, const char *words)
{
    size_t used = strlen(name);
    if (!words[0] || used + strlen(joint) + strlen(words) >= ITEM_NAME_SIZE)
        return;
    if (used)
        text_copy(name + used, ITEM_NAME_SIZE - used, joint);
    used = strlen(name);
    text_copy(name + used, ITEM_NAME_SIZE - used, words);
}

static const char *after(const char *text, const char *start)
{
    size_t size = strlen(start);
    return strncmp(text, start, size) == 0 ? text + size : text;
}

// "pair of fine spined leather gloves of the fox and warding"
static void write_name(const ItemDef *def, const Parts *parts, char name[ITEM_NAME_SIZE])
{
    const char *piece = after(def->name, "pair of ");
    add_words(name, " ", piece == def->name ? "" : "pair of");
    add_words(name, " ", parts->quality ? parts->quality->name : "");
    for (int32_t i = 0; i < parts->affix_count; i++)
        add_words(name, " ", parts->affixes[i]->suffix ? "" : parts->affixes[i]->name);
    if (parts->material) {
        add_words(name, " ", parts->material->tint.name);
        piece = def->piece[0] ? def->piece : piece;
    }
    add_words(name, " ", piece);
    bool first = true;
    for (int32_t i = 0; i < parts->affix_count; i++) {
        const AffixDef *affix = parts->affixes[i];
        if (!affix->suffix)
            continue;
        add_words(name, first ? " " : " and ", first ? affix->name : after(affix->name, "of "));
        first = false;
    }
}

static Rarity rarity_of(const ItemDef *def, const Parts *parts)
{
    int32_t rarity = def->rarity;
    if (gear_kind(def))
        rarity += (parts->material ? parts->material->rarity : 0) +
                  (parts->quality ? parts->quality->rarity : 0);
    return (Rarity)maths_clamp(rarity, parts->affix_count, RARITY_LEGENDARY);
}

static void apply_wear(ResolvedItem *item, const ItemMake *make)
{
    int32_t when_new = item->max_durability;
    if (!when_new)
        return;
    item->max_durability = MAX(when_new - make->scars, 1);
    item->durability = MAX(item->max_durability - make->wear, 0);
    item->value = scale(item->value, (int32_t)((int64_t)item->durability * 100 / when_new), 100);
    int32_t left = (int32_t)((int64_t)item->durability * 100 / item->max_durability);
    int32_t effect = 50 + 50 * MIN(left, FAILING_FROM_PERCENT) / FAILING_FROM_PERCENT;
    item->weapon.damage_min = scale(item->weapon.damage_min, effect, 100);
    item->weapon.damage_max = scale(item->weapon.damage_max, effect, 100);
    item->bonus.armour = scale(item->bonus.armour, effect, 100);
}

ResolvedItem item_resolve(const Catalog *catalog, const ItemDef *def, const ItemMake *make)
{
    make = make ? make : &PLAIN;
    Parts parts = find_parts(catalog, make);
    ResolvedItem item = {
        .rarity = rarity_of(def, &parts),
        .tier = parts.material ? parts.material->tier : MIN(def->rarity * 2 + 1, TIER_MAX),
        .weight = SCALED(parts, def->weight, weight),
        .value = SCALED(parts, def->value, value),
        .max_durability = SCALED(parts, def->durability, durability),
        .weapon = def->weapon,
        .bonus = def->bonus,
    };
    write_name(def, &parts, item.name);
    item.weapon.damage_min = SCALED(parts, def->weapon.damage_min, damage);
    item.weapon.damage_max = SCALED(parts, def->weapon.damage_max, damage);
    item.bonus.armour += SCALED(parts, def->armour, armour);
    if (parts.material && gear_kind(def))
        stats_add(&item.bonus,
                  def->weapon.ap ? &parts.material->weapon_bonus : &parts.material->bonus, 1);
    for (int32_t i = 0; i < parts.affix_count; i++) {
        stats_add(&item.bonus, &parts.affixes[i]->bonus, 1);
        item.value += parts.affixes[i]->value;
    }
    apply_wear(&item, make);
    return item;
}

int32_t item_resolve_weight(const Catalog *catalog, const ItemDef *def, const ItemMake *make)
{
    if (!make->material[0] && !make->quality[0])
        return def->weight;
    Parts parts = find_parts(catalog, make);
    return SCALED(parts, def->weight, weight);
}

bool item_check_make(const Catalog *catalog, const ItemDef *def, const ItemMake *make, Error *err)
{
    Parts parts = find_parts(catalog, make);
    if (make->material[0] && !parts.material)
        return error_set(err, "there is no material \"%s\"", make->material);
    if (make->quality[0] && !parts.quality)
        return error_set(err, "there is no quality \"%s\"", make->quality);
    if (parts.affix_count < make_affix_count(make))
        return error_set(err, "one of its affixes does not exist");
    if (parts.material && parts.material->family != def->family)
        return error_set(err, "\"%s\" cannot be made of %s", def->key, make->material);
    for (int32_t i = 0; i < parts.affix_count; i++) {
        if (!affix_suits(parts.affixes[i], def))
            return error_set(err, "\"%s\" cannot have the affix %s", def->key, make->affixes[i]);
        for (int32_t earlier = 0; earlier < i; earlier++)
            if (parts.affixes[earlier] == parts.affixes[i])
                return error_set(err, "it has the affix %s twice", make->affixes[i]);
    }
    int32_t count = parts.affix_count;
    parts.affix_count = 0;
    Rarity room = rarity_of(def, &parts);
    return count <= (int32_t)room ||
           error_set(err, "what is %s has room for %d affixes", rarity_key(room), (int)room);
}

GearKind gear_kind(const ItemDef *def)
{
    switch (def->slot) {
    case SLOT_NONE:
    case SLOT_BANK:
    case SLOT_BACKPACK:
        return GEAR_NONE;
    case SLOT_MAIN_HAND:
        return def->weapon.ap ? GEAR_WEAPON : GEAR_NONE;
    case SLOT_OFF_HAND:
        return def->armour ? GEAR_SHIELD : GEAR_NONE;
    case SLOT_NECK:
        return def->armour ? GEAR_ARMOUR : GEAR_JEWEL;
    case SLOT_RING:
    case SLOT_WRIST:
    case SLOT_FOCUS:
        return GEAR_JEWEL;
    default:
        return GEAR_ARMOUR;
    }
}

bool affix_suits(const AffixDef *affix, const ItemDef *def)
{
    const bool suits[] = {[GEAR_WEAPON] = affix->weapons,
                          [GEAR_ARMOUR] = affix->armour,
                          [GEAR_SHIELD] = affix->shields,
                          [GEAR_JEWEL] = affix->jewels};
    return suits[gear_kind(def)];
}

const QualityDef *quality_of_rank(const Catalog *catalog, int32_t rank)
{
    const QualityDef *nearest = NULL;
    for (size_t i = 0; i < catalog->quality_count; i++)
        if (!nearest || abs(catalog->qualities[i].rank - rank) < abs(nearest->rank - rank))
            nearest = &catalog->qualities[i];
    return nearest;
}

int32_t load_limit(const Ruleset *ruleset, int32_t strength)
{
    return ruleset->load_base + ruleset->load_per_strength * MIN(strength, 10000);
}

int32_t load_slow_percent(const Ruleset *ruleset, int32_t load, int32_t limit)
{
    int64_t over_percent = MAX((int64_t)load - limit, 0) * 100 / MAX(limit, 1);
    return (int32_t)MIN(over_percent * ruleset->overload_slow, LOAD_SLOW_MAX);
}
