// What a gateway sends to sims.
#ifndef SERVER_GATEWAY_OUTBOX_H
#define SERVER_GATEWAY_OUTBOX_H

#include "server/gateway/session.h"

void outbox_attach(Gateway *gateway, const Player *player);
void outbox_detach(Gateway *gateway, uint64_t attachment, Id character, bool logout);

// Keeps the command as pending until it is answered.
void outbox_command(Session *session, const ProtoCommand *command);

// Sends all that are pending again: to the character's sim, or if `searching` to every sim.
void outbox_repeat_commands(Session *session, bool searching);

// Sends the watch list and the repeats that are due.
void outbox_tick(Gateway *gateway, int64_t now_ms);

#endif
