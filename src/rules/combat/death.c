#include "rules/combat/death.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/creatures/remains.h"
#include "rules/movement.h"

void death_befall(Arena *arena, Body *body)
{
    arena_emit(arena, (ProtoEvent){.type = PROTO_EVENT_DIED, .who = body->id});
    body_forget_target(body);
    body_clear_route(body);
    Fighter *fighter = &body->fighter;
    fighter->blow_at = fighter->release_at = body->fight_until = 0;
    fighter->next = (Order){0};
    fighter->stance = STANCE_NONE;
    fighter->unshown = true;
    status_note_death(arena, body);
    if (body->player) {
        movement_cancel_steps(arena, body);
        body->player->character.using = (Using){0};
        body->player->wakes_at = arena->now + arena->ruleset->wake_seconds * 1000;
        body->player->unsaved = true;
        return;
    }
    remains_leave(arena, body);
    spawns_report_death(arena, body);
    body->removed = true;
}

void death_wait_to_wake(Arena *arena, Body *player)
{
    Player *state = player->player;
    if (arena->now < state->wakes_at)
        return;
    // It stays dead until it is there, so that a crash on the way cannot leave it among wolves.
    if (place_distance(player->place, arena->desc.shrine) > ARENA_OVERHANG ||
        player->place.level != arena->desc.shrine.level) {
        movement_jump(arena, player, arena->desc.shrine);
        return;
    }
    player->hits = MAX(1, player->fighter.max_hits * arena->ruleset->wake_percent / 100);
    state->unsaved = true;
    arena_emit(arena, (ProtoEvent){.type = PROTO_EVENT_WOKE, .who = player->id});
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
