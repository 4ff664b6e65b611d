// Looking after a claim: its accounts, its rights, its name and its locks.
#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/estate/chests.h"
#include "rules/estate/commands.h"
#include "rules/estate/registry.h"
#include "rules/estate/rights.h"
#include "rules/offices/addressee.h"
#include "rules/realms/realm.h"
#include "rules/social/party.h"
#include "rules/trade/purse.h"

enum {
    CLAIMS_LISTED_MAX = 4096
};

Outcome command_claims(Arena *arena, Body *player, const ProtoCommand *command)
{
    ARRAY(ProtoClaim) claims = {0};
    GAZETTE_FOR_EACH (ProtoClaim, claim, arena->desc.gazette, GAZETTE_CLAIM)
        if (claims.count < CLAIMS_LISTED_MAX || claim->owner == player->id)
            ARRAY_PUSH(&claims, *claim);
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id,
                                                 {.seq = command->seq,
                                                  .has_claims = true,
                                                  .claims = claims.items,
                                                  .claim_count = claims.count}});
    return (Outcome){.taken_over = true};
}

static void list_supplies(const Arena *arena, const Tenure *tenure, bool sees_stores,
                          ProtoReply *reply)
{
    Invoice needed = {0}, stored = {0};
    ARRAY_FOR_EACH (const EstatePiece, piece, &tenure->estate->pieces)
        invoice_add_work(&needed, piece);
    if (sees_stores)
        chests_count(arena, tenure->estate, &stored);
    ARRAY_FOR_EACH (const InvoiceLine, line, &stored)
        invoice_add(&needed, line->item, 0);
    ProtoSupply *rows = MEMORY_NEW_ARRAY(ProtoSupply, needed.count + 1);
    for (size_t i = 0; i < needed.count; i++) {
        const InvoiceLine *line = &needed.items[i];
        rows[i] =
            (ProtoSupply){.stored = invoice_amount(&stored, line->item), .needed = line->amount};
        TEXT_COPY(rows[i].key, line->item);
    }
    reply->supplies = rows;
    reply->supply_count = needed.count;
    ARRAY_FREE(&needed);
    ARRAY_FREE(&stored);
}

Outcome command_estate(Arena *arena, Body *player, const ProtoCommand *command)
{
    Outcome outcome;
    const Tenure *tenure =
        tenure_approach(arena, player, command->estate.claim, player->place, &outcome);
    if (!tenure)
        return outcome;
    const Estate *estate = tenure->estate;
    unsigned rights = claim_rights(arena, estate, player->id);
    ProtoTenure told = {rights & RIGHT_ENTER, rights & RIGHT_STORE, rights & RIGHT_BUILD,
                        rights & RIGHT_MANAGE, .gratis = tenure->gratis};
    ProtoReply reply = {.seq = command->seq,
                        .has_claims = true,
                        .has_tenures = true,
                        .claims = memory_copy(&estate->claim, sizeof estate->claim),
                        .claim_count = 1,
                        .tenure_count = 1};
    if (rights & ~(unsigned)RIGHT_ENTER) {
        told.coffer = tenure->coffer;
        told.upkeep = tenure_upkeep(arena, tenure);
        told.paid_until = tenure->paid_until;
        told.falls_at = tenure_falls_at(arena, tenure);
        list_supplies(arena, tenure, rights & RIGHT_STORE, &reply);
    }
    ARRAY_FOR_EACH (const Alteration, undo, &tenure->undos)
        told.undos +=
            undo->builder == player->id &&
            arena->now < undo->made_at + arena->ruleset->land.undo_seconds * INT64_C(1000);
    if (rights & RIGHT_MANAGE && estate->grants.count) {
        reply.grants = memory_copy(estate->grants.items, estate->grants.count * sizeof(ProtoGrant));
        reply.grant_count = estate->grants.count;
    }
    reply.tenures = memory_copy(&told, sizeof told);
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply});
    return (Outcome){.taken_over = true};
}

static Tenure *approach_to_manage(Arena *arena, Body *player, Id claim, Outcome *outcome)
{
    Tenure *tenure = tenure_approach(arena, player, claim, player->place, outcome);
    if (tenure)
        *outcome = claim_check_right(arena, tenure->estate, player->id, RIGHT_MANAGE);
    return outcome->error ? NULL : tenure;
}

