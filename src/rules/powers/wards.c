#include "rules/powers/wards.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/strike.h"
#include "rules/creatures/locks.h"
#include "rules/powers/flight.h"

typedef ARRAY(Effect) Effects;

// One effect for each chest, and each prop of the group, in the area. What was baked there is
// broken.
static Effects plan_clearing(const Arena *arena, const Area *area, const char *group)
{
    Effects effects = {0};
    TileBox box = area_bounds(area);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        Place tile = {box.x + i % box.width, box.y + i / box.width, area->aim.level};
        if (area_holds(area, tile) && locks_may_undo(arena, tile, group)) {
            Effect undoing = {EFFECT_UNDO, .fixture.place = tile};
            TEXT_COPY(undoing.fixture.key, group);
            ARRAY_PUSH(&effects, undoing);
        }
        size_t count = 0;
        const Static *each = world_statics_at(arena->desc.map, tile, &count);
        for (; count > 0 && area_holds(area, tile); count--, each++) {
            const PropDef *prop = catalog_prop(arena->desc.catalog, each->kind->key);
            if (prop && !each->broken && text_equal(prop->group, group))
                ARRAY_PUSH(&effects, (Effect){each->placed ? EFFECT_REMOVE : EFFECT_STRIKE,
                                              .amount = UINT8_MAX, .fixture = strike_name(each)});
        }
    }
    return effects;
}

Outcome wards_check_clear(const Arena *arena, const Body *user, const PowerDef *power,
                          const PowerEffectDef *effect, const Aim *aim)
{
    Effects effects = plan_clearing(arena, &(Area){power, user->place, aim->place}, effect->group);
    bool useful = effects.count > 0 || power->effects_count > 1;
    ARRAY_FREE(&effects);
    return useful ? (Outcome){0}
                  : (Outcome){PROTO_ERROR_NOT_FOUND, "There is nothing there for it to undo."};
}

void wards_clear(const Landing *landing, const PowerEffectDef *effect)
{
    Area area = flight_area(landing->cast);
    Effects effects = plan_clearing(landing->arena, &area, effect->group);
    ARRAY_FOR_EACH (Effect, clearing, &effects) {
        clearing->source = landing->cast->source;
        delivery_now(landing->arena, clearing);
    }
    ARRAY_FREE(&effects);
}

// A door belongs to one of the two tiles that it parts, and may be aimed at from either.
static const Static *find_door(const Arena *arena, Place aim)
{
    const Place tiles[] = {aim, place_toward(aim, DIRECTION_S), place_toward(aim, DIRECTION_E)};
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        size_t count = 0;
        const Static *each = world_statics_at(arena->desc.map, tiles[i], &count);
        for (; count > 0; count--, each++) {
            const PropDef *prop = catalog_prop(arena->desc.catalog, each->kind->key);
            if (prop && prop->toggles[0] && !each->broken)
                return each;
        }
    }
    return NULL;
}

static bool has_items(const Arena *arena, Place tile)
{
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items)
        if (!item->container && !item_is_remains(item) && place_equal(item->place, tile))
            return true;
    ARRAY_FOR_EACH (const Neighbour, neighbour, &arena->neighbours)
        ARRAY_FOR_EACH (const MirroredItem, item, &neighbour->items)
            if (place_equal(item->place, tile))
                return true;
    return false;
}

Outcome wards_check_locking(const Arena *arena, const Body *user, const PowerDef *power,
                            const PowerEffectDef *effect, const Aim *aim)
{
    (void)user;
    (void)power;
    bool on_items = has_items(arena, aim->place);
    const Static *door = on_items ? NULL : find_door(arena, aim->place);
    Place tile = door ? door->place : aim->place;
    if (!door && !on_items)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no door or item there to lock."};
    if (world_is_guarded(arena->desc.map, tile))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That is not allowed on guarded ground."};
    bool fits = placed_fits(arena, catalog_prop(arena->desc.catalog, effect->prop), tile);
    return (Outcome){fits ? PROTO_OK : PROTO_ERROR_BLOCKED};
}

void wards_lock(const Landing *landing, const PowerEffectDef *effect)
{
    Arena *arena = landing->arena;
    const Effect *cast = landing->cast;
    const Static *door = has_items(arena, cast->place) ? NULL : find_door(arena, cast->place);
    Effect lock = {EFFECT_PLACE, cast->source, .amount = landing_roll(landing, effect, &effect->ms),
                   .fixture.place = door ? door->place : cast->place};
    TEXT_COPY(lock.fixture.key, effect->prop);
    bool is_open = door && !static_kind_is_solid(door->kind);
    if (is_open)
        delivery_now(arena, &(Effect){EFFECT_DOOR, cast->source, .fixture = strike_name(door)});
    delivery_now(arena, &lock);
}

Outcome wards_check_lock(const Arena *arena, Place tile)
{
    size_t count = 0;
    for (const Static *each = world_statics_at(arena->desc.map, tile, &count); count > 0;
         count--, each++) {
        const PropDef *prop =
            each->placed ? catalog_prop(arena->desc.catalog, each->kind->key) : NULL;
        if (prop && prop->locks && !each->broken)
            return (Outcome){PROTO_ERROR_FORBIDDEN, "That is locked by magic."};
    }
    return (Outcome){0};
}
