#include "rules/offices/office_state.h"

#include "base/memory.h"
#include "base/text.h"

enum {
    FIRST_ROW =
        0x8000 // one for each kind, far from every world's regions, and from their neighbours
};

static const OfficeRules *const RULES[OFFICE_KIND_COUNT] = {
    [OFFICE_POST] = &POST_OFFICE_RULES, [OFFICE_MARKET] = &MARKET_RULES,
    [OFFICE_LAND] = &LAND_OFFICE_RULES, [OFFICE_PARTIES] = &PARTY_OFFICE_RULES,
    [OFFICE_REALMS] = &COURT_RULES,
};

RegionId office_id(OfficeKind kind, int32_t number)
{
    return region_id_at(number, FIRST_ROW + (int32_t)kind);
}

bool office_exists(RegionId id)
{
    return region_id_row(id) >= FIRST_ROW && region_id_row(id) < FIRST_ROW + OFFICE_KIND_COUNT;
}

OfficeKind office_kind(RegionId id)
{
    ASSERT(office_exists(id));
    return (OfficeKind)(region_id_row(id) - FIRST_ROW);
}

bool office_is_standing(OfficeKind kind)
{
    return RULES[kind]->standing;
}

static bool read_state(Office *office, const char *state, Error *err)
{
    JsonDocument *document = stored_parse(state, err);
    bool read =
        document && gazette_read_office(office->own, office->kind, json_root(document), err) &&
        (!office->rules->read_state || office->rules->read_state(office, json_root(document), err));
    json_document_destroy(document);
    return read;
}

Office *office_create(const OfficeDesc *desc, Holdings *holdings, const char *state, Error *err)
{
    OfficeKind kind = office_kind(desc->id);
    Office *office = memory_alloc(1, RULES[kind]->size);
    *office = (Office){RULES[kind],
                       &desc->catalog->ruleset,
                       *holdings,
                       desc->now,
                       .out.items.catalog = desc->catalog,
                       .kind = kind,
                       .seed = desc->seed,
                       .lore = desc->lore,
                       .provinces = desc->provinces,
                       .heard = desc->gazette,
                       .own = gazette_create()};
    *holdings = (Holdings){0};
    if (state && !read_state(office, state, err)) {
        office_destroy(office);
        return NULL;
    }
    gazette_pack_office(office->own, kind, &office->news);
    return office;
}

void office_destroy(Office *office)
{
    if (!office)
        return;
    if (office->rules->free)
        office->rules->free(office);
    ARRAY_FREE(&office->holdings.items);
    item_book_free(&office->out.items);
    free(office->out.state);
    buffer_free(&office->out.dispatches);
    buffer_free(&office->news);
    gazette_destroy(office->own);
    free(office);
}

void office_publish(Office *office, GazetteKind kind, const void *record)
{
    office->unsaved |= gazette_put(office->own, kind, record, &office->news);
}

void office_withdraw(Office *office, GazetteKind kind, Id id)
{
    office->unsaved |= gazette_remove(office->own, kind, id, &office->news);
}

Id office_take_id(Office *office)
{
    ASSERT(office_ids_left(office) > 0);
    return office->out.items.ids.next++;
}

void office_refuse(ProtoReply *reply, ProtoError error, const char *format, ...)
{
    char message[PROTO_TEXT_MAX + 1];
    va_list args;
    va_start(args, format);
    text_format_list(message, sizeof message, format, args);
    va_end(args);
    free((void *)reply->message);
    reply->error = error;
    reply->message = text_duplicate(message);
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
    OpenLetter letter;
    if (!office->rules->read_letter || !letter_open(parcel, &letter))
        return office->rules->receive && office->rules->receive(office, parcel);
    bool taken = office->rules->read_letter(office, &letter);
    letter_close(&letter, &office->out.items, taken);
    return taken;
}

void office_hear(Office *office, const Dispatch *dispatch)
{
    if (office->rules->hear)
        office->rules->hear(office, dispatch);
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
    gazette_write_office(office->own, office->kind, &json);
    if (office->rules->write_state)
        office->rules->write_state(office, &json);
    free(office->out.state);
    office->out.state = stored_end(&json);
    office->unsaved = false;
}

const ArenaOutput *office_output(const Office *office)
{
    return &office->out;
}

Reader office_news(const Office *office)
{
    return reader_over(office->news.bytes, office->news.size);
}

void office_clear_output(Office *office)
{
    buffer_clear(&office->news);
    buffer_clear(&office->out.dispatches);
    item_book_clear(&office->out.items);
    free(office->out.state);
    office->out.state = NULL;
}
