#include "server/sim/seats.h"

#include <inttypes.h>

#include "base/log.h"
#include "base/memory.h"

enum {
    ARRIVAL_LIMIT_MS = 5000,
    CLAIM_RETRY_MS = 500
};

static void tell_place(const Seat *seat, LinkKind kind)
{
    LinkMessage message = {kind, seat->session, seat->character, .place = seat->body->place};
    if (seat->session)
        outbox_send(&seat->sim->outbox, seat->gateway, &message);
}

static LinkMessage farewell(uint64_t session, Id character, LinkDetachReason why)
{
    return (LinkMessage){LINK_DETACHED, session, character, .why = why};
}

// Answers what the session had asked and not got, and starts the time for which the body lingers.
static void unbind(Seat *seat)
{
    Sim *sim = seat->sim;
    if (seat->phase == SEAT_PLAYING) {
        arena_cancel_orders(seat->region->arena, seat->body);
        seats_route_replies(sim, seat->region->arena);
    }
    seat->session = 0;
    seat->deadline = sim->now + (int64_t)sim->desc.catalog->ruleset.linger_seconds * 1000;
}

// The word follows the replies that still wait for a commit, so the session hears how they ended.
static void dismiss(Seat *seat, LinkDetachReason why)
{
    if (!seat->session)
        return;
    Sim *sim = seat->sim;
    LinkMessage message = farewell(seat->session, seat->character, why);
    unbind(seat);
    if (outbox_holds_for(&sim->outbox, seat->gateway, message.session))
        outbox_hold(&sim->outbox, seat->gateway, &message, journal_mark(sim->journal));
    else
        outbox_send(&sim->outbox, seat->gateway, &message);
}

static void vacate(Seat *seat)
{
    if (seat->phase != SEAT_PLAYING)
        body_destroy(seat->body);
    seat->body = NULL;
    seat->region = NULL;
    seat->mark = 0;
    seat->phase = SEAT_VACANT;
}

static Body *load_body(const Seat *seat, Error *err)
{
    const Catalog *catalog = seat->sim->desc.catalog;
    const StoreCharacter *row = &seat->claim.character;
    Body *body = body_create_player(row->id, row->name, row->place);
    body->player->generation = row->generation;
    if (batch_load_items(&seat->claim.items, catalog, &body->player->character.holdings, err) &&
        body_state_read(body, row->state, &catalog->ruleset, err))
        return body;
    body_destroy(body);
    return NULL;
}

static void claim(Store *store, void *context)
{
    Seat *seat = context;
    seat->result = store_claim_character(
        store, seat->character, (StoreClaimant){seat->sim->desc.node}, &seat->claim, &seat->error);
}

static void drop_claim(void *context)
{
    Seat *seat = context;
    seat->claiming = false;
    store_character_claim_free(&seat->claim);
}

static void finish_claim(void *context)
{
    Seat *seat = context;
    seat->retry_at = seat->sim->now + CLAIM_RETRY_MS;
    if (seat->result == STORE_OK)
        seat->body = load_body(seat, &seat->error);
    if (seat->body) {
        seat->phase = SEAT_ARRIVING;
    } else if (seat->result == STORE_OK || seat->result == STORE_REFUSED) {
        log_error("cannot load character %" PRIu64 ": %s", seat->character, seat->error.text);
        dismiss(seat, LINK_UNAVAILABLE);
        vacate(seat);
    }
    drop_claim(seat);
}

static Seat *seat_of_session(const Sim *sim, NodeId gateway, const LinkMessage *message)
{
    Seat *seat = idmap_get(&sim->seats, message->character);
    bool bound = seat && seat->session && seat->session == message->session;
    return bound && seat->gateway == gateway ? seat : NULL;
}

static void take_seat(Seat *seat, NodeId gateway, const LinkMessage *message)
{
    dismiss(seat, LINK_TAKEN_OVER);
    seat->gateway = gateway;
    seat->session = message->session;
    seat->game_master = message->game_master;
    seat->logging_out = false;
    seat->deadline = seat->sim->now + ARRIVAL_LIMIT_MS;
    if (seat->phase == SEAT_LEAVING)
        seat->phase = SEAT_ARRIVING;
    else if (seat->phase == SEAT_VACANT)
        seat->phase = SEAT_CLAIMING;
    else if (seat->phase == SEAT_PLAYING)
        seat->body->player->game_master = seat->game_master;
}

void seats_attach(Sim *sim, NodeId gateway, const LinkMessage *message)
{
    if (sim->stopping) {
        LinkMessage refusal = farewell(message->session, message->character, LINK_UNAVAILABLE);
        outbox_send(&sim->outbox, gateway, &refusal);
        return;
    }
    Seat *seat = idmap_get(&sim->seats, message->character);
    if (!seat) {
        seat = MEMORY_NEW(Seat);
        seat->sim = sim;
        seat->character = message->character;
        idmap_put(&sim->seats, seat->character, seat);
    }
    if (!seat_of_session(sim, gateway, message))
        take_seat(seat, gateway, message);
    if (seat->phase == SEAT_PLAYING)
        tell_place(seat, LINK_ATTACHED);
}

