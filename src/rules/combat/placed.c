#include "rules/combat/placed.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/law/law.h"
#include "world/props.h"
#include "world/step.h"

enum {
    PLACED_MAX = 512,  // with an end, in one region
    RUBBLE_MS = 1000,  // a broken one stays this long, so that clients can show it fall apart
    TOUCH_MS = 1000,   // between two touches of one who stands still
    SEARCH_MS = AP_MS, // nobody crosses a tile faster
};

static const PropDef *prop_of(const Arena *arena, const Placed *placed)
{
    return catalog_prop(arena->desc.catalog, placed->cause.fixture.key);
}

static void show(Arena *arena, const Placed *placed, bool present)
{
    const PropDef *prop = prop_of(arena, placed);
    StaticPatch patch = {.place = placed->cause.fixture.place};
    if (present && prop) {
        StaticKind kind = prop_static_kind(prop);
        patch = (StaticPatch){patch.place,           .damage = (uint16_t)placed->damage,
                              placed->broken,        .placed = true,
                              .traits = kind.traits, .hits = kind.hits,
                              placed->variant};
    }
    TEXT_COPY(patch.key, placed->cause.fixture.key);
    ARRAY_PUSH(&arena->out.placings, patch);
}

Placed *placed_find(const Arena *arena, const StaticName *name)
{
    ARRAY_FOR_EACH (Placed, placed, &arena->placings.list)
        if (place_equal(placed->cause.fixture.place, name->place) &&
            text_equal(placed->cause.fixture.key, name->key))
            return placed;
    return NULL;
}

static bool stands_at(void *context, const Sighting *sighting)
{
    return !sighting->dead && place_equal(sighting->place, *(const Place *)context);
}

bool placed_fits(const Arena *arena, const PropDef *prop, Place place)
{
    const WorldMap *map = arena->desc.map;
    const PowerDef *touch = catalog_power(arena->desc.catalog, prop->touch);
    bool harmless = !prop->blocks && !prop->locks && !prop->blast[0] && (!touch || touch->helpful);
    const Static *twin = world_find_static(map, place, prop->key);
    return world_can_stand(map, place) && (!twin || twin->placed) &&
           (harmless || !world_is_guarded(map, place)) &&
           (prop->blocks != PROP_BLOCKS_TILE || !sighting_any(arena, stands_at, &place));
}

void placed_put(Arena *arena, Placed placed)
{
    Placed *old = placed_find(arena, &placed.cause.fixture);
    if (old)
        *old = placed;
    else
        ARRAY_PUSH(&arena->placings.list, placed);
    arena->placings.unsaved = true;
    show(arena, &placed, true);
}

void placed_apply(Arena *arena, const Effect *effect)
{
    const PropDef *prop = catalog_prop(arena->desc.catalog, effect->fixture.key);
    const Placed *old = placed_find(arena, &effect->fixture);
    bool lit_already = old && !old->broken && prop && prop->blast[0];
    if (!prop || lit_already || arena->placings.list.count >= PLACED_MAX ||
        !placed_fits(arena, prop, effect->fixture.place))
        return;
    Placed placed = {*effect, arena->now + MAX(effect->amount, 1),
                     .variant = (uint8_t)rng_range(&arena->rng, 0, UINT8_MAX)};
    if (text_equal(prop->key, SIEGE_LADDER) || text_equal(prop->key, SIEGE_SAP) ||
        text_equal(prop->key, SIEGE_FIRED_SAP))
        placed.variant = (uint8_t)(direction_between(effect->fixture.place, effect->place) / 2);
    placed_put(arena, placed);
}

void placed_remove(Arena *arena, const Placed *placed)
{
    show(arena, placed, false);
    arena->placings.unsaved = true;
    ARRAY_REMOVE(&arena->placings.list, (size_t)(placed - arena->placings.list.items));
}

void placed_clear(Arena *arena, const StaticName *name)
{
    const Placed *placed = placed_find(arena, name);
    if (placed && placed->ends_at)
        placed_remove(arena, placed);
}

