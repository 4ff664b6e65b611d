// What the protocol costs: time to read and write messages, and memory to hold a connection.
#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "atlas/atlas.h"
#include "base/clock.h"
#include "base/folders.h"
#include "base/log.h"
#include "base/memory.h"
#include "content/content.h"
#include "proto/command.h"
#include "proto/message.h"
#include "proto/update.h"
#include "server/shard/shard.h"

enum {
    ROUNDS = 200000,
    MOVERS = 10,
    CONNECTIONS = 5000,
    SPARE_FILES = 100
};

static void report_time(const char *what, double began)
{
    printf("%-44s %10.3f us\n", what, (clock_cpu_seconds() - began) * 1e6 / ROUNDS);
}

static void time_messages(void)
{
    static const char step[] = "{\"t\":\"step\",\"seq\":12345,\"dir\":\"ne\"}";
    double began = clock_cpu_seconds();
    for (int i = 0; i < ROUNDS; i++) {
        ProtoCommand command;
        ASSERT(proto_command_decode(step, sizeof step - 1, &command, NULL) == PROTO_OK);
    }
    report_time("wire: decode a step", began);

    ProtoUpdate update = {0};
    Buffer delta = {0};
    ProtoEntity mover = {.x = 1234, .y = 567};
    int64_t time_told = 0;
    began = clock_cpu_seconds();
    for (int i = 0; i < ROUNDS; i++) {
        buffer_clear(&delta);
        for (mover.id = 1; mover.id <= MOVERS; mover.id++)
            proto_update_add_entity(&update, &mover, PROTO_ENTITY_BIT(x) | PROTO_ENTITY_BIT(y));
        proto_update_finish_delta(&update, i, 0, &time_told, &delta);
    }
    report_time("wire: encode a delta of 10 moves", began);

    began = clock_cpu_seconds();
    for (int i = 0; i < ROUNDS; i++) {
        ProtoMessage message;
        ASSERT(proto_message_decode(buffer_text(&delta), delta.size, &message, NULL));
        proto_message_free(&message);
    }
    report_time("wire: decode that delta", began);
    proto_update_free(&update);
    buffer_free(&delta);
}

// Returns a socket that has opened a WebSocket, sent a ping command and heard back.
static int open_connection(int port)
{
    static const char hello[] =
        "GET /ws HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
        "\x81\x94\0\0\0\0{\"t\":\"ping\",\"seq\":1}";
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    char answer[512] = {0};
    int client = socket(AF_INET, SOCK_STREAM, 0);
    ASSERT(connect(client, (struct sockaddr *)&address, sizeof address) == 0);
    ASSERT(write(client, hello, sizeof hello - 1) > 0);
    ASSERT(read(client, answer, sizeof answer - 1) > 0 && strstr(answer, "\"ok\""));
    return client;
}

static long peak_kilobytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

// Both ends of each connection are in this process, but a client's end is only a descriptor.
static void weigh_connections(int port)
{
    long count = (sysconf(_SC_OPEN_MAX) - SPARE_FILES) / 2;
    count = count < CONNECTIONS ? count : CONNECTIONS;
    int *clients = MEMORY_NEW_ARRAY(int, (size_t)count);
    long before = peak_kilobytes();
    for (long i = 0; i < count; i++)
        clients[i] = open_connection(port);
    printf("wire: each of %4ld idle connections          %10.3f KB\n", count,
           (double)(peak_kilobytes() - before) / (double)count);
    for (long i = 0; i < count; i++)
        close(clients[i]);
    free(clients);
}

static bool run_shard(const char *folder, Error *err)
{
    FilePath content = folders_content();
    FilePath store = files_path("sqlite:%s/shard.db", folder);
    Catalog *catalog = content_load(content.text, err);
    BakedWorld *world = atlas_generate(&(AtlasDesc){.flat = true, .size = WORLD_MIN_SIZE}, err);
    Shard *shard = shard_create(&(ShardPorts){.listen = {"127.0.0.1", 0}, .dev = true}, err);
    ShardDesc desc = {.name = "Bench", .store_url = store.text, .catalog = catalog, .world = world};
    bool ran = catalog && world && shard && shard_start(shard, &desc, err);
    if (ran) {
        weigh_connections(shard_port(shard));
        shard_request_stop(shard);
        ran = shard_wait(shard, err);
    }
    shard_destroy(shard);
    baked_world_destroy(world);
    catalog_destroy(catalog);
    return ran;
}

int main(void)
{
    time_messages();
    char folder[] = "/tmp/felucca-bench-XXXXXX";
    ASSERT(mkdtemp(folder));
    Error err;
    bool ran = run_shard(folder, &err);
    files_remove(folder, NULL);
    if (!ran)
        log_error("%s", err.text);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
