// A region's luggage is the ids of its players, a 0, and its packed arena.
#include "server/sim/migration.h"

#include "rules/travel.h"
#include "server/sim/handoff.h"

enum {
    // Moving few at a time keeps each pause short.
    MOVING_MAX = 2,
    DRAINING_MOVING_MAX = 6,
    SETTLE_MS = 3000, // lest two sims that disagree about the membership pass a region to and fro
    OFFER_REPEAT_MS = 250,
    OFFER_LIMIT_MS = 2000,
    PARTY_WAIT_MS = 400,
};

static NodeId find_heir(const Sim *sim, const SimRegion *region)
{
    // An office is wanted now and then, and not in every tick.
    if (region->phase != REGION_RUNNING || (region->wanted_at != sim->uptime && !region->office) ||
        (!sim->draining && sim->uptime - region->phase_began_at < SETTLE_MS))
        return 0;
    NodeId placed = membership_place(sim->membership, region->id);
    return placed == sim->desc.node ? 0 : placed;
}

static void take_out_players(Sim *sim, SimRegion *region)
{
    IDMAP_FOR_EACH (Seat, seat, &sim->seats) {
        if (seat->region == region) {
            buffer_put_varuint(&region->luggage, seat->character);
            handoff_take_out(seat, region->id);
        }
    }
    buffer_put_varuint(&region->luggage, 0);
}

void migration_choose(Sim *sim)
{
    if (membership_member_count(sim->membership) < 2 || sim->store_failing)
        return;
    size_t moving = 0;
    IDMAP_FOR_EACH (const SimRegion, region, &sim->regions)
        moving += region->phase >= REGION_FROZEN;
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions) {
        NodeId heir = find_heir(sim, region);
        if (!heir || moving >= (sim->draining ? DRAINING_MOVING_MAX : MOVING_MAX))
            continue;
        moving++;
        region->heir = heir;
        take_out_players(sim, region);
    }
}

static void freeze(SimRegion *region)
{
    if (region->arena) {
        travel_pack_arena(region->arena, &region->luggage);
        region->sim->migrations++;
    }
    arena_destroy(region->arena);
    office_destroy(region->office);
    region->arena = NULL;
    region->office = NULL;
    region->due_at = 0;
    region_enter_phase(region, REGION_FROZEN);
    region->sim->progress_at = region->sim->uptime;
}

static void offer(SimRegion *region)
{
    Sim *sim = region->sim;
    if (sim->uptime - region->phase_began_at >= OFFER_LIMIT_MS) {
        region_stop(region);
    } else if (sim->uptime >= region->due_at) {
        region->due_at = sim->uptime + OFFER_REPEAT_MS;
        courier_send(
            &sim->courier, region->heir,
            (Note){NOTE_OFFER_REGION, region->id, region->epoch, courier_body(&region->luggage)});
    }
}

void migration_update(Sim *sim)
{
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions) {
        if (region->phase == REGION_RUNNING && region->luggage.size)
            freeze(region);
        if (region->phase == REGION_FROZEN && journal_has_committed(sim->journal, region->mark))
            region_enter_phase(region, REGION_OFFERED);
        if (region->phase == REGION_OFFERED)
            offer(region);
    }
}

bool migration_party_is_here(const SimRegion *region)
{
    const Sim *sim = region->sim;
    if (sim->uptime - region->phase_began_at >= PARTY_WAIT_MS)
        return true;
    Reader in = courier_body(&region->luggage);
    for (Id id; (id = reader_varuint(&in));) {
        const Seat *seat = idmap_get(&sim->seats, id);
        if (!seat || !seat->body)
            return false;
    }
    return true;
}

bool migration_unpack(SimRegion *region, Error *err)
{
    if (!region->luggage.size)
        return true;
    Reader in = courier_body(&region->luggage);
    while (reader_varuint(&in))
        continue;
    return travel_unpack_arena(&in, region->arena) ||
           error_set(err, "what another node sent of it is damaged");
}
