// A parcel that was read must still be in the store when it is offered, or it would be accepted
// twice and the commit refused. So a fetch begins only when all that the last one brought has
// committed, and what it finds goes only to an owner that has had the same lease all along.
#include "server/sim/mail.h"

#include <inttypes.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "server/sim/offices.h"
#include "server/sim/seats.h"
#include "store/accounts.h"

enum {
    FETCH_INTERVAL_MS = 1000,
    HURRIED_INTERVAL_MS = 250, // when parcels are known to be about
};

typedef enum FetchPhase {
    FETCH_IDLE,
    FETCH_READING, // the store's thread has `recipients` and `found`
    FETCH_ARRIVED,
    FETCH_ACCEPTED, // in this tick
} FetchPhase;

typedef struct Lookup {
    Id character;
    Addressee answer;
    bool answered, done; // the store's thread has `answer` and `answered` until it is done
} Lookup;

struct Mailroom {
    FetchPhase phase;
    int64_t fetched_at;
    bool hurried;
    JournalMark mark;      // of the last parcel accepted
    JournalMark sent_mark; // of the last that was sent from here
    StoreOwners recipients;
    ARRAY(uint64_t) leases; // of each recipient when the fetch began
    StoreMail found;
    bool complained;

    IdMap lookups; // Lookup, by who asked
};

Mailroom *mail_create(void)
{
    return MEMORY_NEW(Mailroom);
}

void mail_destroy(Mailroom *mailroom)
{
    if (!mailroom)
        return;
    ARRAY_FREE(&mailroom->recipients);
    ARRAY_FREE(&mailroom->leases);
    store_mail_free(&mailroom->found);
    idmap_free_with_values(&mailroom->lookups);
    free(mailroom);
}

static const Seat *playing(const Sim *sim, Id character)
{
    const Seat *seat = idmap_get(&sim->seats, character);
    return seat && seat->phase == SEAT_PLAYING ? seat : NULL;
}

// The generation or epoch under which it is running here, or 0.
static uint64_t lease_of(const Sim *sim, StoreOwner owner)
{
    if (owner.kind == STORE_OWNER_CHARACTER) {
        const Seat *seat = playing(sim, owner.id);
        return seat ? seat->generation : 0;
    }
    const SimRegion *region = idmap_get(&sim->regions, owner.id);
    return region && region->phase == REGION_RUNNING ? region->epoch : 0;
}

static void look_up(Store *store, void *context)
{
    Lookup *lookup = context;
    StoreCharacterName found;
    StoreResult result = store_find_character(store, lookup->answer.asked, &found, NULL);
    lookup->answered = result == STORE_OK || result == STORE_REFUSED;
    lookup->answer.id = found.id;
    TEXT_COPY(lookup->answer.name, found.name);
}

static void finish_lookup(void *context)
{
    ((Lookup *)context)->done = true;
}

void mail_inquire(Sim *sim, const ArenaOutput *out)
{
    ARRAY_FOR_EACH (const Inquiry, inquiry, &out->inquiries) {
        if (idmap_get(&sim->mailroom->lookups, inquiry->character))
            continue;
        Lookup *lookup = MEMORY_NEW(Lookup);
        lookup->character = inquiry->character;
        TEXT_COPY(lookup->answer.asked, inquiry->name);
        idmap_put(&sim->mailroom->lookups, lookup->character, lookup);
        store_queue_submit(sim->desc.store,
                           (StoreJob){look_up, finish_lookup, finish_lookup, lookup});
    }
}

static void answer_inquiries(Sim *sim)
{
    IdMap *lookups = &sim->mailroom->lookups;
    ARRAY(Id) finished = {0};
    IDMAP_FOR_EACH (const Lookup, lookup, lookups) {
        if (!lookup->done)
            continue;
        const Seat *seat = playing(sim, lookup->character);
        if (seat && lookup->answered)
            arena_answer_inquiry(seat->region->arena, seat->character, &lookup->answer);
        ARRAY_PUSH(&finished, lookup->character);
    }
    ARRAY_FOR_EACH (const Id, character, &finished)
        free(idmap_remove(lookups, *character));
    ARRAY_FREE(&finished);
}