static Outcome changed(Arena *arena, Tenure *tenure)
{
    tenure_touch(arena, tenure);
    return (Outcome){.durable = true};
}

// Anyone may pay in.
Outcome command_claim_pay(Arena *arena, Body *player, const ProtoCommand *command)
{
    int32_t gold = command->claim_pay.gold;
    Outcome outcome;
    Tenure *tenure =
        gold > 0 ? tenure_approach(arena, player, command->claim_pay.claim, player->place, &outcome)
                 : approach_to_manage(arena, player, command->claim_pay.claim, &outcome);
    if (!tenure)
        return outcome;
    if (gold == 0 || tenure->coffer + gold < 0)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT,
                         gold ? "The coffer does not hold that much." : NULL};
    if (gold < 0 &&
        (tenure->charter.warband.phase || claim_is_besieged(arena, &tenure->estate->claim)))
        return (Outcome){PROTO_ERROR_BAD_STATE, "The coffer stays shut during a siege."};
    Payment payment = {.kind = "coffer", .party = tenure->estate->claim.name};
    outcome = gold > 0 ? purse_pay(arena, player, gold, payment)
                       : purse_receive(arena, player, -(int64_t)gold, payment);
    if (outcome.error)
        return outcome;
    tenure->coffer += gold;
    outcome = changed(arena, tenure);
    tenure_settle_upkeep(arena, tenure);
    return outcome;
}

static void strike_out(Estate *estate, const ProtoGrant *like)
{
    for (size_t i = estate->grants.count; i-- > 0;)
        if (estate->grants.items[i].who == like->who &&
            text_equal(estate->grants.items[i].group, like->group))
            ARRAY_REMOVE(&estate->grants, i);
}

Outcome command_claim_grant(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoClaimGrant *asked = &command->claim_grant;
    Outcome outcome;
    Tenure *tenure = approach_to_manage(arena, player, asked->claim, &outcome);
    if (!tenure)
        return outcome;
    Estate *estate = tenure->estate;
    ProtoGrant grant = {.enter = asked->enter,
                        .store = asked->store,
                        .build = asked->build,
                        .manage = asked->manage};
    if (!asked->name[0] == !asked->group[0])
        return (Outcome){PROTO_ERROR_BAD_FIELD, "Name either a person or a group."};
    if (asked->group[0] && !claim_group_exists(asked->group))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such group."};
    if (asked->group[0] && grant.manage)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Those who manage a claim must be named."};
    TEXT_COPY(grant.group, asked->group);
    ARRAY_FOR_EACH (const ProtoGrant, known, &estate->grants)
        if (asked->name[0] && text_equal(known->name, asked->name))
            grant.who = known->who; // which may have been deleted since
    TEXT_COPY(grant.name, asked->name);
    if (asked->name[0] && !grant.who) {
        Addressee found = {0};
        outcome = addressee_find(arena, player, asked->name, &found);
        // The answer comes to this region, so the player waits here for it.
        player->player->on_errand = outcome.stalled;
        player->player->errand = arena->desc.region;
        if (outcome.error || outcome.stalled)
            return outcome;
        grant.who = found.id;
        TEXT_COPY(grant.name, found.name);
    }
    if (grant.who == estate->claim.owner)
        return (Outcome){PROTO_ERROR_BAD_STATE, "The owner has every right."};
    strike_out(estate, &grant);
    if (grant_rights(&grant) && estate->grants.count >= TENURE_MAX_GRANTS)
        return (Outcome){PROTO_ERROR_TOO_MANY, "A claim gives rights to at most 64."};
    if (grant_rights(&grant))
        ARRAY_PUSH(&estate->grants, grant);
    return changed(arena, tenure);
}

Outcome claim_take_name(ProtoClaim *claim, const char *name)
{
    for (const char *at = name; *at; at++) {
        bool letter = (*at | 0x20) >= 'a' && (*at | 0x20) <= 'z';
        bool between =
            at > name && at[1] && at[-1] != ' ' && (*at == ' ' || *at == '-' || *at == '\'');
        if (!letter && !between)
            return (Outcome){PROTO_ERROR_BAD_NAME,
                             "A claim's name is letters, with spaces, hyphens and apostrophes."};
    }
    TEXT_COPY(claim->name, name);
    return (Outcome){0};
}

