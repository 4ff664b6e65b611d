// Commands that the gateway's tests send again and again.
#ifndef TESTS_GATEWAY_SHORTCUTS_H
#define TESTS_GATEWAY_SHORTCUTS_H

#include <inttypes.h>

#include "server/gateway/limits.h"
#include "support/player.h"

#define ITEM "'item':%" PRIu64

// Each sends at once and returns the seq. The first two use the player's name, and create.
int64_t send_login(TestPlayer *player);
int64_t send_enter(TestPlayer *player);
int64_t send_resume(TestPlayer *player, const char *token);
int64_t send_bare(TestPlayer *player, const char *type);

// A player whose connection comes from `address` to `gateway`.
TestPlayer *connect_to(TestShard *shard, Gateway *gateway, const char *name, const char *address);

// 0 while the connection is open.
int close_code(TestPlayer *player);

// Gives the player gold, and returns the stack's id.
Id give_gold(TestPlayer *player, int amount);

void assert_all_answered(const TestPlayer *player);
size_t count_replies(const TestPlayer *player, ProtoError error);

#endif
