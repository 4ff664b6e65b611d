// The properties of things, for tooltips and for examining.
#include <inttypes.h>

#include "base/text.h"
#include "catalog/formulas.h"
#include "client/belongings.h"
#include "client/thing.h"
#include "ui/theme.h"

// Notes how a number differs from that of what is worn. `sense` is -1 where less is better.
static void compare(TooltipLine *line, double value, double worn, int sense)
{
    if (value == worn)
        return;
    TEXT_FORMAT(line->change, "%+.3g", round((value - worn) * 10) / 10);
    line->change_colour = (value - worn) * sense > 0 ? COLOUR_GAIN : COLOUR_FOE;
}

static void tell_number(Tooltip *tip, const char *name, const char *sign, int32_t value,
                        int32_t worn)
{
    if (value != 0 || worn != 0)
        compare(tooltip_fact(tip, name, "%s%d", value > 0 ? sign : "", value), value, worn, 1);
}

static void tell_bonus(Tooltip *tip, const StatBlock *bonus, const StatBlock *worn)
{
    tell_number(tip, "Strength", "+", bonus->strength, worn->strength);
    tell_number(tip, "Dexterity", "+", bonus->dexterity, worn->dexterity);
    tell_number(tip, "Intelligence", "+", bonus->intelligence, worn->intelligence);
}

static double mean_damage(const AttackDef *attack)
{
    return (attack->damage_min + attack->damage_max) / 2.0;
}

static double swing_seconds(const AttackDef *attack)
{
    return attack->ap * AP_MS / 1000.0;
}

static void tell_attack(Tooltip *tip, const AttackDef *attack, const AttackDef *worn)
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
        tell_number(tip, "Reach", "", attack->reach, worn->reach);
}

