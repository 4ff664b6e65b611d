#include "rules/commands.h"

#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "rules/combat/timeline.h"
#include "rules/estate/commands.h"
#include "rules/folk/talk.h"
#include "rules/journey.h"
#include "rules/market/clerk.h"
#include "rules/movement.h"
#include "rules/pets/bidding.h"
#include "rules/powers/casting.h"
#include "rules/progress/task.h"
#include "rules/quests/log.h"
#include "rules/quests/quests.h"
#include "rules/realms/envoy.h"
#include "rules/siege/works.h"
#include "rules/social/chat.h"
#include "rules/social/contacts.h"
#include "rules/social/party.h"
#include "rules/unstuck.h"

// Walking off ends the pursuit but not the fight: the target is still hit when it is in reach.
static void take_own_way(Body *player)
{
    player->player->engine = 0;
    player->pursuing = false;
    player->struck = (StaticName){0};
}

static Outcome command_step(Arena *arena, Body *player, const ProtoCommand *command)
{
    Player *state = player->player;
    if (fighter_has(player, CONDITION_ROOTED))
        return (Outcome){PROTO_ERROR_BLOCKED, TIMELINE_HELD_FAST};
    if (state->step_count == PROTO_STEPS_WAITING_MAX)
        return (Outcome){PROTO_ERROR_TOO_MANY, "Four steps are already waiting."};
    take_own_way(player);
    body_clear_route(player);
    state->steps[state->step_count++] = (WaitingStep){command->seq, arena->now, command->step.dir,
                                                      player->fighter.next.kind != ORDER_NONE};
    return (Outcome){.taken_over = true};
}

static Outcome command_walk(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoWalk *walk = &command->walk;
    Place goal = {walk->x, walk->y, walk->level.present ? walk->level.value : player->place.level};
    if (goal.x >= arena->desc.world_size || goal.y >= arena->desc.world_size)
        return (Outcome){PROTO_ERROR_NO_ROUTE, "That place is not in the world."};
    if (fighter_has(player, CONDITION_ROOTED))
        return (Outcome){PROTO_ERROR_BLOCKED, TIMELINE_HELD_FAST};
    PlanOutcome plan = journey_begin(arena, player, goal);
    if (plan != PLAN_FOUND)
        return (Outcome){PROTO_ERROR_NO_ROUTE, .stalled = plan == PLAN_POSTPONED};
    take_own_way(player);
    movement_cancel_steps(arena, player);
    return (Outcome){0};
}

static Outcome command_stop(Arena *arena, Body *player, const ProtoCommand *command)
{
    (void)command;
    movement_cancel_steps(arena, player);
    casting_interrupt(arena, player);
    task_interrupt(arena, player);
    player->fighter.next = (Order){0};
    player->fighter.stance = STANCE_NONE;
    player->fighter.unshown = true;
    body_forget_target(player);
    body_clear_route(player);
    player->sitting = false;
    return (Outcome){0};
}

