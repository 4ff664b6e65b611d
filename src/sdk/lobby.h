// Logs in once, to learn whether the shard takes a password and which characters it opens; or
// sends another command that shows a password, `password` or `delete_account`.
#ifndef SDK_LOBBY_H
#define SDK_LOBBY_H

#include "base/clock.h"
#include "proto/command.h"
#include "sdk/transport.h"

typedef struct Lobby Lobby;

// The password is sent only once the shard is known to speak this protocol.
Lobby *lobby_create(Transport transport, Clock clock, const ProtoCommand *request);
void lobby_destroy(Lobby *lobby); // hangs up; accepts NULL

bool lobby_update(Lobby *lobby);               // true once it has its answer
const char *lobby_failure(const Lobby *lobby); // a sentence for the player, or NULL
size_t lobby_characters(const Lobby *lobby, char (*names)[NAME_SIZE], size_t most);

#endif
