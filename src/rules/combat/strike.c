#include "rules/combat/strike.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/melee.h"
#include "rules/movement.h"
#include "world/sight.h"

static const Static *find_standing(const Arena *arena, const StaticName *name)
{
    const Static *fixture = world_find_static(arena->desc.map, name->place, name->key);
    return fixture && !fixture->broken ? fixture : NULL;
}

static int32_t hits_to_break(const Arena *arena, const char *key)
{
    const PropDef *prop = catalog_prop(arena->desc.catalog, key);
    return prop ? prop->hits : 0;
}

ProtoError strike_check(const Arena *arena, const Body *player, const StaticName *name,
                        const char **message)
{
    if (place_distance(player->place, name->place) > PROTO_VIEW_MAX || !find_standing(arena, name))
        return PROTO_ERROR_NOT_FOUND;
    if (!hits_to_break(arena, name->key)) {
        *message = "That cannot be broken.";
        return PROTO_ERROR_FORBIDDEN;
    }
    if (world_is_guarded(arena->desc.map, name->place) && !player->player->game_master) {
        *message = "Nothing may be broken on guarded ground.";
        return PROTO_ERROR_FORBIDDEN;
    }
    return PROTO_OK;
}

void strike_pursue(Arena *arena, Body *player)
{
    const Static *fixture = find_standing(arena, &player->struck);
    if (!fixture) {
        body_forget_target(player);
        return;
    }
    if (world_can_strike(arena->desc.map, player->place, fixture)) {
        Effect blow = {.kind = EFFECT_STRIKE, .damage = 1, .fixture = player->struck};
        melee_begin_swing(arena, player, fixture->place, blow);
        return;
    }
    PathRequest request = {
        .goal = fixture->place, .arrival = PATH_ARRIVE_AT_STATIC, .target = fixture};
    if (movement_approach(arena, player, request) == PLAN_FAILED) {
        arena_notify(arena, player, proto_error_message(PROTO_ERROR_NO_ROUTE));
        body_forget_target(player);
    }
}

// The map shows a patch only after the tick, so blows within one tick add up here.
static StaticPatch *patch_for(Arena *arena, const Static *fixture)
{
    ARRAY_FOR_EACH (StaticPatch, patch, &arena->out.patches)
        if (place_equal(patch->place, fixture->place) && text_equal(patch->key, fixture->kind->key))
            return patch;
    StaticPatch patch = {.place = fixture->place, .damage = fixture->damage};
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
        StaticPatch *patch = patch_for(arena, &fixtures[i]);
        if (!patch->broken) {
            patch->broken = true;
            report_blow(arena, striker, patch);
        }
    }
}

void strike_apply(Arena *arena, const Effect *effect)
{
    const Static *fixture = find_standing(arena, &effect->fixture);
    StaticPatch *patch = fixture ? patch_for(arena, fixture) : NULL;
    if (!patch || patch->broken)
        return;
    patch->damage = (uint16_t)(patch->damage + effect->damage);
    patch->broken = patch->damage >= hits_to_break(arena, patch->key);
    report_blow(arena, effect->actor, patch);
    if (patch->broken)
        break_what_hangs_on(arena, effect->actor, fixture);
}
