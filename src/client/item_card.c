#include "client/item_card.h"

#include <inttypes.h>

#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/formulas.h"
#include "catalog/gear.h"
#include "client/belongings.h"
#include "ui/theme.h"

#define FAILING 0.25f

Name item_card_name(const Game *game, const char *key, const ItemMake *make, int64_t amount)
{
    const ItemDef *def = catalog_item(game_catalog(game), key);
    Name name = naming_item(game_catalog(game), key, amount);
    if (def && make && amount <= 1) {
        ItemMake bare = *make;
        bare.affixes[0][0] = '\0';
        TEXT_COPY(name.text, item_resolve(game_catalog(game), def, &bare).name);
    }
    return naming_capitalised(name);
}

Colour item_card_colour(const Game *game, const char *key, const ItemMake *make)
{
    const Colour colours[RARITY_COUNT] = {
        COLOUR_TEXT,          {132, 214, 116, 255}, {112, 172, 255, 255},
        {204, 140, 255, 255}, {255, 168, 68, 255},
    };
    const ItemDef *def = catalog_item(game_catalog(game), key);
    return colours[def ? item_resolve(game_catalog(game), def, make).rarity : RARITY_COMMON];
}

float item_card_condition(const Game *game, const ProtoItem *item)
{
    const ItemDef *def = catalog_item(game_catalog(game), item->key);
    if (!def || !def->durability || !item->make.wear)
        return 1;
    ResolvedItem resolved = item_resolve(game_catalog(game), def, &item->make);
    return (float)resolved.durability / (float)resolved.max_durability;
}

void item_card_draw_condition(Game *game, Rect icon, const ProtoItem *item)
{
    float condition = item_card_condition(game, item);
    if (condition >= 1)
        return;
    Rect bar = rect_inset(rect_cut_bottom(&icon, 2), 2, 0);
    canvas_fill(game->ui->canvas, bar, COLOUR_NIGHT);
    bar.width = fmaxf(roundf(bar.width * condition), 1);
    canvas_fill(game->ui->canvas, bar, condition < FAILING ? COLOUR_FOE : COLOUR_BRASS);
}

// Notes how a number differs from that of what is worn. `sense` is -1 where less is better.
static void compare(TooltipLine *line, double value, double worn, int sense)
{
    if (value == worn)
        return;
    TEXT_FORMAT(line->change, "%+.3g", round((value - worn) * 10) / 10);
    line->change_colour = (value - worn) * sense > 0 ? COLOUR_GAIN : COLOUR_FOE;
}

static double mean_damage(const AttackDef *attack)
{
    return (attack->damage_min + attack->damage_max) / 2.0;
}

static double swing_seconds(const AttackDef *attack)
{
    return attack->ap * AP_MS / 1000.0;
}

void item_card_tell_attack(Tooltip *tip, const AttackDef *attack, const AttackDef *worn)
{
    if (attack->ap == 0)
        return;
    worn = worn->ap ? worn : attack;
    double rate = mean_damage(attack) / swing_seconds(attack);
    compare(tooltip_fact(tip, "Damage", "%d\u2013%d", attack->damage_min, attack->damage_max),
            mean_damage(attack), mean_damage(worn), 1);
    compare(tooltip_fact(tip, "Swing", "%g s", swing_seconds(attack)), swing_seconds(attack),
            swing_seconds(worn), -1);
    compare(tooltip_fact(tip, "Damage a second", "%.1f", rate), rate,
            mean_damage(worn) / swing_seconds(worn), 1);
    if (attack->reach > 1 || worn->reach > 1)
        compare(tooltip_fact(tip, "Reach", "%d", attack->reach), attack->reach, worn->reach, 1);
}

static void tell_bonus(Tooltip *tip, const StatBlock *bonus, const StatBlock *worn)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int32_t value = bonus->values[stat];
        if (!value && !worn->values[stat])
            continue;
        bool in_points =
            stat <= STAT_ARMOUR || stat == STAT_FASTER_CASTING || stat == STAT_FASTER_RECOVERY;
        compare(tooltip_fact(tip, naming_key(stat_key(stat)).text, "%s%d%s",
                             value > 0 && stat != STAT_ARMOUR ? "+" : "", value,
                             in_points ? "" : " %"),
                value, worn->values[stat], 1);
    }
}

