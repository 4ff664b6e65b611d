#include "rules/player.h"

#include "base/hash.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/corpse_run.h"
#include "rules/combat/death.h"
#include "rules/combat/orders.h"
#include "rules/combat/timeline.h"
#include "rules/commands.h"
#include "rules/creatures/autoplay.h"
#include "rules/estate/footing.h"
#include "rules/items/use.h"
#include "rules/movement.h"
#include "rules/pets/keeping.h"
#include "rules/powers/summons.h"
#include "rules/powers/voyage.h"
#include "rules/progress/creation.h"
#include "rules/progress/task.h"
#include "world/estate/laid.h"

enum {
    SAVE_INTERVAL_MS = 5000,
    SAVE_TURNS = 20,
    STEP_PATIENCE_MS = 6000, // well within the time that a gateway waits for the reply
};

ItemSpot player_backpack(const Body *player)
{
    Holdings *holdings = &player->player->character.holdings;
    const Item *backpack = holdings_in_slot(holdings, SLOT_BACKPACK);
    return (ItemSpot){.holdings = holdings, .container = backpack ? backpack->id : 0};
}

void player_arrive(Arena *arena, Body *player)
{
    Player *state = player->player;
    if (state->needs_kit)
        creation_finish(arena, player);
    if (state->jumping && region_id_of(state->jump) == arena->desc.region) {
        state->jumping = false;
        state->unsaved = true;
        movement_land(arena, player, state->jump);
        footing_vet(arena, player, true);
    } else if (!player->travelled && !world_can_stand(arena->desc.map, player->place) &&
               !world_estate_at(arena->desc.map, player->place.x, player->place.y) &&
               !footing_is_unknown(arena, player->place)) {
        // One from another node may stand where this one has yet to hear that something broke.
        movement_land(arena, player, player->place);
    }
    if (!state->save_due_at) // it has just logged in
        footing_vet(arena, player, false);
}

// Steps and the order that waits go in the order in which they came, so neither starves the other.
static bool take_next_order(Arena *arena, Body *player)
{
    Player *state = player->player;
    if (state->step_count && !state->steps[0].behind_order)
        return false;
    for (size_t i = 0; i < state->step_count; i++)
        state->steps[i].behind_order = false;
    return order_take_next(arena, player);
}

// The player's own orders, steps and walks come before hitting back.
static void act(Arena *arena, Body *player)
{
    Sighting target;
    attack_find_target(arena, player, &target);
    // Steps that were on their way must not wait out a paralysis, or one stagger after another.
    if (player->player->step_count &&
        (fighter_has(player, CONDITION_ROOTED) ||
         arena->now - player->player->steps[0].came_at >= STEP_PATIENCE_MS))
        movement_cancel_steps(arena, player);
    if (!timeline_is_ready(arena, player) || take_next_order(arena, player) ||
        movement_take_waiting_step(arena, player) ||
        (!player->pursuing && movement_follow_route(arena, player)) ||
        (player->player->engine && engine_attend(arena, player)))
        return;
    if (player->player->autoplay) {
        autoplay_turn(arena, player);
    } else if (order_pursue(arena, player) == PURSUIT_STUCK) {
        arena_notify(arena, player, proto_error_message(PROTO_ERROR_NO_ROUTE));
        player->pursuing = false;
        player->struck = (StaticName){0};
    }
}

void player_step(Arena *arena, Body *player)
{
    int64_t used_at = player->player->character.using.ends_at;
    if (used_at && arena->now >= used_at)
        use_finish(arena, player);
    commands_run(arena, player);
    if (player->player->working)
        task_step(arena, player);
    if (player->player->jumping)
        return;
    if (player->player->arrival.power)
        voyage_arrive(arena, player);
    if (player->player->follower_count)
        summons_lead(arena, player);
    if (player->player->pets.count)
        pets_lead(arena, player);
    if (body_is_dead(player)) {
        death_wait_to_wake(arena, player);
        return;
    }
    if (player->player->character.fall.ends_at)
        corpse_run_step(arena, player);
    act(arena, player);
}

SavedCharacter saved_character_of(Body *player)
{
    return (SavedCharacter){.id = player->id,
                            .generation = player->player->generation,
                            .serial = ++player->player->save_count,
                            .place = player->place,
                            .state = body_state_write(player)};
}

// A region's players fall due together, which makes one commit of many, and regions take turns, so
// that no tick saves the whole shard.
static int64_t next_save_time(const Arena *arena)
{
    int64_t turn = (int64_t)(hash_mix(arena->desc.region) % SAVE_TURNS);
    int64_t ahead = turn * (SAVE_INTERVAL_MS / SAVE_TURNS);
    return ((arena->now + ahead) / SAVE_INTERVAL_MS + 1) * SAVE_INTERVAL_MS - ahead;
}

void player_save_if_due(Arena *arena, Body *player)
{
    Player *state = player->player;
    if (!state->unsaved && arena->now < state->save_due_at)
        return;
    SavedCharacter saved = saved_character_of(player);
    uint64_t hash = hash_bytes(&saved.place, sizeof saved.place, hash_text(saved.state));
    // With an item change it is saved even if it is the same: its generation fences that change.
    if (state->unsaved || hash != state->saved_hash)
        ARRAY_PUSH(&arena->out.characters, saved);
    else
        free(saved.state);
    state->saved_hash = hash;
    state->unsaved = false;
    state->save_due_at = next_save_time(arena);
}

void arena_save_player(Arena *arena, Body *player)
{
    tape_note(arena, TAPE_SAVE_PLAYER, player->id);
    player->player->unsaved = true;
    player_save_if_due(arena, player);
}

void arena_appoint(Arena *arena, Body *player, bool game_master)
{
    tape_note_flag(arena, TAPE_APPOINT, player->id, game_master);
    player->player->game_master = game_master;
}

void arena_submit(Arena *arena, Body *player, const ProtoCommand *command)
{
    tape_note_submit(arena, player, command);
    if (player->player->inbox.count < PLAYER_INBOX_MAX)
        ARRAY_PUSH(&player->player->inbox, *command);
    else
        arena_reply(arena, player, command->seq, PROTO_ERROR_TOO_MANY,
                    "Too many commands are waiting.");
}

void arena_cancel_orders(Arena *arena, Body *player)
{
    tape_note(arena, TAPE_CANCEL_ORDERS, player->id);
    deals_leave(arena, player->id, "parted");
    Player *state = player->player;
    movement_cancel_steps(arena, player);
    ARRAY_FOR_EACH (const ProtoCommand, command, &state->inbox)
        arena_reply(arena, player, command->seq, PROTO_ERROR_CANCELLED, NULL);
    task_interrupt(arena, player);
    body_drop_orders(player);
}
