// Runs the town's arena and offices, carries parcels between them, and keeps the books.
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"
#include "rules/creatures/autoplay.h"
#include "rules/offices/office_state.h"
#include "rules/trade/purse.h"
#include "store/audit.h"
#include "trials/books.h"
#include "trials/economy/town.h"

enum {
    OPENING_GOLD = 300,
    JOURNEYMAN = 600, // tenths of a skill
    OFFICE_IDS = 1 << 20,
};

static Citizen *citizen_of(Town *town, Id id)
{
    ASSERT(id >= 1 && id <= ECONOMY_PEOPLE); // a ring numbers its players from 1
    return &town->people[id - 1];
}

static void deliver_parcels(Town *town)
{
    ARRAY_FOR_EACH (const StoreParcel, row, &town->stored.parcels) {
        Parcel parcel = {row->label, books_load(&town->stored, town->ring->catalog,
                                                STORE_OWNER_PARCEL, row->id)};
        parcel.contents.parcel = row->id;
        // Not during a command, so that all that a purse gains meanwhile is that command's doing.
        if (row->to.kind == STORE_OWNER_CHARACTER && !citizen_of(town, row->to.id)->waiting)
            arena_receive_parcel(town->ring->arena, row->to.id, &parcel);
        for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++)
            if (row->to.kind == STORE_OWNER_REGION && row->to.id == office_id(kind, 0))
                office_receive(town->offices[kind], &parcel);
        ARRAY_FREE(&parcel.contents.items);
    }
}

static void answer_petitions(Town *town, const ArenaOutput *output)
{
    ARRAY_FOR_EACH (const Petition, petition, &output->petitions) {
        Buffer answer = {0};
        if (office_answer(town->offices[OFFICE_MARKET], petition->character, &petition->command,
                          &answer))
            arena_answer_petition(town->ring->arena, petition->character,
                                  reader_over(answer.bytes, answer.size));
        buffer_free(&answer);
    }
}

static void tick(Town *town)
{
    Ring *ring = town->ring;
    const ArenaOutput *output = arena_output(ring->arena);
    ring->now += ARENA_TICK_MS;
    arena_step(ring->arena, &(ArenaInput){ring->now, .pathfinder = ring->pathfinder});
    answer_petitions(town, output);
    arena_report(ring->arena);
    ARRAY_FOR_EACH (const ArenaReply, reply, &output->replies)
        citizen_hear(town, citizen_of(town, reply->character), &reply->reply);
    books_commit(&town->stored, region_id_of(RING_CENTRE), output);
    ring_take_output(ring);
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++) {
        office_step(town->offices[kind], ring->now);
        books_commit(&town->stored, office_id(kind, 0), office_output(town->offices[kind]));
        office_clear_output(town->offices[kind]);
    }
}

// It has been here long enough to have used up the supplies that it came with.
static void empty_pack(Ring *ring, Body *body)
{
    Holdings *holdings = &body->player->character.holdings;
    for (size_t i = holdings->items.count; i-- > 0;)
        if (holdings->items.items[i].container)
            item_destroy(&ring->arena->out.items, holdings, holdings->items.items[i].id, "ring");
}

static void add_citizen(Town *town, size_t index)
{
    Ring *ring = town->ring;
    const Vocation *vocation = &VOCATIONS[index];
    Body *body = ring_add_player_as(ring, vocation->key, town_spot(index), vocation->calling);
    body->player->learns_nothing = false;
    empty_pack(ring, body);
    for (size_t i = 0; i < COUNT_OF(vocation->skills) && vocation->skills[i]; i++)
        ring_train(ring, body, vocation->skills[i], JOURNEYMAN);
    if (vocation->build)
        autoplay_outfit(ring->arena, body, catalog_build(ring->catalog, vocation->build));
    ring_give(ring, body, PURSE_COIN, OPENING_GOLD);
    // They take turns at the counters.
    int64_t begins = ring->now + (int64_t)index * ROUND_MS / 2 / ECONOMY_PEOPLE;
    town->people[index] = (Citizen){vocation, body, town_spot(index), begins, begins};
    ARRAY_PUSH(&town->stored.characters, (StoreCharacter){body->id});
}

static void found_town(Town *town)
{
    Ring *ring = town->ring;
    IdRange *ids = &ring->arena->out.items.ids;
    ARRAY_PUSH(&town->stored.regions, (StoreRegion){region_id_of(RING_CENTRE)});
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++) {
        ARRAY_PUSH(&town->stored.regions, (StoreRegion){office_id(kind, 0)});
        town->offices[kind] =
            office_create(&(OfficeDesc){office_id(kind, 0), ring->catalog, ring->now},
                          &(Holdings){0}, NULL, NULL);
        office_grant_ids(town->offices[kind], (IdRange){ids->next, ids->next + OFFICE_IDS});
        ids->next += OFFICE_IDS;
    }
    for (size_t i = 0; i < ECONOMY_PEOPLE; i++)
        add_citizen(town, i);
    tick(town);
}

static int64_t worth_of_goods(const Catalog *catalog, const Holdings *holdings)
{
    int64_t worth = 0;
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (!text_equal(item->key, PURSE_COIN))
            worth +=
                (int64_t)item_resolve(catalog, item->def, &item->traits.make).value * item->amount;
    return worth;
}

