#include "rules/combat/death.h"

#include "base/maths.h"
#include "rules/arena_state.h"
#include "rules/combat/corpse_run.h"
#include "rules/combat/status.h"
#include "rules/commands.h"
#include "rules/creatures/remains.h"
#include "rules/law/law.h"
#include "rules/movement.h"
#include "rules/pets/heel.h"
#include "rules/progress/experience.h"

enum {
    VIGIL_MS = 120000, // how much longer the dead may hold on, for a friend to raise them
    COMPANY_RANGE = 12,
    COMPANY_FACTOR = 3,
    PRAYER_REACH = 2,
};

static bool could_help(void *context, const Sighting *sighting)
{
    const Body *fallen = context;
    return sighting->is_player && !sighting->dead && !sighting->hidden &&
           place_distance(sighting->place, fallen->place) <= COMPANY_RANGE;
}

// In company the dead lie longer, so that a friend has time to raise them.
static int64_t lying_ms(const Arena *arena, Body *player)
{
    int64_t ms = (int64_t)arena->ruleset->wake_seconds * 1000;
    return sighting_any(arena, could_help, player) ? ms * COMPANY_FACTOR : ms;
}

void death_befall(Arena *arena, Body *body, Demise demise)
{
    arena_emit(arena, (ProtoEvent){.type = PROTO_EVENT_DIED, .who = body->id});
    body_forget_target(body);
    body_clear_route(body);
    Fighter *fighter = &body->fighter;
    fighter->blow_at = fighter->release_at = body->fight_until = 0;
    fighter->next = (Order){0};
    fighter->stance = STANCE_NONE;
    fighter->holding = false;
    fighter->unshown = true;
    status_note_death(arena, body);
    if (body->player) {
        movement_cancel_steps(arena, body);
        body->player->on_errand = false;
        body->player->character.using = (Using){0};
        body->player->wakes_at = arena->now + lying_ms(arena, body);
        siege_time_waking(arena, body, &body->player->wakes_at);
        body->player->unsaved = true;
        corpse_run_begin(arena, body, demise);
        return;
    }
    if (body->collar.pet)
        heel_report_death(arena, body);
    else if (!body->creature.conjuring)
        remains_leave(arena, body, demise);
    experience_share_kill(arena, body);
    spawns_report_death(arena, body);
    body->removed = true;
}

void death_revive(Arena *arena, Body *player, int32_t percent)
{
    player->hits =
        maths_clamp(player->fighter.max_hits * percent / 100, 1, player->fighter.max_hits);
    player->fighter.holding = false;
    player->fighter.unshown = player->player->unsaved = true;
    player->player->jumping = false;
    arena_emit(arena, (ProtoEvent){.type = PROTO_EVENT_WOKE, .who = player->id});
    law_note_waking(arena, player);
}

Place death_shrine_of(const Arena *arena, const Character *character)
{
    Place own = character->shrine;
    // The shard may have been given a smaller world since.
    bool exists = MIN(own.x, own.y) >= 0 && MAX(own.x, own.y) < arena->desc.world_size &&
                  own.level >= PLACE_MIN_LEVEL && own.level <= PLACE_MAX_LEVEL;
    return character->has_shrine && exists ? own : arena->desc.shrine;
}

void death_wait_to_wake(Arena *arena, Body *player)
{
    Player *state = player->player;
    if (arena->now < state->wakes_at + (player->fighter.holding ? VIGIL_MS : 0))
        return;
    // It stays dead until it is there, so that a crash on the way cannot leave it among wolves.
    Place shrine = death_shrine_of(arena, &state->character);
    bool rallies = siege_place_waking(arena, player, &shrine);
    bool near = place_distance(player->place, shrine) <= ARENA_OVERHANG &&
                player->place.level == shrine.level;
    if (!near || region_id_of(shrine) == arena->desc.region)
        movement_jump(arena, player, shrine);
    if (!state->jumping)
        death_revive(arena, player, rallies ? 100 : arena->ruleset->wake_percent);
}

static bool is_by_a_shrine(const Arena *arena, Place place)
{
    TileBox near = tile_box_around(place.x, place.y, PRAYER_REACH);
    for (int32_t y = near.y - CATALOG_MAX_FOOTPRINT; y < near.y + near.depth; y++) {
        for (int32_t x = near.x - CATALOG_MAX_FOOTPRINT; x < near.x + near.width; x++) {
            size_t count = 0;
            const Static *each =
                world_statics_at(arena->desc.map, (Place){x, y, place.level}, &count);
            for (; count > 0; count--, each++) {
                const PropDef *prop = catalog_prop(arena->desc.catalog, each->kind->key);
                if (prop && prop->shrine && !each->broken &&
                    tile_boxes_overlap(static_footprint(each), near))
                    return true;
            }
        }
    }
    return false;
}

Outcome command_pray(Arena *arena, Body *player, const ProtoCommand *command)
{
    (void)command;
    if (body_is_fighting(player, arena->now))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You cannot pray in the middle of a fight."};
    if (!is_by_a_shrine(arena, player->place))
        return (Outcome){PROTO_ERROR_TOO_FAR, "There is no shrine here."};
    player->player->character.has_shrine = true;
    player->player->character.shrine = player->place;
    player->player->unsaved = true;
    arena_notify(arena, player, "If you fall, you will wake at this shrine.");
    return (Outcome){.durable = true};
}

static const Item *find_rotten(const Arena *arena)
{
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items)
        if (item_is_remains(item) && arena->now >= item->remains.rots_at)
            return item;
    return NULL;
}

void death_rot_remains(Arena *arena)
{
    for (const Item *rotten; (rotten = find_rotten(arena));)
        item_destroy(&arena->out.items, &arena->ground, rotten->id, "rot");
}