Outcome command_claim_name(Arena *arena, Body *player, const ProtoCommand *command)
{
    Outcome outcome;
    Tenure *tenure = approach_to_manage(arena, player, command->claim_name.claim, &outcome);
    if (tenure)
        outcome = claim_take_name(&tenure->estate->claim, command->claim_name.name);
    return !tenure || outcome.error ? outcome : changed(arena, tenure);
}

static Tenure *approach_to_part_with(Arena *arena, Body *player, Id claim, Outcome *outcome)
{
    Tenure *tenure = tenure_approach(arena, player, claim, player->place, outcome);
    if (!tenure)
        return NULL;
    if (tenure->estate->claim.owner != player->id)
        *outcome = (Outcome){PROTO_ERROR_FORBIDDEN, "Only its owner may do that."};
    else if (claim_is_besieged(arena, &tenure->estate->claim))
        *outcome = (Outcome){PROTO_ERROR_BAD_STATE, "Not during a siege."};
    else if (!tenure->estate->claim.plot && realm_window(arena, player->id).closes_at)
        *outcome =
            (Outcome){PROTO_ERROR_BAD_STATE, "No holding can leave a realm while it is at war."};
    else if (tenure->application.applicant || arena_ids_left(arena) == 0)
        *outcome = (Outcome){PROTO_ERROR_NOT_READY, "The registry has yet to answer."};
    else
        return tenure;
    return NULL;
}

Outcome command_claim_give(Arena *arena, Body *player, const ProtoCommand *command)
{
    Outcome outcome;
    Tenure *tenure = approach_to_part_with(arena, player, command->claim_give.claim, &outcome);
    if (!tenure)
        return outcome;
    ARRAY_FOR_EACH (ProtoGrant, heir, &tenure->estate->grants) {
        if (!heir->manage || !text_equal(heir->name, command->claim_give.name))
            continue;
        // Or a holding could be forced on an enemy, and then besieged.
        if (!party_joins(arena, player->id, heir->who) &&
            !realm_joins(arena, player->id, heir->who))
            return (Outcome){PROTO_ERROR_FORBIDDEN,
                             "A claim is given only to one of your party or your realm."};
        ProtoClaim claim = tenure->estate->claim;
        claim.owner = heir->who;
        TEXT_COPY(claim.holder, heir->name);
        outcome = registry_check(arena->desc.gazette, &arena->ruleset->land, &claim);
        if (outcome.error)
            return outcome;
        tenure->estate->claim = claim;
        *heir = (ProtoGrant){player->id, .enter = true};
        TEXT_COPY(heir->name, player->player->character.name);
        return changed(arena, tenure);
    }
    return (Outcome){PROTO_ERROR_NOT_FOUND, "A claim is given only to one who manages it."};
}

Outcome command_claim_abandon(Arena *arena, Body *player, const ProtoCommand *command)
{
    Outcome outcome;
    Tenure *tenure = approach_to_part_with(arena, player, command->claim_abandon.claim, &outcome);
    if (!tenure)
        return outcome;
    ARRAY_FOR_EACH (const EstatePiece, piece, &tenure->estate->pieces)
        if (piece->state == PIECE_STANDING)
            return (Outcome){PROTO_ERROR_BAD_STATE, "Take down what stands on it first."};
    outcome = purse_receive(arena, player, tenure->coffer, (Payment){.kind = "coffer"});
    if (!outcome.error)
        tenure_drop(arena, tenure);
    outcome.durable = true;
    return outcome;
}

Outcome command_lock(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoLock *asked = &command->lock;
    Place at = {asked->x, asked->y, asked->level};
    Outcome outcome;
    Tenure *tenure = tenure_approach(arena, player, asked->claim, at, &outcome);
    if (tenure)
        outcome = claim_check_right(arena, tenure->estate, player->id, RIGHT_BUILD);
    if (!tenure || outcome.error)
        return outcome;
    const EstatePiece *door = estate_edge(tenure->estate, at, (Direction)(asked->way & ~1U));
    if (!door || door->def->shape != PIECE_DOOR)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no door there."};
    EstateChange change = {*door};
    change.piece.locked = asked->on;
    tenure_change(arena, tenure, change);
    return (Outcome){.durable = true};
}