// What has been made and sunk so far, and what there is. It also audits.
static EconomyDay take_stock(Town *town)
{
    const Catalog *catalog = town->ring->catalog;
    EconomyDay totals = {-town->report->cargo, -town->report->cargo};
    totals.stock = worth_of_goods(catalog, &town->offices[OFFICE_MARKET]->holdings);
    for (size_t i = 0; i < ECONOMY_PEOPLE; i++)
        totals.stock += worth_of_goods(catalog, &town->people[i].body->player->character.holdings);
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &town->stored.ledger) {
        if (text_equal(line->key, PURSE_COIN)) {
            totals.made += line->created;
            totals.sunk += line->destroyed;
        }
    }
    town->stored.next_id = town->ring->arena->out.items.ids.next;
    Audit audit = audit_contents(&town->stored);
    totals.held = audit_existing(&audit, PURSE_COIN);
    if (audit.problem_count && town->report->balanced) {
        town->report->balanced = false;
        town->report->problem = audit.problems.items[0];
    }
    audit_free(&audit);
    return totals;
}

// After the first day, on which everyone has laid in supplies.
static void open_accounts(Town *town)
{
    for (Citizen *citizen = town->people; citizen < town->people + ECONOMY_PEOPLE; citizen++)
        citizen->capital = purse_count(citizen->body);
}

static void live_a_week(Town *town, int64_t day_ms)
{
    EconomyReport *report = town->report;
    EconomyDay before = take_stock(town);
    report->opening = before.held;
    for (size_t day = 0; day < ECONOMY_DAYS; day++) {
        for (int64_t end = town->ring->now + day_ms; town->ring->now < end;) {
            deliver_parcels(town);
            for (size_t i = 0; i < ECONOMY_PEOPLE; i++)
                citizen_think(town, &town->people[i]);
            tick(town);
        }
        EconomyDay after = take_stock(town);
        report->days[day] = (EconomyDay){after.made - before.made, after.sunk - before.sunk,
                                         after.held, after.stock};
        before = after;
        if (day == 0)
            open_accounts(town);
    }
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &town->stored.ledger) {
        EconomyFlow flow = {.made = line->created, .sunk = line->destroyed};
        TEXT_COPY(flow.reason, line->reason);
        if (text_equal(line->key, PURSE_COIN) && !text_equal(line->reason, "ring"))
            ARRAY_PUSH(&report->flows, flow);
    }
    for (size_t i = 0; i < ECONOMY_PEOPLE; i++) {
        int64_t gold = purse_count(town->people[i].body);
        report->purses[i] = (EconomyPurse){VOCATIONS[i].key, gold, gold - town->people[i].capital};
    }
}

bool economy_run(const EconomyDesc *desc, EconomyReport *report, Error *err)
{
    *report = (EconomyReport){.balanced = true};
    Draft *draft = town_draft(desc->catalog, err);
    if (!draft)
        return false;
    Town *town = MEMORY_NEW(Town);
    town->ring = ring_create(desc->catalog, draft, desc->seed);
    town->report = report;
    draft_destroy(draft);
    found_town(town);
    int64_t minutes = desc->day_minutes ? desc->day_minutes : desc->catalog->ruleset.day_minutes;
    live_a_week(town, minutes * 60 * 1000);
    for (OfficeKind kind = 0; kind < OFFICE_KIND_COUNT; kind++)
        office_destroy(town->offices[kind]);
    store_contents_free(&town->stored);
    ring_destroy(town->ring);
    free(town);
    return true;
}

void economy_report_free(EconomyReport *report)
{
    ARRAY_FREE(&report->flows);
    ARRAY_FREE(&report->prices);
}

EconomyVerdict economy_judge(const EconomyReport *report)
{
    int64_t made = 0, sunk = 0, made_before = 0;
    for (size_t day = ECONOMY_DAYS - ECONOMY_JUDGED_DAYS; day < ECONOMY_DAYS; day++) {
        made += report->days[day].made;
        sunk += report->days[day].sunk;
        made_before += report->days[day - ECONOMY_JUDGED_DAYS].made;
    }
    const EconomyDay *last = &report->days[ECONOMY_DAYS - 1], *first = last - ECONOMY_JUDGED_DAYS;
    int64_t kept = last->held + last->stock - first->held - first->stock;
    EconomyVerdict verdict = {100.0 * (double)sunk / (double)MAX(made, 1),
                              100.0 * (double)kept / (double)MAX(made, 1),
                              100.0 * (double)made / (double)MAX(made_before, 1)};
    for (size_t i = 0; i < ECONOMY_PEOPLE; i++)
        if (report->purses[i].profit < 0)
            verdict.loser = report->purses[i].vocation;
    verdict.ok = report->balanced && !verdict.loser &&
                 verdict.kept_percent <= ECONOMY_MAX_KEPT_PERCENT &&
                 verdict.sunk_percent >= 100 - ECONOMY_MAX_KEPT_PERCENT &&
                 verdict.growth_percent <= ECONOMY_MAX_GROWTH_PERCENT;
    return verdict;
}
