#include "sdk/lobby.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "proto/message.h"
#include "proto/shard_info.h"

enum {
    PATIENCE_MS = 30000, // a busy shard queues its password hashing
    INFO_MAX_SIZE = 1 << 16
};

struct Lobby {
    Transport transport;
    Clock clock;
    ProtoCommand request;
    int64_t give_up_at;
    bool linked, answered;
    Error failure;
    ARRAY(ProtoCharacter) characters;
};

Lobby *lobby_create(Transport transport, Clock clock, const ProtoCommand *request)
{
    Lobby *lobby = MEMORY_NEW(Lobby);
    *lobby = (Lobby){
        .transport = transport,
        .clock = clock,
        .request = *request,
        .give_up_at = clock_now_ms(clock) + PATIENCE_MS,
    };
    lobby->request.seq = 1;
    transport.methods->get(transport.context, "/shard.json", INFO_MAX_SIZE, 0);
    return lobby;
}

void lobby_destroy(Lobby *lobby)
{
    if (!lobby)
        return;
    lobby->transport.methods->disconnect(lobby->transport.context);
    ARRAY_FREE(&lobby->characters);
    free(lobby);
}

static void check_shard(Lobby *lobby)
{
    const Transport *transport = &lobby->transport;
    FetchResult result;
    if (!transport->methods->collect(transport->context, &result))
        return;
    ProtoShardInfo info = {0};
    if (!result.ok) {
        error_write(&lobby->failure, "No shard answers at that address (%s).", result.error.text);
    } else if (proto_shard_info_decode(buffer_text(&result.body), result.body.size, &info, NULL)) {
        buffer_clear(&result.body);
        proto_command_encode(&lobby->request, &result.body);
        transport->methods->connect(transport->context);
        transport->methods->send(transport->context, result.body.bytes, result.body.size);
        lobby->linked = true;
    } else if (info.protocol && info.protocol != PROTO_VERSION) {
        error_write(&lobby->failure,
                    "That shard runs %s version of Felucca: it speaks protocol %d, and yours "
                    "speaks %d.",
                    info.protocol > PROTO_VERSION ? "a newer" : "an older", (int)info.protocol,
                    PROTO_VERSION);
    } else {
        error_write(&lobby->failure, "What answers at that address is not a Felucca shard.");
    }
    buffer_free(&result.body);
}

static void take_message(Lobby *lobby, Buffer *text)
{
    ProtoMessage message;
    if (!proto_message_decode(buffer_text(text), text->size, &message, &lobby->failure)) {
        error_write_prefix(&lobby->failure, "The shard sent a message that makes no sense");
        return;
    }
    if (message.type == PROTO_MESSAGE_REPLY) {
        const ProtoReply *reply = &message.reply;
        lobby->answered = true;
        if (reply->error != PROTO_OK)
            error_write(&lobby->failure, "%s",
                        reply->message && *reply->message ? reply->message
                                                          : proto_error_message(reply->error));
        for (size_t i = 0; i < reply->character_count; i++)
            ARRAY_PUSH(&lobby->characters, reply->characters[i]);
    }
    proto_message_free(&message);
}

static bool is_over(const Lobby *lobby)
{
    return lobby->answered || lobby_failure(lobby);
}

static void read_link(Lobby *lobby)
{
    const Transport *transport = &lobby->transport;
    LinkStatus status = transport->methods->poll(transport->context);
    Error why;
    error_write(&why, "%s", status.reason && *status.reason ? status.reason : "The link closed.");
    Buffer text = {0};
    while (!is_over(lobby) && transport->methods->receive(transport->context, &text))
        take_message(lobby, &text);
    buffer_free(&text);
    if (status.closed && !is_over(lobby))
        lobby->failure = why;
}

bool lobby_update(Lobby *lobby)
{
    if (!is_over(lobby))
        (lobby->linked ? read_link : check_shard)(lobby);
    if (!is_over(lobby) && clock_now_ms(lobby->clock) >= lobby->give_up_at)
        error_write(&lobby->failure, "The shard does not answer.");
    return is_over(lobby);
}

const char *lobby_failure(const Lobby *lobby)
{
    return lobby->failure.text[0] ? lobby->failure.text : NULL;
}

size_t lobby_characters(const Lobby *lobby, char (*names)[NAME_SIZE], size_t most)
{
    size_t count = MIN(lobby->characters.count, most);
    for (size_t i = 0; i < count; i++)
        text_copy(names[i], NAME_SIZE, lobby->characters.items[i].name);
    return count;
}
