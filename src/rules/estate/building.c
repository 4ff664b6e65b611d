// Building, demolishing, undoing either, and bringing materials to plans and repairs.
#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/timeline.h"
#include "rules/errand.h"
#include "rules/estate/chests.h"
#include "rules/estate/commands.h"
#include "rules/estate/footing.h"
#include "rules/estate/materials.h"
#include "rules/estate/rights.h"
#include "rules/offices/petition.h"
#include "world/estate/delivery.h"

enum {
    IDS_NEEDED = 128,       // for chests, and the stacks of a refund
    ORDERS_PER_TICK = 2,    // on one claim, since each may go over all its pieces
    CHANGES_PER_TICK = 512, // a larger order makes the next wait, for plans cost nothing
    HAND_REACH = 2,
    HAND_REPAIR_MS = 3000,
    HAND_REPAIR_SHARE = 10, // of a piece's hits, as a divisor
};

static BuildSite site_of(Arena *arena, const Tenure *tenure)
{
    return (BuildSite){arena->desc.map, arena->desc.catalog, tenure->estate, footing_is_occupied,
                       arena};
}

static bool is_under_attack(const Arena *arena, const Tenure *tenure)
{
    return claim_is_besieged(arena, &tenure->estate->claim) ||
           (tenure->hurt_at &&
            arena->now < tenure->hurt_at + arena->ruleset->land.quiet_seconds * INT64_C(1000));
}

static Tenure *approach(Arena *arena, Body *player, Id claim, Place tile, Outcome *outcome)
{
    Tenure *tenure = tenure_approach(arena, player, claim, tile, outcome);
    if (!tenure && outcome->error == PROTO_ERROR_NOT_FOUND)
        *outcome = (Outcome){PROTO_ERROR_FORBIDDEN, "Only claimed land can be built on."};
    if (!tenure)
        return NULL;
    *outcome = claim_check_right(arena, tenure->estate, player->id, RIGHT_BUILD);
    if (!outcome->error && tenure->estate->claim.lapsed)
        *outcome = (Outcome){PROTO_ERROR_BAD_STATE, "Pay this claim's upkeep first."};
    if (outcome->error)
        return NULL;
    if (tenure->ordered_at < arena->now) {
        tenure->ordered_at = arena->now;
        tenure->orders = 0;
    }
    if (tenure->ordered_at == arena->now && ++tenure->orders <= ORDERS_PER_TICK &&
        arena_ids_left(arena) >= IDS_NEEDED)
        return tenure;
    *outcome = errand_to_region(player, arena->desc.region); // it waits its turn here
    return NULL;
}

static void announce(Arena *arena, const Body *player, const EstateChanges *changes,
                     const char *how)
{
    const EstatePiece *last = &ARRAY_LAST(changes)->piece;
    ProtoEvent event = {PROTO_EVENT_BUILT, player->id, .x = last->place.x, .y = last->place.y,
                        .level = last->place.level};
    ARRAY_FOR_EACH (const EstateChange, change, changes)
        event.amount += change->gone == ARRAY_LAST(changes)->gone;
    TEXT_COPY(event.key, last->def->key);
    TEXT_COPY(event.how, how);
    arena_emit(arena, event);
}

static Outcome check_chests(const Arena *arena, const EstateChanges *changes)
{
    ARRAY_FOR_EACH (const EstateChange, change, changes) {
        bool stays = change + 1 < changes->items + changes->count && !change[1].gone &&
                     change[1].piece.item == change->piece.item;
        if (change->gone && change->piece.item && !stays &&
            !chest_is_empty(arena, change->piece.item))
            return (Outcome){PROTO_ERROR_BAD_STATE, "Empty it first."};
    }
    return (Outcome){tenure_has_room(arena, changes) ? PROTO_OK : PROTO_ERROR_FULL};
}

static Outcome carry_out(Arena *arena, Body *player, Tenure *tenure, const Proposal *proposal,
                         const char *how)
{
    if (proposal->error)
        return (Outcome){proposal->error, proposal->why};
    const EstateChanges *changes = &proposal->after->log;
    Outcome outcome = check_chests(arena, changes);
    if (!outcome.error)
        outcome = materials_settle(arena, player, tenure, &proposal->cost, &proposal->refund);
    if (outcome.error)
        return outcome;
    for (size_t i = 0; i < changes->count; i++) {
        const EstateChange *change = &changes->items[i];
        // A chest that is only mended keeps what it holds.
        if (!change->gone || !change->piece.item || i + 1 == changes->count ||
            change[1].piece.item != change->piece.item)
            tenure_change(arena, tenure, *change);
    }
    tenure->ordered_at += (int64_t)(changes->count / CHANGES_PER_TICK) * ARENA_TICK_MS;
    announce(arena, player, changes, how);
    return (Outcome){.durable = true};
}

// Takes the proposal.
static Outcome alter(Arena *arena, Body *player, Tenure *tenure, Proposal proposal, const char *how)
{
    Outcome outcome =
        is_under_attack(arena, tenure)
            ? (Outcome){PROTO_ERROR_BAD_STATE, "Nothing is built or taken down under attack."}
            : carry_out(arena, player, tenure, &proposal, how);
    if (!outcome.error) {
        if (tenure->undos.count == TENURE_MAX_UNDOS) {
            alteration_free(&tenure->undos.items[0]);
            ARRAY_REMOVE(&tenure->undos, 0);
        }
        ARRAY_PUSH(&tenure->undos, (Alteration){player->id, arena->now, proposal.after->log,
                                                proposal.cost, proposal.refund});
        proposal.after->log = (EstateChanges){0};
        proposal.cost = proposal.refund = (Invoice){0};
    }
    proposal_free(&proposal);
    return outcome;
}