void seats_detach(Sim *sim, NodeId gateway, const LinkMessage *message)
{
    Seat *seat = seat_of_session(sim, gateway, message);
    if (!seat)
        return;
    unbind(seat);
    seat->logging_out = message->logout;
}

void seats_submit(Sim *sim, NodeId gateway, const LinkMessage *message)
{
    Seat *seat = seat_of_session(sim, gateway, message);
    if (seat && seat->phase == SEAT_PLAYING) {
        arena_submit(seat->region->arena, seat->body, &message->command);
        seats_route_replies(sim, seat->region->arena);
        return;
    }
    // The gateway has not heard yet that the session ended or must attach again, or never will.
    LinkMessage refusal = {.kind = LINK_REPLY,
                           .session = message->session,
                           .reply = {.seq = message->command.seq, .error = PROTO_ERROR_RETRY}};
    outbox_send(&sim->outbox, gateway, &refusal);
    const Seat *other = idmap_get(&sim->seats, message->character);
    if (seat || outbox_holds_for(&sim->outbox, gateway, message->session))
        return;
    LinkDetachReason why = other && other->session ? LINK_TAKEN_OVER : LINK_RELOADING;
    LinkMessage notice = farewell(message->session, message->character, why);
    outbox_send(&sim->outbox, gateway, &notice);
}

static void try_to_enter(Seat *seat)
{
    Sim *sim = seat->sim;
    if (seat->session && sim->now >= seat->deadline)
        dismiss(seat, LINK_UNAVAILABLE);
    if (seat->claiming)
        return;
    if (!seat->session) {
        seat->phase = SEAT_LEAVING;
    } else if (seat->phase == SEAT_ARRIVING) {
        SimRegion *region = regions_demand(sim, region_id_of(seat->body->place));
        if (!region || !id_pool_supply(&sim->ids, region->arena))
            return;
        seat->phase = SEAT_PLAYING;
        seat->region = region;
        seat->body->player->game_master = seat->game_master;
        arena_admit(region->arena, seat->body);
        tell_place(seat, LINK_ATTACHED);
    } else if (sim->now >= seat->retry_at) {
        seat->claiming = true;
        store_queue_submit(sim->desc.store, (StoreJob){claim, finish_claim, drop_claim, seat});
    }
}

static void stay_or_leave(Seat *seat)
{
    Sim *sim = seat->sim;
    seat->region->wanted_at = sim->now;
    bool may_log_out = seat->logging_out && !body_is_fighting(seat->body, sim->now);
    if (seat->session || !(sim->stopping || may_log_out || sim->now >= seat->deadline))
        return;
    arena_save_player(seat->region->arena, seat->body);
    arena_release(seat->region->arena, seat->character);
    seat->region = NULL;
    seat->phase = SEAT_LEAVING;
}

void seats_update(Sim *sim)
{
    ARRAY(Id) vacant = {0};
    IDMAP_FOR_EACH (Seat, seat, &sim->seats) {
        if (sim->stopping)
            dismiss(seat, LINK_UNAVAILABLE);
        else if (seat->session && !outbox_knows(&sim->outbox, seat->gateway))
            unbind(seat);

        if (seat->phase == SEAT_CLAIMING || seat->phase == SEAT_ARRIVING)
            try_to_enter(seat);
        else if (seat->phase == SEAT_PLAYING)
            stay_or_leave(seat);
        else if (journal_has_committed(sim->journal, seat->mark))
            vacate(seat);
        if (seat->phase == SEAT_VACANT)
            ARRAY_PUSH(&vacant, seat->character);
    }
    ARRAY_FOR_EACH (const Id, character, &vacant)
        free(idmap_remove(&sim->seats, *character));
    ARRAY_FREE(&vacant);
}

void seats_follow(Sim *sim, const Body *player, SimRegion *to)
{
    Seat *seat = idmap_get(&sim->seats, player->id);
    seat->region = to;
    tell_place(seat, LINK_MOVED);
}

void seats_route_replies(Sim *sim, Arena *arena)
{
    ARRAY_FOR_EACH (const ArenaReply, reply, &arena_output(arena)->replies) {
        const Seat *seat = idmap_get(&sim->seats, reply->character);
        if (!seat || !seat->session)
            continue;
        LinkMessage message = {LINK_REPLY, seat->session, .reply = reply->reply};
        if (reply->durable)
            outbox_hold(&sim->outbox, seat->gateway, &message, journal_mark(sim->journal));
        else
            outbox_send(&sim->outbox, seat->gateway, &message);
    }
    arena_clear_replies(arena);
}

void seats_discard_unsaved(Sim *sim, IdMap *doomed)
{
    IDMAP_FOR_EACH (Seat, seat, &sim->seats)
        if (seat->region && !journal_has_committed(sim->journal, seat->mark))
            idmap_put(doomed, seat->region->id, seat->region);
    IDMAP_FOR_EACH (Seat, seat, &sim->seats) {
        bool lost = seat->region ? idmap_get(doomed, seat->region->id) != NULL
                                 : !journal_has_committed(sim->journal, seat->mark);
        if (lost) {
            dismiss(seat, LINK_RELOADING);
            vacate(seat);
        }
    }
}

void seats_free(Sim *sim)
{
    IDMAP_FOR_EACH (Seat, seat, &sim->seats)
        vacate(seat);
    idmap_free_with_values(&sim->seats);
}
