#include "rules/bazaar.h"

#include "support/test.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/offices/office_state.h"
#include "store/audit.h"
#include "support/ring.h"
#include "trials/books.h"

static Holdings load(const Bazaar *bazaar, StoreOwnerKind kind, uint64_t owner)
{
    return books_load(&bazaar->stored, bazaar->ring->catalog, kind, owner);
}

void bazaar_reload(Bazaar *bazaar, OfficeKind kind)
{
    const StoreRegion *row = &bazaar->stored.regions.items[kind];
    Holdings holdings = load(bazaar, STORE_OWNER_REGION, row->id);
    Error err;
    office_destroy(bazaar->offices[kind]);
    bazaar->offices[kind] =
        office_create(&(OfficeDesc){row->id, bazaar->ring->catalog, bazaar->ring->now}, &holdings,
                      row->state, &err);
    if (!bazaar->offices[kind])
        fail_msg("%s", err.text);
}

// Few at a time, so that offices also run short.
static void step_office(Bazaar *bazaar, OfficeKind kind)
{
    Office *office = bazaar->offices[kind];
    if (office_ids_left(office) < 16) {
        IdRange *ids = &bazaar->ring->arena->out.items.ids;
        office_grant_ids(office, (IdRange){ids->next, ids->next + 32});
        ids->next += 32;
    }
    office_step(office, bazaar->ring->now);
    books_commit(&bazaar->stored, office_id(kind, 0), office_output(office));
    office_clear_output(office);
}

static void answer_requests(Bazaar *bazaar, const ArenaOutput *output, Buffer *answer)
{
    ARRAY_FOR_EACH (const Petition, petition, &output->petitions)
        office_answer(bazaar->offices[OFFICE_MARKET], petition->character, &petition->command,
                      answer);
    ARRAY_FOR_EACH (const Inquiry, inquiry, &output->inquiries) {
        Addressee found = {0};
        TEXT_COPY(found.asked, inquiry->name);
        for (Body **player = bazaar->players; player < bazaar->players + BAZAAR_PLAYERS; player++)
            if (text_equal((*player)->player->character.name, inquiry->name))
                found.id = (*player)->id;
        arena_answer_inquiry(bazaar->ring->arena, inquiry->character, &found);
    }
}

static void tick(Bazaar *bazaar, Id asker)
{
    Ring *ring = bazaar->ring;
    ring->now += ARENA_TICK_MS;
    arena_step(ring->arena, &(ArenaInput){ring->now, .pathfinder = ring->pathfinder});
    const ArenaOutput *output = arena_output(ring->arena);
    Buffer answer = {0};
    answer_requests(bazaar, output, &answer);
    if (answer.size)
        arena_answer_petition(ring->arena, asker, reader_over(answer.bytes, answer.size));
    buffer_free(&answer);
    arena_report(ring->arena);
    ARRAY_FOR_EACH (const ArenaReply, reply, &output->replies) {
        REQUIRE(reply->character == asker && reply->reply.seq == bazaar->seq && !bazaar->answered);
        bazaar->answered = true;
        bazaar->error = reply->reply.error;
    }
    books_commit(&bazaar->stored, region_id_of(RING_CENTRE), output);
    arena_clear_output(ring->arena);
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++)
        step_office(bazaar, kind);
    bazaar->stored.next_id = ring->arena->out.items.ids.next;
}

ProtoError bazaar_ask(Bazaar *bazaar, Body *player, ProtoCommand command)
{
    command.seq = ++bazaar->seq;
    bazaar->answered = false;
    arena_submit(bazaar->ring->arena, player, &command);
    for (int ticks = 0; !bazaar->answered; ticks++) {
        REQUIRE(ticks < 100);
        tick(bazaar, player->id);
    }
    return bazaar->error;
}

