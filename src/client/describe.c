// The properties of things, for tooltips and for examining.
#include <inttypes.h>

#include "base/text.h"
#include "client/belongings.h"
#include "client/item_card.h"
#include "client/pets.h"
#include "client/skills.h"
#include "client/thing.h"
#include "client/windows/windows.h"
#include "ui/theme.h"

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
    if (species->armour)
        tooltip_fact(tip, "Armour", "%d", species->armour);
    item_card_tell_attack(tip, &species->attack, &species->attack);
    tooltip_note(tip, COLOUR_MUTED, "%s", habits[species->behaviour]);
    Buffer spoils = {0};
    for (int32_t i = 0; i < species->loot_count; i++)
        buffer_printf(&spoils, "%s%s", i ? ", " : "",
                      naming_item(game_catalog(game), species->loot[i].item, 2).text);
    if (spoils.size > 0)
        tooltip_note(tip, COLOUR_MUTED, "It may leave %s.", buffer_text(&spoils));
    buffer_free(&spoils);
}

// Only its name tells how it was made, so the numbers of what is not plain are not known.
static void describe_lying(const Game *game, const ProtoEntity *entity, Tooltip *tip)
{
    const ItemDef *def = catalog_item(game_catalog(game), entity->key);
    ProtoItem plain = {.amount = entity->amount};
    TEXT_COPY(plain.key, entity->key);
    if (!def || text_equal(def->name, entity->name)) {
        item_card_describe(game, &plain, tip);
        return;
    }
    TEXT_COPY(tip->title, naming_entity(game_catalog(game), entity).text);
    TEXT_COPY(tip->caption, naming_item_kind(def).text);
    tooltip_note(tip, COLOUR_MUTED, "Pick it up to learn more.");
}

static void describe_entity(const Game *game, const ProtoEntity *entity, Tooltip *tip)
{
    const Catalog *catalog = game_catalog(game);
    const SpeciesDef *species = catalog_species(catalog, entity->species);
    if (entity->kind == PROTO_KIND_ITEM && !entity->species[0]) {
        describe_lying(game, entity, tip);
    } else {
        Badge badge = naming_badge_of(game, entity);
        TEXT_COPY(tip->title, naming_entity(catalog, entity).text);
        TEXT_COPY(tip->caption, entity->kind == PROTO_KIND_ITEM ? "Remains"
                                : entity->dead                  ? "Fallen"
                                                                : badge.word);
        tip->colour = badge.colour;
    }
    if (entity->xp_level)
        tooltip_note(tip, COLOUR_BRASS, "%s", skills_rank(catalog, entity).text);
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
    const TamingDef *taming = pets_tameable(game, entity);
    if (taming && taming->skill >= 0)
        tooltip_fact(tip, "Taming needed", "%d.%d", taming->skill / 10, taming->skill % 10);
    else if (taming)
        tooltip_note(tip, COLOUR_GAIN, "Anyone can tame it.");
    const KeeperDef *keeper = dialogue_role_of(game, entity);
    if (keeper)
        tooltip_fact(tip, "Trade", "%s", keeper->name);
    else if (species && entity->kind == PROTO_KIND_CREATURE && !entity->pet)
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

// With no id it is any of that key, and a plain one if none is held.
static ProtoItem item_of(const Game *game, const Thing *thing)
{
    const ProtoItem *held =
        thing->id ? belongings_find(game, thing->id) : belongings_with_key(game, thing->key);
    ProtoItem item = held ? *held : (ProtoItem){.amount = 1};
    TEXT_COPY(item.key, thing->key);
    return item;
}

void thing_describe(const Game *game, const Thing *thing, Tooltip *out)
{
    *out = (Tooltip){0};
    const ProtoEntity *entity = live_view_entity(player_view(game->player), thing->id);
    if (thing->kind == THING_ENTITY && entity) {
        describe_entity(game, entity, out);
    } else if (thing->kind == THING_ITEM) {
        ProtoItem item = item_of(game, thing);
        item_card_describe(game, &item, out);
    } else if (thing->kind == THING_STATIC || thing->kind == THING_GROUND) {
        describe_place(game, thing, out);
    }
}

void thing_show_tooltip(Game *game, const Thing *thing)
{
    if (thing->kind == THING_ITEM) {
        ProtoItem item = item_of(game, thing);
        item_card_show_item(game, &item);
        return;
    }
    Tooltip tip;
    thing_describe(game, thing, &tip);
    tooltip_show(game->ui, &tip, tip.title[0] ? 1 : 0);
}
