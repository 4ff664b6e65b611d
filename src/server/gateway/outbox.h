// What a gateway sends to sims.
#ifndef SERVER_GATEWAY_OUTBOX_H
#define SERVER_GATEWAY_OUTBOX_H

#include "server/gateway/session.h"

void outbox_attach(Gateway *gateway, const Player *player);
void outbox_command(Gateway *gateway, const Player *player, const ProtoCommand *command);
void outbox_detach(Gateway *gateway, uint64_t attachment, Id character, bool logout);

// Sends the watch list and the repeats that are due.
void outbox_tick(Gateway *gateway, int64_t now_ms);

#endif
