// Decodes whatever a shard sends to a client.
#ifndef PROTO_MESSAGE_H
#define PROTO_MESSAGE_H

#include "base/error.h"
#include "proto/entity.h"
#include "proto/event.h"
#include "proto/patch.h"
#include "proto/reply.h"

typedef enum ProtoMessageType {
    PROTO_MESSAGE_UNKNOWN, // from a newer shard: ignore it
    PROTO_MESSAGE_REPLY,
    PROTO_MESSAGE_SNAPSHOT,
    PROTO_MESSAGE_DELTA,
} ProtoMessageType;

typedef struct ProtoMessage {
    ProtoMessageType type;

    ProtoReply reply; // an error's message is never NULL

    // A snapshot or a delta.
    int64_t tick;
    bool has_time;
    int64_t time; // shard milliseconds
    ProtoEntityChange *entities;
    size_t entity_count;
    Id *gone;
    size_t gone_count;
    ProtoEvent *events; // those of unknown types are left out
    size_t event_count;
    ProtoPatch *patches;
    size_t patch_count;
    ProtoClaim *claims;
    size_t claim_count;
    ProtoPiece *pieces;
    size_t piece_count;
} ProtoMessage;

// On success the message owns its lists: free it. On failure there is nothing to free.
bool proto_message_decode(const char *text, size_t size, ProtoMessage *message, Error *err);
void proto_message_free(ProtoMessage *message);

#endif
