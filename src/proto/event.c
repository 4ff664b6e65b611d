#include "proto/event.h"

#include "proto/record.h"

#define AS_FIELD(...) PROTO_FIELD_OF(ProtoEvent, __VA_ARGS__)
static const ProtoField fields[] = {PROTO_EVENT_FIELDS(AS_FIELD)};
static const ProtoTable table = {fields, COUNT_OF(fields)};

#define AS_ROW_NUMBER(type, name, ...) ROW_##name,
enum {
    PROTO_EVENT_FIELDS(AS_ROW_NUMBER)
};

#define AS_BIT(name) | ((ProtoMask)1 << ROW_##name)
#define AS_ROW(NAME, name, AUDIENCE, bits) \
    [PROTO_EVENT_##NAME] = {#name, PROTO_AUDIENCE_##AUDIENCE, 0 bits},

static const struct {
    const char *name;
    ProtoAudience audience;
    ProtoMask fields;
} events[PROTO_EVENT_COUNT] = {PROTO_EVENTS(AS_ROW, AS_BIT)};

ProtoAudience proto_event_audience(ProtoEventType type)
{
    return events[type].audience;
}

// Whoever dealt a blow or lit a fuse may be dead or out of view by the time that it works.
Id proto_event_subject(const ProtoEvent *event)
{
    if (event->type == PROTO_EVENT_BURST || event->type == PROTO_EVENT_STRUCK ||
        event->type == PROTO_EVENT_DOOR)
        return 0;
    bool suffered = event->type == PROTO_EVENT_HIT || event->type == PROTO_EVENT_MISSED;
    return suffered ? event->target : event->who;
}

void proto_event_encode(const ProtoEvent *event, Buffer *out)
{
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_put_string(&json, "e", events[event->type].name);
    proto_record_write(&table, event,
                       events[event->type].fields & proto_record_present(&table, event), &json);
    json_end_object(&json);
}

bool proto_event_read(JsonValue object, ProtoEvent *event, Error *err)
{
    *event = (ProtoEvent){.type = PROTO_EVENT_COUNT};
    JsonValue name = json_member(object, "e");
    for (int type = 0; type < PROTO_EVENT_COUNT; type++) {
        if (json_string_equals(name, events[type].name)) {
            event->type = (ProtoEventType)type;
            return proto_record_read(&table, object, events[type].fields, event, err);
        }
    }
    return json_require(object, "e", err);
}

void proto_event_pack(const ProtoEvent *event, Buffer *out)
{
    buffer_put_varuint(out, event->type);
    proto_record_pack(&table, event, events[event->type].fields | (ProtoMask)1 << ROW_who, out);
}

bool proto_event_unpack(Reader *in, ProtoEvent *event)
{
    *event = (ProtoEvent){0};
    uint64_t type = reader_varuint(in);
    if (type >= PROTO_EVENT_COUNT) {
        in->failed = true;
        return false;
    }
    event->type = (ProtoEventType)type;
    return proto_record_unpack(&table, in, events[type].fields, event);
}