void bazaar_deliver_some(Bazaar *bazaar)
{
    ARRAY_FOR_EACH (const StoreParcel, row, &bazaar->stored.parcels) {
        if (!rng_chance(&bazaar->rng, 1, 4 + (int32_t)bazaar->stored.parcels.count))
            continue;
        Parcel parcel = {row->label, load(bazaar, STORE_OWNER_PARCEL, row->id)};
        parcel.contents.parcel = row->id;
        if (row->to.kind == STORE_OWNER_CHARACTER)
            arena_receive_parcel(bazaar->ring->arena, row->to.id, &parcel);
        for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++)
            if (row->to.kind == STORE_OWNER_REGION && row->to.id == office_id(kind, 0))
                office_receive(bazaar->offices[kind], &parcel);
        ARRAY_FREE(&parcel.contents.items);
    }
}

static const Holdings *live_holdings(const Bazaar *bazaar, const StoreItem *row)
{
    if (row->owner_kind == STORE_OWNER_CHARACTER)
        return &arena_body(bazaar->ring->arena, row->owner)->player->character.holdings;
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++)
        if (row->owner == office_id(kind, 0))
            return &bazaar->offices[kind]->holdings;
    return &bazaar->ring->arena->ground;
}

void bazaar_audit(const Bazaar *bazaar)
{
    Audit audit = audit_contents(&bazaar->stored);
    if (audit.problem_count)
        fail_msg("after command %d: %s", (int)bazaar->seq, audit.problems.items[0].text);
    audit_free(&audit);

    size_t unmatched = bazaar->ring->arena->ground.items.count;
    for (size_t i = 0; i < BAZAAR_PLAYERS; i++)
        unmatched += bazaar->players[i]->player->character.holdings.items.count;
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++)
        unmatched += bazaar->offices[kind]->holdings.items.count;
    ARRAY_FOR_EACH (const StoreItem, row, &bazaar->stored.items) {
        if (row->owner_kind == STORE_OWNER_PARCEL)
            continue;
        const Item *item = holdings_find(live_holdings(bazaar, row), row->id);
        REQUIRE(item && item->amount == row->amount && item->container == row->container);
        unmatched--;
    }
    REQUIRE(unmatched == 0);
}

Bazaar *bazaar_create(const Catalog *catalog, uint64_t seed)
{
    static const char *const NAMES[BAZAAR_PLAYERS] = {"Ada", "Bo", "Cy", "Di"};
    Draft *draft = ring_draft();
    townships_add_town(&draft->townships, "Bazaar", RING_CENTRE, 10);
    townships_add_workplace(&draft->townships, "market_clerk", test_at(0, -2), DIRECTION_S);
    townships_add_workplace(&draft->townships, "blacksmith", test_at(-2, 0), DIRECTION_E);
    townships_add_workplace(&draft->townships, "provisioner", test_at(3, 0), DIRECTION_W);
    test_put(draft, catalog, "bank_counter_s", test_at(0, 3));
    Bazaar *bazaar = MEMORY_NEW(Bazaar);
    *bazaar = (Bazaar){ring_create(catalog, draft, seed), .rng = rng_seeded(seed)};
    draft_destroy(draft);
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++) {
        ARRAY_PUSH(&bazaar->stored.regions, (StoreRegion){office_id(kind, 0)});
        bazaar_reload(bazaar, kind);
    }
    ARRAY_PUSH(&bazaar->stored.regions, (StoreRegion){region_id_of(RING_CENTRE)});
    for (int32_t i = 0; i < BAZAAR_PLAYERS; i++) {
        bazaar->players[i] = ring_add_player(bazaar->ring, NAMES[i], test_at(i % 2, i / 2));
        arena_appoint(bazaar->ring->arena, bazaar->players[i], true);
        ARRAY_PUSH(&bazaar->stored.characters, (StoreCharacter){bazaar->players[i]->id});
    }
    tick(bazaar, 0);
    return bazaar;
}

void bazaar_destroy(Bazaar *bazaar)
{
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++)
        office_destroy(bazaar->offices[kind]);
    store_contents_free(&bazaar->stored);
    ring_destroy(bazaar->ring);
    free(bazaar);
}