static bool offer(Sim *sim, const StoreParcel *row, const StoreItems *items)
{
    Parcel parcel = {row->label, {.parcel = row->id}};
    Error err;
    bool accepted = false;
    if (!batch_load_items(items, sim->desc.catalog, &parcel.contents, &err)) {
        if (!sim->mailroom->complained)
            log_error("cannot open parcel %" PRIu64 ": %s", row->id, err.text);
        sim->mailroom->complained = true;
    } else if (row->to.kind == STORE_OWNER_CHARACTER) {
        accepted =
            arena_receive_parcel(playing(sim, row->to.id)->region->arena, row->to.id, &parcel);
    } else if (regions_running(sim, (RegionId)row->to.id)) {
        accepted =
            arena_receive_parcel(regions_running(sim, (RegionId)row->to.id)->arena, 0, &parcel);
    } else {
        accepted = office_receive(offices_running(sim, (RegionId)row->to.id), &parcel);
    }
    ARRAY_FREE(&parcel.contents.items);
    return accepted;
}

// The parcels come in the order of the recipients, and the items in the order of the parcels.
static bool offer_all(Sim *sim)
{
    const Mailroom *mailroom = sim->mailroom;
    const StoreMail *found = &mailroom->found;
    size_t recipient = 0, next_item = 0;
    bool accepted_any = false;
    ARRAY_FOR_EACH (const StoreParcel, row, &found->parcels) {
        while (mailroom->recipients.items[recipient].kind != row->to.kind ||
               mailroom->recipients.items[recipient].id != row->to.id)
            recipient++;
        StoreItems items = {0}; // borrowed
        for (; next_item < found->items.count && found->items.items[next_item].owner == row->id;
             next_item++)
            ARRAY_PUSH(&items, found->items.items[next_item]);
        if (lease_of(sim, row->to) == mailroom->leases.items[recipient])
            accepted_any |= offer(sim, row, &items);
        ARRAY_FREE(&items);
    }
    return accepted_any;
}

void mail_deliver(Sim *sim)
{
    Mailroom *mailroom = sim->mailroom;
    answer_inquiries(sim);
    if (mailroom->phase != FETCH_ARRIVED)
        return;
    mailroom->phase = !sim->store_failing && offer_all(sim) ? FETCH_ACCEPTED : FETCH_IDLE;
    store_mail_free(&mailroom->found);
}

static void fetch(Store *store, void *context)
{
    Mailroom *mailroom = context;
    // The journal reports a failing store, and the next fetch tries again.
    store_read_mail(store, &mailroom->recipients, &mailroom->found, NULL);
}

static void finish_fetch(void *context)
{
    ((Mailroom *)context)->phase = FETCH_ARRIVED;
}

static void add_if_running(Sim *sim, StoreOwner owner)
{
    uint64_t lease = lease_of(sim, owner);
    if (!lease)
        return;
    ARRAY_PUSH(&sim->mailroom->recipients, owner);
    ARRAY_PUSH(&sim->mailroom->leases, lease);
}

void mail_expect(Sim *sim, const ArenaOutput *out)
{
    if (out->items.sent.count)
        sim->mailroom->sent_mark = journal_mark(sim->journal);
}

void mail_fetch(Sim *sim)
{
    Mailroom *mailroom = sim->mailroom;
    if (mailroom->phase == FETCH_ACCEPTED) {
        mailroom->phase = FETCH_IDLE;
        mailroom->mark = journal_mark(sim->journal);
        mailroom->hurried = true; // more may be waiting behind those
    }
    if (mailroom->sent_mark && journal_has_committed(sim->journal, mailroom->sent_mark)) {
        mailroom->sent_mark = 0;
        mailroom->hurried = true;
    }
    int64_t due_at =
        mailroom->fetched_at + (mailroom->hurried ? HURRIED_INTERVAL_MS : FETCH_INTERVAL_MS);
    if (mailroom->phase != FETCH_IDLE || sim->uptime < due_at || sim->store_failing ||
        !journal_has_committed(sim->journal, mailroom->mark))
        return;
    mailroom->fetched_at = sim->uptime;
    mailroom->hurried = false;
    mailroom->recipients.count = mailroom->leases.count = 0;
    IDMAP_FOR_EACH (const SimRegion, region, &sim->regions)
        add_if_running(sim, (StoreOwner){STORE_OWNER_REGION, region->id});
    IDMAP_FOR_EACH (const Seat, seat, &sim->seats)
        add_if_running(sim, (StoreOwner){STORE_OWNER_CHARACTER, seat->character});
    if (mailroom->recipients.count == 0)
        return;
    mailroom->phase = FETCH_READING;
    store_queue_submit(sim->desc.store, (StoreJob){fetch, finish_fetch, finish_fetch, mailroom});
}