void placed_set_damage(Arena *arena, Placed *placed, int32_t damage, bool broken)
{
    arena->placings.unsaved = true;
    placed->damage = damage;
    placed->broken = broken;
    if (broken)
        placed->ends_at = arena->now + RUBBLE_MS;
    show(arena, placed, true);
}

void placed_set_off(Arena *arena, const StaticName *name, const Source *source)
{
    const PropDef *prop = catalog_prop(arena->desc.catalog, name->key);
    const PowerDef *power = prop ? catalog_power(arena->desc.catalog, prop->blast) : NULL;
    if (!power)
        return;
    // Powder is as strong for one as for another.
    Source powder = {source->actor,
                     source->master,
                     source->side,
                     .heavy = true,
                     .from = name->place,
                     .reach = power->range,
                     .standing = source->standing};
    delivery_later(arena, &(Effect){EFFECT_BURST, powder, .place = name->place, .power = power},
                   power->delay_ms);
}

typedef struct Touching {
    Arena *arena;
    Placed *placed;
    const PowerDef *power;
} Touching;

static bool touch_body(void *context, const Sighting *sighting)
{
    const Touching *touching = context;
    Placed *placed = touching->placed;
    Arena *arena = touching->arena;
    bool spared = touching->power->affects == AFFECTS_FOES &&
                  !law_are_foes(arena, &placed->cause.source, sighting);
    if (spared || !stands_at(&placed->cause.fixture.place, sighting))
        return false;
    for (size_t i = 0; i < placed->touched_count; i++)
        if (placed->touched[i] == sighting->id)
            return false;
    if (placed->touched_count == 0)
        placed->forgets_at = arena->now + TOUCH_MS;
    placed->touched[placed->touched_count++] = sighting->id;

    Effect effect = placed->cause;
    effect.kind = EFFECT_POWER;
    effect.power = touching->power;
    effect.target = sighting->id;
    effect.source.critical = false;
    effect.amount = 1;
    effect.hops = 0;
    delivery_later(arena, &effect, 0);
    bool springs = prop_of(arena, placed)->springs;
    if (springs)
        placed->ends_at = arena->now;
    return springs || placed->touched_count == PLACED_MAX_TOUCHED;
}

static void touch_bodies(Arena *arena, Placed *placed)
{
    const PropDef *prop = prop_of(arena, placed);
    const PowerDef *power = prop ? catalog_power(arena->desc.catalog, prop->touch) : NULL;
    if (arena->now >= placed->forgets_at)
        placed->touched_count = 0;
    if (power && !placed->broken && placed->touched_count < PLACED_MAX_TOUCHED)
        sighting_any(arena, touch_body, &(Touching){arena, placed, power});
}

void placed_step(Arena *arena, bool first)
{
    bool searches = arena->now % SEARCH_MS < ARENA_TICK_MS;
    for (size_t i = arena->placings.list.count; i-- > 0;) {
        Placed *placed = &arena->placings.list.items[i];
        if (placed->ends_at && arena->now >= placed->ends_at) {
            if (!placed->broken)
                placed_set_off(arena, &placed->cause.fixture, &placed->cause.source);
            placed_remove(arena, placed);
            continue;
        }
        if (first)
            show(arena, placed, true);
        if (searches && placed->ends_at)
            touch_bodies(arena, placed);
    }
}

void placed_carry(Carrier carrier, Placings *placings)
{
    CARRY_COUNT(carrier, Placed, &placings->list);
    ARRAY_FOR_EACH (Placed, placed, &placings->list) {
        carry_effect(carrier, &placed->cause);
        CARRY(carrier, placed->ends_at);
        CARRY_UP_TO(carrier, placed->damage, UINT16_MAX);
        CARRY(carrier, placed->variant);
        CARRY(carrier, placed->broken);
        CARRY_UP_TO(carrier, placed->touched_count, PLACED_MAX_TOUCHED);
        for (size_t i = 0; i < placed->touched_count; i++)
            CARRY(carrier, placed->touched[i]);
        CARRY(carrier, placed->forgets_at);
    }
}
