// From a client's message to whoever answers it.
#ifndef SERVER_GATEWAY_INTAKE_H
#define SERVER_GATEWAY_INTAKE_H

#include "server/gateway/session.h"

void intake_message(Session *session, const char *text, size_t size);

// Runs the commands whose turn has come, in every session.
void intake_run_backlogs(Gateway *gateway);

#endif
