#include "store/roster.h"

#include "base/text.h"

void roster_free(Roster *roster)
{
    ARRAY_FREE(&roster->rows);
}

static RosterRow *find_row(const Roster *roster, NodeId node)
{
    ARRAY_FOR_EACH (RosterRow, row, &roster->rows) {
        if (row->member.node == node)
            return row;
    }
    return NULL;
}

// Removes the member with this node or stream, and those stamped before `oldest_ms`.
static void evict(Roster *roster, NodeId node, const char *stream, int64_t oldest_ms)
{
    size_t kept = 0;
    ARRAY_FOR_EACH (const RosterRow, row, &roster->rows) {
        if (row->member.node != node && row->stamp_ms >= oldest_ms &&
            !(stream && text_equal(row->member.stream, stream)))
            roster->rows.items[kept++] = *row;
    }
    roster->rows.count = kept;
}

static int compare_rows(const void *first, const void *second)
{
    const RosterRow *a = first, *b = second;
    return (a->member.node > b->member.node) - (a->member.node < b->member.node);
}

void roster_join(Roster *roster, const StoreMember *self)
{
    evict(roster, self->node, self->stream, INT64_MIN);
    ARRAY_PUSH(&roster->rows, (RosterRow){*self, clock_now_ms(roster->clock)});
    ARRAY_SORT(&roster->rows, compare_rows);
}

bool roster_heartbeat(Roster *roster, const StoreMember *self, int32_t expiry_ms, StoreMembers *out)
{
    RosterRow *row = find_row(roster, self->node);
    if (!row)
        return false;
    row->stamp_ms = clock_now_ms(roster->clock);
    row->member.draining = self->draining;
    if (expiry_ms > 0)
        evict(roster, 0, NULL, row->stamp_ms - expiry_ms);
    roster_list(roster, out);
    return true;
}

void roster_leave(Roster *roster, NodeId node)
{
    evict(roster, node, NULL, INT64_MIN);
}

bool roster_has(const Roster *roster, NodeId node)
{
    return find_row(roster, node) != NULL;
}

void roster_list(const Roster *roster, StoreMembers *out)
{
    ARRAY_FOR_EACH (const RosterRow, row, &roster->rows)
        ARRAY_PUSH(out, row->member);
}

bool roster_claim(const Roster *roster, StoreClaimant claimant, Lease *lease, NodeId *holder)
{
    *holder = roster_has(roster, lease->holder) ? lease->holder : 0;
    if (!roster_has(roster, claimant.node))
        return false;
    bool own = *holder == claimant.node;
    if (own && claimant.ticket && claimant.ticket == lease->ticket)
        return true;
    if (claimant.offered ? claimant.offered != lease->number : *holder && !own)
        return false;
    *lease = (Lease){lease->number + 1, claimant.node, claimant.ticket};
    *holder = claimant.node;
    return true;
}