static void tell_use(Tooltip *tip, const Catalog *catalog, const UseDef *use)
{
    const PowerDef *power = catalog_power(catalog, use->power);
    if (power && power->text[0])
        tooltip_note(tip, COLOUR_TEXT, "%s", power->text);
    if (use->heal_max > 0)
        tooltip_fact(tip, "Heals", "%d\u2013%d", use->heal_min, use->heal_max);
    if (use->stamina > 0)
        tooltip_fact(tip, "Stamina", "+%d", use->stamina);
    if (use->mana > 0)
        tooltip_fact(tip, "Mana", "+%d", use->mana);
    if (use->cures[0])
        tooltip_fact(tip, "Cures", "%s", use->cures);
    const StatusDef *status = catalog_status(catalog, use->status);
    if (status)
        tell_bonus(tip, &status->bonus, &status->bonus);
    if (use->status_seconds > 0)
        tooltip_fact(tip, "Lasts", "%s", naming_duration(use->status_seconds * INT64_C(1000)).text);
    if (use->ms > 0)
        tooltip_fact(tip, "Takes", "%s", naming_duration(use->ms).text);
    if (use->cooldown_ms > use->ms)
        tooltip_fact(tip, "Cooldown", "%s", naming_duration(use->cooldown_ms).text);
}

static void tell_design(Tooltip *tip, const Catalog *catalog, const ItemDef *design, bool known)
{
    tooltip_note(tip, known ? COLOUR_MUTED : COLOUR_TEXT, "%s",
                 known ? "You know it already." : "Study it to learn, with the skill for each:");
    for (size_t i = 0; i < catalog->recipe_count; i++) {
        const RecipeDef *recipe = &catalog->recipes[i];
        if (text_equal(recipe->design, design->key))
            tooltip_fact(tip, naming_capitalised(naming_item(catalog, recipe->item, 1)).text,
                         "%s %d", catalog_craft(catalog, recipe->craft)->name, recipe->skill / 10);
    }
}

static void write_caption(const Catalog *catalog, const ItemDef *def, Rarity rarity, Tooltip *tip)
{
    const SkillDef *skill = catalog_skill(catalog, def->weapon.skill);
    Name kind = naming_item_kind(def);
    Name first = rarity ? naming_key(rarity_key(rarity)) : kind;
    Name slot = naming_key(slot_name(def->slot));
    if (def->slot > SLOT_BACKPACK)
        TEXT_FORMAT(tip->caption, "%s \u00b7 %s", first.text, skill ? skill->name : slot.text);
    else if (rarity)
        TEXT_FORMAT(tip->caption, "%s \u00b7 %s", first.text, kind.text);
}

// What decides whether and for how long it can be used, and by whom.
static void tell_terms(const Game *game, const ItemDef *def, const ProtoItem *item,
                       const ResolvedItem *resolved, Tooltip *tip)
{
    const ItemMake *make = &item->make;
    int32_t open = gear_kind(def) ? (int32_t)resolved->rarity - make_affix_count(make) : 0;
    if (open > 0)
        tooltip_fact(tip, "Open affix slots", "%d", open);
    if (resolved->max_durability)
        tooltip_fact(tip, "Durability", "%d / %d", resolved->durability, resolved->max_durability);
    if (item_card_condition(game, item) < FAILING)
        tooltip_note(tip, COLOUR_FOE, "It is failing, and will break unless it is repaired.");
    if (def->strength > sheet_total(player_sheet(game->player), "strength"))
        tooltip_note(tip, COLOUR_FOE, "It needs %d Strength.", def->strength);
    else if (def->strength)
        tooltip_fact(tip, "Needs Strength", "%d", def->strength);
    if (def->weapon.two_handed)
        tooltip_note(tip, COLOUR_MUTED, "It takes both hands.");
    if (make->bound_to)
        tooltip_note(tip, COLOUR_ELITE, "Soulbound%s.",
                     make->bound_to == player_self(game->player)->id ? "" : " to another");
    else if (def->binds)
        tooltip_note(tip, COLOUR_ELITE, "It binds to whoever puts it on.");
    if (make->maker_name[0])
        tooltip_note(tip, COLOUR_MUTED, "Made by %s.", make->maker_name);
}

