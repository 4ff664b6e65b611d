#include "proto/message.h"

#include "base/text.h"
#include "proto/record.h"

typedef bool ReadElement(JsonValue json, void *element, Error *err);

static bool read_entity(JsonValue json, void *element, Error *err)
{
    return proto_entity_read(json, element, err);
}

static bool read_event(JsonValue json, void *element, Error *err)
{
    return proto_event_read(json, element, err);
}

static bool read_id(JsonValue json, void *element, Error *err)
{
    return json_get_int(json, NULL, 1, PROTO_ID_MAX, element, err);
}

static bool read_patch(JsonValue json, void *element, Error *err)
{
    return proto_record_read(&proto_patch_table, json, PROTO_EVERY_FIELD, element, err);
}

static bool read_claim(JsonValue json, void *element, Error *err)
{
    return proto_claim_read(json, element, err);
}

static bool read_piece(JsonValue json, void *element, Error *err)
{
    return proto_piece_read(json, element, err);
}

// Reads a message's lists one after another, and does nothing more once one has failed.
typedef struct Lists {
    JsonValue root;
    bool valid;
    Error *err;
} Lists;

// The caller owns the result even if `lists->valid` turns false.
static void *read_list(Lists *lists, const char *key, ReadElement *read, size_t size, size_t *count)
{
    JsonValue list = json_member(lists->root, key);
    if (!lists->valid || !json_exists(list))
        return NULL;
    lists->valid =
        json_get_array(list, NULL, &list, lists->err) &&
        (json_count(list) <= PROTO_LIST_LENGTH_MAX || json_fail(list, lists->err, "is too long"));
    if (!lists->valid || json_count(list) == 0)
        return NULL;

    char *elements = memory_alloc(json_count(list), size);
    for (JsonValue each = json_first(list); lists->valid && json_exists(each);
         each = json_next(each))
        lists->valid = read(each, elements + (*count)++ * size, lists->err);
    return elements;
}

static bool read_ok(JsonValue root, ProtoReply *reply, Error *err)
{
    return json_get_int(root, "seq", 0, JSON_INT_MAX, &reply->seq, err) &&
           proto_record_read(&proto_ok_table, root, PROTO_EVERY_FIELD, reply, err) &&
           proto_reply_read_lists(root, reply, err);
}

static bool read_error(JsonValue root, ProtoReply *reply, Error *err)
{
    char code[KEY_SIZE];
    char message[PROTO_TEXT_MAX + 1];
    if (!json_get_int(root, "seq", 0, JSON_INT_MAX, &reply->seq, err) ||
        !json_get_string(root, "code", code, sizeof code, err) ||
        !json_get_string(root, "message", message, sizeof message, err))
        return false;
    reply->error = proto_error_from_code(code);
    reply->message = text_duplicate(message);
    return true;
}

static void drop_unknown_events(ProtoMessage *message)
{
    size_t kept = 0;
    for (size_t i = 0; i < message->event_count; i++) {
        if (message->events[i].type != PROTO_EVENT_COUNT)
            message->events[kept++] = message->events[i];
    }
    message->event_count = kept;
}

static bool read_update(JsonValue root, ProtoMessage *message, Error *err)
{
    message->has_time = json_has(root, "time");
    bool valid =
        json_get_int(root, "tick", 0, JSON_INT_MAX, &message->tick, err) &&
        (!message->has_time || json_get_int(root, "time", 0, JSON_INT_MAX, &message->time, err));
    Lists lists = {root, valid, err};
    message->entities = read_list(&lists, "entities", read_entity, sizeof(ProtoEntityChange),
                                  &message->entity_count);
    message->gone = read_list(&lists, "gone", read_id, sizeof(Id), &message->gone_count);
    message->events =
        read_list(&lists, "events", read_event, sizeof(ProtoEvent), &message->event_count);
    message->patches =
        read_list(&lists, "patches", read_patch, sizeof(ProtoPatch), &message->patch_count);
    message->claims =
        read_list(&lists, "claims", read_claim, sizeof(ProtoClaim), &message->claim_count);
    message->pieces =
        read_list(&lists, "pieces", read_piece, sizeof(ProtoPiece), &message->piece_count);
    drop_unknown_events(message);
    return lists.valid;
}

static bool read_message(JsonValue root, ProtoMessage *message, Error *err)
{
    JsonValue type = json_member(root, "t");
    bool ok = json_string_equals(type, "ok");
    if (ok || json_string_equals(type, "error")) {
        message->type = PROTO_MESSAGE_REPLY;
        return ok ? read_ok(root, &message->reply, err) : read_error(root, &message->reply, err);
    }
    bool delta = json_string_equals(type, "delta");
    if (delta || json_string_equals(type, "snapshot")) {
        message->type = delta ? PROTO_MESSAGE_DELTA : PROTO_MESSAGE_SNAPSHOT;
        return read_update(root, message, err);
    }
    return json_require(root, "t", err);
}

bool proto_message_decode(const char *text, size_t size, ProtoMessage *message, Error *err)
{
    *message = (ProtoMessage){0};
    JsonDocument *document =
        json_parse(text, size, (JsonLimits){.max_size = PROTO_MESSAGE_SIZE_MAX}, err);
    bool valid = document && read_message(json_root(document), message, err);
    json_document_destroy(document);
    if (!valid)
        proto_message_free(message);
    return valid;
}

void proto_message_free(ProtoMessage *message)
{
    proto_reply_free(&message->reply);
    free(message->entities);
    free(message->gone);
    free(message->events);
    free(message->patches);
    free(message->claims);
    free(message->pieces);
    *message = (ProtoMessage){0};
}
