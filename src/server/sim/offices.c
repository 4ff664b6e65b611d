#include "server/sim/offices.h"

#include "server/sim/editions.h"
#include "server/sim/relay.h"
#include "server/sim/seats.h"

enum {
    ANSWER_KEPT_MS = 2000 // past its petition's deadline, for a repeat that the bus held up
};

bool offices_load(SimRegion *region, Error *err)
{
    const Catalog *catalog = region->sim->desc.catalog;
    const StoreRegionClaim *claim = &region->claim;
    Holdings holdings = {0};
    if (batch_load_items(&claim->items, catalog, &holdings, err))
        region->office =
            office_create(&(OfficeDesc){region->id, catalog, region->sim->now, region->sim->gazette,
                                        region->sim->desc.seed, region->sim->desc.lore,
                                        &baked_world_manifest(region->sim->desc.world)->provinces},
                          &holdings, claim->region.state, err);
    ARRAY_FREE(&holdings.items);
    return region->office != NULL;
}

Office *offices_running(const Sim *sim, RegionId id)
{
    const SimRegion *region = idmap_get(&sim->regions, id);
    return region && region->phase == REGION_RUNNING ? region->office : NULL;
}

static void queue_petition(Sim *sim, RegionId office, NodeId from, Id character, Reader command)
{
    SimRegion *region = idmap_get(&sim->regions, office);
    if (!offices_running(sim, office) || sim->saving)
        return;
    buffer_put_varuint(&region->inbox, from);
    buffer_put_varuint(&region->inbox, character);
    buffer_put_blob(&region->inbox, command.next, command.left);
}

void offices_on_petition(Sim *sim, Note *note)
{
    queue_petition(sim, (RegionId)note->about, note->from, note->number, note->body);
}

static void pass_on(Sim *sim, const Petition *petition)
{
    Buffer command = {0};
    buffer_put_varint(&command, petition->deadline);
    proto_command_pack(&petition->command, &command);
    NodeId host = regions_host(sim, petition->office);
    if (host == sim->desc.node)
        queue_petition(sim, petition->office, host, petition->character, courier_body(&command));
    else if (host)
        courier_send(
            &sim->courier, host,
            (Note){NOTE_PETITION, petition->office, petition->character, courier_body(&command)});
    buffer_free(&command);
}

void offices_wake(Sim *sim, RegionId owner)
{
    NodeId host = regions_host(sim, owner);
    if (host && host != sim->desc.node)
        courier_send(&sim->courier, host, (Note){NOTE_DEMAND, owner});
    else
        regions_demand(sim, owner);
}

void offices_hear(Sim *sim, const ArenaOutput *out)
{
    ARRAY_FOR_EACH (const SentParcel, parcel, &out->items.sent)
        if (!parcel->to.character)
            offices_wake(sim, parcel->to.office);
    ARRAY_FOR_EACH (const Petition, petition, &out->petitions) {
        offices_wake(sim, petition->office);
        pass_on(sim, petition);
    }
}

void offices_on_answer(Sim *sim, Note *note)
{
    const Seat *seat = idmap_get(&sim->seats, note->about);
    if (seat && seat->phase == SEAT_PLAYING)
        arena_answer_petition(seat->region->arena, seat->character, note->body);
}

static bool answer_again(SimRegion *region, const HeldAnswer *asked)
{
    ARRAY_FOR_EACH (HeldAnswer, answer, &region->answers) {
        if (answer->character == asked->character && answer->deadline == asked->deadline &&
            answer->seq == asked->seq) {
            answer->to = asked->to;
            answer->sent = false;
            return true;
        }
    }
    return false;
}

static void answer_petitions(SimRegion *region)
{
    for (Reader inbox = courier_body(&region->inbox); inbox.left > 0;) {
        HeldAnswer answer = {.to = reader_varuint(&inbox)};
        answer.character = reader_varuint(&inbox);
        Reader packed = reader_blob(&inbox);
        answer.deadline = reader_varint(&packed);
        ProtoCommand command;
        if (!proto_command_unpack(&packed, &command))
            continue;
        answer.seq = command.seq;
        if (!answer_again(region, &answer) &&
            office_answer(region->office, answer.character, &command, &answer.bytes))
            ARRAY_PUSH(&region->answers, answer);
    }
    buffer_clear(&region->inbox);
}

static void release_answers(Sim *sim, SimRegion *region)
{
    size_t kept = 0;
    ARRAY_FOR_EACH (HeldAnswer, answer, &region->answers) {
        if (!answer->sent && journal_has_committed(sim->journal, answer->mark)) {
            Note note = {NOTE_ANSWER, answer->character, .body = courier_body(&answer->bytes)};
            if (answer->to == sim->desc.node)
                offices_on_answer(sim, &note);
            else
                courier_send(&sim->courier, answer->to, note);
            answer->sent = true;
        }
        if (answer->sent && sim->now - ANSWER_KEPT_MS > answer->deadline)
            buffer_free(&answer->bytes);
        else
            region->answers.items[kept++] = *answer;
    }
    region->answers.count = kept;
}

static void hold_news(SimRegion *region)
{
    const Buffer *dispatches = &office_output(region->office)->dispatches;
    Reader gazette = office_news(region->office);
    if (!gazette.left && !dispatches->size)
        return;
    HeldNews news = {region->mark};
    buffer_append(&news.gazette, gazette.next, gazette.left);
    buffer_append(&news.dispatches, dispatches->bytes, dispatches->size);
    ARRAY_PUSH(&region->held_news, news);
}

static void drop_first_news(SimRegion *region)
{
    buffer_free(&region->held_news.items[0].gazette);
    buffer_free(&region->held_news.items[0].dispatches);
    ARRAY_REMOVE(&region->held_news, 0);
}

static void release_news(Sim *sim, SimRegion *region)
{
    while (region->held_news.count &&
           journal_has_committed(sim->journal, region->held_news.items[0].mark)) {
        const HeldNews *news = &region->held_news.items[0];
        if (news->gazette.size)
            editions_publish(region, courier_body(&news->gazette));
        relay_send(sim, courier_body(&news->dispatches));
        drop_first_news(region);
    }
    editions_remind(region);
}

static void step_office(Sim *sim, SimRegion *region)
{
    Office *office = region->office;
    IdRange ids;
    if (office_ids_left(office) < ARENA_IDS_WANTED && id_pool_take(&sim->ids, &ids))
        office_grant_ids(office, ids);
    size_t first_new = region->answers.count;
    answer_petitions(region);
    office_step(office, sim->now);
    if (journal_add(sim->journal, region->id, region->epoch, office_output(office)))
        region->mark = journal_mark(sim->journal);
    mail_expect(sim, office_output(office));
    offices_hear(sim, office_output(office));
    hold_news(region);
    office_clear_output(office);
    for (size_t i = first_new; i < region->answers.count; i++)
        region->answers.items[i].mark = region->mark;
    release_news(sim, region);
    release_answers(sim, region);
}

void offices_step(Sim *sim)
{
    // An office may wake a region, which changes the map.
    ARRAY(SimRegion *) running = {0};
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
        if (region->office && region->phase == REGION_RUNNING)
            ARRAY_PUSH(&running, region);
    for (size_t i = 0; i < running.count; i++)
        step_office(sim, running.items[i]);
    ARRAY_FREE(&running);
}

void offices_drop_answers(SimRegion *region)
{
    ARRAY_FOR_EACH (HeldAnswer, answer, &region->answers)
        buffer_free(&answer->bytes);
    ARRAY_FREE(&region->answers);
    while (region->held_news.count)
        drop_first_news(region);
    ARRAY_FREE(&region->held_news);
}
