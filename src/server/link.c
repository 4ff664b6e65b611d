#include "server/link.h"

#include <inttypes.h>

#include "base/text.h"

LinkSubject link_subject_of(NodeId node)
{
    LinkSubject subject;
    TEXT_FORMAT(subject.text, "node.%" PRIx64, node);
    return subject;
}

static void write_frame(const LinkFrame *frame, Buffer *out)
{
    buffer_put_u32(out, frame->region);
    buffer_put_varuint(out, frame->epoch);
    buffer_put_u8(out, frame->whole);
    buffer_put_blob(out, frame->entities.next, frame->entities.left);
    buffer_put_varuint(out, frame->gone.count);
    ARRAY_FOR_EACH (const Id, id, &frame->gone)
        buffer_put_varuint(out, *id);
    buffer_put_varuint(out, frame->events.count);
    ARRAY_FOR_EACH (const ProtoEvent, event, &frame->events)
        proto_event_pack(event, out);
    buffer_put_varuint(out, frame->patches.count);
    ARRAY_FOR_EACH (const ProtoPatch, patch, &frame->patches)
        proto_patch_pack(patch, out);
    estate_news_pack(&frame->estates, out);
    buffer_put_u8(out, frame->landlords);
}

static bool read_frame(Reader *in, LinkFrame *frame)
{
    frame->region = reader_u32(in);
    frame->epoch = reader_varuint(in);
    frame->whole = reader_u8(in);
    frame->entities = reader_blob(in);
    frame->gone.count = frame->events.count = frame->patches.count = 0;
    for (size_t left = reader_count(in); left > 0; left--)
        ARRAY_PUSH(&frame->gone, reader_varuint(in));
    for (size_t left = reader_count(in); left > 0; left--) {
        ARRAY_PUSH(&frame->events, (ProtoEvent){0});
        if (!proto_event_unpack(in, ARRAY_LAST(&frame->events)))
            return false;
    }
    for (size_t left = reader_count(in); left > 0; left--) {
        ARRAY_PUSH(&frame->patches, (ProtoPatch){0});
        if (!proto_patch_unpack(in, ARRAY_LAST(&frame->patches)))
            return false;
    }
    estate_news_unpack(in, &frame->estates);
    frame->landlords = reader_u8(in);
    return !in->failed;
}

void link_write(const LinkMessage *message, Buffer *bundle)
{
    buffer_put_u8(bundle, (uint8_t)message->kind);
    buffer_put_varuint(bundle, message->session);
    buffer_put_varuint(bundle, message->character);
    switch (message->kind) {
    case LINK_WATCH:
        buffer_put_varuint(bundle, message->regions.count);
        ARRAY_FOR_EACH (const RegionId, region, &message->regions)
            buffer_put_u32(bundle, *region);
        break;
    case LINK_RESYNC:
        break;
    case LINK_ATTACH:
        buffer_put_varuint(bundle, message->rank);
        buffer_put_u8(bundle, message->game_master);
        buffer_put_string(bundle, message->people);
        buffer_put_string(bundle, message->calling);
        buffer_put_string(bundle, message->points);
        buffer_put_varint(bundle, message->look);
        buffer_put_u8(bundle, message->knows_place);
        place_pack(message->place, bundle);
        break;
    case LINK_COMMAND:
        buffer_put_varuint(bundle, message->rank);
        buffer_put_u64(bundle, message->seating);
        buffer_put_varuint(bundle, message->number);
        buffer_put_varuint(bundle, message->oldest);
        buffer_put_u8(bundle, message->searching);
        proto_command_pack(&message->command, bundle);
        break;
    case LINK_DETACH:
        buffer_put_u8(bundle, message->logout);
        break;
    case LINK_PLACED:
        buffer_put_varuint(bundle, message->generation);
        buffer_put_u64(bundle, message->seating);
        place_pack(message->place, bundle);
        break;
    case LINK_DETACHED:
        buffer_put_varuint(bundle, message->generation);
        buffer_put_u8(bundle, (uint8_t)message->why);
        break;
    case LINK_REPLY:
        proto_reply_pack(&message->reply, bundle);
        break;
    case LINK_FRAME:
        write_frame(&message->frame, bundle);
        break;
    }
}

static bool read_body(Reader *in, LinkMessage *message)
{
    switch (message->kind) {
    case LINK_WATCH:
        message->regions.count = 0;
        for (size_t left = reader_count(in); left > 0; left--)
            ARRAY_PUSH(&message->regions, reader_u32(in));
        return true;
    case LINK_RESYNC:
        return true;
    case LINK_ATTACH:
        message->rank = reader_varuint(in);
        message->game_master = reader_u8(in);
        reader_string(in, message->people, sizeof message->people);
        reader_string(in, message->calling, sizeof message->calling);
        reader_string(in, message->points, sizeof message->points);
        message->look = reader_varint(in) & PROTO_LOOK_MAX;
        message->knows_place = reader_u8(in);
        message->place = place_unpack(in);
        return true;
    case LINK_COMMAND:
        message->rank = reader_varuint(in);
        message->seating = reader_u64(in);
        message->number = reader_varuint(in);
        message->oldest = reader_varuint(in);
        message->searching = reader_u8(in);
        return proto_command_unpack(in, &message->command);
    case LINK_DETACH:
        message->logout = reader_u8(in);
        return true;
    case LINK_PLACED:
        message->generation = reader_varuint(in);
        message->seating = reader_u64(in);
        message->place = place_unpack(in);
        return true;
    case LINK_DETACHED:
        message->generation = reader_varuint(in);
        message->why = (LinkDetachReason)reader_u8(in);
        return message->why <= LINK_UNAVAILABLE;
    case LINK_REPLY:
        proto_reply_free(&message->reply);
        return proto_reply_unpack(in, &message->reply);
    case LINK_FRAME:
        return read_frame(in, &message->frame);
    }
    return false;
}

bool link_read(Reader *in, LinkMessage *message)
{
    if (in->failed || in->left == 0)
        return false;
    message->kind = (LinkKind)reader_u8(in);
    message->session = reader_varuint(in);
    message->character = reader_varuint(in);
    if (!read_body(in, message))
        in->failed = true;
    return !in->failed;
}

void link_publish(Bus *bus, const char *subject, const LinkHeader *header, const Buffer *bundle)
{
    Buffer whole = {0};
    buffer_put_u8(&whole, LINK_VERSION);
    buffer_put_u64(&whole, header->from);
    buffer_put_varuint(&whole, header->number);
    buffer_put_varint(&whole, header->tick);
    buffer_put_varint(&whole, header->shard_time_ms);
    buffer_append(&whole, bundle->bytes, bundle->size);
    bus_publish(bus, subject, whole.bytes, whole.size);
    buffer_free(&whole);
}

bool link_read_header(Reader *in, LinkHeader *header)
{
    if (reader_u8(in) != LINK_VERSION)
        in->failed = true;
    header->from = reader_u64(in);
    header->number = reader_varuint(in);
    header->tick = reader_varint(in);
    header->shard_time_ms = reader_varint(in);
    return !in->failed;
}

void link_frame_free(LinkFrame *frame)
{
    ARRAY_FREE(&frame->gone);
    ARRAY_FREE(&frame->events);
    ARRAY_FREE(&frame->patches);
    estate_news_free(&frame->estates);
}

void link_message_free(LinkMessage *message)
{
    ARRAY_FREE(&message->regions);
    proto_reply_free(&message->reply);
    link_frame_free(&message->frame);
}
