#include "proto/update.h"

#include "base/json_writer.h"

// Every client gets a delta every tick, so its frame is written as text, not member by member.
static const char *const list_openings[PROTO_LIST_COUNT] = {
    [PROTO_LIST_ENTITIES] = ",\"entities\":[", [PROTO_LIST_GONE] = ",\"gone\":[",
    [PROTO_LIST_EVENTS] = ",\"events\":[",     [PROTO_LIST_PATCHES] = ",\"patches\":[",
    [PROTO_LIST_CLAIMS] = ",\"claims\":[",     [PROTO_LIST_PIECES] = ",\"pieces\":[",
};

void proto_update_free(ProtoUpdate *update)
{
    for (int list = 0; list < PROTO_LIST_COUNT; list++)
        buffer_free(&update->lists[list]);
}

// Where the list's next element goes.
static Buffer *next_in(ProtoUpdate *update, ProtoList list)
{
    Buffer *elements = &update->lists[list];
    if (elements->size > 0)
        buffer_put_u8(elements, ',');
    return elements;
}

void proto_update_add_entity(ProtoUpdate *update, const ProtoEntity *entity, ProtoMask mask)
{
    if (mask)
        proto_entity_encode(entity, mask, next_in(update, PROTO_LIST_ENTITIES));
}

void proto_update_add_gone(ProtoUpdate *update, Id id)
{
    json_put_int(&(JsonWriter){.out = next_in(update, PROTO_LIST_GONE)}, NULL, (int64_t)id);
}

void proto_update_add_event(ProtoUpdate *update, const ProtoEvent *event)
{
    proto_event_encode(event, next_in(update, PROTO_LIST_EVENTS));
}

void proto_update_add_patch(ProtoUpdate *update, const ProtoPatch *patch)
{
    proto_patch_encode(patch, next_in(update, PROTO_LIST_PATCHES));
}

void proto_update_add_claim(ProtoUpdate *update, const ProtoClaim *claim)
{
    proto_claim_write(claim, &(JsonWriter){.out = next_in(update, PROTO_LIST_CLAIMS)});
}

void proto_update_add_encoded(ProtoUpdate *update, ProtoList list, const void *json, size_t size)
{
    if (size > 0)
        buffer_append(next_in(update, list), json, size);
}

// `opening` runs up to the tick's value.
static JsonWriter begin_message(const char *opening, int64_t tick, Buffer *out)
{
    JsonWriter json = {.out = out};
    buffer_append_text(out, opening);
    json_put_int(&json, NULL, tick);
    return json;
}

static void end_message(JsonWriter *json, ProtoUpdate *update, bool always_entities)
{
    for (int list = 0; list < PROTO_LIST_COUNT; list++) {
        Buffer *elements = &update->lists[list];
        if (elements->size == 0 && !(always_entities && list == PROTO_LIST_ENTITIES))
            continue;
        buffer_append_text(json->out, list_openings[list]);
        buffer_append(json->out, elements->bytes, elements->size);
        buffer_put_u8(json->out, ']');
        buffer_clear(elements);
    }
    json_end_object(json);
}

void proto_update_finish_snapshot(ProtoUpdate *update, int64_t tick, int64_t time,
                                  int64_t *time_told, Buffer *out)
{
    JsonWriter json = begin_message("{\"t\":\"snapshot\",\"tick\":", tick, out);
    json_put_int(&json, "time", time);
    *time_told = time;
    end_message(&json, update, true);
}

bool proto_update_finish_delta(ProtoUpdate *update, int64_t tick, int64_t time, int64_t *time_told,
                               Buffer *out)
{
    size_t size = 0;
    for (int list = 0; list < PROTO_LIST_COUNT; list++)
        size += update->lists[list].size;
    if (size == 0)
        return false;

    JsonWriter json = begin_message("{\"t\":\"delta\",\"tick\":", tick, out);
    if (time < *time_told || time - *time_told >= PROTO_TIME_INTERVAL_MS) {
        json_put_int(&json, "time", time);
        *time_told = time;
    }
    end_message(&json, update, false);
    return true;
}
