#include "server/sim/seats.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "server/sim/arrival.h"
#include "server/sim/attendance.h"

Seat *seats_add(Sim *sim, Id character)
{
    Seat *seat = MEMORY_NEW(Seat);
    *seat = (Seat){sim, character, SEAT_VACANT};
    idmap_put(&sim->seats, character, seat);
    return seat;
}

void seat_enter_phase(Seat *seat, SeatPhase phase)
{
    seat->phase = phase;
    seat->phase_began_at = seat->sim->uptime;
    seat->due_at = 0;
}

bool seat_is_in_doubt(const Seat *seat)
{
    return seat->luggage.size > 0;
}

void seat_tell_place(const Seat *seat)
{
    const Binding *binding = &seat->binding;
    LinkMessage message = {LINK_PLACED,
                           binding->session,
                           seat->character,
                           .place = seat->body->place,
                           .generation = seat->generation,
                           .seating = binding->seating};
    if (!binding->session)
        return;
    outbox_send(&seat->sim->outbox, binding->gateway, &message);
    attendance_note(seat->sim, seat->character, seat->body->player->character.name);
}

// Answers what the session had asked and not got, and starts the time for which the body lingers.
static void unbind(Seat *seat)
{
    Sim *sim = seat->sim;
    if (seat->phase == SEAT_PLAYING) {
        arena_cancel_orders(seat->region->arena, seat->body);
        seats_route_replies(sim, seat->region->arena);
    } else if (seat->body) {
        body_drop_orders(seat->body);
    }
    receipts_free(&seat->receipts);
    seat->binding.session = 0;
    seat->binding.linger_until =
        sim->now + (int64_t)sim->desc.catalog->ruleset.linger_seconds * 1000;
}

// The word follows the replies that still wait for a commit, so the session hears how they ended.
static void tell_detached(Sim *sim, NodeId gateway, LinkMessage message)
{
    message.kind = LINK_DETACHED;
    if (outbox_holds_for(&sim->outbox, gateway, message.session))
        outbox_hold(&sim->outbox, gateway, &message, journal_mark(sim->journal));
    else
        outbox_send(&sim->outbox, gateway, &message);
}

void seat_dismiss(Seat *seat, LinkDetachReason why)
{
    LinkMessage message = {.session = seat->binding.session,
                           .character = seat->character,
                           .generation = seat->generation,
                           .why = why};
    if (!message.session || seat_is_in_doubt(seat))
        return;
    unbind(seat);
    tell_detached(seat->sim, seat->binding.gateway, message);
}

void seat_vacate(Seat *seat)
{
    if (seat->phase != SEAT_PLAYING)
        body_destroy(seat->body);
    buffer_free(&seat->luggage);
    receipts_free(&seat->receipts);
    seat->body = NULL;
    seat->region = NULL;
    seat->binding = (Binding){0};
    seat->generation = seat->offered = seat->mark = 0;
    seat->can_turn_back = seat->awaiting_offer = false;
    seat_enter_phase(seat, SEAT_VACANT);
}

void seat_discard(Seat *seat)
{
    seat_dismiss(seat, LINK_RELOADING);
    seat_vacate(seat);
}

void seats_discard_in(Sim *sim, const SimRegion *region)
{
    IDMAP_FOR_EACH (Seat, seat, &sim->seats)
        if (seat->region == region)
            seat_discard(seat);
}

static bool is_bound_to(const Seat *seat, NodeId gateway, const LinkMessage *message)
{
    const Binding *binding = &seat->binding;
    return binding->session && binding->session == message->session && binding->gateway == gateway;
}

static void turn_away(const Seat *seat, NodeId gateway, const LinkMessage *message)
{
    bool outranked = message->rank < seat->binding.rank;
    tell_detached(seat->sim, gateway,
                  (LinkMessage){.session = message->session,
                                .character = seat->character,
                                .generation = seat->generation,
                                .why = outranked ? LINK_TAKEN_OVER : LINK_RELOADING});
}

static void take_seat(Seat *seat, NodeId gateway, const LinkMessage *message)
{
    seat_dismiss(seat, LINK_TAKEN_OVER);
    seat->binding = (Binding){gateway,
                              message->session,
                              message->rank,
                              .seating = rng_next(&seat->sim->rng) | 1,
                              .game_master = message->game_master,
                              .look = message->look,
                              .has_entered = seat->binding.has_entered};
    TEXT_COPY(seat->binding.people, message->people);
    TEXT_COPY(seat->binding.calling, message->calling);
    TEXT_COPY(seat->binding.points, message->points);
    if (seat->phase == SEAT_LEAVING)
        arrival_begin(seat, region_id_of(seat->body->place));
    else if (seat->phase == SEAT_VACANT)
        arrival_claim(seat, 0);
    else if (seat->phase == SEAT_PLAYING)
        arena_appoint(seat->region->arena, seat->body, message->game_master);
    else
        seat->phase_began_at = seat->sim->uptime; // the new session gets the full time to arrive
}

// Every sim hears an ATTACH. One that has the character answers, and one other tries to load it.
static NodeId greeter_of(const Sim *sim, const LinkMessage *message)
{
    if (!message->knows_place)
        return membership_place(sim->membership, message->character);
    RegionId region = region_id_of(message->place);
    NodeId host = regions_host(sim, region);
    return host ? host : membership_place(sim->membership, region);
}

