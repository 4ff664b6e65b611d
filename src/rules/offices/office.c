#include "rules/offices/office_state.h"

#include "base/memory.h"

enum {
    FIRST_ROW =
        0x8000 // one for each kind, far from every world's regions, and from their neighbours
};

static const OfficeRules *const RULES[OFFICE_KIND_COUNT] = {
    [OFFICE_POST] = &POST_OFFICE_RULES,
    [OFFICE_MARKET] = &MARKET_RULES,
};

RegionId office_id(OfficeKind kind, int32_t number)
{
    return region_id_at(number, FIRST_ROW + (int32_t)kind);
}

bool office_exists(RegionId id)
{
    return region_id_row(id) >= FIRST_ROW && region_id_row(id) < FIRST_ROW + OFFICE_KIND_COUNT;
}

Office *office_create(const OfficeDesc *desc, Holdings *holdings, const char *state, Error *err)
{
    ASSERT(office_exists(desc->id));
    const OfficeRules *rules = RULES[region_id_row(desc->id) - FIRST_ROW];
    Office *office = memory_alloc(1, rules->size);
    *office = (Office){rules, &desc->catalog->ruleset, *holdings, desc->now,
                       .out.items.catalog = desc->catalog};
    *holdings = (Holdings){0};
    if (!state)
        return office;
    JsonDocument *document = stored_parse(state, err);
    bool read = document && rules->read_state(office, json_root(document), err);
    json_document_destroy(document);
    if (read)
        return office;
    office_destroy(office);
    return NULL;
}

void office_destroy(Office *office)
{
    if (!office)
        return;
    office->rules->free(office);
    ARRAY_FREE(&office->holdings.items);
    item_book_free(&office->out.items);
    free(office->out.state);
    free(office);
}

uint64_t office_ids_left(const Office *office)
{
    return office->out.items.ids.end - office->out.items.ids.next;
}

void office_grant_ids(Office *office, IdRange ids)
{
    office->out.items.ids = ids;
}

bool office_receive(Office *office, Parcel *parcel)
{
    return office->rules->receive(office, parcel);
}

bool office_answer(Office *office, Id character, const ProtoCommand *command, Buffer *answer)
{
    ProtoReply reply = {.seq = command->seq};
    bool answered =
        office->rules->answer && office->rules->answer(office, character, command, &reply);
    if (answered) {
        buffer_put_varuint(answer, command->type);
        proto_reply_pack(&reply, answer);
    }
    proto_reply_free(&reply);
    return answered;
}

void office_step(Office *office, int64_t now)
{
    office->now = now;
    office->rules->step(office);
    if (!office->unsaved)
        return;
    Buffer text = {0};
    JsonWriter json = stored_begin(&text);
    office->rules->write_state(office, &json);
    free(office->out.state);
    office->out.state = stored_end(&json);
    office->unsaved = false;
}

const ArenaOutput *office_output(const Office *office)
{
    return &office->out;
}

void office_clear_output(Office *office)
{
    item_book_clear(&office->out.items);
    free(office->out.state);
    office->out.state = NULL;
}
