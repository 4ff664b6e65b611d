#include "rules/combat/strike.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/estate/harm.h"
#include "rules/siege/standard.h"
#include "world/sight.h"

StaticName strike_name(const Static *fixture)
{
    StaticName name = {.place = fixture->place};
    TEXT_COPY(name.key, fixture->kind->key);
    return name;
}

const Static *strike_find(const Arena *arena, const StaticName *name)
{
    const Static *fixture = world_find_static(arena->desc.map, name->place, name->key);
    return fixture && !fixture->broken ? fixture : NULL;
}

static int32_t hits_to_break(const Arena *arena, const char *key)
{
    const PropDef *prop = catalog_prop(arena->desc.catalog, key);
    return !prop ? 0 : prop->blast[0] ? 1 : prop->hits;
}

Outcome strike_check_by(const Arena *arena, const Source *source, const StaticName *name)
{
    const Static *fixture = strike_find(arena, name);
    if (place_distance(source->from, name->place) > PROTO_VIEW_MAX || !fixture)
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (fixture->built)
        return harm_check_blow(arena, fixture, source);
    if (!hits_to_break(arena, name->key))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That cannot be broken."};
    return standard_check_blow(name, source);
}

Outcome strike_check(const Arena *arena, const Body *body, const StaticName *name)
{
    Source source = fighter_source(body);
    Outcome outcome = strike_check_by(arena, &source, name);
    if (outcome.error)
        return outcome;
    if (world_is_guarded(arena->desc.map, name->place) &&
        !(body->player && body->player->game_master))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Nothing may be broken on guarded ground."};
    return attack_check_ammunition(body);
}

void strike_in_passing(Arena *arena, const Source *source, const StaticName *name, int32_t hits,
                       int32_t delay_ms)
{
    const Static *fixture = strike_find(arena, name);
    bool spared =
        fixture && fixture->built
            ? harm_check_blow(arena, fixture, source).error != PROTO_OK
            : !hits_to_break(arena, name->key) || world_is_guarded(arena->desc.map, name->place);
    if (hits <= 0 || spared)
        return;
    Effect effect = {EFFECT_STRIKE, *source, .amount = hits, .fixture = *name};
    if (delay_ms)
        delivery_later(arena, &effect, delay_ms);
    else
        delivery_now(arena, &effect);
}

void strike_sweep(Arena *arena, const Effect *blow, int32_t reach)
{
    Place from = blow->source.from;
    for (int32_t i = 0; i < 3 * 3; i++) {
        Place tile = {blow->place.x + i % 3 - 1, blow->place.y + i / 3 - 1, blow->place.level};
        size_t count = 0;
        const Static *each = world_statics_at(arena->desc.map, tile, &count);
        if (!count || !attack_carries(arena, from, tile, reach))
            continue;
        for (; count > 0; count--, each++) {
            StaticName name = strike_name(each);
            bool aimed_at =
                place_equal(tile, blow->fixture.place) && text_equal(name.key, blow->fixture.key);
            if (!each->broken && !aimed_at && !(each->kind->traits & STATIC_WALL))
                strike_in_passing(arena, &blow->source, &name, arena->ruleset->sweep_hits, 0);
        }
    }
}

// A wall belongs to the tiles on both its sides.
static bool lies_in(const Area *area, const Static *fixture)
{
    unsigned traits = fixture->kind->traits;
    TileBox box = static_footprint(fixture);
    int32_t west = box.x - ((traits & STATIC_BLOCKS_WEST) != 0);
    int32_t north = box.y - ((traits & STATIC_BLOCKS_NORTH) != 0);
    for (int32_t y = north; y < box.y + box.depth; y++)
        for (int32_t x = west; x < box.x + box.width; x++)
            if (area_holds(area, (Place){x, y, fixture->place.level}))
                return true;
    return false;
}