static void tell_use(Tooltip *tip, const Catalog *catalog, const UseDef *use)
{
    const PowerDef *power = catalog_power(catalog, use->power);
    if (power && power->text[0])
        tooltip_note(tip, COLOUR_TEXT, "%s", power->text);
    if (use->heal_max > 0)
        tooltip_fact(tip, "Heals", "%d\u2013%d", use->heal_min, use->heal_max);
    tell_number(tip, "Stamina", "+", use->stamina, use->stamina);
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

static void describe_item(const Game *game, const Thing *thing, int32_t amount, const ItemDef *worn,
                          Tooltip *tip)
{
    const Catalog *catalog = game_catalog(game);
    const ItemDef *def = catalog_item(catalog, thing->key);
    TEXT_COPY(tip->title, naming_capitalised(naming_stack(catalog, thing->key, amount)).text);
    TEXT_COPY(tip->caption, naming_item_kind(def).text);
    if (!def)
        return;
    const SkillDef *skill = catalog_skill(catalog, def->weapon.skill);
    if (def->slot != SLOT_NONE)
        TEXT_FORMAT(tip->caption, "%s \u00b7 %s", naming_item_kind(def).text,
                    skill ? skill->name : naming_key(slot_name(def->slot)).text);
    worn = worn ? worn : def;
    tell_attack(tip, &def->weapon, &worn->weapon);
    tell_number(tip, "Armour", "", def->armour, worn->armour);
    tell_bonus(tip, &def->bonus, &worn->bonus);
    tell_use(tip, catalog, &def->use);
    if (def->container.max_items > 0 && belongings_find(game, thing->id)) {
        Load load = belongings_load(game, thing->id);
        tooltip_fact(tip, "Items", "%d / %d", load.count, def->container.max_items);
        tooltip_fact(tip, "Holds", "%s / %d st", naming_weight(load.weight).text,
                     def->container.max_weight / 10);
    }
    int64_t weight = (int64_t)def->weight * amount;
    compare(tooltip_fact(tip, "Weight", "%s st", naming_weight(weight).text), def->weight / 10.0,
            worn->weight / 10.0, -1);
}

static void describe_species(const Game *game, const SpeciesDef *species, Tooltip *tip)
{
    static const char *const habits[BEHAVIOUR_COUNT] = {
        [BEHAVIOUR_PREY] = "It runs from you, and never strikes back.",
        [BEHAVIOUR_PACK] = "It attacks on sight, and runs when hurt.",
        [BEHAVIOUR_BEAST] = "It attacks on sight.",
        [BEHAVIOUR_BRUTE] = "It breaks what stands in its way.",
        [BEHAVIOUR_ARCHER] = "It shoots from cover.",
        [BEHAVIOUR_CASTER] = "It casts from afar.",
        [BEHAVIOUR_RAIDER] = "It goes for the weakest.",
        [BEHAVIOUR_MONSTER] = "It is deadly from afar, too.",
        [BEHAVIOUR_SAPPER] = "It carries powder for doors.",
        [BEHAVIOUR_RANGER] = "It holds its ground with a bow.",
    };
    tooltip_fact(tip, "Danger", "%d of 5", species->danger);
    tell_number(tip, "Armour", "", species->armour, species->armour);
    tell_attack(tip, &species->attack, &species->attack);
    tooltip_note(tip, COLOUR_MUTED, "%s", habits[species->behaviour]);
    Buffer spoils = {0};
    for (int32_t i = 0; i < species->loot_count; i++)
        buffer_printf(&spoils, "%s%s", i ? ", " : "",
                      naming_item(game_catalog(game), species->loot[i].item, 2).text);
    if (spoils.size > 0)
        tooltip_note(tip, COLOUR_MUTED, "It may leave %s.", buffer_text(&spoils));
    buffer_free(&spoils);
}

static void describe_entity(const Game *game, const ProtoEntity *entity, Tooltip *tip)
{
    const Catalog *catalog = game_catalog(game);
    const SpeciesDef *species = catalog_species(catalog, entity->species);
    if (entity->kind == PROTO_KIND_ITEM && !entity->species[0]) {
        Thing item = thing_of_item(entity->id, entity->key);
        describe_item(game, &item, entity->amount, NULL, tip);
    } else {
        Badge badge = naming_badge_of(game, entity);
        TEXT_COPY(tip->title, naming_entity(catalog, entity).text);
        TEXT_COPY(tip->caption, entity->kind == PROTO_KIND_ITEM ? "Remains"
                                : entity->dead                  ? "Fallen"
                                                                : badge.word);
        tip->colour = badge.colour;
    }
    if (entity->max_hits > 0)
        tooltip_fact(tip, "Hits", "%d / %d", entity->hits, entity->max_hits);
    tooltip_fact(tip, "Distance", "%d m",
                 place_distance(player_place(game->player), proto_entity_place(entity)));
    for (int32_t i = 0; i < entity->statuses.count; i++) {
        const StatusDef *status = catalog_status(catalog, entity->statuses.list[i].key);
        if (status && !text_equal(status->look, "none"))
            tooltip_note(tip, status->harmful ? COLOUR_FOE : COLOUR_GAIN, "%s. %s",
                         naming_status(status).text, status->text);
    }
    if (species && entity->kind == PROTO_KIND_CREATURE)
        describe_species(game, species, tip);
    for (int32_t i = 0; i < entity->worn.count; i++) {
        const ItemDef *def = catalog_item(catalog, entity->worn.keys[i]);
        if (def)
            tooltip_fact(tip, naming_key(slot_name(def->slot)).text, "%s", def->name);
    }
}

static Name name_prop(const PropDef *prop)
{
    Name name;
    TEXT_COPY(name.text, prop->name);
    return naming_capitalised(name);
}

// Floors are pointed at as ground, since a click on one walks.
static Name name_underfoot(const Game *game, Place place)
{
    const WorldMap *map = player_shard(game->player)->map;
    size_t count = 0;
    const Static *fixtures = world_statics_at(map, place, &count);
    for (size_t i = 0; i < count; i++) {
        const PropDef *prop = catalog_prop(game_catalog(game), fixtures[i].kind->key);
        if (prop && !fixtures[i].broken && (fixtures[i].kind->traits & STATIC_FLOOR))
            return name_prop(prop);
    }
    return naming_key(
        terrain_key(place.level < 0 ? TERRAIN_ROCK : world_terrain(map, place.x, place.y)));
}

static void describe_place(const Game *game, const Thing *thing, Tooltip *tip)
{
    static const char *const roles[PROP_ROLE_COUNT] = {"Scenery", "Wall", "Floor", "Roof", "Stair"};
    static const char *const covers[PROP_COVER_COUNT] = {"none", "low", "full"};
    const WorldMap *map = player_shard(game->player)->map;
    const PropDef *prop = catalog_prop(game_catalog(game), thing->key);
    Place place = thing->place;
    Name name = prop            ? name_prop(prop)
                : thing->key[0] ? naming_key(thing->key)
                                : name_underfoot(game, place);
    TEXT_COPY(tip->title, name.text);
    TEXT_COPY(tip->caption, prop ? roles[prop->role] : "Ground");
    tooltip_fact(tip, "Place", "%d, %d", place.x, place.y);
    tooltip_fact(tip, "Guarded", "%s", world_is_guarded(map, place) ? "yes" : "no");
    tooltip_fact(tip, "Blocks", "%s",
                 prop && prop->blocks_sight ? "way and sight"
                 : (prop ? prop->blocks != PROP_BLOCKS_NOTHING : !world_can_stand(map, place))
                     ? "the way"
                     : "nothing");
    const Static *found = prop ? world_find_static(map, place, thing->key) : NULL;
    if (prop)
        tooltip_fact(tip, "Cover", "%s", covers[prop->cover]);
    if (found && prop->hits > 0)
        tooltip_fact(tip, "Blows to break", "%d / %d",
                     found->broken ? 0 : prop->hits - found->damage, prop->hits);
}

static int32_t amount_of(const Game *game, const Thing *thing)
{
    const ProtoItem *item = belongings_find(game, thing->id);
    return item ? item->amount : 1;
}

void thing_describe(const Game *game, const Thing *thing, Tooltip *out)
{
    *out = (Tooltip){0};
    const ProtoEntity *entity = live_view_entity(player_view(game->player), thing->id);
    if (thing->kind == THING_ENTITY && entity)
        describe_entity(game, entity, out);
    else if (thing->kind == THING_ITEM)
        describe_item(game, thing, amount_of(game, thing), NULL, out);
    else if (thing->kind == THING_STATIC || thing->kind == THING_GROUND)
        describe_place(game, thing, out);
}

void thing_show_tooltip(Game *game, const Thing *thing)
{
    const ItemDef *def =
        thing->kind == THING_ITEM ? catalog_item(game_catalog(game), thing->key) : NULL;
    const ProtoItem *worn = def ? belongings_in_slot(game, def->slot) : NULL;
    Tooltip tips[2] = {0};
    if (!worn || worn->id == thing->id || (thing->id == 0 && text_equal(worn->key, thing->key))) {
        thing_describe(game, thing, &tips[0]);
        tooltip_show(game->ui, tips, tips[0].title[0] ? 1 : 0);
        return;
    }
    Thing other = thing_of_item(worn->id, worn->key);
    describe_item(game, thing, 1, catalog_item(game_catalog(game), worn->key), &tips[0]);
    describe_item(game, &other, 1, NULL, &tips[1]);
    TEXT_COPY(tips[1].caption, "Worn now");
    tips[1].colour = COLOUR_MUTED;
    tooltip_show(game->ui, tips, 2);
}