static void tell_roguery(Tooltip *tip, const ItemDef *def)
{
    if (def->venom.power[0]) {
        tooltip_note(tip, COLOUR_TEXT, "Poisoning puts it on a blade, or in food or drink.");
        tooltip_fact(tip, "Difficulty", "%d", def->venom.skill / 10);
        tooltip_fact(tip, "Blows", "%d", def->venom.doses);
    }
    if (def->practice)
        tooltip_note(tip, COLOUR_TEXT, "Use Lockpicking or Remove Trap on it, to learn up to %d.",
                     def->practice / 10);
}

static void describe(const Game *game, const ProtoItem *item, const ProtoItem *other, Tooltip *tip)
{
    const Catalog *catalog = game_catalog(game);
    const ItemDef *def = catalog_item(catalog, item->key);
    Name name = naming_stack(catalog, item->key, item->amount);
    if (def && item->amount <= 1)
        TEXT_COPY(name.text, item_resolve(catalog, def, &item->make).name);
    TEXT_COPY(tip->title, naming_capitalised(name).text);
    TEXT_COPY(tip->caption, naming_item_kind(def).text);
    if (!def)
        return;
    const ItemDef *other_def = other ? catalog_item(catalog, other->key) : NULL;
    ResolvedItem own = item_resolve(catalog, def, &item->make);
    ResolvedItem worn = other_def ? item_resolve(catalog, other_def, &other->make) : own;
    tip->colour = item_card_colour(game, item->key, &item->make);
    write_caption(catalog, def, own.rarity, tip);
    if (item->label[0])
        tooltip_note(tip, COLOUR_BRASS, "%s", naming_key(item->label).text);
    item_card_tell_attack(tip, &own.weapon, &worn.weapon);
    tell_bonus(tip, &own.bonus, &worn.bonus);
    tell_use(tip, catalog, &def->use);
    tell_roguery(tip, def);
    if (def->use.teaches)
        tell_design(tip, catalog, def, crafting_knows(player_crafting(game->player), def->key));
    const AffixDef *gift = catalog_affix(catalog, def->imprints);
    if (gift) {
        tooltip_note(tip, COLOUR_TEXT, "A rite puts this into an open affix slot%s:",
                     gift->binds ? ", and binds the piece" : "");
        tell_bonus(tip, &gift->bonus, &gift->bonus);
    }
    if (def->container.max_items > 0 && belongings_find(game, item->id)) {
        Load load = belongings_load(game, item->id);
        tooltip_fact(tip, "Items", "%d / %d", load.count, def->container.max_items);
        tooltip_fact(tip, "Holds", "%s / %d st", naming_weight(load.weight).text,
                     def->container.max_weight / 10);
    }
    int64_t weight = (int64_t)own.weight * item->amount;
    compare(tooltip_fact(tip, "Weight", "%s st", naming_weight(weight).text), own.weight / 10.0,
            worn.weight / 10.0, -1);
    if (own.value > 1)
        tooltip_fact(tip, "Worth", "%" PRId64 " gold", (int64_t)own.value * item->amount);
    tell_terms(game, def, item, &own, tip);
}

void item_card_describe(const Game *game, const ProtoItem *item, Tooltip *tip)
{
    describe(game, item, NULL, tip);
}

void item_card_show_item(Game *game, const ProtoItem *item)
{
    const ItemDef *def = catalog_item(game_catalog(game), item->key);
    const ProtoItem *worn =
        def && def->slot > SLOT_BACKPACK ? belongings_in_slot(game, def->slot) : NULL;
    worn = worn && worn->id != item->id ? worn : NULL;
    Tooltip tips[2] = {0};
    describe(game, item, worn, &tips[0]);
    if (worn) {
        describe(game, worn, NULL, &tips[1]);
        TEXT_COPY(tips[1].caption, "Worn now");
    }
    tooltip_show(game->ui, tips, worn ? 2 : 1);
}

void item_card_show(Game *game, const char *key, const ItemMake *make, int32_t amount)
{
    ProtoItem item = {.amount = amount};
    if (make)
        item.make = *make;
    TEXT_COPY(item.key, key);
    item_card_show_item(game, &item);
}
