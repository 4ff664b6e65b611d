// A Player joined to a shard in memory, over a link that a test can delay, break and silence.
#ifndef TESTS_SDK_RIG_H
#define TESTS_SDK_RIG_H

#include "base/rng.h"
#include "bots/bot.h"
#include "sdk/player.h"
#include "server/http/public_files.h"
#include "support/shard.h"
#include "trials/simulate/fake_connection.h"

typedef struct RigDesc {
    const char *name; // NULL selects "Ada"
    const char *calling;
    const char *password;
    const char *cache_folder;
    int32_t latency_ms; // each way
    int32_t jitter_ms;  // added at random
    int32_t frame_ms;   // 0 selects 10
} RigDesc;

typedef struct Packet {
    Buffer text;
    int64_t due_at;
} Packet;

typedef ARRAY(Packet) Packets;

typedef struct Rig {
    RigDesc desc;
    TestShard *shard;
    Player *player;
    Bot *bot; // optional; the rig destroys it

    // For the test to set.
    bool silent;      // nothing passes, and neither end is told
    bool unreachable; // every attempt to connect fails
    bool garbles;     // downloads of regions arrive damaged

    // For the test to read.
    int connections, downloads;

    int64_t now_ms, next_frame_at;
    Rng rng;
    PublicFiles *files;
    FakeConnection *connection;
    Packets up, down;
    ARRAY(FetchResult) fetched;
} Rig;

Rig *rig_create(TestShard *shard, RigDesc desc);
Rig *rig_join(TestShard *shard, RigDesc desc); // and runs until the character is in the world
void rig_destroy(Rig *rig);

// Runs the player, the link and the shard.
void rig_run(Rig *rig, int64_t ms);

// Breaks the link so that both ends notice.
void rig_cut(Rig *rig);

void rig_gm(Rig *rig, const char *line);

#define RIG_RUN_UNTIL(rig, condition)                                  \
    for (int64_t deadline = (rig)->now_ms + 120000; !(condition);) {   \
        REQUIRE((rig)->now_ms < deadline && "timed out: " #condition); \
        rig_run((rig), 10);                                            \
    }

#endif
