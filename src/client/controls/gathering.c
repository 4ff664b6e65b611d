#include "client/controls/gathering.h"

#include <stdlib.h>

#include "base/text.h"
#include "catalog/harvests.h"
#include "client/belongings.h"
#include "ui/symbol.h"

Intent gathering_intent(const Thing *thing)
{
    if (thing->kind == THING_NONE || thing->kind == THING_ITEM)
        return (Intent){0};
    Intent intent = {INTENT_GATHER, .place = thing->place, .entity = thing->id};
    TEXT_COPY(intent.text, thing->key);
    return intent;
}

static const HarvestDef *harvest_of(const Game *game, const Intent *intent)
{
    const Catalog *catalog = game_catalog(game);
    const WorldMap *map = player_shard(game->player)->map;
    Place place = intent->place;
    if (intent->kind != INTENT_GATHER)
        return NULL;
    if (intent->entity) {
        const ProtoEntity *entity = live_view_entity(player_view(game->player), intent->entity);
        return !entity                           ? NULL
               : entity->kind == PROTO_KIND_ITEM ? harvest_of_carcass(catalog, entity->species)
                                                 : harvest_of_animal(catalog, entity->species);
    }
    if (intent->text[0])
        return harvest_of_prop(catalog, intent->text);
    bool is_water = place.level == 0 && world_terrain(map, place.x, place.y) == TERRAIN_WATER &&
                    !world_can_stand(map, place);
    return is_water ? harvest_of_water(catalog) : NULL;
}

Deed gathering_deed(const Game *game, const Intent *intent)
{
    static const char *const SYMBOLS[HARVEST_WORK_COUNT] = {
        [HARVEST_PICK] = SYMBOL_LEAF,   [HARVEST_MINE] = SYMBOL_HAMMER,
        [HARVEST_CHOP] = SYMBOL_HAMMER, [HARVEST_DIG] = SYMBOL_HAMMER,
        [HARVEST_FISH] = SYMBOL_TARGET, [HARVEST_CUT] = SYMBOL_TAKE,
    };
    const HarvestDef *harvest = harvest_of(game, intent);
    return harvest ? (Deed){harvest->verb, SYMBOLS[harvest->work], CURSOR_HAND} : (Deed){0};
}

bool gathering_takes_click(const Game *game, const Thing *thing)
{
    Intent intent = gathering_intent(thing);
    const HarvestDef *harvest = harvest_of(game, &intent);
    if (!harvest || (!harvest->click_with[0] && !intent.entity))
        return harvest != NULL;
    // Remains are searched first.
    const Puppet *puppet = stage_find(&game->stage, intent.entity);
    if (puppet && puppet_is_remains(puppet) && !puppet->searched)
        return false;
    const ProtoItem *held = belongings_in_slot(game, SLOT_MAIN_HAND);
    return held && text_equal(held->key, harvest->click_with);
}

void gathering_begin(Game *game, const Intent *intent)
{
    const HarvestDef *harvest = harvest_of(game, intent);
    if (harvest && intent->entity)
        player_gather_from(game->player, intent->entity, MAX(harvest->reach - 1, 1));
    else if (harvest)
        player_gather(game->player, intent->place, intent->text);
}

// Its label is "X, Y", with more after that if the mark is not on the ground.
bool gathering_find_mark(const Game *game, const ProtoItem *item, Place *mark)
{
    if (!item->label[0] || !catalog_chart(game_catalog(game), item->key))
        return false;
    char *rest = NULL;
    *mark = (Place){(int32_t)strtol(item->label, &rest, 10)};
    if (*rest != ',')
        return false;
    mark->y = (int32_t)strtol(rest + 1, &rest, 10);
    return *rest == '\0';
}
