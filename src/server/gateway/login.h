// The `login` command: find the account, check or hash the password, and register if asked.
#ifndef SERVER_GATEWAY_LOGIN_H
#define SERVER_GATEWAY_LOGIN_H

#include "server/gateway/session.h"

// For a session in the lobby.
void login_begin(Session *session, const ProtoCommand *command);

#endif
