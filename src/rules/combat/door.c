#include "rules/combat/door.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/combat/strike.h"
#include "rules/combat/timeline.h"
#include "rules/estate/harm.h"
#include "rules/powers/wards.h"
#include "world/props.h"
#include "world/sight.h"

enum {
    DOOR_MS = 2 * AP_MS
};

// The same door the other way; NULL if it is no door.
static const PropDef *twin_of(const Arena *arena, const StaticName *name)
{
    const PropDef *prop = catalog_prop(arena->desc.catalog, name->key);
    return prop ? catalog_prop(arena->desc.catalog, prop->toggles) : NULL;
}

Outcome door_check(const Arena *arena, const Body *body, const StaticName *name)
{
    const Static *door = place_distance(body->place, name->place) <= PROTO_VIEW_MAX
                             ? strike_find(arena, name)
                             : NULL;
    const PropDef *twin = twin_of(arena, name);
    if (!door)
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (!twin)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That does not open or shut."};
    // Open or shut, it is worked from the tiles beside the edge that it closes.
    StaticKind shut = twin->blocks ? prop_static_kind(twin) : *door->kind;
    bool beside = world_can_strike(arena->desc.map, body->place, &(Static){&shut, door->place});
    int32_t reach = status_reach(body);
    if (!beside && (!reach || place_distance(body->place, door->place) > reach + 1))
        return (Outcome){PROTO_ERROR_TOO_FAR};
    Place across =
        place_toward(door->place, shut.traits & STATIC_BLOCKS_NORTH ? DIRECTION_N : DIRECTION_W);
    if (!beside && !world_can_handle(arena->desc.map, body->place, door->place) &&
        !world_can_handle(arena->desc.map, body->place, across))
        return (Outcome){PROTO_ERROR_NO_SIGHT};
    Outcome keyed = harm_check_door(arena, door, body);
    return keyed.error ? keyed : wards_check_lock(arena, door->place);
}

void door_work(Arena *arena, Body *body, const StaticName *name)
{
    timeline_act(arena, body, DOOR_MS, name->place);
    delivery_now(arena, &(Effect){EFFECT_DOOR, fighter_source(body), .fixture = *name});
}

static bool open_door(Arena *arena, const StaticName *name, const StaticName *twin)
{
    const Placed *shut = placed_find(arena, name);
    const Static *open = world_find_static(arena->desc.map, twin->place, twin->key);
    if (!shut || shut->broken || !open)
        return false;
    StaticPatch *patch = strike_patch(arena, open);
    patch->broken = false;
    patch->damage = (uint16_t)shut->damage;
    placed_remove(arena, shut);
    return true;
}

static bool shut_door(Arena *arena, const Static *open, const StaticName *twin)
{
    StaticPatch *patch = strike_patch(arena, open);
    if (patch->broken)
        return false;
    patch->broken = true;
    placed_put(arena, (Placed){.cause = {EFFECT_PLACE, .fixture = *twin},
                               .damage = patch->damage,
                               .variant = open->variant});
    return true;
}

void door_apply(Arena *arena, const Effect *effect)
{
    const StaticName *name = &effect->fixture;
    const Static *door = strike_find(arena, name);
    const PropDef *prop = twin_of(arena, name);
    if (!door || !prop)
        return;
    if (door->built) {
        harm_work_door(arena, door, effect);
        return;
    }
    StaticName twin = {.place = name->place};
    TEXT_COPY(twin.key, prop->key);
    if (!(door->placed ? open_door(arena, name, &twin) : shut_door(arena, door, &twin)))
        return;
    ProtoEvent event = {PROTO_EVENT_DOOR, effect->source.actor, .x = twin.place.x,
                        .y = twin.place.y, .level = twin.place.level};
    TEXT_COPY(event.key, twin.key);
    TEXT_COPY(event.how, door->placed ? "opened" : "shut");
    arena_emit(arena, event);
}
