// A client's Game on a whole shard in memory. Nothing is drawn.
#ifndef TESTS_CLIENT_SITTING_H
#define TESTS_CLIENT_SITTING_H

#include "client/game.h"
#include "sdk/rig.h"

typedef struct Sitting {
    TestShard *shard;
    Rig *rig;
    Game game;
} Sitting;

void sitting_begin(Sitting *sitting, TestShardDesc shard, RigDesc rig);
void sitting_end(Sitting *sitting);
void sitting_run(Sitting *sitting, int ms);

// Submits a line of chat, such as "/cast heal", and runs until the shard has answered.
void sitting_type(Sitting *sitting, const char *line);

int sitting_lines_with(const Sitting *sitting, const char *start); // in the journal

#define SITTING_RUN_UNTIL(sitting, condition)                                   \
    for (int64_t deadline = (sitting)->rig->now_ms + 120000; !(condition);) {   \
        REQUIRE((sitting)->rig->now_ms < deadline && "timed out: " #condition); \
        sitting_run((sitting), 10);                                             \
    }

#endif