void seats_attach(Sim *sim, NodeId gateway, const LinkMessage *message)
{
    Seat *seat = idmap_get(&sim->seats, message->character);
    if (sim->saving) {
        if (!greeter_of(sim, message) || !sim->desc.pulse)
            tell_detached(sim, gateway,
                          (LinkMessage){.session = message->session,
                                        .character = message->character,
                                        .why = LINK_UNAVAILABLE});
        return;
    }
    if ((!seat || seat->phase == SEAT_VACANT) && greeter_of(sim, message) != sim->desc.node)
        return;
    if (!seat)
        seat = seats_add(sim, message->character);
    if (seat_is_in_doubt(seat))
        return;
    if (message->rank < seat->binding.rank) {
        turn_away(seat, gateway, message);
        return;
    }
    // A session that joins again keeps its rank and gets a higher number; its old word may be late.
    if (message->rank == seat->binding.rank && gateway == seat->binding.gateway &&
        message->session < seat->binding.session)
        return;
    if (!is_bound_to(seat, gateway, message))
        take_seat(seat, gateway, message);
    if (seat->phase == SEAT_PLAYING)
        seat_tell_place(seat);
}

void seats_detach(Sim *sim, NodeId gateway, const LinkMessage *message)
{
    Seat *seat = idmap_get(&sim->seats, message->character);
    if (!seat || seat_is_in_doubt(seat) || !is_bound_to(seat, gateway, message))
        return;
    unbind(seat);
    seat->binding.logging_out = message->logout;
}

static void repeat_reply(const Seat *seat, uint64_t number)
{
    const Receipt *receipt = receipts_find(&seat->receipts, number);
    if (receipt && journal_has_committed(seat->sim->journal, receipt->mark))
        outbox_send_written(&seat->sim->outbox, seat->binding.gateway, &receipt->reply);
}

// What is not accepted here is not answered either: the gateway sends it again.
void seats_submit(Sim *sim, NodeId gateway, const LinkMessage *message)
{
    Seat *seat = idmap_get(&sim->seats, message->character);
    if (!seat || seat->phase != SEAT_PLAYING)
        return;
    Binding *binding = &seat->binding;
    if (!is_bound_to(seat, gateway, message)) {
        turn_away(seat, gateway, message);
        return;
    }
    if (message->searching || message->seating != binding->seating)
        seat_tell_place(seat);
    if (message->seating != binding->seating)
        return;
    if (message->number != MAX(binding->last_command + 1, message->oldest)) {
        repeat_reply(seat, message->number);
        return;
    }
    receipts_add(&seat->receipts, message);
    binding->last_command = message->number;
    arena_submit(seat->region->arena, seat->body, &message->command);
    seats_route_replies(sim, seat->region->arena);
}

static void stay_or_leave(Seat *seat)
{
    Sim *sim = seat->sim;
    const Binding *binding = &seat->binding;
    seat->region->wanted_at = sim->uptime;
    if (binding->session)
        return;
    bool may_log_out = binding->logging_out && !body_is_fighting(seat->body, sim->now);
    if (!sim->saving && !may_log_out && sim->now < binding->linger_until)
        return;
    arena_save_player(seat->region->arena, seat->body);
    arena_release(seat->region->arena, seat->character);
    seat->region = NULL;
    seat_enter_phase(seat, SEAT_LEAVING);
}

static void update_seat(Seat *seat)
{
    Sim *sim = seat->sim;
    if (sim->saving)
        seat_dismiss(seat, LINK_UNAVAILABLE);
    else if (seat->binding.session && !seat_is_in_doubt(seat) &&
             !outbox_knows(&sim->outbox, seat->binding.gateway))
        unbind(seat);

    if (seat->phase == SEAT_CLAIMING || seat->phase == SEAT_ARRIVING)
        arrival_update(seat);
    else if (seat->phase == SEAT_PLAYING)
        stay_or_leave(seat);
    else if (seat->phase == SEAT_LEAVING && journal_has_committed(sim->journal, seat->mark))
        seat_vacate(seat);
}

void seats_update(Sim *sim)
{
    ARRAY(Id) vacant = {0};
    IDMAP_FOR_EACH (Seat, seat, &sim->seats) {
        update_seat(seat);
        if (seat->phase == SEAT_VACANT && !seat->claiming)
            ARRAY_PUSH(&vacant, seat->character);
    }
    ARRAY_FOR_EACH (const Id, character, &vacant)
        free(idmap_remove(&sim->seats, *character));
    ARRAY_FREE(&vacant);
}

void seats_route_replies(Sim *sim, Arena *arena)
{
    ARRAY_FOR_EACH (const ArenaReply, reply, &arena_output(arena)->replies) {
        Seat *seat = idmap_get(&sim->seats, reply->character);
        if (!seat || !seat->binding.session)
            continue;
        LinkMessage message = {LINK_REPLY, seat->binding.session, .reply = reply->reply};
        JournalMark mark = reply->durable ? journal_mark(sim->journal) : 0;
        receipts_keep_reply(&seat->receipts, &message, mark);
        if (reply->durable)
            outbox_hold(&sim->outbox, seat->binding.gateway, &message, mark);
        else
            outbox_send(&sim->outbox, seat->binding.gateway, &message);
    }
    arena_clear_replies(arena);
}

void seats_free(Sim *sim)
{
    IDMAP_FOR_EACH (Seat, seat, &sim->seats)
        seat_vacate(seat);
    idmap_free_with_values(&sim->seats);
}
