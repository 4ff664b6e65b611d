#include "server/sim/handoff.h"

#include "rules/travel.h"
#include "server/sim/arrival.h"

enum {
    TRANSFER_REPEAT_MS = 200,
    TRANSFER_LIMIT_MS = 1500,
    STAY_MS = 250, // for a character that came to the wrong sim: the directory may be behind
    WANDER_LIMIT_MS = 1000,
    WANDER_MAX_HOPS = 3,
};

void handoff_take_out(Seat *seat, RegionId bound_for)
{
    SimRegion *from = seat->region;
    // After a leap, viewers must not keep it: its own gateway would go on watching this place.
    if (region_id_distance(bound_for, seat->body->place) <= ARENA_OVERHANG)
        arena_see_off(from->arena, seat->character);
    else
        arena_release(from->arena, seat->character);
    seat->came_from = from->id;
    seat->can_turn_back = true;
    arrival_begin(seat, bound_for);
}

static void send_creature(Sim *sim, NodeId host, Wanderer wanderer)
{
    Buffer body = {0};
    travel_pack_creature(wanderer.body, &body);
    courier_send(&sim->courier, host,
                 (Note){NOTE_CREATURE, wanderer.bound_for, wanderer.hops + 1, courier_body(&body)});
    buffer_free(&body);
    body_destroy(wanderer.body);
}

// False if the body has to wait.
static bool cross(Sim *sim, SimRegion *from, Crossing crossing)
{
    Seat *seat = idmap_get(&sim->seats, crossing.body);
    SimRegion *to = regions_running(sim, crossing.to);
    if (to) {
        Body *body = arena_release(from->arena, crossing.body);
        if (seat)
            arrival_admit(seat, to);
        else
            arena_admit(to->arena, body);
        return true;
    }
    NodeId host = regions_host(sim, crossing.to);
    if (!host || host == sim->desc.node || (seat && sim->store_failing))
        return false;
    if (seat)
        handoff_take_out(seat, crossing.to);
    else
        send_creature(sim, host,
                      (Wanderer){arena_see_off(from->arena, crossing.body), crossing.to});
    return true;
}

void handoff_cross_borders(Sim *sim)
{
    for (size_t i = 0; i < sim->active.count; i++) {
        SimRegion *from = sim->active.items[i];
        ARRAY_FOR_EACH (const Crossing, crossing, &arena_output(from->arena)->crossings) {
            if (cross(sim, from, *crossing))
                sim->handoffs++;
            else if (idmap_get(&sim->seats, crossing->body))
                regions_demand(sim, crossing->to);
        }
    }
}

static void write_binding(const Binding *binding, Buffer *out)
{
    buffer_put_u64(out, binding->gateway);
    buffer_put_varuint(out, binding->session);
    buffer_put_varuint(out, binding->rank);
    buffer_put_u64(out, binding->seating);
    buffer_put_varuint(out, binding->last_command);
    buffer_put_u8(out, binding->game_master);
    buffer_put_string(out, binding->people);
    buffer_put_string(out, binding->calling);
    buffer_put_string(out, binding->points);
    buffer_put_varint(out, binding->look);
    buffer_put_u8(out, binding->logging_out);
    buffer_put_u8(out, binding->has_entered);
    buffer_put_varint(out, binding->linger_until);
}

static Binding read_binding(Reader *in)
{
    Binding binding = {.gateway = reader_u64(in)};
    binding.session = reader_varuint(in);
    binding.rank = reader_varuint(in);
    binding.seating = reader_u64(in);
    binding.last_command = reader_varuint(in);
    binding.game_master = reader_u8(in);
    reader_string(in, binding.people, sizeof binding.people);
    reader_string(in, binding.calling, sizeof binding.calling);
    reader_string(in, binding.points, sizeof binding.points);
    binding.look = reader_varint(in) & PROTO_LOOK_MAX;
    binding.logging_out = reader_u8(in);
    binding.has_entered = reader_u8(in);
    binding.linger_until = reader_varint(in);
    return binding;
}

static void send_transfer(Seat *seat)
{
    Sim *sim = seat->sim;
    Buffer body = {0};
    write_binding(&seat->binding, &body);
    buffer_put_u32(&body, seat->bound_for);
    buffer_put_blob(&body, seat->luggage.bytes, seat->luggage.size);
    receipts_pack(&seat->receipts, &body);
    courier_send(&sim->courier, seat->partner,
                 (Note){NOTE_TRANSFER, seat->character, seat->generation, courier_body(&body)});
    buffer_free(&body);
    seat->due_at = sim->uptime + TRANSFER_REPEAT_MS;
}

