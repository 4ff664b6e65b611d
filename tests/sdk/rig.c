#include "sdk/rig.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/test.h"

static void post(Rig *rig, Packets *packets, const void *text, size_t size)
{
    Packet packet = {.due_at = rig->now_ms + rig->desc.latency_ms +
                               rng_range(&rig->rng, 0, rig->desc.jitter_ms)};
    buffer_append(&packet.text, text, size);
    ARRAY_PUSH(packets, packet);
}

static bool deliver(const Rig *rig, Packets *packets, Buffer *text)
{
    if (rig->silent || packets->count == 0 || packets->items[0].due_at > rig->now_ms)
        return false;
    buffer_free(text);
    *text = packets->items[0].text;
    ARRAY_REMOVE(packets, 0);
    return true;
}

static void discard(Packets *packets)
{
    ARRAY_FOR_EACH (Packet, packet, packets)
        buffer_free(&packet->text);
    ARRAY_FREE(packets);
}

void rig_cut(Rig *rig)
{
    fake_connection_destroy(rig->connection);
    rig->connection = NULL;
    discard(&rig->up);
    discard(&rig->down);
}

static void link_disconnect(void *context)
{
    rig_cut(context);
}

static void link_connect(void *context)
{
    Rig *rig = context;
    rig_cut(rig);
    rig->connections++;
    if (!rig->unreachable)
        rig->connection = fake_connection_open(gateway_handler(rig->shard->gateway), NULL);
}

static LinkStatus link_poll(void *context)
{
    Rig *rig = context;
    int code = rig->connection ? fake_connection_close_code(rig->connection) : CLOSE_ABNORMAL;
    return (LinkStatus){code != 0, code, "the test broke the link"};
}

static void link_send(void *context, const void *text, size_t size)
{
    Rig *rig = context;
    post(rig, &rig->up, text, size);
}

static bool link_receive(void *context, Buffer *message)
{
    Rig *rig = context;
    return deliver(rig, &rig->down, message);
}

static void http_get(void *context, const char *path, size_t max_size, uint64_t tag)
{
    Rig *rig = context;
    HttpRoutes routes = public_files_routes(rig->files);
    HttpResponse response = {0};
    HttpHeaders none = {0};
    routes.answer(routes.context, &(HttpRequest){"GET", path, &none}, &response);
    assert_true(response.body.size <= max_size);
    if (rig->garbles && strchr(path, '_'))
        response.body.bytes[response.body.size / 2] ^= 1;
    rig->downloads++;
    ARRAY_PUSH(&rig->fetched, (FetchResult){.tag = tag,
                                            .ok = response.status == HTTP_CODE_OK,
                                            .status = response.status,
                                            .body = response.body});
    response.body = (Buffer){0};
    http_response_free(&response);
}

static bool http_collect(void *context, FetchResult *result)
{
    Rig *rig = context;
    if (rig->fetched.count == 0)
        return false;
    *result = rig->fetched.items[--rig->fetched.count];
    return true;
}

Rig *rig_create(TestShard *shard, RigDesc desc)
{
    static const TransportMethods methods = {link_connect, link_disconnect, link_poll,   link_send,
                                             link_receive, http_get,        http_collect};
    Rig *rig = MEMORY_NEW(Rig);
    *rig = (Rig){.desc = desc, .shard = shard, .now_ms = shard->now_ms, .rng = rng_seeded(7)};
    rig->files = public_files_create(&(PublicFilesDesc){.name = "Test",
                                                        .dev = !shard->desc.public_shard,
                                                        .catalog = shard->catalog,
                                                        .world = shard->world},
                                     NULL);
    rig->player = player_create(&(PlayerDesc){.transport = {&methods, rig},
                                              .clock = clock_fake(&rig->now_ms),
                                              .name = desc.name ? desc.name : "Ada",
                                              .calling = desc.calling,
                                              .password = desc.password,
                                              .cache_folder = desc.cache_folder},
                                NULL);
    REQUIRE(rig->files && rig->player);
    return rig;
}

Rig *rig_join(TestShard *shard, RigDesc desc)
{
    Rig *rig = rig_create(shard, desc);
    RIG_RUN_UNTIL(rig, player_self(rig->player) && player_view(rig->player)->held.count > 0);
    return rig;
}

void rig_destroy(Rig *rig)
{
    player_destroy(rig->player);
    bot_destroy(rig->bot);
    public_files_destroy(rig->files);
    ARRAY_FOR_EACH (FetchResult, result, &rig->fetched)
        buffer_free(&result->body);
    ARRAY_FREE(&rig->fetched);
    free(rig);
}

static void carry_messages(Rig *rig)
{
    Buffer text = {0};
    while (rig->connection && deliver(rig, &rig->up, &text))
        fake_connection_send(rig->connection, text.bytes, text.size);
    while (rig->connection && fake_connection_receive(rig->connection, &text))
        post(rig, &rig->down, text.bytes, text.size);
    buffer_free(&text);
}

void rig_run(Rig *rig, int64_t ms)
{
    for (int64_t end = rig->now_ms + ms; rig->now_ms < end; rig->now_ms++) {
        if (rig->now_ms >= rig->next_frame_at) {
            rig->next_frame_at = rig->now_ms + (rig->desc.frame_ms ? rig->desc.frame_ms : 10);
            if (rig->bot)
                bot_update(rig->bot, rig->player, rig->now_ms);
            player_update(rig->player);
        }
        carry_messages(rig);
        if (rig->now_ms >= rig->shard->now_ms + SIM_TICK_MS)
            test_shard_tick(rig->shard);
    }
}

void rig_gm(Rig *rig, const char *line)
{
    ProtoCommand command = {.type = PROTO_COMMAND_GM};
    TEXT_COPY(command.gm.line, line);
    player_send(rig->player, &command);
    RIG_RUN_UNTIL(rig, !session_is_waiting(player_session(rig->player)));
    rig_run(rig, 4 * SIM_TICK_MS);
}