static const struct {
    CommandHandler handle;
    bool while_dead;
    bool needs_store;
} handlers[PROTO_COMMAND_COUNT] = {
    [PROTO_COMMAND_STEP] = {command_step},
    [PROTO_COMMAND_WALK] = {command_walk},
    [PROTO_COMMAND_STOP] = {command_stop, .while_dead = true},
    [PROTO_COMMAND_SAY] = {command_say, .while_dead = true},
    [PROTO_COMMAND_CHAT] = {command_chat, .while_dead = true},
    [PROTO_COMMAND_AWAY] = {command_away, .while_dead = true},
    [PROTO_COMMAND_WHO] = {command_who, .while_dead = true},
    [PROTO_COMMAND_CONTACTS] = {command_contacts, .while_dead = true},
    [PROTO_COMMAND_PARTY] = {command_party, .while_dead = true},
    [PROTO_COMMAND_ROLL] = {command_roll, .while_dead = true},
    [PROTO_COMMAND_REALM] = {command_realm, .while_dead = true},
    [PROTO_COMMAND_EMOTE] = {command_emote},
    [PROTO_COMMAND_SIT] = {command_sit},
    [PROTO_COMMAND_ATTACK] = {command_attack},
    [PROTO_COMMAND_STRIKE] = {command_strike},
    [PROTO_COMMAND_DOOR] = {command_door},
    [PROTO_COMMAND_CAST] = {command_cast},
    [PROTO_COMMAND_GUARD] = {command_stance},
    [PROTO_COMMAND_HOLD] = {command_stance, .while_dead = true},
    [PROTO_COMMAND_PRAY] = {command_pray, .needs_store = true},
    [PROTO_COMMAND_PARRY] = {command_stance},
    [PROTO_COMMAND_MEDITATE] = {command_stance},
    [PROTO_COMMAND_ITEMS] = {command_items, .while_dead = true, .needs_store = true},
    [PROTO_COMMAND_OPEN] = {command_open},
    [PROTO_COMMAND_DROP] = {command_drop, .needs_store = true},
    [PROTO_COMMAND_TAKE] = {command_take, .needs_store = true},
    [PROTO_COMMAND_MOVE] = {command_move, .needs_store = true},
    [PROTO_COMMAND_EQUIP] = {command_equip, .needs_store = true},
    [PROTO_COMMAND_BANK] = {command_bank, .needs_store = true},
    [PROTO_COMMAND_BELT] = {command_belt, .while_dead = true, .needs_store = true},
    [PROTO_COMMAND_SEND] = {command_send, .needs_store = true},
    [PROTO_COMMAND_POST] = {command_post, .while_dead = true, .needs_store = true},
    [PROTO_COMMAND_CHARTER] = {command_charter},
    [PROTO_COMMAND_TALK] = {command_talk},
    [PROTO_COMMAND_SHOP] = {command_shop},
    [PROTO_COMMAND_BUY] = {command_buy, .needs_store = true},
    [PROTO_COMMAND_SELL] = {command_sell, .needs_store = true},
    [PROTO_COMMAND_COMMISSION] = {command_commission, .needs_store = true},
    [PROTO_COMMAND_TRADE] = {command_trade},
    [PROTO_COMMAND_DEAL] = {command_deal},
    [PROTO_COMMAND_OFFER] = {command_deal},
    [PROTO_COMMAND_RETRACT] = {command_deal},
    [PROTO_COMMAND_STAKE] = {command_deal},
    [PROTO_COMMAND_ACCEPT] = {command_accept, .needs_store = true},
    [PROTO_COMMAND_DECLINE] = {command_decline},
    [PROTO_COMMAND_WALLET] = {command_wallet, .while_dead = true},
    [PROTO_COMMAND_MARKET] = {command_market, .needs_store = true},
    [PROTO_COMMAND_MARKET_SELL] = {command_market_sell, .needs_store = true},
    [PROTO_COMMAND_MARKET_BUY] = {command_market_buy, .needs_store = true},
    [PROTO_COMMAND_MARKET_CANCEL] = {command_market, .needs_store = true},
    [PROTO_COMMAND_MARKET_COLLECT] = {command_market, .needs_store = true},
    [PROTO_COMMAND_USE] = {command_use, .needs_store = true},
    [PROTO_COMMAND_STATS] = {command_stats, .while_dead = true},
    [PROTO_COMMAND_SKILL] = {command_skill, .needs_store = true},
    [PROTO_COMMAND_TRAIN] = {command_train, .while_dead = true},
    [PROTO_COMMAND_RAISE] = {command_raise, .needs_store = true},
    [PROTO_COMMAND_PET] = {command_pet},
    [PROTO_COMMAND_PETS] = {command_pets, .while_dead = true},
    [PROTO_COMMAND_POWERS] = {command_powers, .while_dead = true},
    [PROTO_COMMAND_GATHER] = {command_gather, .needs_store = true},
    [PROTO_COMMAND_EARTHWORK] = {command_earthwork, .needs_store = true},
    [PROTO_COMMAND_CRAFTS] = {command_crafts, .while_dead = true},
    [PROTO_COMMAND_CRAFT] = {command_job, .needs_store = true},
    [PROTO_COMMAND_REPAIR] = {command_job, .needs_store = true},
    [PROTO_COMMAND_SALVAGE] = {command_job, .needs_store = true},
    [PROTO_COMMAND_RITE] = {command_job, .needs_store = true},
    [PROTO_COMMAND_UNQUEUE] = {command_unqueue},
    [PROTO_COMMAND_QUESTS] = {command_quests, .while_dead = true},
    [PROTO_COMMAND_QUEST] = {command_quest, .needs_store = true},
    [PROTO_COMMAND_ENGINE] = {command_engine},
    [PROTO_COMMAND_CLIMB] = {command_climb},
    [PROTO_COMMAND_SAP] = {command_sap},
    [PROTO_COMMAND_CLAIM] = {command_claim, .needs_store = true},
    [PROTO_COMMAND_CLAIMS] = {command_claims, .while_dead = true},
    [PROTO_COMMAND_ESTATE] = {command_estate},
    [PROTO_COMMAND_CLAIM_GROW] = {command_claim_grow, .needs_store = true},
    [PROTO_COMMAND_CLAIM_PAY] = {command_claim_pay, .needs_store = true},
    [PROTO_COMMAND_CLAIM_GRANT] = {command_claim_grant, .needs_store = true},
    [PROTO_COMMAND_CLAIM_NAME] = {command_claim_name, .needs_store = true},
    [PROTO_COMMAND_CLAIM_GIVE] = {command_claim_give, .needs_store = true},
    [PROTO_COMMAND_CLAIM_ABANDON] = {command_claim_abandon, .needs_store = true},
    [PROTO_COMMAND_BUILD] = {command_build, .needs_store = true},
    [PROTO_COMMAND_DEMOLISH] = {command_demolish, .needs_store = true},
    [PROTO_COMMAND_UNDO] = {command_undo, .needs_store = true},
    [PROTO_COMMAND_DELIVER] = {command_deliver, .needs_store = true},
    [PROTO_COMMAND_LOCK] = {command_lock, .needs_store = true},
    [PROTO_COMMAND_BLUEPRINT] = {command_blueprint, .while_dead = true},
    [PROTO_COMMAND_STALL] = {command_stall},
    [PROTO_COMMAND_STALL_PRICE] = {command_stall_price, .needs_store = true},
    [PROTO_COMMAND_STALL_BUY] = {command_stall_buy, .needs_store = true},
    [PROTO_COMMAND_PASSAGES] = {command_passages, .while_dead = true},
    [PROTO_COMMAND_PASS] = {command_pass},
    [PROTO_COMMAND_UNSTUCK] = {command_unstuck},
    [PROTO_COMMAND_GM] = {command_gm, .while_dead = true},
};