void strike_area(Arena *arena, const Source *source, const Area *area, int32_t hits)
{
    enum {
        MARGIN = 2 // for statics that are named by a tile outside it
    };
    TileBox box = tile_box_grown(area_bounds(area), MARGIN);
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            size_t count = 0;
            const Static *each =
                world_statics_at(arena->desc.map, (Place){x, y, area->aim.level}, &count);
            for (; count > 0; count--, each++) {
                StaticName name = strike_name(each);
                if (!each->broken && lies_in(area, each))
                    strike_in_passing(arena, source, &name, hits, 0);
            }
        }
    }
}

// The map shows a patch only after the tick, so blows within one tick add up here.
StaticPatch *strike_patch(Arena *arena, const Static *fixture)
{
    ARRAY_FOR_EACH (StaticPatch, patch, &arena->out.patches)
        if (place_equal(patch->place, fixture->place) && text_equal(patch->key, fixture->kind->key))
            return patch;
    StaticPatch patch = {
        .place = fixture->place, .damage = fixture->damage, .broken = fixture->broken};
    TEXT_COPY(patch.key, fixture->kind->key);
    ARRAY_PUSH(&arena->out.patches, patch);
    return ARRAY_LAST(&arena->out.patches);
}

static void report_blow(Arena *arena, Id striker, const StaticPatch *patch)
{
    ProtoEvent event = {.type = PROTO_EVENT_STRUCK,
                        .who = striker,
                        .x = patch->place.x,
                        .y = patch->place.y,
                        .level = patch->place.level,
                        .damage = patch->damage,
                        .broken = patch->broken};
    TEXT_COPY(event.key, patch->key);
    arena_emit(arena, event);
}

static void break_what_hangs_on(Arena *arena, Id striker, const Static *support)
{
    const PropDef *prop = catalog_prop(arena->desc.catalog, support->kind->key);
    if (!prop || prop->blocks == PROP_BLOCKS_NOTHING)
        return;
    size_t count = 0;
    const Static *fixtures = world_statics_at(arena->desc.map, support->place, &count);
    for (size_t i = 0; i < count; i++) {
        const PropDef *hung = catalog_prop(arena->desc.catalog, fixtures[i].kind->key);
        if (fixtures[i].broken || !hung || hung->hangs_on != prop->blocks)
            continue;
        StaticPatch *patch = strike_patch(arena, &fixtures[i]);
        if (!patch->broken) {
            patch->broken = true;
            report_blow(arena, striker, patch);
        }
    }
}

void strike_apply(Arena *arena, const Effect *effect)
{
    const Static *fixture = strike_find(arena, &effect->fixture);
    if (fixture && fixture->built) {
        harm_take_blow(arena, fixture, effect);
        return;
    }
    Placed *placed = fixture && fixture->placed ? placed_find(arena, &effect->fixture) : NULL;
    if (!fixture || (fixture->placed && !placed) ||
        standard_check_blow(&effect->fixture, &effect->source).error)
        return;
    StaticPatch unstored = {.place = fixture->place};
    if (placed) {
        TEXT_COPY(unstored.key, effect->fixture.key);
        unstored.damage = (uint16_t)placed->damage;
        unstored.broken = placed->broken;
    }
    StaticPatch *patch = placed ? &unstored : strike_patch(arena, fixture);
    if (patch->broken)
        return;
    int32_t hits = hits_to_break(arena, patch->key);
    patch->damage = (uint16_t)MIN((int64_t)patch->damage + effect->amount, hits);
    patch->broken = patch->damage >= hits;
    if (placed)
        placed_set_damage(arena, placed, patch->damage, patch->broken);
    report_blow(arena, effect->source.actor, patch);
    if (!patch->broken)
        return;
    placed_set_off(arena, &effect->fixture, &effect->source);
    if (placed)
        standard_note_broken(arena, placed);
    if (!placed)
        regrowth_note_broken(arena, &effect->fixture);
    if (!placed)
        break_what_hangs_on(arena, effect->source.actor, fixture);
}