Outcome command_build(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoBuild *order = &command->build;
    Outcome outcome;
    Tenure *tenure =
        approach(arena, player, order->claim, (Place){order->x, order->y, 0}, &outcome);
    if (!tenure)
        return outcome;
    BuildSite site = site_of(arena, tenure);
    return alter(arena, player, tenure, propose_building(&site, order),
                 order->plan ? "planned" : "built");
}

Outcome command_demolish(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoDemolish *order = &command->demolish;
    Outcome outcome;
    Tenure *tenure =
        approach(arena, player, order->claim, (Place){order->x, order->y, 0}, &outcome);
    if (!tenure)
        return outcome;
    BuildSite site = site_of(arena, tenure);
    return alter(arena, player, tenure, propose_demolition(&site, order), "demolished");
}

Outcome command_undo(Arena *arena, Body *player, const ProtoCommand *command)
{
    Outcome outcome;
    Tenure *tenure = approach(arena, player, command->undo.claim, player->place, &outcome);
    if (!tenure)
        return outcome;
    size_t after = tenure->undos.count;
    while (after > 0 && tenure->undos.items[after - 1].builder != player->id)
        after--;
    Alteration *last = after ? &tenure->undos.items[after - 1] : NULL;
    if (!last || arena->now >= last->made_at + arena->ruleset->land.undo_seconds * INT64_C(1000))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is nothing to undo."};
    if (is_under_attack(arena, tenure))
        return (Outcome){PROTO_ERROR_BAD_STATE, "Nothing is built or taken down under attack."};
    BuildSite site = site_of(arena, tenure);
    Proposal proposal = propose_undoing(&site, &last->changes);
    proposal.cost = last->refund;
    proposal.refund = last->cost;
    outcome = carry_out(arena, player, tenure, &proposal, "undone");
    proposal.cost = proposal.refund = (Invoice){0};
    if (!outcome.error || proposal.error == PROTO_ERROR_CHANGED) {
        alteration_free(last);
        ARRAY_REMOVE(&tenure->undos, after - 1);
    }
    proposal_free(&proposal);
    return outcome;
}

// Under attack, a builder patches the worst piece beside it, a little at a time.
static Outcome repair_by_hand(Arena *arena, Body *player, Tenure *tenure)
{
    const EstatePiece *worst = NULL;
    for (int32_t i = 0; i < (2 * HAND_REACH + 1) * (2 * HAND_REACH + 1); i++) {
        Place at = {player->place.x - HAND_REACH + i % (2 * HAND_REACH + 1),
                    player->place.y - HAND_REACH + i / (2 * HAND_REACH + 1), player->place.level};
        for (EstateSlot slot = 0; slot < ESTATE_SLOT_COUNT; slot++) {
            const EstatePiece *piece = estate_standing(tenure->estate, at, slot);
            if (piece && piece->damage > (worst ? worst->damage : 0))
                worst = piece;
        }
    }
    if (!worst)
        return (Outcome){PROTO_ERROR_NOT_FOUND,
                         "Under attack, you can only patch what is beside you."};
    if (arena->now < player->ready_at)
        return (Outcome){PROTO_ERROR_NOT_READY};
    EstateChange change = {*worst};
    change.piece.damage -=
        (uint16_t)MIN(MAX(worst->def->hits / HAND_REPAIR_SHARE, 1), worst->damage);
    Invoice cost = {&(InvoiceLine){worst->def->needs[0].item, 1}, worst->def->needs_count > 0};
    Outcome outcome = materials_settle(arena, player, tenure, &cost, &(Invoice){0});
    if (outcome.error)
        return outcome;
    tenure_change(arena, tenure, change);
    timeline_act(arena, player, HAND_REPAIR_MS, change.piece.place);
    announce(arena, player, &(EstateChanges){&change, 1}, "mended");
    return (Outcome){.durable = true};
}

Outcome command_deliver(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoDeliver *order = &command->deliver;
    Outcome outcome;
    Tenure *tenure = approach(arena, player, order->claim, player->place, &outcome);
    if (!tenure)
        return outcome;
    if (is_under_attack(arena, tenure))
        return repair_by_hand(arena, player, tenure);
    Invoice needed = {0};
    ARRAY_FOR_EACH (const EstatePiece, piece, &tenure->estate->pieces)
        invoice_add_work(&needed, piece);
    Invoice at_hand = materials_at_hand(arena, player, tenure, &needed);
    BuildSite site = site_of(arena, tenure);
    TileBox box = order->width ? (TileBox){order->x, order->y, order->width, MAX(order->depth, 1)}
                               : claim_box(&tenure->estate->claim);
    Proposal proposal = propose_delivery(&site, box, &at_hand);
    outcome = carry_out(arena, player, tenure, &proposal, "raised");
    proposal_free(&proposal);
    ARRAY_FREE(&needed);
    ARRAY_FREE(&at_hand);
    return outcome;
}

// The registry keeps the generator, so that a region's step never waits for a design.
Outcome command_blueprint(Arena *arena, Body *player, const ProtoCommand *command)
{
    (void)command;
    return petition_send(arena, player, office_id(OFFICE_LAND, 0));
}
