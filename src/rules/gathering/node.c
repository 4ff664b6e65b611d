#include "rules/gathering/node.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/combat/strike.h"
#include "rules/errand.h"
#include "rules/social/party.h"
#include "world/sight.h"

enum {
    FISHING_GROUND = 8 // tiles a side that share their fish
};

#define NOTHING_TO_GATHER "There is nothing to gather from that."

static Outcome check_reach(const Arena *arena, const Body *player, Place place, int32_t reach)
{
    if (place.level != player->place.level || place_distance(player->place, place) > PROTO_VIEW_MAX)
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (place_distance(player->place, place) > reach)
        return (Outcome){PROTO_ERROR_TOO_FAR};
    return (Outcome){
        world_can_handle(arena->desc.map, player->place, place) ? PROTO_OK : PROTO_ERROR_NO_SIGHT};
}

// Only its owner knows what it is.
static Outcome go_to_entity(const Arena *arena, Body *player, Place place, RegionId owner)
{
    enum {
        FARTHEST = ARENA_OVERHANG / 2
    };
    Outcome outcome = check_reach(arena, player, place, FARTHEST);
    return outcome.error ? outcome : errand_to_region(player, owner);
}

static Outcome find_carcass(const Arena *arena, const Body *player, const Item *item, Node *node)
{
    const Remains *remains = &item->remains;
    if (item->container)
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    node->place = item->place;
    node->harvest = harvest_of_carcass(arena->desc.catalog, remains->species);
    if (remains->looter && arena->now < remains->shared_at &&
        !party_joins(arena, remains->looter, player->id))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Those remains belong to someone else for now."};
    return (Outcome){0};
}

static Outcome find_entity(Arena *arena, Body *player, Id id, Node *node)
{
    node->name.entity = id;
    const Item *item = holdings_find(&arena->ground, id);
    if (item)
        return find_carcass(arena, player, item, node);
    RegionId owner;
    const MirroredItem *mirrored = border_find_item(arena, id, &owner);
    if (mirrored && !mirrored->contained)
        return go_to_entity(arena, player, mirrored->place, owner);

    Sighting seen;
    if (!sighting_find_visible(arena, player, id, &seen) || seen.dead)
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    Body *animal = node->animal = arena_body(arena, id);
    if (!animal)
        return go_to_entity(arena, player, seen.place, seen.owner);
    node->place = animal->place;
    if (!animal->player)
        node->harvest = harvest_of_animal(arena->desc.catalog, animal->creature.species->key);
    if (seen.master && seen.master != player->id)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That belongs to someone else."};
    return (Outcome){0};
}

static bool is_open_water(const WorldMap *map, Place place)
{
    return place.level == 0 && world_map_region_at(map, place.x, place.y) &&
           world_terrain(map, place.x, place.y) == TERRAIN_WATER && !world_can_stand(map, place);
}

static Outcome find_at_place(const Arena *arena, const StaticName *aim, Node *node)
{
    Place place = node->place = aim->place;
    if (!aim->key[0]) {
        if (is_open_water(arena->desc.map, place))
            node->harvest = harvest_of_water(arena->desc.catalog);
        node->name.fixture.place = (Place){place.x - place.x % FISHING_GROUND,
                                           place.y - place.y % FISHING_GROUND, place.level};
        return (Outcome){0};
    }
    const Static *fixture = strike_find(arena, aim);
    if (!fixture)
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    node->name.fixture = *aim;
    // A stump that stands in for a tree is placed too, but no arena keeps it.
    if (!fixture->placed || placed_find(arena, aim) || region_id_of(place) != arena->desc.region)
        node->harvest = harvest_of_prop(arena->desc.catalog, aim->key);
    return (Outcome){0};
}

Outcome node_find(Arena *arena, Body *player, const NodeAim *aim, int32_t slack, Node *node)
{
    *node = (Node){0};
    Outcome outcome = aim->entity ? find_entity(arena, player, aim->entity, node)
                                  : find_at_place(arena, &aim->fixture, node);
    if (outcome.stalled || outcome.error == PROTO_ERROR_NOT_FOUND)
        return outcome;
    const HarvestDef *harvest = node->harvest;
    Outcome reach =
        check_reach(arena, player, node->place, harvest ? harvest->reach + slack : PROTO_VIEW_MAX);
    if (reach.error || outcome.error)
        return reach.error ? reach : outcome;
    if (!harvest)
        return (Outcome){PROTO_ERROR_BAD_STATE, NOTHING_TO_GATHER};
    if (harvest->not_in_towns && world_is_guarded(arena->desc.map, node->place))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "The guards do not allow that in a settlement."};
    // No arena need be running out at sea, so fish are counted by the one that has the angler.
    bool is_water = !aim->entity && !aim->fixture.key[0];
    if (aim->fixture.key[0] && region_id_of(node->place) != arena->desc.region)
        return errand_to_region(player, region_id_of(node->place));
    if (node->animal ? status_find(node->animal, harvest->marks) != NULL
                     : regrowth_is_spent(arena, &node->name))
        return (Outcome){PROTO_ERROR_NOT_FOUND,
                         is_water ? "The fish are not biting here." : "That has no more to give."};
    return (Outcome){0};
}

static bool is_gathered_by(const HarvestDef *harvest, const char *skill)
{
    return harvest && (!skill || text_equal(harvest->skill, skill));
}

bool node_at(const Arena *arena, Place place, const char *skill, NodeAim *aim)
{
    const Catalog *catalog = arena->desc.catalog;
    size_t count = 0;
    const Static *each = world_statics_at(arena->desc.map, place, &count);
    for (; count > 0; count--, each++) {
        if (!each->broken && is_gathered_by(harvest_of_prop(catalog, each->kind->key), skill)) {
            *aim = (NodeAim){.fixture = strike_name(each)};
            return true;
        }
    }
    *aim = (NodeAim){.fixture.place = place};
    return is_open_water(arena->desc.map, place) &&
           is_gathered_by(harvest_of_water(catalog), skill);
}