static void try_to_send(Seat *seat)
{
    Sim *sim = seat->sim;
    NodeId host = regions_host(sim, seat->bound_for);
    bool just_came = seat->body->travelled && sim->uptime - seat->phase_began_at < STAY_MS;
    if (!host || host == sim->desc.node || just_came || sim->saving || sim->store_failing ||
        !journal_has_committed(sim->journal, seat->mark))
        return;
    travel_pack_player(seat->body, &seat->luggage);
    body_destroy(seat->body);
    seat->body = NULL;
    seat->partner = host;
    seat_enter_phase(seat, SEAT_SENT);
    send_transfer(seat);
    sim->transfers++;
}

static void keep_sending(Seat *seat)
{
    Sim *sim = seat->sim;
    if (sim->uptime - seat->phase_began_at >= TRANSFER_LIMIT_MS) {
        seat->partner = sim->desc.node;
        arrival_claim(seat, seat->generation);
    } else if (sim->uptime >= seat->due_at) {
        send_transfer(seat);
    }
}

// True once it is placed, passed on or given up.
static bool place_wanderer(Sim *sim, Wanderer wanderer)
{
    SimRegion *region = regions_running(sim, wanderer.bound_for);
    NodeId host = regions_host(sim, wanderer.bound_for);
    if (region && !arena_body(region->arena, wanderer.body->id))
        arena_admit(region->arena, wanderer.body);
    else if (host && host != sim->desc.node && wanderer.hops < WANDER_MAX_HOPS)
        send_creature(sim, host, wanderer);
    else if (region || sim->uptime >= wanderer.expires_at)
        body_destroy(wanderer.body); // its home will replace it
    else
        return false;
    return true;
}

void handoff_update(Sim *sim)
{
    IDMAP_FOR_EACH (Seat, seat, &sim->seats) {
        if (seat->phase == SEAT_ARRIVING)
            try_to_send(seat);
        else if (seat->phase == SEAT_SENT)
            keep_sending(seat);
    }
    for (size_t i = sim->wanderers.count; i-- > 0;)
        if (place_wanderer(sim, sim->wanderers.items[i]))
            ARRAY_SWAP_REMOVE(&sim->wanderers, i);
}

// Whatever this sim has of the character is older than what it is being offered.
static void drop_outdated(Seat *seat)
{
    SimRegion *region = seat->region;
    if (region) {
        seats_discard_in(seat->sim, region);
        region_stop(region);
    }
    seat_vacate(seat);
}

void handoff_on_transfer(Sim *sim, Note *note)
{
    Reader *in = &note->body;
    Binding binding = read_binding(in);
    RegionId bound_for = reader_u32(in);
    Reader luggage = reader_blob(in);
    if (in->failed || !luggage.left || !note->number || sim->saving)
        return;

    Seat *seat = idmap_get(&sim->seats, note->about);
    if (seat && seat->generation > note->number)
        courier_send(&sim->courier, note->from, (Note){NOTE_TAKEN, note->about, seat->generation});
    if (seat && (seat->generation >= note->number ||
                 (seat->offered >= note->number && seat_is_in_doubt(seat))))
        return;
    if (seat)
        drop_outdated(seat);
    else
        seat = seats_add(sim, note->about);

    if (binding.session && !outbox_knows(&sim->outbox, binding.gateway))
        outbox_hear(&sim->outbox, binding.gateway, sim->uptime);
    seat->binding = binding;
    seat->bound_for = bound_for;
    seat->partner = note->from;
    buffer_append(&seat->luggage, luggage.next, luggage.left);
    receipts_unpack(in, &seat->receipts);
    arrival_claim(seat, note->number);
}

void handoff_on_taken(Sim *sim, Note *note)
{
    Seat *seat = idmap_get(&sim->seats, note->about);
    if (seat && seat->phase == SEAT_SENT && note->number > seat->generation)
        seat_vacate(seat);
}

void handoff_on_creature(Sim *sim, Note *note)
{
    Wanderer wanderer = {travel_unpack_creature(&note->body, sim->desc.catalog),
                         (RegionId)note->about, note->number, sim->uptime + WANDER_LIMIT_MS};
    if (wanderer.body && !place_wanderer(sim, wanderer))
        ARRAY_PUSH(&sim->wanderers, wanderer);
}

void handoff_drop_wanderers(Sim *sim)
{
    ARRAY_FOR_EACH (Wanderer, wanderer, &sim->wanderers)
        body_destroy(wanderer->body);
    ARRAY_FREE(&sim->wanderers);
}
