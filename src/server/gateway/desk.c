#include "server/gateway/desk.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "server/gateway/outbox.h"

typedef enum Word {
    WORD_CENSUS,         // the case's number: who is with you?
    WORD_ATTENDEES,      // the asking gateway, the case's number, then Attendees to the end
    WORD_WRONG_PASSWORD, // the account's name
} Word;

// An order or a report, from its command to its reply.
typedef struct Case {
    Gateway *gateway;
    uint64_t number, session;
    int64_t seq, due_ms;
    bool is_report;
    char about[NAME_SIZE];
    StaffOrder order;
    WardenNews news;
} Case;

static const Rate REPORT_RATE = {GATEWAY_REPORT_INTERVAL_MS, GATEWAY_REPORT_BURST};

static void free_case(void *context)
{
    Case *matter = context;
    staff_free(&matter->order);
    warden_drop(&matter->news);
    free(matter);
}

void desk_free(Desk *desk)
{
    for (size_t i = 0; i < desk->waiting.count; i++)
        free_case(desk->waiting.items[i]);
    ARRAY_FREE(&desk->waiting);
}

static Buffer begin_word(const Gateway *gateway, Word word)
{
    Buffer message = {0};
    buffer_put_u8(&message, (uint8_t)word);
    buffer_put_u64(&message, gateway->desc.node);
    return message;
}

static void send_word(Gateway *gateway, Buffer *message)
{
    bus_publish(gateway->desc.bus, DESK_SUBJECT, message->bytes, message->size);
    buffer_free(message);
}

static void answer_census(Gateway *gateway, NodeId asker, uint64_t number)
{
    Buffer out = begin_word(gateway, WORD_ATTENDEES);
    buffer_put_u64(&out, asker);
    buffer_put_u64(&out, number);
    IDMAP_FOR_EACH (const Session, session, &gateway->by_character) {
        Attendee each = warden_attendee(session);
        buffer_put_varuint(&out, each.account);
        buffer_put_varuint(&out, each.character);
        buffer_put_string(&out, each.account_name);
        buffer_put_string(&out, each.name);
        buffer_put_string(&out, each.address);
        buffer_put_varint(&out, each.place.x);
        buffer_put_varint(&out, each.place.y);
        buffer_put_varint(&out, each.place.level);
    }
    send_word(gateway, &out);
}

static void read_attendees(Reader *in, Attendees *out)
{
    while (in->left > 0 && !in->failed) {
        Attendee each = {.account = reader_varuint(in)};
        each.character = reader_varuint(in);
        reader_string(in, each.account_name, sizeof each.account_name);
        reader_string(in, each.name, sizeof each.name);
        reader_string(in, each.address, sizeof each.address);
        each.place.x = (int32_t)reader_varint(in);
        each.place.y = (int32_t)reader_varint(in);
        each.place.level = (int32_t)reader_varint(in);
        if (!in->failed)
            ARRAY_PUSH(out, each);
    }
}

void desk_tell_wrong_password(Gateway *gateway, const char *account)
{
    Buffer out = begin_word(gateway, WORD_WRONG_PASSWORD);
    buffer_put_string(&out, account);
    send_word(gateway, &out);
}

void desk_receive(void *context, Reader message)
{
    Gateway *gateway = context;
    Word word = reader_u8(&message);
    NodeId from = reader_u64(&message);
    if (word == WORD_CENSUS) {
        answer_census(gateway, from, reader_u64(&message));
    } else if (word == WORD_ATTENDEES && reader_u64(&message) == gateway->desc.node) {
        uint64_t number = reader_u64(&message);
        for (size_t i = 0; i < gateway->desk.waiting.count; i++)
            if (gateway->desk.waiting.items[i]->number == number)
                read_attendees(&message, &gateway->desk.waiting.items[i]->order.census);
    } else if (word == WORD_WRONG_PASSWORD && from != gateway->desc.node) {
        char account[NAME_SIZE] = "";
        reader_string(&message, account, sizeof account);
        addresses_allow_guess(&gateway->addresses, account, "", gateway_now_ms(gateway));
    }
}

static void work_on_case(Store *store, void *context)
{
    Case *matter = context;
    if (matter->is_report)
        staff_report(&matter->order, store, matter->about);
    else
        staff_give(&matter->order, store);
    warden_fetch(store, matter->gateway, &matter->news, NULL);
}