static Outcome run(Arena *arena, Body *player, const ProtoCommand *command)
{
    if (!handlers[command->type].handle)
        return (Outcome){PROTO_ERROR_BAD_STATE};
    if (body_is_dead(player) && !handlers[command->type].while_dead)
        return (Outcome){PROTO_ERROR_DEAD};
    if (arena->store_failing && handlers[command->type].needs_store)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    return handlers[command->type].handle(arena, player, command);
}

// Whether the first command has waited too long, counting from the first time of asking.
static bool is_out_of_patience(const Arena *arena, Player *state)
{
    if (!state->stalled_until)
        state->stalled_until = arena->now + COMMAND_STALL_MS;
    return arena->now >= state->stalled_until;
}

void commands_run(Arena *arena, Body *player)
{
    Player *state = player->player;
    while (state->inbox.count) {
        const ProtoCommand *command = &state->inbox.items[0];
        state->on_errand = false;
        Outcome outcome = run(arena, player, command);
        if (outcome.stalled) {
            if (!is_out_of_patience(arena, state))
                return;
            outcome = arena->store_failing ? (Outcome){PROTO_ERROR_UNAVAILABLE, MOVEMENT_HALTED}
                                           : (Outcome){PROTO_ERROR_RETRY};
            state->on_errand = state->jumping = false;
        }
        if (!outcome.taken_over) {
            arena_reply(arena, player, command->seq, outcome.error, outcome.message);
            ARRAY_LAST(&arena->out.replies)->durable = outcome.durable && !outcome.error;
        }
        state->stalled_until = 0;
        ARRAY_REMOVE(&state->inbox, 0);
    }
}
