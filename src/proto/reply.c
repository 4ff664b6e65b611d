#include "proto/reply.h"

#include "base/text.h"
#include "proto/record.h"

#define OK_FIELD(...) PROTO_FIELD_OF(ProtoReply, __VA_ARGS__)

static const ProtoField ok_fields[] = {PROTO_OK_FIELDS(OK_FIELD)};
const ProtoTable proto_ok_table = {ok_fields, COUNT_OF(ok_fields)};

static const char *message_of(const ProtoReply *reply)
{
    return reply->message ? reply->message : proto_error_message(reply->error);
}

void proto_reply_set_place(ProtoReply *reply, Place place)
{
    reply->x = (ProtoMaybeInt){true, place.x};
    reply->y = (ProtoMaybeInt){true, place.y};
    reply->level = (ProtoMaybeInt){true, place.level};
}

bool proto_reply_get_place(const ProtoReply *reply, Place *place)
{
    if (!reply->x.present || !reply->y.present)
        return false;
    *place = (Place){reply->x.value, reply->y.value, reply->level.value};
    return true;
}

void proto_reply_encode(const ProtoReply *reply, Buffer *out)
{
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_put_string(&json, "t", reply->error ? "error" : "ok");
    json_put_int(&json, "seq", reply->seq);
    if (reply->error) {
        json_put_string(&json, "code", proto_error_code(reply->error));
        json_put_string(&json, "message", message_of(reply));
    } else {
        proto_record_write(&proto_ok_table, reply, proto_record_present(&proto_ok_table, reply),
                           &json);
        proto_reply_write_lists(reply, &json);
    }
    json_end_object(&json);
}

void proto_reply_pack(const ProtoReply *reply, Buffer *out)
{
    buffer_put_varint(out, reply->seq);
    buffer_put_varuint(out, reply->error);
    if (reply->error) {
        char message[PROTO_TEXT_MAX + 1];
        TEXT_COPY(message, message_of(reply));
        buffer_put_string(out, message);
        return;
    }
    proto_record_pack(&proto_ok_table, reply, PROTO_EVERY_FIELD, out);
    proto_reply_pack_lists(reply, out);
}

bool proto_reply_unpack(Reader *in, ProtoReply *reply)
{
    *reply = (ProtoReply){.seq = reader_varint(in)};
    uint64_t error = reader_varuint(in);
    if (error >= PROTO_ERROR_COUNT) {
        in->failed = true;
    } else if (error != PROTO_OK) {
        char message[PROTO_TEXT_MAX + 1];
        reader_string(in, message, sizeof message);
        reply->error = (ProtoError)error;
        reply->message = text_duplicate(message);
    } else {
        proto_record_unpack(&proto_ok_table, in, PROTO_EVERY_FIELD, reply);
        proto_reply_unpack_lists(in, reply);
    }
    if (in->failed)
        proto_reply_free(reply);
    return !in->failed;
}

void proto_reply_free(ProtoReply *reply)
{
    free((void *)reply->message);
    proto_reply_free_lists(reply);
    *reply = (ProtoReply){0};
}