static void answer(Session *session, const Case *matter)
{
    const StaffOrder *order = &matter->order;
    if (order->error) {
        session_refuse(session, matter->seq, order->error, order->why.text);
    } else if (!order->onward[0]) {
        session_reply(session, &(ProtoReply){.seq = matter->seq,
                                             .has_findings = !matter->is_report,
                                             .findings = order->findings.items,
                                             .finding_count = order->findings.count});
    } else if (session->phase == SESSION_PLAYING) {
        ProtoCommand command = {.type = PROTO_COMMAND_GM, .seq = matter->seq};
        TEXT_COPY(command.gm.line, order->onward);
        outbox_command(session, &command);
    } else {
        session_refuse(session, matter->seq, PROTO_ERROR_RETRY, NULL);
    }
}

static void close_case(void *context)
{
    Case *matter = context;
    Session *session = idmap_get(&matter->gateway->sessions, matter->session);
    for (size_t i = 0; session && i < session->cases.count; i++) {
        if (session->cases.items[i] == matter->seq) {
            ARRAY_REMOVE(&session->cases, i);
            answer(session, matter);
            break;
        }
    }
    warden_learn(matter->gateway, &matter->news);
    free_case(matter);
}

static void submit(Case *matter)
{
    store_queue_submit(matter->gateway->desc.store,
                       (StoreJob){work_on_case, close_case, free_case, matter});
}

void desk_tick(Gateway *gateway)
{
    Desk *desk = &gateway->desk;
    while (desk->waiting.count && gateway_now_ms(gateway) >= desk->waiting.items[0]->due_ms) {
        submit(desk->waiting.items[0]);
        ARRAY_REMOVE(&desk->waiting, 0);
    }
}

// NULL if the command has been refused.
static Case *open_case(Session *session, int64_t seq, const char *line)
{
    Gateway *gateway = session->gateway;
    if (session->cases.count >= GATEWAY_CASES_MAX) {
        session_refuse(session, seq, PROTO_ERROR_TOO_MANY, "Too many of your orders are waiting.");
        return NULL;
    }
    ARRAY_PUSH(&session->cases, seq);
    Case *matter = MEMORY_NEW(Case);
    *matter = (Case){gateway, ++gateway->last_serial, session->serial, seq,
                     .order = {.giver = warden_attendee(session),
                               .floor = gateway->desc.dev ? ROLE_GAME_MASTER : ROLE_PLAYER,
                               .owner = gateway->desc.owner,
                               .world_size = gateway->desc.world_size}};
    TEXT_COPY(matter->order.line, line);
    return matter;
}

static void take_census(Case *matter)
{
    Gateway *gateway = matter->gateway;
    matter->due_ms = gateway_now_ms(gateway) + GATEWAY_CENSUS_MS;
    ARRAY_PUSH(&gateway->desk.waiting, matter);
    Buffer out = begin_word(gateway, WORD_CENSUS);
    buffer_put_u64(&out, matter->number);
    send_word(gateway, &out);
}

// It does not wait for the log: a game master must be able to act while the store is slow.
static void pass_to_rules(Session *session, const ProtoCommand *command)
{
    Attendee giver = warden_attendee(session);
    StoreEntry entry = staff_entry(&giver, "gm", command->gm.line);
    if (strlen(command->gm.line) > PROTO_SPEECH_CHARACTERS) // the log would not have all of it
        session_refuse(session, command->seq, PROTO_ERROR_BAD_FIELD, "That line is too long.");
    else if (warden_record(session->gateway, &entry))
        outbox_command(session, command);
    else
        session_refuse(session, command->seq, PROTO_ERROR_UNAVAILABLE,
                       "The audit log cannot be written at the moment.");
}

void desk_order(Session *session, const ProtoCommand *command)
{
    const OrderDef *def = staff_find_order(command->gm.line);
    if (warden_role(session) < def->least) {
        Error why;
        error_write(&why, "Only %s can do that.", role_name(def->least));
        session_refuse(session, command->seq, PROTO_ERROR_FORBIDDEN, why.text);
    } else if (def->traits & ORDER_STOPS && session->gateway->desc.embedded) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_STATE,
                       "This shard runs inside its host's client, and stops with it.");
    } else if (!def->run) {
        pass_to_rules(session, command);
    } else {
        Case *matter = open_case(session, command->seq, command->gm.line);
        if (matter)
            (def->traits & ORDER_USES_CENSUS ? take_census : submit)(matter);
    }
}

void desk_report(Session *session, const ProtoCommand *command)
{
    if (!allowance_take(&session->reports, REPORT_RATE, gateway_now_ms(session->gateway))) {
        session_refuse(session, command->seq, PROTO_ERROR_TOO_FAST, NULL);
        return;
    }
    Case *matter = open_case(session, command->seq, command->report.text);
    if (!matter)
        return;
    matter->is_report = true;
    TEXT_COPY(matter->about, command->report.name);
    submit(matter);
}
