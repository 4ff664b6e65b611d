#include "server/sim/offices.h"

#include "server/sim/seats.h"

bool offices_load(SimRegion *region, Error *err)
{
    const Catalog *catalog = region->sim->desc.catalog;
    const StoreRegionClaim *claim = &region->claim;
    Holdings holdings = {0};
    if (batch_load_items(&claim->items, catalog, &holdings, err))
        region->office = office_create(&(OfficeDesc){region->id, catalog, region->sim->now},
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

static void wake(Sim *sim, RegionId office)
{
    NodeId host = regions_host(sim, office);
    if (host && host != sim->desc.node)
        courier_send(&sim->courier, host, (Note){NOTE_DEMAND, office});
    else
        regions_demand(sim, office);
}

void offices_hear(Sim *sim, const ArenaOutput *out)
{
    ARRAY_FOR_EACH (const SentParcel, parcel, &out->items.sent)
        if (!parcel->to.character)
            wake(sim, parcel->to.office);
    ARRAY_FOR_EACH (const Petition, petition, &out->petitions) {
        wake(sim, petition->office);
        pass_on(sim, petition);
    }
}

void offices_on_answer(Sim *sim, Note *note)
{
    const Seat *seat = idmap_get(&sim->seats, note->about);
    if (seat && seat->phase == SEAT_PLAYING)
        arena_answer_petition(seat->region->arena, seat->character, note->body);
}

static void answer_petitions(SimRegion *region)
{
    for (Reader inbox = courier_body(&region->inbox); inbox.left > 0;) {
        HeldAnswer answer = {.to = reader_varuint(&inbox)};
        answer.character = reader_varuint(&inbox);
        Reader packed = reader_blob(&inbox);
        ProtoCommand command;
        if (proto_command_unpack(&packed, &command) &&
            office_answer(region->office, answer.character, &command, &answer.bytes))
            ARRAY_PUSH(&region->answers, answer);
    }
    buffer_clear(&region->inbox);
}

static void release_answers(Sim *sim, SimRegion *region)
{
    while (region->answers.count &&
           journal_has_committed(sim->journal, region->answers.items[0].mark)) {
        HeldAnswer *answer = &region->answers.items[0];
        Note note = {NOTE_ANSWER, answer->character, .body = courier_body(&answer->bytes)};
        if (answer->to == sim->desc.node)
            offices_on_answer(sim, &note);
        else
            courier_send(&sim->courier, answer->to, note);
        buffer_free(&answer->bytes);
        ARRAY_REMOVE(&region->answers, 0);
    }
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
    office_clear_output(office);
    for (size_t i = first_new; i < region->answers.count; i++)
        region->answers.items[i].mark = region->mark;
    release_answers(sim, region);
}

void offices_step(Sim *sim)
{
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
        if (region->office && region->phase == REGION_RUNNING)
            step_office(sim, region);
}

void offices_drop_answers(SimRegion *region)
{
    ARRAY_FOR_EACH (HeldAnswer, answer, &region->answers)
        buffer_free(&answer->bytes);
    ARRAY_FREE(&region->answers);
}
