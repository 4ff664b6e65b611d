#include "rules/regrowth.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/strike.h"
#include "rules/combat/timeline.h"
#include "rules/player.h"

enum {
    GATHER_MS = 4 * AP_MS
};

static bool is_regrowing(const Arena *arena, const StaticName *name)
{
    ARRAY_FOR_EACH (const Regrowing, each, &arena->regrowth.list)
        if (place_equal(each->name.place, name->place) && text_equal(each->name.key, name->key))
            return true;
    return false;
}

Outcome regrowth_gather(Arena *arena, Body *player, const StaticName *name)
{
    const Static *fixture = strike_find(arena, name);
    const PropDef *prop = catalog_prop(arena->desc.catalog, name->key);
    // The map shows what was taken in this tick only after it.
    if (!fixture || !prop || is_regrowing(arena, name))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (!prop->yields.item[0] || fixture->placed)
        return (Outcome){PROTO_ERROR_BAD_STATE, "There is nothing to gather from that."};
    if (fighter_has(player, CONDITION_STUNNED))
        return (Outcome){PROTO_ERROR_NOT_READY, TIMELINE_HELD_FAST};
    if (arena->now < player->fighter.busy_until)
        return (Outcome){PROTO_ERROR_NOT_READY, "Your hands are busy."};

    Item yield = item_model(catalog_item(arena->desc.catalog, prop->yields.item),
                            rng_range(&arena->rng, prop->yields.min, prop->yields.max));
    ProtoError error =
        item_create(&arena->out.items, &yield, player_backpack(player), "gathered", NULL);
    if (error)
        return (Outcome){error};
    strike_patch(arena, fixture)->broken = true;
    regrowth_begin(arena, name);
    timeline_act(arena, player, GATHER_MS, name->place);
    ProtoEvent event = {PROTO_EVENT_GATHERED, player->id,         .amount = yield.amount,
                        .x = name->place.x,   .y = name->place.y, .level = name->place.level};
    TEXT_COPY(event.key, yield.key);
    arena_emit(arena, event);
    return (Outcome){.durable = true};
}

void regrowth_begin(Arena *arena, const StaticName *name)
{
    const PropDef *prop = catalog_prop(arena->desc.catalog, name->key);
    if (!prop || !prop->yields.item[0])
        return;
    ARRAY_PUSH(&arena->regrowth.list,
               (Regrowing){*name, arena->now + (int64_t)prop->yields.regrow_seconds * 1000});
    arena->regrowth.unsaved = true;
}

void regrowth_step(Arena *arena)
{
    for (size_t i = arena->regrowth.list.count; i-- > 0;) {
        const Regrowing *each = &arena->regrowth.list.items[i];
        if (arena->now < each->at)
            continue;
        const Static *fixture =
            world_find_static(arena->desc.map, each->name.place, each->name.key);
        if (fixture) {
            StaticPatch *patch = strike_patch(arena, fixture);
            patch->broken = false;
            patch->damage = 0;
        }
        ARRAY_REMOVE(&arena->regrowth.list, i);
        arena->regrowth.unsaved = true;
    }
}

void regrowth_write(const Regrowth *regrowth, JsonWriter *json)
{
    json_begin_array(json, "regrowing");
    ARRAY_FOR_EACH (const Regrowing, each, &regrowth->list) {
        json_begin_object(json, NULL);
        stored_put_key(json, "key", each->name.key);
        stored_put_place(json, each->name.place);
        stored_put_int(json, "at", each->at);
        json_end_object(json);
    }
    json_end_array(json);
}

bool regrowth_read(Regrowth *regrowth, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "regrowing"));
    for (; json_exists(each); each = json_next(each)) {
        Regrowing read = {0};
        if (!stored_get_key(each, "key", read.name.key, err) ||
            !stored_get_place(each, &read.name.place, err) ||
            !stored_get_time(each, "at", &read.at, err))
            return false;
        ARRAY_PUSH(&regrowth->list, read);
    }
    return true;
}

void regrowth_carry(Carrier carrier, Regrowth *regrowth)
{
    CARRY_COUNT(carrier, Regrowing, &regrowth->list);
    ARRAY_FOR_EACH (Regrowing, each, &regrowth->list) {
        carry_static_name(carrier, &each->name);
        CARRY(carrier, each->at);
    }
}
