#include "server/sim/directory.h"

#include "base/log.h"
#include "base/memory.h"
#include "server/sim/patches.h"
#include "server/sim/seats.h"

const Listed *directory_find(const Sim *sim, RegionId id)
{
    return idmap_get(&sim->directory, id);
}

static void greet(Sim *sim)
{
    MembershipHealth health = membership_health(sim->membership);
    Buffer body = {0};
    buffer_put_u8(&body, health.beating);
    buffer_put_u8(&body, health.willing && sim->open);
    buffer_put_u64(&body, health.name);
    IDMAP_FOR_EACH (const SimRegion, region, &sim->regions) {
        if (region->phase != REGION_RUNNING)
            continue;
        buffer_put_u32(&body, region->id);
        buffer_put_varuint(&body, region->epoch);
        buffer_put_varuint(&body, region->patch_digest);
    }
    courier_send(&sim->courier, COURIER_TO_ALL, (Note){NOTE_GREETING, .body = courier_body(&body)});
    buffer_free(&body);
    sim->greet_at = sim->uptime + MEMBERSHIP_BEAT_MS;
}

void directory_greet_soon(Sim *sim)
{
    sim->greet_at = 0;
}

// Also forgets those of `speaker` that its greeting left out.
static void forget_outdated(Sim *sim, NodeId speaker)
{
    ARRAY(RegionId) outdated = {0};
    IDMAP_FOR_EACH (Listed, listed, &sim->directory) {
        if ((listed->node == speaker && !listed->mentioned) ||
            sim->uptime - listed->heard_at >= MEMBERSHIP_QUIET_MS)
            ARRAY_PUSH(&outdated, listed->region);
        listed->mentioned = false;
    }
    ARRAY_FOR_EACH (const RegionId, id, &outdated)
        free(idmap_remove(&sim->directory, *id));
    ARRAY_FREE(&outdated);
}

void directory_update(Sim *sim)
{
    if (!sim->desc.pulse || sim->uptime < sim->greet_at)
        return;
    forget_outdated(sim, 0);
    greet(sim);
}

// False if the news is older than what this sim knows.
static bool note_region(Sim *sim, NodeId node, RegionId id, uint64_t epoch)
{
    SimRegion *own = idmap_get(&sim->regions, id);
    Listed *listed = idmap_get(&sim->directory, id);
    if ((own && own->epoch >= epoch) || (listed && listed->epoch > epoch))
        return false;
    if (own && own->phase == REGION_RUNNING) {
        log_warning("region %d,%d has a newer owner", region_id_column(id), region_id_row(id));
        seats_discard_in(sim, own);
    }
    if (own && own->phase >= REGION_CLAIMED)
        region_stop(own);

    if (!listed) {
        listed = MEMORY_NEW(Listed);
        idmap_put(&sim->directory, id, listed);
    }
    *listed = (Listed){id, node, epoch, sim->uptime, .mentioned = true};
    return true;
}

void directory_on_greeting(Sim *sim, Note *note)
{
    Reader *in = &note->body;
    MembershipHealth health = {0};
    health.beating = reader_u8(in);
    health.willing = reader_u8(in);
    health.name = reader_u64(in);
    membership_hear(sim->membership, note->from, health);
    if (note->from == sim->desc.node)
        return;
    while (in->left > 0 && !in->failed) {
        RegionId id = reader_u32(in);
        uint64_t epoch = reader_varuint(in);
        uint64_t patch_digest = reader_varuint(in);
        if (!in->failed && note_region(sim, note->from, id, epoch))
            patches_compare(sim, note->from, id, patch_digest);
    }
    forget_outdated(sim, note->from);
}
